import { Checkbox } from "@mantine/core";
import { useVirtualizer } from "@tanstack/react-virtual";
import { memo, useEffect, useEffectEvent, useRef } from "react";
import { Link } from "react-router";
import { gist, stateOf } from "../action/words";
import type { useActions } from "../api/queries";
import type { Action } from "../api/types";
import { Loading } from "../ui/Loaded";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { reveal } from "../values/hidden";
import { canPick, type Picks } from "./usePicks";

const ROW_HEIGHT = 86;
/** The next page is asked for this many rows before it is needed. */
const AHEAD = 30;

interface Props {
  items: Action[];
  query: ReturnType<typeof useActions>["query"];
  keepUpTo: (index: number) => void;
  openId: string | undefined;
  picks: Picks;
  search: string;
}

/** Only the rows in sight are drawn, so a long list costs no more than a short one. */
export function List({ items, query, keepUpTo, openId, picks, search }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const drawn = rows.getVirtualItems();

  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const lastDrawn = drawn.at(-1)?.index ?? 0;
  const nearEnd = lastDrawn >= items.length - AHEAD;
  useEffect(() => {
    if (nearEnd && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [nearEnd, hasNextPage, isFetching, isError, fetchNextPage, items.length]);

  const openIndex = items.findIndex((item) => item.id === openId);
  useEffect(() => keepUpTo(Math.max(lastDrawn, openIndex)));

  const showOpenRow = useEffectEvent(() => {
    if (openIndex >= 0) rows.scrollToIndex(openIndex);
  });
  useEffect(() => showOpenRow(), [openId]);

  return (
    <div ref={scroller} className="rows">
      <ul style={{ height: rows.getTotalSize() }}>
        {drawn.map(({ index, start, size }) => {
          const item = items[index]!;
          const ticked = picks.has(item.id);
          return (
            <li
              key={item.id}
              className="row"
              style={{ top: start, height: size }}
              aria-posinset={index + 1}
              aria-setsize={hasNextPage ? -1 : items.length}
            >
              <Link to={`/inbox/${item.id}${search}`} aria-current={item.id === openId || undefined}>
                <Summary item={item} />
              </Link>
              {canPick(item) && (
                <Checkbox
                  size="xs"
                  radius="sm"
                  aria-label={reveal(`Select ${item.title} ${item.subjectId ?? ""}`)}
                  checked={ticked}
                  disabled={picks.full && !ticked}
                  onChange={() => picks.toggle(item)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {hasNextPage && !isError && <Loading what="more items" />}
    </div>
  );
}

const Summary = memo(function Summary({ item }: { item: Action }) {
  const state = item.executionStatus;
  const [word, tone] = stateOf(item);
  return (
    <>
      <div className="row-line">
        <b className="clipped">
          <Plain>{item.title}</Plain>
        </b>
        {state === "pending_approval" ? (
          item.administrative ? (
            <Tag>For admins</Tag>
          ) : (
            item.draft && <Tag>Draft</Tag>
          )
        ) : (
          state !== "not_applicable" && <Tag tone={tone}>{word}</Tag>
        )}
        <span className="row-time faint">
          <When at={item.createdAt} />
        </span>
      </div>
      <div className="clipped">
        <Plain>{gist(item)}</Plain>
      </div>
      <div className="clipped faint">
        <Plain>
          {[item.subjectId, item.agent, item.targetUserId && `for ${item.targetUserId}`].filter(Boolean).join(" · ")}
        </Plain>
      </div>
    </>
  );
});
