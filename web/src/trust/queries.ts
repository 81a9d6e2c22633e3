import { useMutation, useQuery } from "@tanstack/react-query";
import { LISTS, refresh } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";

export type TrustRecord = Schemas["TrustRecord"];
export type Pair = { agentId: string; actionType: string };

export const useTrust = (query?: Pair) =>
  useQuery({
    queryKey: [...LISTS, "trust", query],
    queryFn: ({ signal }) => answer(api.GET("/v1/trust", { params: { query }, signal })),
  });

export const addressOf = ({ agentId, actionType }: Pair, model?: string | null) =>
  `/trust/${encodeURIComponent(agentId)}/${encodeURIComponent(actionType)}` +
  (model === undefined ? "" : `?${new URLSearchParams({ model: model ?? "" })}`);

export function useChange({ agentId, actionType }: Pair) {
  const requests = {
    promote: () => answer(api.POST("/v1/trust/promotions", { body: { agentId, actionType } })),
    reset: () =>
      answer(
        api.DELETE("/v1/trust/levels/{agent_id}/{action_type}", {
          params: { path: { agent_id: agentId, action_type: actionType } },
        }),
      ),
    shadow: () => setShadow(true),
    unshadow: () => setShadow(false),
  };
  const setShadow = (shadow: boolean) =>
    answer(api.PATCH("/v1/agents/{id}", { params: { path: { id: agentId } }, body: { shadow } }));
  return useMutation({
    mutationFn: async (change: keyof typeof requests) => void (await requests[change]()),
    onSettled: () => Promise.all([refresh(LISTS), refresh(["policy"])]),
  });
}

const SUGGESTIONS = ["suggestions"];

/** Finding them is too much work to repeat at every change of an action. */
export const useSuggestions = () =>
  useQuery({
    queryKey: SUGGESTIONS,
    queryFn: ({ signal }) => answer(api.GET("/v1/suggestions", { signal })),
    refetchInterval: 20_000,
  });

export const acceptSuggestion = (id: string) =>
  answer(api.POST("/v1/suggestions/{id}/accept", { params: { path: { id } } })).finally(() => refresh(SUGGESTIONS));

export const revokeSuggestion = (id: string) =>
  answer(api.DELETE("/v1/suggestions/{id}", { params: { path: { id } } })).finally(() => refresh(SUGGESTIONS));
