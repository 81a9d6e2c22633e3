import { useQuery } from "@tanstack/react-query";
import { LISTS } from "../api/cache";
import { answer, api } from "../api/client";
import type { Action } from "../api/types";
import { useSession } from "../session/session";

export const COLLEAGUES = [...LISTS, "colleagues"];

/** Delegations are in the action log, so any event may mean that this has changed. */
export const useColleagues = () =>
  useQuery({ queryKey: COLLEAGUES, queryFn: () => answer(api.GET("/v1/colleagues")), staleTime: 10_000 });

/** Says why an item is not yours to decide. For what else you would be refused, see `useRefusals`. */
export function useBar(): (action: Action) => string | undefined {
  const { role } = useSession();
  const colleagues = useColleagues().data;
  return ({ administrative, openToAll, reviewers }) => {
    if (role === "admin") return undefined;
    if (administrative) return "Only an admin can decide this.";
    if (openToAll || !reviewers || !colleagues) return undefined;
    const mine = colleagues.decidesAs.map((one) => one.toLowerCase());
    return reviewers.some((one) => mine.includes(one.toLowerCase()))
      ? undefined
      : `This is for ${reviewers.join(" or ")} to decide.`;
  };
}
