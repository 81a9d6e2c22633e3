import { expect, test } from "vitest";
import type { Action } from "../api/types";
import { dateAndTime } from "../values/format";
import { shownArguments } from "./shapes";

const END = "2030-01-02T03:04:05Z";
const shown = (tool: string, args: object, rest: object = {}) =>
  shownArguments({ administrative: true, tool: `sayso.${tool}`, arguments: args, ...rest } as Action);

test("a standing approval is shown by its terms, and not by its stored fields", () => {
  const stored = { id: "1", agent: "clerk", agentId: "2", actionType: "SEND_EMAIL", maxUses: 10, uses: 3 };
  const given = { ...stored, subjectId: null, grantedBy: "ann", createdAt: END, expiresAt: END };
  const terms = { action: "Send email", record: "Any", callsAllowed: 10, until: dateAndTime(END) };
  expect(shown("grant_standing_approval", given)).toEqual(terms);
  expect(shown("revoke_standing_approval", { ...given, subjectId: "A-1" })).toEqual({
    ...terms,
    record: "A-1",
    callsMade: 3,
    givenBy: "ann",
  });
});

test("other changes to settings show a moment as a date, and an agent's call is shown as it is", () => {
  const away = { delegate: "bob", until: END };
  expect(shown("delegate", away)).toEqual({ delegate: "bob", until: dateAndTime(END) });
  expect(shown("delegate", away, { administrative: false })).toEqual(away);
});
