import { Button, Group } from "@mantine/core";
import { useState } from "react";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { UPSTREAMS } from "../api/queries";
import type { Schemas } from "../api/types";
import "../proposal/proposal.css";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";

type Changed = Schemas["ToolView"] & { change: Schemas["ToolChange"] };

/** The reads that are new or have changed. The dialog keeps what it opened with, so that is what gets accepted. */
export function ChangedTools({ upstream }: { upstream: Schemas["UpstreamView"] }) {
  const isAdmin = useSession().role === "admin";
  const [shown, setShown] = useState<Changed[]>();
  const changed = upstream.tools.filter((tool): tool is Changed => tool.change !== null);

  async function accept(some: Changed[]) {
    const tools = Object.fromEntries(some.map((tool) => [tool.name, tool.change.digest]));
    const params = { path: { name: upstream.name } };
    try {
      await answer(api.POST("/v1/upstreams/{name}/accept", { params, body: { tools } }));
    } finally {
      await refresh(UPSTREAMS);
    }
  }

  return (
    <>
      {changed.length > 0 && (
        <Callout
          tone="warn"
          title={changed.length > 1 ? `${changed.length} tools await an admin` : "1 tool awaits an admin"}
          text="A tool that is new or has changed does not count as a read until an admin accepts it. Until then its calls need approval, and no pre-check can use it."
        >
          {changed.map((tool) => (
            <Tool key={tool.name} tool={tool} onAccept={isAdmin ? () => setShown([tool]) : undefined} />
          ))}
          {isAdmin && changed.length > 1 && (
            <Button variant="default" w="fit-content" onClick={() => setShown(changed)}>
              Accept all {changed.length}
            </Button>
          )}
        </Callout>
      )}
      {shown && (
        <Ask
          size="lg"
          title={shown.length > 1 ? `Accept ${shown.length} tools?` : "Accept this tool?"}
          verb="Accept"
          act={() => accept(shown)}
          onClose={() => setShown(undefined)}
        >
          <div>Accept only a tool that changes nothing, since it will be called with no approval.</div>
          {shown.map((tool) => (
            <Tool key={tool.name} tool={tool} />
          ))}
        </Ask>
      )}
    </>
  );
}

function Tool({ tool, onAccept }: { tool: Changed; onAccept?: () => void }) {
  return (
    <div className="changed-tool">
      <Group gap="xs">
        <b>
          <Plain>{tool.servedAs}</Plain>
        </b>
        <Tag tone="warn">{tool.change.new ? "New" : "Changed"}</Tag>
        {onAccept && (
          <Button
            size="compact-xs"
            variant="default"
            ml="auto"
            aria-label={`Accept ${tool.servedAs}`}
            onClick={onAccept}
          >
            Accept
          </Button>
        )}
      </Group>
      {tool.description && <Plain>{tool.description}</Plain>}
      <div className="diff">
        {tool.change.differences.map(({ what, before, after }) => (
          <div key={what}>
            {before !== null && (
              <del data-tone="bad">
                <Plain>{`${what}: ${before}`}</Plain>
              </del>
            )}
            {after !== null && (
              <ins data-tone="good">
                <Plain>{`${what}: ${after}`}</Plain>
              </ins>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
