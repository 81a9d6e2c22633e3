/** What an action's agent read, and whether the record is still as it was. */
import { queryOptions, useQuery } from "@tanstack/react-query";
import { actionKey, cache } from "../api/cache";
import { answer, api } from "../api/client";
import type { Action, ReadsView } from "../api/types";
import { limiter } from "./limiter";

/** A group or a selection has only this many of its items checked as it opens, since each check calls an upstream. */
export const MOST_CHECKED = 25;

/** A browser allows six connections to a host, and slow checks must leave some for a decision. */
const inTurn = limiter(3);

/** It is not under the action's key, or each comment and reminder would call the upstream again. */
export const checkKey = (id: string) => ["check", id];

export const storedReads = (id: string) =>
  queryOptions({
    queryKey: [...actionKey(id), "reads"],
    queryFn: ({ signal }) => answer(api.GET("/v1/actions/{id}/reads", { params: { path: { id } }, signal })),
    gcTime: 0,
  });

/** Takes the answer to a check or to a change of the noise, which is newer than any read that is under way. */
export async function rememberReads(id: string, view: ReadsView): Promise<void> {
  const { queryKey } = storedReads(id);
  await cache.cancelQueries({ queryKey });
  cache.setQueryData(queryKey, view);
}

async function check(id: string, signal: AbortSignal): Promise<{ error: string | null }> {
  const view = await answer(api.POST("/v1/inbox/{id}/check", { params: { path: { id } }, signal }));
  // A pre-check's finding is kept on the action itself, and no event announces it.
  if (view.guardedBy === "pre_check") await cache.invalidateQueries({ queryKey: actionKey(id), exact: true });
  await rememberReads(id, view);
  return { error: view.error };
}

export const isCall = ({ tool, administrative, redaction }: Action): boolean =>
  tool !== null && !administrative && redaction !== "all";

const isOpen = ({ kind, executionStatus: state, redaction }: Action): boolean =>
  kind !== null && redaction === "none" && (state === "pending_approval" || state === "stale");

export interface Reads {
  view: ReadsView | undefined;
  loadError: Error | null;
  reload: () => void;
  /** The `against` of an approval, if the record has changed and a reviewer may approve all the same. */
  against: string | undefined;
  /** It is undefined if nothing guards the call, or if nobody can decide it any more. */
  check: { running: boolean; error: string | null; at: string; again: () => void } | undefined;
}

/** Gives what is stored at once, and reads the record again for an item that can still be approved. */
export function useReads(action: Action, wanted = true): Reads {
  const { id, revision, executionStatus } = action;
  const stored = useQuery({ ...storedReads(id), enabled: wanted && isCall(action) });
  const view = wanted && isCall(action) ? stored.data : undefined;
  // A call that nothing guards is checked too, since that finds any read which reached the trail late.
  const checked = !!view && isOpen(action) && !action.missing.length;
  const guarded = view?.guardedBy === "reads" || view?.guardedBy === "pre_check";
  const latest = useQuery({
    queryKey: [...checkKey(id), revision, executionStatus],
    queryFn: ({ signal }) => inTurn(() => check(id, signal), signal),
    enabled: checked,
    gcTime: 0,
  });
  return {
    view,
    loadError: stored.error,
    reload: () => void stored.refetch(),
    against: (isOpen(action) && view?.state) || undefined,
    check:
      checked && guarded
        ? {
            running: latest.isFetching || latest.isPending,
            error: latest.error?.message ?? latest.data?.error ?? null,
            at: new Date(latest.dataUpdatedAt).toISOString(),
            again: () => void latest.refetch(),
          }
        : undefined,
  };
}
