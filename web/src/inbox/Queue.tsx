import { Button } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { ArrowLeft } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { Link } from "react-router";
import { useActions } from "../api/queries";
import type { Action } from "../api/types";
import { useKeys } from "../ui/keys";
import { Loaded } from "../ui/Loaded";
import { BulkBar } from "./BulkBar";
import { EmptyInbox } from "./EmptyInbox";
import { List } from "./List";
import { OpenItem } from "./OpenItem";
import { Receipt } from "./Receipt";
import { rowsOf } from "./rows";
import { Tools } from "./Tools";
import { useCursor } from "./useCursor";
import { usePicks } from "./usePicks";
import type { View } from "./view";

/** One tab of the inbox: its list, and the card of the open item. */
export function Queue({ view, id }: { view: View; id: string | undefined }) {
  const { query, items, keepUpTo } = useActions("/v1/inbox", view.listing);
  const rows = useMemo(() => rowsOf(items, view.foldGroups), [items, view.foldGroups]);
  const listed = items.find((item) => item.id === id);
  const openRow = rows.find((row) => row.id === id || (listed && row.items.includes(listed)));
  const cursor = useCursor(rows, openRow?.id ?? id);
  const picks = usePicks(items, JSON.stringify(view.listing));
  const [last, setLast] = useState<Action>();

  // The list is read again a moment after a decision, and until then still has what was decided.
  const [left, setLeft] = useState<Set<string>>();
  function leave(decided: Set<string>) {
    const whole = rows.filter((row) => row.items.every((item) => decided.has(item.id)));
    const ids = new Set([...decided, ...whole.map((row) => row.id)]);
    setLeft(ids);
    cursor.leave(ids);
  }
  const first = rows.find((row) => !left?.has(row.id));
  const sideBySide = useMediaQuery("(width >= 68em)", undefined, { getInitialValueInEffect: false });
  useEffect(() => {
    if (sideBySide && !id && first) cursor.open(first);
  });

  useKeys({
    j: () => cursor.move(1),
    k: () => cursor.move(-1),
    x: openRow && (() => picks.toggle(openRow)),
    "shift+x": picks.toggleAll,
  });

  function acted(action: Action, finished: boolean, wholeGroup?: boolean) {
    setLast(action);
    if (!finished) return;
    const { groupKey } = action;
    const these = new Set([action.id, id!, ...(view.foldGroups && groupKey ? [groupKey] : [])]);
    // From one step that was opened by itself, the way on is back to its group.
    const more = groupKey && items.some((item) => item.groupKey === groupKey && item.id !== action.id);
    if (!wholeGroup && view.foldGroups && more) cursor.leave(these, groupKey);
    else leave(these);
  }

  return (
    <>
      <section className="inbox-list" aria-label="Items">
        <Tools view={view} picks={picks} />
        <BulkBar picks={picks} onDecided={leave} />
        <Loaded query={query} what="the inbox">
          {() =>
            items.length ? (
              <List
                rows={rows}
                query={query}
                keepUpTo={(index) => keepUpTo(index + items.length - rows.length)}
                openId={openRow?.id}
                picks={picks}
                search={view.address.search}
              />
            ) : (
              <EmptyInbox view={view} />
            )
          }
        </Loaded>
      </section>
      {id && (
        <div className="inbox-card">
          <Button
            className="inbox-back"
            component={Link}
            to={`/inbox${view.address.search}`}
            variant="subtle"
            leftSection={<ArrowLeft size={16} />}
          >
            Back to the list
          </Button>
          <OpenItem key={id} id={id} listed={listed} foldGroups={view.foldGroups} onActed={acted} />
        </div>
      )}
      <div className="inbox-receipt" role="status" aria-label="Last decision">
        {last && last.id !== id && <Receipt key={last.id} decided={last} onClose={() => setLast(undefined)} />}
      </div>
    </>
  );
}
