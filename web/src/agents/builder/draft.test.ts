import { expect, test } from "vitest";
import { applicable, BLANK, type Draft, problemsOf, withWorkspaces } from "./draft";
import { cronOf, DAYS, timesOf } from "./times";

const schedule = { cron: "0 7 * * *", everySeconds: null, timeZone: "Mars/Olympus", task: null, workspaceId: null };
const scheduled: Draft = { ...BLANK, schedule, workspaceIds: ["east"] };
const moved = (draft: Draft, ...ids: string[]): Draft => ({ ...draft, ...withWorkspaces(draft, ids) });

test("scheduled runs stay in their workspace, and need a choice only once that is gone", () => {
  const three = moved(scheduled, "east", "west", "north");
  expect(three.schedule?.workspaceId).toBe("east");
  expect(problemsOf(three).schedule).toBe(false);
  expect(problemsOf(moved(three, "west", "north")).schedule).toContain("Choose the workspace");
  expect(problemsOf(moved(three, "west")).schedule).toBe(false);
});

test("what a choice hides is not sent", () => {
  const interval = applicable({ ...scheduled, schedule: { ...schedule, everySeconds: 60 } });
  expect(interval.schedule).toMatchObject({ cron: null, timeZone: "UTC" });
  const external = applicable({ ...scheduled, hosting: "external", personaId: "clerk", skillIds: ["tone"] });
  expect(external).toMatchObject({ personaId: null, skillIds: [], schedule: null });
});

test("a time and days make a cron line that gives them back, and no other line is taken for them", () => {
  for (const days of [DAYS, ["tue", "sun"], []]) {
    expect(timesOf(cronOf({ hour: 23, minute: 5, days }))).toEqual({ hour: 23, minute: 5, days });
  }
  expect(timesOf("0 7 * * MON-FRI")?.days).toEqual(DAYS.slice(0, 5));
  for (const line of ["0 7 1 * *", "*/5 7 * * *", "0 7,19 * * *", "0 24 * * *", "0 7 * * mon-fri/2"]) {
    expect(timesOf(line)).toBeUndefined();
  }
});
