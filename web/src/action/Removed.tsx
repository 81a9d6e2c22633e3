import type { Action } from "../api/types";
import { Callout } from "../ui/Callout";
import { secondChance } from "./words";

const WORDS = {
  fields: ["Some values were removed", "Each now reads [redacted], which is not what the agent wrote."],
  all: ["The contents were removed", "Only what happened, when and by whom is kept."],
} as const;

/** Says that a redaction or the retention period has emptied an action, so that a gap is not taken for the call. */
export function Removed({ action }: { action: Action }) {
  if (action.redaction === "none") return null;
  const [title, text] = WORDS[action.redaction];
  const final = secondChance(action) ? " It can no longer run, unless the agent proposes it again." : "";
  return <Callout tone="plain" title={title} text={text + final} />;
}
