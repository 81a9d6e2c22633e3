import { Button, Group } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Plus, Unplug } from "lucide-react";
import { useAccounts } from "../accounts/queries";
import { useUpstreams } from "../api/queries";
import type { Schemas } from "../api/types";
import { useSession } from "../session/session";
import { Callout } from "../ui/Callout";
import { Empty } from "../ui/Empty";
import { Fold } from "../ui/Fold";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Tag, type Tone } from "../ui/Tag";
import { inPlainWords } from "../values/errors";
import { plural } from "../values/format";
import { ChangedTools } from "./ChangedTools";
import "./connections.css";
import { RemoveServer, ServerDialog, useAddressForm } from "./ServerDialog";

type Upstream = Schemas["UpstreamView"];

const HEALTH: Record<Upstream["health"] | "signedOut", [string, Tone]> = {
  up: ["Connected", "good"],
  starting: ["Starting", "info"],
  down: ["Not answering", "bad"],
  signedOut: ["Needs a sign-in", "warn"],
};

const KINDS = {
  http: "Over HTTP",
  stdio: "A program that Sayso starts",
  generate: "An OpenAPI service: requests are generated, and not sent",
  send: "An OpenAPI service: requests are sent",
};

export function Upstreams() {
  const [adding, add] = useDisclosure();
  const address = useAddressForm();
  const button = useSession().role === "admin" && (
    <Button variant="default" leftSection={<Plus size={16} />} onClick={add.open}>
      Add an MCP server
    </Button>
  );
  return (
    <Panel title="Upstreams" about="The systems that own the tools." controls={button}>
      <Loaded query={useUpstreams()} what="the upstreams">
        {({ items }) =>
          items.length ? (
            items.map((upstream) => <Entry key={upstream.name} upstream={upstream} />)
          ) : (
            <Empty
              icon={Unplug}
              title="No upstreams yet"
              text="An admin can add an MCP server here, or in the policy file under upstreams."
            />
          )
        }
      </Loaded>
      {adding && <ServerDialog address={address} onClose={add.close} />}
    </Panel>
  );
}

function Entry({ upstream }: { upstream: Upstream }) {
  const { name, title } = upstream;
  const signedOut = useAccounts().data?.items.some((one) => one.upstream === name && one.state !== "connected");
  const [word, tone] = HEALTH[signedOut && upstream.health === "down" ? "signedOut" : upstream.health];
  const [removing, remove] = useDisclosure();
  const [editing, edit] = useDisclosure();
  const address = useAddressForm();
  const mayChange = useSession().role === "admin" && upstream.added;
  return (
    <div className="upstream">
      <Group gap="xs">
        <b>{title}</b>
        <Tag tone={tone}>{word}</Tag>
        <span className="faint">{KINDS[upstream.mode ?? upstream.transport]}</span>
        {mayChange && (
          <Group gap="xs" ml="auto">
            <Button size="compact-xs" variant="default" aria-label={`Edit ${title}`} onClick={edit.open}>
              Edit
            </Button>
            <Button size="compact-xs" variant="default" aria-label={`Remove ${title}`} onClick={remove.open}>
              Remove
            </Button>
          </Group>
        )}
      </Group>
      {editing && <ServerDialog server={upstream} address={address} onClose={edit.close} />}
      {removing && <RemoveServer server={upstream} onClose={remove.close} />}
      {upstream.problem && <Plain>{inPlainWords(upstream.problem)}</Plain>}
      {upstream.sharedNames.length > 0 && (
        <Callout
          tone="warn"
          title={`Another server has the name of ${plural(upstream.sharedNames.length, "tool")} of this one`}
          text={`An agent that has both servers lacks these until one has a prefix: ${upstream.sharedNames.join(", ")}.`}
        />
      )}
      <ChangedTools upstream={upstream} />
      {upstream.tools.length > 0 && (
        <Fold
          title={plural(upstream.tools.length, "tool") + (upstream.health === "down" ? ", when it last answered" : "")}
        >
          <dl className="fields">
            {upstream.tools.map((tool) => (
              <div key={tool.name}>
                <dt>
                  <Plain>{tool.servedAs}</Plain>
                </dt>
                <dd>
                  {tool.reads && <Tag>Only reads</Tag>}
                  {tool.change && <Tag tone="warn">Awaits an admin</Tag>} <Plain>{tool.description ?? ""}</Plain>
                </dd>
              </div>
            ))}
          </dl>
        </Fold>
      )}
    </div>
  );
}
