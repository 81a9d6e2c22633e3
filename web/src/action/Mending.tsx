import { Group, Text } from "@mantine/core";
import { useState } from "react";
import { useRefusals } from "../api/queries";
import type { Action } from "../api/types";
import type { Draft } from "../edit/Editor";
import { isFinished } from "../edit/schema";
import { Ask } from "../ui/Ask";
import { NoteInput } from "../ui/NoteInput";
import { useDraft } from "../ui/drafts";
import { Plain } from "../ui/Plain";
import { isObject, same } from "../values/json";
import { ApproveAnyway } from "./ApproveAnyway";
import { Choice } from "./Choice";
import type { Command } from "./commands";
import { PARTLY_RUN, secondChance } from "./words";

export interface FollowUpProps {
  action: Action;
  disabled: boolean;
  /** For a stale item, this names the state in which the reviewer sees the record. */
  against: string | undefined;
  /** The correction of a failed call, while it is being written. */
  draft: Draft | undefined;
  onDraft: (draft: Draft | undefined) => void;
  run: (command: Command) => void;
}

/** The ways on for an action that did not run. Only those are offered that this reviewer would not be refused. */
export function Mending(props: FollowUpProps) {
  const { action, disabled, against, draft, onDraft, run } = props;
  const [asking, setAsking] = useState<"retry" | "confirm">();
  const { data: refusals, isLoading } = useRefusals(action);
  if (draft !== undefined) return <Correcting {...props} draft={draft} />;
  if (isLoading) return null;

  const again = !refusals?.recover && secondChance(action);
  const correctable = action.executionStatus === "failed" && action.kind !== null && refusals?.correct === null;
  const words = action.runByCaller
    ? { verb: "Let the agent run it again", look: "Look at what it changed first" }
    : { verb: "Send it again", look: "Look in the other system first" };
  const mustAsk = again === "retry" && action.mayHavePartlyRun;
  const onClose = () => setAsking(undefined);
  return (
    <>
      {refusals?.recover && (
        <Text size="sm">
          <Plain>{refusals.recover}</Plain>
        </Text>
      )}
      <Group gap="xs">
        {against && again && (
          <ApproveAnyway
            disabled={disabled}
            onChoose={() => run({ do: "decide", change: { status: "approved", revision: action.revision, against } })}
          />
        )}
        {again && (
          <Choice
            main={!against}
            hotkey="t"
            disabled={disabled}
            onChoose={() => (mustAsk ? setAsking("retry") : run({ do: again }))}
          >
            {again === "retry" ? "Retry" : "Reopen"}
          </Choice>
        )}
        {correctable &&
          (action.mayHavePartlyRun ? (
            <Choice hotkey="shift+n" disabled={disabled} onChoose={() => setAsking("confirm")}>
              It did nothing
            </Choice>
          ) : (
            <Choice hotkey="e" disabled={disabled} onChoose={() => onDraft(action.arguments ?? {})}>
              Correct
            </Choice>
          ))}
        {action.needsAttention && (
          <Choice hotkey="d" disabled={disabled} onChoose={() => run({ do: "acknowledge" })}>
            Leave as it is
          </Choice>
        )}
      </Group>
      {correctable && action.mayHavePartlyRun && (
        <Text size="sm" c="dimmed">
          Was a value wrong? You can correct it once you have confirmed that this call did nothing.
        </Text>
      )}
      {asking === "retry" && (
        <Ask
          title={`${words.verb}?`}
          verb={words.verb}
          act={() => Promise.resolve(run({ do: "retry" }))}
          onClose={onClose}
        >
          <Text size="sm">
            {PARTLY_RUN} {words.look}: whatever it did could happen twice.
          </Text>
        </Ask>
      )}
      {asking === "confirm" && <NothingDone id={action.id} run={run} onClose={onClose} />}
    </>
  );
}

function NothingDone({ id, run, onClose }: { id: string; run: FollowUpProps["run"]; onClose: () => void }) {
  const [note, setNote] = useDraft(`${id} finding`);
  const resolution = { happened: false, note: note.trim() || undefined };
  return (
    <Ask
      title="Did this call do nothing?"
      verb="It did nothing"
      act={() => Promise.resolve(run({ do: "resolve", resolution }))}
      onClose={onClose}
    >
      <Text size="sm">
        {PARTLY_RUN} Read the error, and look in the other system if it leaves any doubt. If some of the work was done,
        a corrected call would do that part twice.
      </Text>
      <NoteInput label="How you know" data-autofocus value={note} onChange={setNote} />
    </Ask>
  );
}

function Correcting({ action, disabled, draft, onDraft, run }: FollowUpProps & { draft: Draft }) {
  const edited = !same(draft, action.arguments ?? {});
  return (
    <Group gap="xs">
      <Choice
        main
        hotkey="mod+Enter"
        disabled={disabled || !edited || !isFinished(draft)}
        onChoose={() => isObject(draft) && run({ do: "correct", arguments: draft })}
      >
        Propose the correction
      </Choice>
      <Choice hotkey={edited ? undefined : "Escape"} disabled={disabled} onChoose={() => onDraft(undefined)}>
        {edited ? "Discard" : "Cancel"}
      </Choice>
      <Text size="sm" c="dimmed">
        You see the corrected call before it runs.
      </Text>
    </Group>
  );
}
