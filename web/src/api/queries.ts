import { type InfiniteData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { CALLER } from "../local/words";
import { TIME_ZONE } from "../values/format";
import { actionKey, cache, LISTS } from "./cache";
import { answer, api } from "./client";
import type { Action, Filters, Listing } from "./types";

const PAGE = 100;
/** No event announces a change to the policy or to an upstream's health. */
const POLL_MS = 10_000;

export function useActions(path: "/v1/inbox" | "/v1/actions", listing: Listing) {
  const queryKey = [...LISTS, path, listing];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) =>
      answer(api.GET(path, { params: { query: { limit: PAGE, ...listing, cursor: pageParam } }, signal })),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.nextCursor,
    // Coming back to a list starts at its top, and does not read again every page that was once scrolled through.
    gcTime: 0,
  });
  // An item whose urgency changes between two pages can be on both.
  const items = useMemo(
    () => [...new Map(query.data?.pages.flatMap((page) => page.items).map((item) => [item.id, item])).values()],
    [query.data],
  );

  /** Every change has all the loaded pages read again, so those well past the last item in use are let go. */
  function keepUpTo(index: number) {
    const kept = Math.floor(index / (listing.limit ?? PAGE)) + 2;
    cache.setQueryData<InfiniteData<unknown>>(queryKey, (data) =>
      data && data.pages.length > kept
        ? { pages: data.pages.slice(0, kept), pageParams: data.pageParams.slice(0, kept) }
        : undefined,
    );
  }
  return { query, items, keepUpTo };
}

export const useCounts = (filters: Filters = {}) =>
  useQuery({
    queryKey: [...LISTS, "counts", filters],
    queryFn: ({ signal }) => answer(api.GET("/v1/inbox/counts", { params: { query: filters }, signal })),
  });

/** `listed` is shown until the action itself has been read. */
export const useAction = (id: string, listed?: Action) =>
  useQuery({
    queryKey: actionKey(id),
    queryFn: ({ signal }) => answer(api.GET("/v1/actions/{id}", { params: { path: { id } }, signal })),
    initialData: listed,
    gcTime: 0,
  });

export const useEvents = (id: string) =>
  useQuery({
    queryKey: [...actionKey(id), "events"],
    queryFn: ({ signal }) => answer(api.GET("/v1/actions/{id}/events", { params: { path: { id } }, signal })),
  });

/** Why this person would be refused what the action's card could offer. Other actions' changes can alter that. */
export const useRefusals = ({ id, executionStatus, revision }: Action, enabled = true) =>
  useQuery({
    enabled: enabled && ["pending_approval", "failed", "stale", "expired"].includes(executionStatus),
    queryKey: [...LISTS, "refusals", id, executionStatus, revision],
    queryFn: ({ signal }) => answer(api.GET("/v1/actions/{id}/refusals", { params: { path: { id } }, signal })),
    gcTime: 0,
  });

export const useChoices = () =>
  useQuery({
    queryKey: ["choices"],
    queryFn: ({ signal }) => answer(api.GET("/v1/actions/choices", { signal })),
    refetchInterval: POLL_MS,
  });

export const useTool = (id: string) =>
  useQuery({
    queryKey: ["tool", id],
    queryFn: () => answer(api.GET("/v1/inbox/{id}/tool", { params: { path: { id } } })),
  });

export const useOverview = (days: number) =>
  useQuery({
    queryKey: [...LISTS, "overview", days],
    queryFn: ({ signal }) => {
      return answer(api.GET("/v1/overview", { params: { query: { days, timeZone: TIME_ZONE } }, signal }));
    },
  });

export const usePolicy = () =>
  useQuery({ queryKey: ["policy"], queryFn: () => answer(api.GET("/v1/policy")), refetchInterval: POLL_MS });

export const UPSTREAMS = ["upstreams"];

export const useUpstreams = (enabled = true) =>
  useQuery({ enabled, queryKey: UPSTREAMS, queryFn: () => answer(api.GET("/v1/upstreams")), refetchInterval: POLL_MS });

/** Whether `caller` names the tools that agents run themselves. An upstream of that name keeps it. */
export const useHasOwnTools = (enabled = true): boolean =>
  !useUpstreams(enabled).data?.items.some(({ name }) => name === CALLER);
