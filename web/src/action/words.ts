/** What reviewers call each state and event. */
import type { Action, ActionEvent, ReadsView, State } from "../api/types";
import { CALLER_EVENTS, commandOrFiles } from "../local/words";
import { compare } from "../proposal/compare";
import { pathLabel } from "../proposal/Comparison";
import { ID_FIELDS } from "../proposal/named";
import { asEmail, shownArguments } from "../proposal/shapes";
import type { Tone } from "../ui/Tag";
import { labelOf } from "../values/format";
import { isList, own, same, writeExact } from "../values/json";
import { readable } from "./messages";

export const STATES: Record<State, [string, Tone]> = {
  pending_approval: ["Needs approval", "info"],
  queued: ["Queued", "info"],
  executing: ["Running", "info"],
  executed: ["Executed", "good"],
  generated: ["Generated", "good"],
  failed: ["Failed", "bad"],
  stale: ["Stale", "warn"],
  unknown: ["Outcome unknown", "warn"],
  rejected: ["Rejected", "plain"],
  expired: ["Expired", "plain"],
  cancelled: ["Withdrawn", "plain"],
  denied: ["Denied by policy", "plain"],
  skipped: ["Skipped", "plain"],
  not_applicable: ["Delivered", "plain"],
};

export function stateOf(action: Action): [string, Tone] {
  const { held, executionStatus: state, approvalsNeeded: needed, approvalsMissing: missing } = action;
  if (action.question) return ["Needs an answer", "warn"];
  if (state === "failed" && action.correctionId) return ["Failed, and corrected", "plain"];
  if (held) return ["On hold", "warn"];
  if (state === "queued" && action.runByCaller) return ["Waiting for its agent", "info"];
  if (state === "pending_approval" && needed > 1) return [`${needed - missing} of ${needed} approvals`, "info"];
  return STATES[state];
}

const EVENTS: Record<string, string> = {
  proposed: "Proposed",
  approved: "Approved",
  rejected: "Rejected",
  edited: "Edited",
  revised: "Revised in the conversation",
  reassessed: "The conversation said more about it",
  overruled: "The conversation changed it, and the edit was kept",
  retracted: "Taken back in the conversation, too late to withdraw it",
  put_back: "Restored",
  added_by_hand: "Made from a line of the conversation",
  noted: "Note added",
  reviewed: "Marked as reviewed",
  dismissed: "Dismissed",
  voted: "One approval given",
  commented: "Comment",
  reassigned: "Reassigned",
  reminded: "Reminder sent",
  escalated: "Escalated",
  carried_forward: "Brought up to date with the agent's own change",
  rebased: "The record's new state accepted",
  marked_noise: "A field marked as noise",
  unmarked_noise: "A field no longer counted as noise",
  held: "Put on hold",
  sign_in_needed: "Asked for the account to be connected",
  votes_cleared: "Approvals cleared, as an earlier step was not done",
  warned: "Put up for a fresh look",
  restored: "Found unfinished in a restored backup",
  unheard: "Its agent had stopped waiting",
  expired: "Expired",
  cancelled: "Withdrawn",
  denied: "Denied by the policy",
  returned: "Returned for approval",
  stale: "Found stale",
  claimed: "Sending to the tool",
  asked: "The other system asked a question",
  answered: "Question answered",
  question_withdrawn: "The question closed without an answer",
  executed: "Executed",
  generated: "Request generated",
  failed: "Failed",
  requeued: "Queued to try again",
  unanswered: "No answer came from the tool",
  late_success: "The tool answered late: it happened",
  late_failure: "The tool answered late: it failed",
  late_answer: "An earlier attempt was answered late",
  verified: "Sayso checked, and it happened",
  resolved_happened: "Confirmed as having happened",
  resolved_not_happened: "Confirmed as not having happened",
  found_nothing_done: "Confirmed as having done nothing",
  corrected: "Replaced with a corrected copy",
  retried: "Retried",
  reopened: "Reopened",
  acknowledged: "Left as it is",
  redacted: "Contents removed",
};

