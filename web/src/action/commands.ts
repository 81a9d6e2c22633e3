import { useMutation } from "@tanstack/react-query";
import { actionKey, refresh, remember } from "../api/cache";
import { answer, api, hasStatus } from "../api/client";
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

/** With no answer, it would be a guess to say that nothing was recorded. */
export function refusal(error: Error): { title: string; text: string } {
  if (hasStatus(error, 500)) {
    return {
      title: "Something went wrong in Sayso",
      text: "This may or may not have been recorded. Look at how it stands now.",
    };
  }
  if (!hasStatus(error, 0)) return { title: "That did not go through", text: error.message };
  return {
    title: "No answer from Sayso",
    text: "This may or may not have been recorded. Once the connection is back you will see which. Nothing is sent again by itself.",
  };
}
