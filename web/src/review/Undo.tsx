import { Group, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { Choice } from "../action/Choice";
import { Standing } from "../action/Standing";
import { answer, api } from "../api/client";
import { useAction } from "../api/queries";
import type { Action, State } from "../api/types";
import { Refusal } from "../ui/Refusal";
import { useBar } from "./colleagues";

const CAME_TO_NOTHING: State[] = ["rejected", "expired", "cancelled", "denied", "skipped", "failed", "stale"];

/** Undo only proposes the opposite call, which opens for approval like any other. */
export function Undo({ action, disabled }: { action: Action; disabled: boolean }) {
  const { id, canUndo, undoId } = action;
  const barred = useBar()(action);
  const navigate = useNavigate();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => answer(api.POST("/v1/inbox/{id}/undo", { params: { path: { id } } })),
  });
  const button = canUndo && !barred && (
    <Choice
      hotkey="u"
      disabled={disabled}
      loading={isPending}
      onChoose={() => mutate(undefined, { onSuccess: (undo) => void navigate(`/inbox/${undo.id}`) })}
    >
      Undo
    </Choice>
  );
  if (!button && !undoId) return null;
  return (
    <>
      <Refusal error={error} />
      <Group gap="xs">
        {undoId ? (
          <Earlier id={undoId}>{button}</Earlier>
        ) : (
          <>
            {button}
            <Text size="sm" c="dimmed">
              You see the opposite call before it runs.
            </Text>
          </>
        )}
      </Group>
    </>
  );
}

function Earlier({ id, children }: { id: string; children: ReactNode }) {
  const undo = useAction(id).data;
  return (
    <>
      {undo && CAME_TO_NOTHING.includes(undo.executionStatus) && children}
      <Link to={`/log/${id}`}>Its undo</Link>
      {undo && <Standing action={undo} />}
    </>
  );
}
