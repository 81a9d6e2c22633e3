import { Button } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { ArrowLeft } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "react-router";
import { Card } from "../action/Card";
import { useAction, useActions } from "../api/queries";
import type { Action } from "../api/types";
import { useKeys } from "../ui/keys";
import { Loaded } from "../ui/Loaded";
import { BulkBar } from "./BulkBar";
import { EmptyInbox } from "./EmptyInbox";
import { List } from "./List";
import { Receipt } from "./Receipt";
import { Tools } from "./Tools";
import { useCursor } from "./useCursor";
import { usePicks } from "./usePicks";
import type { View } from "./view";

/** One tab of the inbox: its list, and the card of the open item. */
export function Queue({ view, id }: { view: View; id: string | undefined }) {
  const { query, items, keepUpTo } = useActions("/v1/inbox", view.listing);
  const cursor = useCursor(items, id);
  const picks = usePicks(items, JSON.stringify(view.listing));
  const [last, setLast] = useState<Action>();
  const listed = items.find((item) => item.id === id);

  // The list is read again a moment after a decision, and until then still has what was decided.
  const [left, setLeft] = useState<Set<string>>();
  function leave(ids: Set<string>) {
    setLeft(ids);
    cursor.leave(ids);
  }
  const first = items.find((item) => !left?.has(item.id));
  const sideBySide = useMediaQuery("(width >= 68em)", undefined, { getInitialValueInEffect: false });
  useEffect(() => {
    if (sideBySide && !id && first) cursor.open(first);
  });

  useKeys({
    j: () => cursor.move(1),
    k: () => cursor.move(-1),
    x: listed && (() => picks.toggle(listed)),
    "shift+x": picks.toggleAll,
  });

  function acted(action: Action) {
    setLast(action);
    if (action.status !== "pending" && !action.needsAttention) leave(new Set([action.id]));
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
                items={items}
                query={query}
                keepUpTo={keepUpTo}
                openId={id}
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
          <OpenItem key={id} id={id} listed={listed} onActed={acted} />
        </div>
      )}
      <div className="inbox-receipt" role="status" aria-label="Last decision">
        {last && last.id !== id && <Receipt key={last.id} decided={last} onClose={() => setLast(undefined)} />}
      </div>
    </>
  );
}

function OpenItem({ id, listed, onActed }: { id: string; listed?: Action; onActed: (action: Action) => void }) {
  return (
    <Loaded query={useAction(id, listed)} what="this item">
      {(action) => <Card action={action} onActed={onActed} />}
    </Loaded>
  );
}
