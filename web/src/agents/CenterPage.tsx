import { Button, Group, Tabs } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Plus, Zap } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { Entries } from "../library/Entries";
import { Launch } from "../runs/Launch";
import { useAddress } from "../ui/address";
import { Figure } from "../ui/Figure";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { count, dollars, labelOf, percent, plural } from "../values/format";
import { AgentList } from "./AgentList";
import "./agents.css";
import { useRememberedSearch } from "./BackToCenter";
import { useCenter } from "./queries";
import { Rail } from "./Rail";

const TABS = ["all", "personal", "workspace", "team", "autonomous", "templates", "archive"] as const;

export function CenterPage() {
  const address = useAddress();
  const tab = address.choice("tab", TABS) ?? "all";
  const center = useCenter();
  useRememberedSearch();
  const [launching, launch] = useDisclosure();
  const controls = (
    <Group gap="xs">
      <Button variant="default" leftSection={<Zap size={16} />} onClick={launch.open}>
        Quick launch
      </Button>
      <Button component={Link} to="/agents/build" leftSection={<Plus size={16} />}>
        New agent
      </Button>
    </Group>
  );
  return (
    <Page title="Agent Center" about="Every agent, what it may do, and how it has done." controls={controls}>
      <Loaded query={center} what="the figures">
        {(figures) => <Figures center={figures} />}
      </Loaded>
      <div className="with-rail">
        <Tabs className="page-tabs" value={tab} onChange={(to) => address.set({ tab: to ?? undefined })}>
          <Tabs.List>
            {TABS.map((name) => (
              <Tabs.Tab key={name} value={name}>
                {labelOf(name)}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={tab}>
            {tab === "templates" ? <Entries shelf="templates" /> : <AgentList tab={tab} />}
          </Tabs.Panel>
        </Tabs>
        <Rail center={center.data} />
      </div>
      {launching && <Launch onClose={launch.close} />}
    </Page>
  );
}

function Figures({ center }: { center: Schemas["Center"] }) {
  const { successRate, hoursSaved, unpricedRuns } = center;
  const span = `Last ${center.days} days`;
  const all = Object.values(center.byType).reduce((sum, agents) => sum + agents, 0);
  return (
    <div className="figures small-figures">
      <Figure name="Active agents" value={count(center.activeAgents)} about={`Of ${plural(all, "agent")}`} />
      <Figure
        name="Success rate"
        value={successRate === null ? null : percent(successRate)}
        about={successRate === null ? "No run has ended yet" : "Of completed and failed runs"}
      />
      <Figure name="Runs" value={count(center.runs)} about={span} />
      <Figure
        name="Cost"
        value={dollars(center.cost)}
        about={unpricedRuns ? `Leaves out ${plural(unpricedRuns, "run")} of unknown price` : span}
      />
      {hoursSaved !== null && (
        <Figure name="Hours saved" value={count(Math.round(hoursSaved * 10) / 10)} about="By the policy's estimates" />
      )}
    </div>
  );
}
