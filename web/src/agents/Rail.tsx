import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { SHELF_NAMES, SHELVES } from "../library/shelves";
import { Bar } from "../ui/Bar";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { count } from "../values/format";
import { RunStatus } from "./Badges";
import { TYPES } from "./words";

const RECENT = 5;

export function Rail({ center }: { center: Schemas["Center"] | undefined }) {
  return (
    <aside className="rail" aria-label="At a glance">
      {center && (
        <>
          <Panel title="Agents by type">
            <Bars rows={Object.entries(TYPES).map(([type, [name]]) => [name, center.byType[type] ?? 0])} />
          </Panel>
          <Panel title="Top capabilities">
            <Bars rows={center.topCapabilities.map(({ title, actions }) => [title, actions])} />
            <div className="faint small">
              {center.topCapabilities.length ? "Actions done" : "Nothing done"} in the last {center.days} days.
            </div>
          </Panel>
          <Panel title="Recent activity">
            <ul className="rail-list">
              {center.recentRuns.slice(0, RECENT).map((run) => (
                <li key={run.id}>
                  <Link className="row-link clipped" to={`/agents/runs/${run.id}`}>
                    <Plain>{run.agent}</Plain>
                  </Link>
                  <div className="tags faint">
                    <RunStatus run={run} />
                    <When at={run.createdAt} />
                  </div>
                </li>
              ))}
            </ul>
            {!center.recentRuns.length && <div className="faint small">No runs in the last {center.days} days.</div>}
          </Panel>
        </>
      )}
      <Panel title="Quick actions">
        <ul className="rail-list">
          <li>
            <Link to="/connections">Connect an external agent</Link>
          </li>
          {SHELF_NAMES.map((shelf) => (
            <li key={shelf}>
              <Link to={`/agents/library?tab=${shelf}`}>Manage {SHELVES[shelf].one}s</Link>
            </li>
          ))}
          <li>
            <Link to="/agents/library?tab=servers">Manage MCP servers</Link>
          </li>
        </ul>
      </Panel>
    </aside>
  );
}

function Bars({ rows }: { rows: [string, number][] }) {
  const most = Math.max(...rows.map(([, value]) => value), 1);
  return (
    <ul className="rail-list">
      {rows.map(([name, value], index) => (
        <li key={index}>
          <div className="spread">
            <Plain>{name}</Plain> <b>{count(value)}</b>
          </div>
          <Bar share={value / most} />
        </li>
      ))}
    </ul>
  );
}
