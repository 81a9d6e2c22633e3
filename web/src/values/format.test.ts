import { expect, test } from "vitest";
import { exactly, labelOf, percent, relative } from "./format";

test("a confidence never reads as the threshold that it missed", () => {
  expect([0.94999, 0.95, 0.57, 1].map(exactly)).toEqual(["94.999%", "95%", "57%", "100%"]);
});

test("a share is rounded, but never to none or to all", () => {
  expect([4 / 15, 2 / 3, 0.0001, 0.9999, 0, 1].map(percent)).toEqual(["26.7%", "66.7%", "0.1%", "99.9%", "0%", "100%"]);
});

test.each([
  [-30, "just now"],
  [30, "within a minute"],
  [-75, "1 minute ago"],
  [-7200, "2 hours ago"],
  [7 * 86_400 - 5, "in 7 days"],
])("%i seconds from now is %s", (seconds, words) => {
  expect(relative(new Date(seconds * 1000).toISOString(), 0)).toBe(words);
});

test("a field has the policy's label, or else its name in words", () => {
  const names = ["loanId", "closingDate", "dry_run", "HTTPStatus", "constructor", "_"];
  const labels = ["Loan", "Closing date", "Dry run", "Http status", "Constructor", '"_"'];
  expect(names.map((name) => labelOf(name, { loanId: "Loan" }))).toEqual(labels);
});
