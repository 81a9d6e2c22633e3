import { Tabs } from "@mantine/core";
import { centerAddress } from "../agents/BackToCenter";
import { Upstreams } from "../connections/Upstreams";
import { useAddress } from "../ui/address";
import { Page } from "../ui/Page";
import { labelOf } from "../values/format";
import { Entries } from "./Entries";
import { SHELF_NAMES } from "./shelves";

const TABS = [...SHELF_NAMES, "servers"] as const;

export function LibraryPage() {
  const address = useAddress();
  const tab = address.choice("tab", TABS) ?? "workspaces";
  return (
    <Page title="Library" about="What agents are made from." back={{ to: centerAddress(), name: "Agent Center" }}>
      <Tabs className="page-tabs" value={tab} onChange={(to) => address.set({ tab: to ?? undefined })}>
        <Tabs.List>
          {TABS.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {name === "servers" ? "MCP servers" : labelOf(name)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={tab}>{tab === "servers" ? <Upstreams /> : <Entries key={tab} shelf={tab} />}</Tabs.Panel>
      </Tabs>
    </Page>
  );
}
