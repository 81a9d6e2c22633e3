import type { Read } from "../api/types";
import { labelOf } from "../values/format";
import { isNumber } from "../values/json";

const LONGEST_VALUE = 60;

/** A tool's name without its upstream's, as words. */
export const toolLabel = (tool: string): string => labelOf(tool.slice(tool.indexOf(".") + 1));

/** A read with the values that tell it from others of its tool, such as "Get loan (L-1001)". */
export function readLabel({ tool, arguments: args }: Read): string {
  const values = Object.values(args)
    .flatMap((value) => (typeof value === "string" ? value : isNumber(value) ? value.value : []))
    .slice(0, 3)
    .map((value) => (value.length > LONGEST_VALUE ? `…${value.slice(-LONGEST_VALUE)}` : value));
  return values.length ? `${toolLabel(tool)} (${values.join(", ")})` : toolLabel(tool);
}

/** A path in a read's result, such as `items[L-1].closingDate`, as words. What is in brackets is an id, and is kept. */
export function fieldLabel(field: string, labels: Record<string, string>): string {
  const steps = [...field.matchAll(/\[([^\]]*)\]|([^.[]+)/g)].map(([, id, name]) =>
    name ? labelOf(name, labels) : id,
  );
  return steps.filter(Boolean).join(" › ") || "The whole answer";
}
