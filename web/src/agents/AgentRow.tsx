import { Link } from "react-router";
import { useNames } from "../library/queries";
import { Bar } from "../ui/Bar";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { percent, plural } from "../values/format";
import { AgentStatus, Avatar } from "./Badges";
import { Controls } from "./Controls";
import { type Agent, useServerTitles } from "./queries";
import { runsOn, TYPES } from "./words";

const CAPABILITIES_SHOWN = 4;

export function AgentRow({ agent }: { agent: Agent }) {
  const { capabilities, successRate, lastRunAt, nextRunAt } = agent;
  const titled = useServerTitles(!!agent.mcpIds?.length);
  const facts = [
    TYPES[agent.type][0],
    runsOn(agent),
    agent.createdBy && `Owner: ${agent.createdBy}`,
    useNames("workspaces", agent.workspaceIds),
    useNames("teams", [agent.teamId]),
  ];
  return (
    <li className="agent-row">
      <Avatar {...agent} />
      <div className="agent-about">
        <div className="tags">
          <Link className="row-link" to={`/agents/${agent.id}`}>
            <Plain>{agent.name}</Plain>
          </Link>
          <AgentStatus agent={agent} />
        </div>
        {agent.goal && (
          <div className="clipped">
            <Plain>{agent.goal}</Plain>
          </div>
        )}
        <div className="faint small">
          <Plain>{facts.filter(Boolean).join(" · ")}</Plain>
        </div>
        <div className="tags capabilities">
          {agent.mcpIds === null && <Tag>Every server</Tag>}
          {capabilities.slice(0, CAPABILITIES_SHOWN).map((name, index) => (
            <Tag key={index}>
              <Plain>{titled(name)}</Plain>
            </Tag>
          ))}
          {capabilities.length > CAPABILITIES_SHOWN && <Tag>{capabilities.length - CAPABILITIES_SHOWN} more</Tag>}
        </div>
      </div>
      <div className="agent-record faint small">
        <Sparkline counts={agent.activity} />
        {successRate !== null && (
          <div>
            <Bar share={successRate} tone="good" />
            {percent(successRate)} success
          </div>
        )}
        {lastRunAt ? (
          <div>
            Ran <When at={lastRunAt} />
          </div>
        ) : (
          agent.hosting === "hosted" && <div>No runs yet</div>
        )}
        {nextRunAt && (
          <div>
            Next <When at={nextRunAt} />
          </div>
        )}
      </div>
      <div className="agent-controls">
        <Controls agent={agent} compact />
      </div>
    </li>
  );
}

function Sparkline({ counts }: { counts: number[] }) {
  const most = Math.max(...counts, 1);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const name = `${plural(total, "action")} in the last ${counts.length} days`;
  return (
    <div className="sparkline" role="img" aria-label={name} title={name}>
      {counts.map((count, index) => (
        <span key={index} data-none={!count || undefined} style={{ height: percent(count / most) }} />
      ))}
    </div>
  );
}
