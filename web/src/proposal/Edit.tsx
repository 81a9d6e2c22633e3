import type { Action } from "../api/types";
import type { JsonObject } from "../values/json";
import { differences } from "./compare";
import { Comparison } from "./Comparison";

export function Edit({ before, after, labels }: { before: JsonObject; after: JsonObject; labels: Action["labels"] }) {
  const rows = differences(before, after);
  if (!rows.length) return null;
  return (
    <div className="sheet">
      <Comparison rows={rows} columns={{ then: "Before", proposed: "After" }} labels={labels} />
    </div>
  );
}
