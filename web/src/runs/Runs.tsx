import { useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { RunStatus } from "../agents/Badges";
import { type Agent, AGENTS, POLL_MS } from "../agents/queries";
import { TRIGGERS } from "../agents/words";
import { answer, api } from "../api/client";
import { Denied, Loaded } from "../ui/Loaded";
import { More } from "../ui/More";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { dollars, duration, percent, plural } from "../values/format";

export function Runs({ agent }: { agent: Agent }) {
  const { runs, successRate } = agent;
  const record = plural(runs, "run") + (successRate === null ? "" : `, ${percent(successRate)} success`);
  return (
    <Panel title="Traces" about={runs ? record : undefined}>
      {agent.canUse ? <List id={agent.id} /> : <Denied text="Only those who may run this agent can read its traces." />}
    </Panel>
  );
}

function List({ id }: { id: string }) {
  const query = useInfiniteQuery({
    queryKey: [...AGENTS, "traces", id],
    queryFn: ({ pageParam: cursor, signal }) =>
      answer(api.GET("/v1/agents/{id}/traces", { params: { path: { id }, query: { steps: false, cursor } }, signal })),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.nextCursor,
    refetchInterval: POLL_MS,
  });
  const runs = query.data?.pages.flatMap((page) => page.items) ?? [];
  return (
    <Loaded query={query} what="its traces">
      {() => (
        <>
          {!runs.length && <span className="faint">Each run leaves a trace here. There are none yet.</span>}
          <ul className="lines">
            {runs.map((run) => (
              <li key={run.id}>
                <div className="spread">
                  <Link className="row-link clipped" to={`/agents/runs/${run.id}`}>
                    <Plain>{run.redacted ? "Contents removed" : run.task.slice(0, 200)}</Plain>
                  </Link>
                  <RunStatus run={run} />
                </div>
                <div className="faint small">
                  Started <When at={run.createdAt} /> by <Plain>{run.startedBy ?? TRIGGERS[run.trigger]}</Plain> ·{" "}
                  {duration(run.durationSeconds)} · {run.cost === null ? "Cost not known" : dollars(run.cost)}
                </div>
              </li>
            ))}
          </ul>
          <More query={query}>Show older runs</More>
        </>
      )}
    </Loaded>
  );
}
