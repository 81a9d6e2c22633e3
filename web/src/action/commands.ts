import { useMutation } from "@tanstack/react-query";
import { actionKey, refresh, remember } from "../api/cache";
import { answer, api } from "../api/client";
import { refreshLists } from "../api/live";
import type { Action, Change, Schemas } from "../api/types";

export type Command =
  | { do: "decide"; change: Change & { revision: number } }
  | { do: "resolve"; resolution: Schemas["Resolution"] }
  | { do: "retry" | "reopen" | "acknowledge" };

export function send(id: string, command: Command): Promise<Action> {
  const params = { path: { id } };
  switch (command.do) {
    case "decide":
      return answer(api.PATCH("/v1/inbox/{id}", { params, body: command.change }));
    case "resolve":
      return answer(api.POST("/v1/inbox/{id}/resolve", { params, body: command.resolution }));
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
    onSettled() {
      void refresh(actionKey(id));
      void refreshLists();
    },
  });
}
