import { useMutation } from "@tanstack/react-query";
import { actionKey, refresh, remember } from "../api/cache";
import { answer, api, hasStatus } from "../api/client";
import { refreshLists } from "../api/live";
import type { Action, Change, Schemas } from "../api/types";
import { checkKey } from "../reads/useReads";
import type { JsonObject } from "../values/json";

export type Standing = Omit<Schemas["StandingRequest"], "approve">;

export type Command =
  | { do: "allow"; standing: Standing; revision: number }
  | { do: "decide"; change: Change & { revision: number } }
  | { do: "answer"; response: Schemas["Response"] }
  | { do: "resolve"; resolution: Schemas["Resolution"] }
  | { do: "correct"; arguments: JsonObject }
  | { do: "retry" | "reopen" | "acknowledge" };

export async function send(id: string, command: Command): Promise<Action> {
  const params = { path: { id } };
  switch (command.do) {
    case "decide":
      return answer(api.PATCH("/v1/inbox/{id}", { params, body: command.change }));
    case "allow": {
      const body = { ...command.standing, approve: { id, revision: command.revision } };
      await answer(api.POST("/v1/standing-approvals", { body }));
      return answer(api.GET("/v1/inbox/{id}", { params }));
    }
    case "answer":
      return answer(api.POST("/v1/inbox/{id}/answer", { params, body: command.response }));
    case "resolve":
      return answer(api.POST("/v1/inbox/{id}/resolve", { params, body: command.resolution }));
    case "correct":
      return answer(api.POST("/v1/inbox/{id}/correct", { params, body: { arguments: command.arguments } }));
    default:
      return answer(api.POST(`/v1/inbox/{id}/${command.do}`, { params }));
  }
}

/** `onDone` is called even if the reviewer has moved to another item by then. */
export function useCommand(id: string, onDone: (action: Action, command: Command) => void) {
  return useMutation({
    mutationFn: (command: Command) => send(id, command),
    onSuccess(action, command) {
      remember(action);
      onDone(action, command);
    },
    onError(error, command) {
      if (hasStatus(error, 409) && command.do === "decide" && command.change.against) void refresh(checkKey(id));
    },
    onSettled() {
      void refresh(actionKey(id));
      void refreshLists();
    },
  });
}
