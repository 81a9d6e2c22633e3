import { Group, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import type { Action } from "../api/types";
import { Ask } from "../ui/Ask";
import { useNow } from "../ui/When";
import { duration } from "../values/format";
import { ApproveAnyway } from "./ApproveAnyway";
import { Choice } from "./Choice";
import type { Command } from "./commands";
import { PARTLY_RUN, secondChance } from "./words";

interface Props {
  action: Action;
  disabled: boolean;
  /** For a stale item, this names the state in which the reviewer sees the record. */
  against: string | undefined;
  run: (command: Command) => void;
}

/** What can be done about an action that is not waiting for approval. Nothing is drawn when there is nothing. */
export function FollowUp(props: Props) {
  const { action, disabled, run } = props;
  if (action.question) return null;
  if (action.executionStatus === "unknown") return <Resolving {...props} />;
  if (action.needsAttention || (secondChance(action) && action.redaction === "none")) return <Mending {...props} />;
  if (action.status !== "pending") return null;
  const mark = (status: "reviewed" | "dismissed") =>
    run({ do: "decide", change: { status, revision: action.revision } });
  return (
    <Group gap="xs">
      <Choice main hotkey="a" disabled={disabled} onChoose={() => mark("reviewed")}>
        Mark as reviewed
      </Choice>
      <Choice hotkey="d" disabled={disabled} onChoose={() => mark("dismissed")}>
        Dismiss
      </Choice>
    </Group>
  );
}

function Mending({ action, disabled, against, run }: Props) {
  const [asking, setAsking] = useState(false);
  const again = secondChance(action);
  const words = action.runByCaller
    ? { verb: "Let the agent run it again", look: "Look at what it changed first" }
    : { verb: "Send it again", look: "Look in the other system first" };
  const mustAsk = again === "retry" && action.mayHavePartlyRun;
  return (
    <Group gap="xs">
      {against && (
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
          onChoose={() => (mustAsk ? setAsking(true) : run({ do: again }))}
        >
          {again === "retry" ? "Retry" : "Reopen"}
        </Choice>
      )}
      {action.needsAttention && (
        <Choice hotkey="d" disabled={disabled} onChoose={() => run({ do: "acknowledge" })}>
          Leave as it is
        </Choice>
      )}
      {asking && (
        <Ask
          title={`${words.verb}?`}
          verb={words.verb}
          act={() => Promise.resolve(run({ do: "retry" }))}
          onClose={() => setAsking(false)}
        >
          <Text size="sm">
            {PARTLY_RUN} {words.look}: whatever it did could happen twice.
          </Text>
        </Ask>
      )}
    </Group>
  );
}

function Resolving({ action, disabled, run }: Props) {
  const [note, setNote] = useState("");
  const now = useNow(500);
  const seconds = action.mayLandUntil ? Math.ceil((Date.parse(action.mayLandUntil) - now) / 1000) : 0;
  const resolve = (happened: boolean) =>
    run({ do: "resolve", resolution: { happened, note: note.trim() || undefined } });
  return (
    <>
      <TextInput
        label="Did it happen?"
        placeholder="How you checked (optional)"
        maxLength={20_000}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <Group gap="xs">
        <Choice hotkey="shift+y" disabled={disabled} onChoose={() => resolve(true)}>
          Yes, it happened
        </Choice>
        <Choice hotkey="shift+n" disabled={disabled || seconds > 0} onChoose={() => resolve(false)}>
          No, it did not
        </Choice>
        {seconds > 0 && (
          <Text size="sm" c="dimmed">
            {action.runByCaller ? "Its report" : "It"} could still arrive, so you can answer no in {duration(seconds)}.
          </Text>
        )}
      </Group>
    </>
  );
}
