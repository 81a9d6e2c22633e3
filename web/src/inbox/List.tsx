import { Checkbox } from "@mantine/core";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useEffectEvent, useRef } from "react";
import { Link } from "react-router";
import type { useActions } from "../api/queries";
import { fullTitle } from "../local/words";
import { Loading } from "../ui/Loaded";
import { reveal } from "../values/hidden";
import type { Row } from "./rows";
import { GroupSummary, Summary } from "./Summary";
import type { Picks } from "./usePicks";

const ROW_HEIGHT = 86;
/** The next page is asked for this many rows before it is needed. */
const AHEAD = 30;

interface Props {
  rows: Row[];
  query: ReturnType<typeof useActions>["query"];
  keepUpTo: (index: number) => void;
  openId: string | undefined;
  picks: Picks;
  search: string;
}

/** Only the rows in sight are drawn, so a long list costs no more than a short one. */
export function List({ rows, query, keepUpTo, openId, picks, search }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const drawn = virtual.getVirtualItems();

  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const lastDrawn = drawn.at(-1)?.index ?? 0;
  const nearEnd = lastDrawn >= rows.length - AHEAD;
  useEffect(() => {
    if (nearEnd && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [nearEnd, hasNextPage, isFetching, isError, fetchNextPage, rows.length]);

  const openIndex = rows.findIndex((row) => row.id === openId);
  const lastTicked = rows.findLastIndex((row) => row.items.some(({ id }) => picks.has(id)));
  useEffect(() => keepUpTo(Math.max(lastDrawn, openIndex, lastTicked)));

  const showOpenRow = useEffectEvent(() => {
    if (openIndex >= 0) virtual.scrollToIndex(openIndex);
  });
  useEffect(() => showOpenRow(), [openId]);

  return (
    <div ref={scroller} className="rows">
      <ul style={{ height: virtual.getTotalSize() }}>
        {drawn.map(({ index, start, size }) => {
          const row = rows[index]!;
          const [item] = row.items;
          const ticked = row.items.some(({ id }) => picks.has(id));
          return (
            <li
              key={row.id}
              className="row"
              style={{ top: start, height: size }}
              aria-posinset={index + 1}
              aria-setsize={hasNextPage ? -1 : rows.length}
            >
              <Link
                to={`/inbox/${row.id}${search}${row.items[1] ? "#group" : ""}`}
                aria-current={row.id === openId || undefined}
              >
                {row.items[1] ? <GroupSummary steps={row.items} /> : <Summary item={item} />}
              </Link>
              {row.items.some(picks.canPick) && (
                <Checkbox
                  size="xs"
                  radius="sm"
                  aria-label={reveal(`Select ${fullTitle(item)} ${item.subjectId ?? ""}`)}
                  checked={ticked}
                  disabled={picks.full && !ticked}
                  onChange={() => picks.toggle(row)}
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
