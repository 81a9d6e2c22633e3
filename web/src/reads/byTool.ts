import type { Schemas } from "../api/types";
import { same } from "../values/json";

type Change = Schemas["ChangeView"];

const nameOf = ({ field }: Change) => field.split(".").at(-1);
const alike = (one: Change, other: Change) =>
  nameOf(one) === nameOf(other) && same(one.before, other.before) && same(one.now, other.now);

/** Groups changes by their read. A group `repeats` if earlier ones have all its changes, as a list repeats a record. */
export function byTool(all: Change[]): { tool: string; changes: Change[]; repeats: boolean }[] {
  const tools = [...new Set(all.map(({ tool }) => tool))];
  return tools.map((tool, index) => {
    const changes = all.filter((change) => change.tool === tool);
    const earlier = all.filter((change) => tools.indexOf(change.tool) < index);
    return { tool, changes, repeats: changes.every((change) => earlier.some((other) => alike(change, other))) };
  });
}
