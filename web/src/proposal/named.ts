/** A change to an agent's access has its workspaces and its team as ids, and people know them by their names. */
import type { Action } from "../api/types";
import { isList, isObject, type JsonObject } from "../values/json";

export const ID_FIELDS = ["workspaceIds", "teamId"];

export function withNames(action: Action, nameOf: (id: string) => string): Action {
  const name = (value: unknown): unknown =>
    isList(value) ? value.map(name) : typeof value === "string" ? nameOf(value) : value;
  const named = (fields: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(fields).map(([field, value]) => [
        field,
        ID_FIELDS.includes(field) ? name(value) : isObject(value) ? named(value) : value,
      ]),
    );
  const read = (reading: Action["baseline"]) =>
    reading && { ...reading, values: reading.values && named(reading.values) };
  return {
    ...action,
    arguments: action.arguments && named(action.arguments),
    baseline: read(action.baseline),
    current: read(action.current),
    labels: {
      ...action.labels,
      workspaceIds: "Workspaces",
      teamId: "Team",
      mcpIds: "Servers",
      connectorIds: "Connectors",
    },
  };
}
