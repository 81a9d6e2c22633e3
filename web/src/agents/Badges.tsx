import type { Schemas } from "../api/types";
import { Tag } from "../ui/Tag";
import { plural } from "../values/format";
import type { Agent } from "./queries";
import { OBSTACLES, STATUSES } from "./words";

export function RunStatus({
  run: { status, callsNotDone },
}: {
  run: Pick<Schemas["Trace"], "status" | "callsNotDone">;
}) {
  if (status === "completed" && callsNotDone)
    return <Tag tone="warn">Ended, {plural(callsNotDone, "call")} not done</Tag>;
  const [word, tone] = STATUSES[status];
  return <Tag tone={tone}>{word}</Tag>;
}

/** An agent with nothing under way shows what keeps it from working. Its last run's end says nothing of its calls. */
export function AgentStatus({ agent: { status, obstacle } }: { agent: Agent }) {
  const atRest = status === "idle" || status === "completed";
  return (
    <>
      {!(atRest && obstacle) && <Tag tone={atRest ? "plain" : STATUSES[status][1]}>{STATUSES[status][0]}</Tag>}
      {obstacle && <Tag tone="warn">{OBSTACLES[obstacle]}</Tag>}
    </>
  );
}

const initials = (name: string) =>
  (name.match(/[\p{L}\p{N}]+/gu) ?? [])
    .slice(0, 2)
    .map((word) => [...word][0])
    .join("");

export function Avatar({ name, avatar }: { name: string; avatar?: string | null }) {
  return (
    <span className="avatar" aria-hidden>
      {avatar ?? initials(name).toUpperCase()}
    </span>
  );
}
