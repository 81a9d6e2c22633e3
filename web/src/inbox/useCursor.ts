import { useEffect, useRef } from "react";
import { useNavigate } from "react-router";
import type { Row } from "./rows";

/** Moves through a list that changes underneath it: the open item may have left by the time its neighbour is wanted. */
export function useCursor(items: Row[], id: string | undefined) {
  const navigate = useNavigate();
  const latest = useRef({ items, id, lastHeldBy: items });
  useEffect(() => {
    const lastHeldBy = items.some((item) => item.id === id) ? items : latest.current.lastHeldBy;
    latest.current = { items, id, lastHeldBy };
    return () => {
      latest.current.id = undefined;
    };
  }, [items, id]);

  function neighbour(step: 1 | -1, skipped?: Set<string>): Row | undefined {
    const { items, id, lastHeldBy } = latest.current;
    const listed = new Set(items.map((item) => item.id));
    const usable = (item: Row) => item.id !== id && listed.has(item.id) && !skipped?.has(item.id);
    const at = lastHeldBy.findIndex((item) => item.id === id);
    if (at < 0) return items.find(usable);
    return step > 0 ? lastHeldBy.slice(at + 1).find(usable) : lastHeldBy.slice(0, at).findLast(usable);
  }

  function open(item: Pick<Row, "id"> | undefined, hash?: string) {
    const pathname = item ? `/inbox/${item.id}` : "/inbox";
    // Drawn at once, or a key pressed just after would decide the item that was left.
    void navigate({ pathname, search: location.search, hash }, { replace: true, flushSync: true });
  }

  return {
    open,
    move(step: 1 | -1) {
      const item = neighbour(step);
      if (item) open(item);
    },
    /** Goes on to what is left, if the open item is one of those just dealt with: by default, to its neighbour. */
    leave(done: Set<string>, toGroup?: string) {
      const { id, items } = latest.current;
      if (!id || !done.has(id)) return;
      if (toGroup) open({ id: toGroup }, "group");
      else open(neighbour(1, done) ?? items.find((item) => !done.has(item.id)));
    },
  };
}
