/** Recognises calls that have a familiar look. Whatever a shape does not use is in `rest`, and is shown too. */
import type { Action } from "../api/types";
import { conditionInWords } from "../policy/conditions";
import { dateAndTime, labelOf } from "../values/format";
import { isList, isObject, type JsonObject } from "../values/json";
import { folded } from "./compare";

const HEADERS = ["from", "to", "recipient", "recipients", "cc", "bcc", "replyto", "subject"];
const BODIES = ["body", "text", "message", "content", "html", "htmlbody"];

export interface Email {
  /** The envelope in its usual order, and then every other argument. */
  headers: [string, unknown][];
  subject: unknown;
  body: string;
  bodyName: string;
}

export function asEmail(args: JsonObject): Email | undefined {
  const entries = Object.entries(args);
  const named = (...names: string[]) => names.flatMap((name) => entries.filter(([key]) => folded(key) === name));
  const body = named(...BODIES).find((entry): entry is [string, string] => typeof entry[1] === "string");
  const [subject] = named("subject");
  if (!body || !subject || !named("to", "recipient", "recipients").length) return undefined;
  const envelope = named(...HEADERS);
  const others = entries.filter((entry) => entry !== body && !envelope.includes(entry));
  // Short ones first, so that no long value can push a short one out of sight.
  const long = others.filter(([, value]) => typeof value === "string" && value.length > 200);
  const headers = [...envelope, ...others.filter((entry) => !long.includes(entry)), ...long];
  return { headers, subject: subject[1], body: body[1], bodyName: body[0] };
}

/** The arguments that say who receives a message. */
export const recipientsOf = (args: JsonObject): [string, unknown][] =>
  Object.entries(args).filter(
    ([name, value]) =>
      ["to", "recipient", "recipients", "cc", "bcc"].includes(folded(name)) && (isList(value) ? value.length : value),
  );

export const hasBcc = (args: JsonObject): boolean =>
  Object.entries(args).some(([name, value]) => folded(name) === "bcc" && (isList(value) ? value.length : value));

export interface FileChange {
  path: string;
  isNew: boolean;
  parts: { before: string; after: string }[];
  /** The parts are passages of the file, not the whole of it. */
  partial: boolean;
  rest: JsonObject;
}

export function fileText(reading: Action["baseline"]): string | undefined {
  const text = reading?.absent ? "" : (reading?.values.content ?? reading?.values.result);
  if (isObject(text)) return typeof text.content === "string" ? text.content : undefined;
  return typeof text === "string" ? text : undefined;
}

const isReplacement = (edit: unknown): edit is { oldText: string; newText: string } =>
  isObject(edit) &&
  Object.keys(edit).length === 2 &&
  typeof edit.oldText === "string" &&
  typeof edit.newText === "string";

/** `before` is the text of the file, if that is known. */
export function asFileChange(args: JsonObject, before: string | undefined, isNew: boolean): FileChange | undefined {
  const { path, content, edits } = args;
  if (typeof path !== "string") return undefined;
  const without = (used: string) =>
    Object.fromEntries(Object.entries(args).filter(([name]) => name !== "path" && name !== used));
  if (isList(edits) && edits.length && edits.every(isReplacement)) {
    const parts = edits.map((edit) => ({ before: edit.oldText, after: edit.newText }));
    return { path, isNew: false, parts, partial: true, rest: without("edits") };
  }
  if (typeof content !== "string" || before === undefined) return undefined;
  return { path, isNew, parts: [{ before, after: content }], partial: false, rest: without("content") };
}

const OWN_IDS = ["id", "agentId", "suggestionId"];

/** The log has a standing approval as it is stored. The card's heading names its agent. */
function termsOfStanding(stored: JsonObject, revoked: boolean): JsonObject {
  return {
    action: labelOf(stored.actionType as string),
    record: stored.subjectId ?? "Any",
    callsAllowed: stored.maxUses,
    until: stored.expiresAt,
    ...(revoked && { callsMade: stored.uses, givenBy: stored.grantedBy }),
  };
}

/** A change to Sayso's settings has the ids of what it changes. They are left out, as the card's heading names that. */
export function shownArguments({ administrative, tool, arguments: args }: Action): JsonObject {
  if (!administrative) return args ?? {};
  const shown =
    tool?.endsWith("_standing_approval") && typeof args?.actionType === "string"
      ? termsOfStanding(args, tool.includes("revoke"))
      : Object.fromEntries(Object.entries(args ?? {}).filter(([name]) => !OWN_IDS.includes(name)));
  if (typeof shown.when === "string") shown.when = conditionInWords(shown.when);
  if (typeof shown.until === "string") shown.until = dateAndTime(shown.until);
  return shown;
}
