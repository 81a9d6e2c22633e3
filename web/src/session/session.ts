import { useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { cache, forgetSession, SESSION } from "../api/cache";
import { answer, api, hasStatus, setCsrfToken } from "../api/client";
import type { Schemas, Session } from "../api/types";

export const SessionContext = createContext<Session | null>(null);

export const useSession = (): Session => use(SessionContext)!;

/** Its data is null when nobody is signed in. */
export const useSessionQuery = () => useQuery({ queryKey: SESSION, queryFn: readSession, staleTime: Infinity });

async function readSession(): Promise<Session | null> {
  try {
    const session = await answer(api.GET("/v1/session"));
    setCsrfToken(session.csrfToken);
    return session;
  } catch (error) {
    if (hasStatus(error, 401)) return null;
    throw error;
  }
}

export async function signIn(body: Schemas["SignIn"]): Promise<void> {
  const session = await answer(api.POST("/v1/session", { body }));
  forgetSession();
  setCsrfToken(session.csrfToken);
  cache.setQueryData(SESSION, session);
}

export async function signOut(): Promise<void> {
  await answer(api.DELETE("/v1/session"));
  forgetSession();
}
