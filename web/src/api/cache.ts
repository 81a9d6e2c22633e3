import { MutationCache, QueryCache, QueryClient, type QueryKey } from "@tanstack/react-query";
import { ApiError, hasStatus } from "./client";
import type { Action } from "./types";

export const SESSION = ["session"];
/** Everything that any action's change can alter. */
export const LISTS = ["lists"];
export const actionKey = (id: string) => ["action", id];
/** For a request that tries a token or a link. Its refusal says nothing about the session that the browser has. */
export const SIGNS_IN = { signsIn: true };

function noticeEndOfSession(error: unknown): void {
  // Once the sign-in page is showing, its own reads must outlast the refusals that are still arriving.
  if (hasStatus(error, 401) && cache.getQueryData(SESSION) !== null) forgetSession();
}

export const cache = new QueryClient({
  queryCache: new QueryCache({ onError: (error, { meta }) => meta?.signsIn || noticeEndOfSession(error) }),
  mutationCache: new MutationCache({
    onError(error, _variables, _result, { meta }) {
      if (!meta?.signsIn) noticeEndOfSession(error);
      // After a sign-in in another window, the cookie is no longer the one that this page began with.
      if (hasStatus(error, 403)) void cache.invalidateQueries({ queryKey: SESSION });
    },
  }),
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnWindowFocus: false,
      // The live connection reads everything again when it returns, so only a read that was told to wait comes back.
      retry: false,
      refetchInterval: ({ state: { error } }) =>
        error instanceof ApiError && error.retryAfter ? error.retryAfter * 1000 : false,
    },
    // A decision made offline must fail at once, not be sent later when nobody is looking.
    mutations: { networkMode: "always" },
  },
});

export function forgetSession(): void {
  cache.setQueryData(SESSION, null);
  forgetReads();
}

export function forgetReads(): void {
  cache.removeQueries({ predicate: (query) => query.queryKey[0] !== SESSION[0] });
}

/** A read that is under way may have begun before the change, so it is dropped and made again. */
export async function refresh(queryKey?: QueryKey): Promise<void> {
  await cache.cancelQueries({ queryKey });
  await cache.invalidateQueries({ queryKey });
}

export function remember(action: Action): void {
  cache.setQueryData<Action>(actionKey(action.id), (known) =>
    known && Date.parse(known.updatedAt) > Date.parse(action.updatedAt) ? known : action,
  );
}
