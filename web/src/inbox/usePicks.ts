import { useState } from "react";
import type { Action } from "../api/types";
import type { Row } from "./rows";

/** The most that the API decides in one request. */
const MOST_PICKS = 100;

export const canPick = (item: Action) => item.status === "pending" && !item.needsAttention;

/**
 * The items ticked for a bulk decision, each as it was when ticked.
 * So an item that arrives later is not among them, and one that is edited later is refused for its revision.
 */
export function usePicks(items: Action[], listKey: string) {
  const [state, setState] = useState({ listKey, picked: [] as Action[] });
  if (state.listKey !== listKey) setState({ listKey, picked: [] });
  const { picked } = state;
  const set = (picked: Action[]) => setState({ listKey, picked: picked.slice(0, MOST_PICKS) });
  const has = (id: string) => picked.some((item) => item.id === id);
  const available = items.filter(canPick);
  return {
    picked,
    has,
    available: available.length,
    full: picked.length === MOST_PICKS,
    clear: () => set([]),
    toggle({ items }: Row) {
      const others = picked.filter(({ id }) => !items.some((item) => item.id === id));
      set(others.length < picked.length ? others : [...picked, ...items].filter(canPick));
    },
    toggleAll: () => set(picked.length ? [] : available),
  };
}

export type Picks = ReturnType<typeof usePicks>;
