import { Group, Text } from "@mantine/core";
import { useState } from "react";
import { useRefusals } from "../api/queries";
import type { Action, Change } from "../api/types";
import { type Draft, stillMissing } from "../edit/Editor";
import { isFinished } from "../edit/schema";
import { useBar } from "../review/colleagues";
import { useDraft } from "../ui/drafts";
import { Plain } from "../ui/Plain";
import { isObject, same } from "../values/json";
import { ApproveAnyway } from "./ApproveAnyway";
import { Choice } from "./Choice";
import { ReasonInput } from "./ReasonInput";

interface Props {
  action: Action;
  draft: Draft | undefined;
  onDraft: (draft: Draft | undefined) => void;
  /** No verdict may be given just now. */
  held: boolean;
  /** This reviewer has approved, and others must too. */
  voted: boolean;
  busy: boolean;
  /** The record has changed, and this names the state in which the reviewer sees it. */
  against: string | undefined;
  decide: (change: Change) => void;
}

export function Deciding({ action, draft, onDraft, held, voted, busy, against, decide }: Props) {
  const [rejecting, setRejecting] = useState(false);
  const [reason, setReason] = useDraft(`${action.id} reason`);
  const { approve: refused, hold } = useRefusals(action).data ?? {};
  const approve = hold ? "Approve and hold" : "Approve";
  const off = held || busy;
  const barred = useBar()(action);

  if (barred)
    return (
      <Text size="sm">
        <Plain>{barred}</Plain>
      </Text>
    );

  if (rejecting) {
    return (
      <>
        <ReasonInput value={reason} onChange={setReason} />
        <Group gap="xs" key="rejecting">
          <Choice
            main
            color="red"
            hotkey="mod+Enter"
            disabled={held}
            loading={busy}
            onChoose={() => decide({ status: "rejected", note: reason.trim() || undefined })}
          >
            Reject
          </Choice>
          <Choice hotkey="Escape" disabled={busy} onChoose={() => setRejecting(false)}>
            Cancel
          </Choice>
        </Group>
      </>
    );
  }

  if (draft !== undefined) {
    const edited = !same(draft, action.arguments ?? {});
    const edit = edited && isObject(draft) ? { arguments: draft } : {};
    const unready = held || !isFinished(draft);
    const incomplete = stillMissing(action, draft).length > 0;
    return (
      <Group gap="xs" key="editing">
        {/* An edit and a changed record cannot be approved in one step, so the edit is saved first. */}
        {!against && !refused && (
          <Choice
            main
            hotkey="mod+Enter"
            disabled={unready || incomplete}
            loading={busy}
            onChoose={() => decide({ status: "approved", ...edit })}
          >
            {edited ? "Approve with changes" : approve}
          </Choice>
        )}
        <Choice main={!!against || incomplete} disabled={unready || busy || !edited} onChoose={() => decide(edit)}>
          {incomplete ? "Save for later" : "Save only"}
        </Choice>
        {/* One stray key must not throw away what has been typed. */}
        <Choice hotkey={edited ? undefined : "Escape"} disabled={busy} onChoose={() => onDraft(undefined)}>
          {edited ? "Discard" : "Cancel"}
        </Choice>
      </Group>
    );
  }

  return (
    <Group gap="xs" key="choosing">
      {refused ? (
        <Text size="sm" w="100%">
          <Plain>{refused}</Plain>
        </Text>
      ) : against ? (
        <ApproveAnyway
          disabled={held || action.missing.length > 0}
          loading={busy}
          onChoose={() => decide({ status: "approved", against })}
        />
      ) : (
        <Choice
          main
          hotkey="a"
          disabled={held || voted || action.missing.length > 0}
          loading={busy}
          onChoose={() => decide({ status: "approved" })}
        >
          {voted ? "You have approved" : approve}
        </Choice>
      )}
      {!action.administrative && (
        <Choice
          main={action.missing.length > 0}
          hotkey="e"
          disabled={off}
          onChoose={() => onDraft(action.arguments ?? {})}
        >
          {action.missing.length ? "Complete" : "Edit"}
        </Choice>
      )}
      <Choice hotkey="r" disabled={off} onChoose={() => setRejecting(true)}>
        Reject
      </Choice>
    </Group>
  );
}
