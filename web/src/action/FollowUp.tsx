import { Group, Text } from "@mantine/core";
import { useBar } from "../review/colleagues";
import { NoteInput } from "../ui/NoteInput";
import { useDraft } from "../ui/drafts";
import { Plain } from "../ui/Plain";
import { useNow } from "../ui/When";
import { duration } from "../values/format";
import { Choice } from "./Choice";
import { type FollowUpProps, Mending } from "./Mending";
import { secondChance } from "./words";

/** What can be done about an action that is not waiting for approval. Nothing is drawn when there is nothing. */
export function FollowUp(props: FollowUpProps) {
  const { action, disabled, run } = props;
  const barred = useBar()(action);
  const mendable = action.needsAttention || (secondChance(action) && action.redaction === "none");
  if (action.question || action.correctionId) return null;
  if (barred && (mendable || action.status === "pending")) {
    return (
      <Text size="sm">
        <Plain>{barred}</Plain>
      </Text>
    );
  }
  if (action.executionStatus === "unknown") return <Resolving {...props} />;
  if (mendable) return <Mending {...props} />;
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

function Resolving({ action, disabled, run }: FollowUpProps) {
  const [note, setNote] = useDraft(`${action.id} finding`);
  const now = useNow(500);
  const seconds = action.mayLandUntil ? Math.ceil((Date.parse(action.mayLandUntil) - now) / 1000) : 0;
  const resolve = (happened: boolean) =>
    run({ do: "resolve", resolution: { happened, note: note.trim() || undefined } });
  return (
    <>
      <NoteInput label="Did it happen?" placeholder="How you checked (optional)" value={note} onChange={setNote} />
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
