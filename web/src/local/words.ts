/** What reviewers are told about tools that an agent runs itself. */
import type { Action, State } from "../api/types";
import { conditionInWords } from "../policy/conditions";
import { own } from "../values/json";
import { type Call, namedPaths } from "./edits";
import { within } from "./paths";

/** Such a tool is named as if it belonged to an upstream of this name. */
export const CALLER = "caller";
export const OWN_TOOLS = "Tools that it runs itself";

/** A command that only applies a patch is shown as that patch. */
export function commandOf(call: Call): string | undefined {
  const { local, arguments: args } = call;
  const command = local?.shell && own(args ?? {}, local.shell);
  return local?.shell && typeof command === "string" && !namedPaths(call).length ? command : undefined;
}

const LONGEST = 200;

/** The command, or the files, in one line. A line break starts another command, so it must not pass for a space. */
export function commandOrFiles(call: Call): string | undefined {
  const files = () => namedPaths(call).map((path) => within(path, call.local!.folder));
  const line = (commandOf(call) ?? files().join(", ")).replace(/\n+$/, "").replace(/\r?\n/g, " ↵ ");
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line || undefined;
}

/** For a place that has room for one line about an action. */
export const fullTitle = (action: Action): string => [action.title, commandOrFiles(action)].filter(Boolean).join(": ");

/** Which calls a type of the policy is about. */
export function whichCalls(tool: string, match: string | null, runByCaller: boolean): string {
  const name = tool.slice(CALLER.length + 1);
  const what = !runByCaller ? tool : name === "*" ? OWN_TOOLS : `${name}, which the agent runs itself`;
  return match ? `${what}, when ${conditionInWords(match)}` : what;
}

const IF_IT_COMES_BACK = "It runs only if the agent comes back for it.";

export const CALLER_MEANINGS: Partial<Record<State, [title: string, text?: string]>> = {
  queued: [
    "Waiting for the agent to pick it up",
    "The agent runs this itself, so it runs only if the agent comes back for it before it expires. If the agent has stopped, ask it to try again.",
  ],
  executing: ["The agent is running it"],
  executed: ["The agent reports that it ran"],
  failed: ["It failed", `Retry lets the agent run it once more. ${IF_IT_COMES_BACK}`],
  stale: [
    "What it was based on has changed, so it did not run",
    "The agent was told, and can ask again. If you approve this one again, it runs only if the agent comes back for it.",
  ],
  unknown: [
    "Nobody knows whether this happened",
    "The agent picked this up, and never reported whether it ran. It cannot pick it up again, because it could then happen twice. Look at what it should have changed, and answer below.",
  ],
  expired: ["It expired, and did not run", `Reopen it to decide now. ${IF_IT_COMES_BACK}`],
};

export const CALLER_EVENTS: Record<string, string> = {
  claimed: "Picked up by the agent",
  executed: "The agent reported that it ran",
  unanswered: "The agent did not report whether it ran",
  late_success: "The agent reported late: it happened",
  late_failure: "The agent reported late: it failed",
  late_answer: "The agent reported late on an earlier attempt",
  retried: "Cleared for the agent to run once more",
};
