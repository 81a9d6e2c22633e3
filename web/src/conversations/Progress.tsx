import { Tag } from "../ui/Tag";
import type { Conversation } from "./live";

export const titleOf = ({ title }: Conversation): string => title ?? "Untitled conversation";

/** A turn takes a moment to plan, and a tag that flickered with each would say nothing. */
const BEHIND = 2;

export function Progress({ conversation: { problem, planned, turns, endedAt } }: { conversation: Conversation }) {
  if (problem) return <Tag tone="warn">Planning is waiting</Tag>;
  if (turns - planned >= BEHIND) return <Tag tone="info">{`Planned ${planned} of ${turns} lines`}</Tag>;
  return endedAt ? <Tag>Ended</Tag> : <Tag tone="good">Listening</Tag>;
}
