import { expect, test } from "vitest";
import { labelOf, percent, relative } from "./format";

test("a confidence never reads as the threshold that it missed", () => {
  expect([0.94999, 0.95, 0.57, 1].map(percent)).toEqual(["94.9%", "95%", "57%", "100%"]);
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
  const names = ["loanId", "closingDate", "dry_run", "constructor", "_"];
  const labels = ["Loan", "Closing date", "Dry run", "Constructor", '"_"'];
  expect(names.map((name) => labelOf(name, { loanId: "Loan" }))).toEqual(labels);
});
