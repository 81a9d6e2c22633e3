import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { cache, forgetReads, forgetSession, SESSION } from "../api/cache";
import { answer, api, hasStatus, setCsrfToken } from "../api/client";
import type { Schemas, Session } from "../api/types";
import { keepDraftsOf } from "../ui/drafts";

export const SessionContext = createContext<Session | null>(null);

export const useSession = (): Session => use(SessionContext)!;

export const personOf = ({ tenant, name }: Session): string => JSON.stringify([tenant, name]);

/** Its data is null when nobody is signed in. */
export const useSessionQuery = () => useQuery({ queryKey: SESSION, queryFn: readSession, staleTime: Infinity });

/** A browser's windows share one cookie, so each tells the others when it finds that the session is a new one. */
const windows = new BroadcastChannel("sayso-session");
windows.onmessage = ({ data }) => {
  if (data === "signed out") keepDraftsOf(null);
  void cache.invalidateQueries({ queryKey: SESSION });
};

function adopt(session: Session): Session {
  const before = cache.getQueryData<Session | null>(SESSION);
  if (before && personOf(before) !== personOf(session)) forgetReads();
  if (before?.csrfToken !== session.csrfToken) windows.postMessage("signed in");
  setCsrfToken(session.csrfToken);
  keepDraftsOf(personOf(session));
  return session;
}

async function readSession(): Promise<Session | null> {
  try {
    return adopt(await answer(api.GET("/v1/session")));
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    return null;
  }
}

export async function signIn(body: Schemas["SignIn"]): Promise<void> {
  const session = await answer(api.POST("/v1/session", { body }));
  forgetSession();
  cache.setQueryData(SESSION, adopt(session));
}

export async function signOut(): Promise<void> {
  await answer(api.DELETE("/v1/session"));
  forgetSession();
  keepDraftsOf(null);
  windows.postMessage("signed out");
}
