import { useState } from "react";
import type { Action } from "../api/types";
import { useBar } from "../review/colleagues";
import type { Row } from "./rows";

/** The most that the API decides in one request. */
const MOST_PICKS = 100;

/**
 * The items ticked for a bulk decision, each as it was when ticked.
 * So an item that arrives later is not among them, and one that is edited or decided loses its tick.
 */
export function usePicks(items: Action[], listKey: string) {
  const barred = useBar();
  const canPick = (item: Action) => item.status === "pending" && !item.needsAttention && !barred(item);
  const available = items.filter(canPick);
  const revisions = new Map(available.map(({ id, revision }) => [id, revision]));

  const [state, setState] = useState({ listKey, picked: [] as Action[], changed: 0 });
  const picked = state.picked.filter(({ id, revision }) => revisions.get(id) === revision);
  if (state.listKey !== listKey) setState({ listKey, picked: [], changed: 0 });
  else if (picked.length < state.picked.length) {
    const changed = state.picked.filter((item) => revisions.has(item.id) && !picked.includes(item)).length;
    setState({ listKey, picked, changed: state.changed + changed });
  }

  const set = (picked: Action[]) => setState({ listKey, picked: picked.slice(0, MOST_PICKS), changed: 0 });
  const ids = new Set(picked.map(({ id }) => id));
  return {
    picked,
    canPick,
    has: (id: string) => ids.has(id),
    /** How many still wait, and have lost their ticks because they changed. */
    changed: state.changed,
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
