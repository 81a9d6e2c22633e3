import { Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Link, useLocation, useNavigate } from "react-router";
import { answer, api } from "../api/client";
import { useEvents } from "../api/queries";
import type { Action, State } from "../api/types";
import { Callout } from "../ui/Callout";
import { Refusal } from "../ui/Refusal";
import type { Proposal } from "./live";

const SO_FAR: Partial<Record<State, string>> = {
  pending_approval: "It has not run, and will not unless someone approves it now.",
  queued: "It is cleared to run, and has not finished.",
  executing: "It has already been sent.",
  executed: "It has already run, and taking it back did not undo it.",
  generated: "Its request was already generated. Sayso sent nothing, but someone may have used the request.",
  unknown: "It may already have run.",
  failed: "It was tried and failed, and runs again only if someone retries it.",
};

/** The words that took a call back too late to withdraw it, and whether it has run. */
export function LateRetraction({
  proposal: { retraction, withdrawn },
  action,
}: {
  proposal: Proposal;
  action: Action;
}) {
  if (!retraction || withdrawn) return null;
  return (
    <Callout
      tone="warn"
      title={action.status === "approved" ? "Taken back after it was approved" : "Taken back in the conversation"}
      text={`Someone said “${retraction.text}”. ${SO_FAR[action.executionStatus] ?? "It did not run."}`}
    />
  );
}

export const canRestore = ({ executionStatus, redaction }: Action): boolean =>
  executionStatus === "cancelled" && redaction === "none";

/** A restored proposal has a new action, which takes the old one's place if that is open. */
export function Restore({ proposal: { key }, action }: { proposal: Proposal; action: Action }) {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const params = { path: { id: action.conversationId ?? "", key } };
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => answer(api.POST("/v1/conversations/{id}/proposals/{key}/restore", { params })),
    async onSuccess({ action: restored }) {
      if (restored && location.pathname.endsWith(action.id)) {
        await navigate(pathname.replace(action.id, restored.id) + search);
      }
    },
  });
  return (
    <div className="restore">
      <Button size="compact-sm" variant="default" w="fit-content" loading={isPending} onClick={() => mutate()}>
        Restore
      </Button>
      <Refusal error={error} />
    </div>
  );
}

/** On a withdrawn action, this leads to the one that took its place. */
export function RestoredAs({ action }: { action: Action }) {
  const event = useEvents(action.id).data?.items.find(({ data }) => data.replacedBy);
  const id = event?.data.replacedBy;
  if (!event || typeof id !== "string") return null;
  return (
    <Callout tone="info" title="It was restored" text={`${event.actor} put it back, as a new item.`}>
      <Link to={`/conversations/${action.conversationId}/${id}`}>Open the restored item</Link>
    </Callout>
  );
}