const AFTER_LOST_SESSION: Record<string, string> = {
  warned: "The agent lost its place in the other system",
  returned: "Returned for approval, as the agent had lost its place",
  stale: "Found stale, after the agent had lost its place",
};

export function eventLabel({ type, data: { declined, reason } }: ActionEvent, runByCaller: boolean): string {
  const callers = runByCaller && own(CALLER_EVENTS, type);
  if (callers) return callers;
  if (type === "answered" && declined) return "Question declined";
  // Only its reason tells such an event from others of its type.
  const lostSession = typeof reason === "string" && reason.startsWith("The agent's session with ");
  return (lostSession && own(AFTER_LOST_SESSION, type)) || (own(EVENTS, type) ?? labelOf(type));
}

/** Why it stopped, for a place that warns of a lost session by itself. */
export function withoutLostSession({ reason: { message }, lostSession, labels }: Action): string {
  const rest = lostSession ? message.replace(lostSession, "").trim() : message;
  return readable(rest, labels) || "It needs a fresh look, for the reason above.";
}

const NOTED: Record<string, string> = {
  approved: ", when approving",
  voted: ", when approving",
  rejected: ", when rejecting",
  resolved_happened: ", on finding that it happened",
  resolved_not_happened: ", on finding that it did not happen",
};

export const quote = ({ by, step, text }: Action["notes"][number]): string =>
  `${by}${own(NOTED, step) ?? ""}: “${text}”`;

export const PARTLY_RUN = "The tool reported an error, and may have done part of its work.";

/** How an action that did not run could still be made to. */
export function secondChance({ executionStatus: state }: Action): "retry" | "reopen" | undefined {
  return state === "failed" ? "retry" : state === "stale" || state === "expired" ? "reopen" : undefined;
}

/** What an action is about: its record, or else the folder in which it runs. */
export const placeOf = ({ subjectId, local }: Action): string | undefined => subjectId ?? local?.folder;

export const headline = (action: Action): string => [action.title, placeOf(action)].filter(Boolean).join(" · ");

const GIST = 200;

function short(value: unknown): string {
  if (value === null) return "no value";
  if (isList(value)) return value.slice(0, 10).map(short).join(", ");
  return (typeof value === "string" ? value : writeExact(value)).slice(0, GIST).replace(/[\r\n\t]+/g, " ");
}

/** For a call that waits for an answer, the question is what tells it from the rest. */
export const questionOrGist = (action: Action): string =>
  action.question ? `It asks: “${short(action.question.message)}”` : gist(action);

/** One line that tells this action from others of its type. */
export function gist(action: Action, reads?: ReadsView): string {
  if (action.redaction === "all") return "Contents removed";
  if (typeof action.content === "string") {
    const opening = action.content.slice(0, GIST).replace(/^#+ +(.*?)[.:]?\s*\n\s*(?=[^\s|])/gm, "$1: ");
    return short(opening.replace(/[#*_`>]|\|[^]*/g, "")).trim();
  }
  const local = commandOrFiles(action);
  if (local) return local;
  const args = action.content ?? shownArguments(action);
  const email = asEmail(args);
  if (email) return short(email.subject);
  if (typeof args.path === "string") return short(args.path);
  const rows = compare(args, action.baseline, null, reads?.present).set.filter(
    (row) => short(row.proposed) !== action.subjectId && !(action.administrative && ID_FIELDS.includes(row.path[0]!)),
  );
  const changed = rows.filter((row) => row.then !== undefined && !same(row.then, row.proposed));
  return (changed.length ? [...changed, ...rows.filter((row) => row.then === undefined)] : rows)
    .slice(0, 4)
    .map(
      (row) =>
        `${pathLabel(row.path, action.labels)}: ${changed.includes(row) ? `${short(row.then)} → ` : ""}${short(row.proposed)}`,
    )
    .join(" · ");
}
