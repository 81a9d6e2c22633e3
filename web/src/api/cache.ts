import { MutationCache, QueryCache, QueryClient, type QueryKey } from "@tanstack/react-query";
import { ApiError, hasStatus } from "./client";
import type { Action } from "./types";

export const SESSION = ["session"];
/** Everything that any action's change can alter. */
export const LISTS = ["lists"];
export const actionKey = (id: string) => ["action", id];

function noticeEndOfSession(error: unknown): void {
  // Once the sign-in page is showing, its own reads must outlast the refusals that are still arriving.
  if (hasStatus(error, 401) && cache.getQueryData(SESSION) !== null) forgetSession();
}

export const cache = new QueryClient({
  queryCache: new QueryCache({ onError: noticeEndOfSession }),
  mutationCache: new MutationCache({ onError: noticeEndOfSession }),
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
