import { Group } from "@mantine/core";
import { Unplug } from "lucide-react";
import { useUpstreams } from "../api/queries";
import type { Schemas } from "../api/types";
import { Empty } from "../ui/Empty";
import { Fold } from "../ui/Fold";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Tag, type Tone } from "../ui/Tag";
import { plural } from "../values/format";

type Upstream = Schemas["UpstreamView"];

const HEALTH: Record<Upstream["health"], [string, Tone]> = {
  up: ["Connected", "good"],
  starting: ["Starting", "info"],
  down: ["Not answering", "bad"],
};

const KINDS = {
  http: "Over HTTP",
  stdio: "A program that Sayso starts",
  generate: "An OpenAPI service: requests are generated, and not sent",
  send: "An OpenAPI service: requests are sent",
};

export function Upstreams() {
  return (
    <Panel title="Upstreams" about="The systems that own the tools.">
      <Loaded query={useUpstreams()} what="the upstreams">
        {({ items }) =>
          items.length ? (
            items.map((upstream) => <Entry key={upstream.name} upstream={upstream} />)
          ) : (
            <Empty
              icon={Unplug}
              title="No upstreams yet"
              text="Add your MCP servers to the policy file, under upstreams."
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

function Entry({ upstream }: { upstream: Upstream }) {
  const [word, tone] = HEALTH[upstream.health];
  return (
    <div className="upstream">
      <Group gap="xs">
        <b>{upstream.name}</b>
        <Tag tone={tone}>{word}</Tag>
        <span className="faint">{KINDS[upstream.mode ?? upstream.transport]}</span>
      </Group>
      {upstream.problem && <Plain>{upstream.problem}</Plain>}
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
                  {tool.reads && <Tag>Only reads</Tag>} <Plain>{tool.description ?? ""}</Plain>
                </dd>
              </div>
            ))}
          </dl>
        </Fold>
      )}
    </div>
  );
}
