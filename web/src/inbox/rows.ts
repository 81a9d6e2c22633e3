import type { Action } from "../api/types";

/** One line of the list: an item, or the waiting steps of a group. */
export interface Row {
  /** A group's key, which is the id of its first member. */
  id: string;
  /** Oldest first. */
  items: [Action, ...Action[]];
}

/** A group stands where its most urgent step would. */
export function rowsOf(items: Action[], foldGroups: boolean): Row[] {
  const rows = new Map<string, Row>();
  for (const item of items) {
    const id = (foldGroups && item.groupKey) || item.id;
    const row = rows.get(id);
    if (row) row.items.push(item);
    else rows.set(id, { id, items: [item] });
  }
  for (const { items } of rows.values()) items.sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
  return [...rows.values()];
}
