import { expect, test } from "vitest";
import { readable } from "./messages";

test.each([
  ["args.amount > 500", "Amount is more than 500"],
  ["has(args.amount) && args.amount != null && args.amount >= 2.5", "Amount is given and Amount is at least 2.5"],
  [String.raw`!args.to.matches("^[^@]+@example\\.com$")`, "Recipient is not in the form that the policy expects"],
  [
    "args.loan.status == 'a && b' || args.path.startsWith('/etc')",
    "Loan › Status is “a && b” or Path starts with “/etc”",
  ],
  ['args.kind in ["wire", "cash"]', "Kind is one of “wire”, “cash”"],
  ["args.a > 1 && args.b > 2 || args.c > 3", "a condition of the policy is met"],
  ["!(args.a > 1 && args.b > 2)", "a condition of the policy is met"],
  ['args.cc.exists(one, one.matches("^x+$"))', "a condition of the policy is met"],
])("the rule %s is put into words", (rule, words) => {
  expect(readable(`A rule asks for a person: ${rule}`, { to: "Recipient" })).toBe(
    `A rule asks for a person when ${words}.`,
  );
});

test.each([
  ["Error: ENOENT: no such file or directory, open '/a/b.txt'", "Error: no such file or folder, open '/a/b.txt'"],
  [
    "It does not fit. Loan id: 'x' does not match the pattern ^L-\\d+.$; To: 'y' does not match the pattern .+@.+.",
    "It does not fit. Loan id: 'x' is not in the form that is asked for; To: 'y' is not in the form that is asked for.",
  ],
  [
    'The rule `args.to.matches("^a+$")` could not be evaluated: no to',
    "A rule could not be applied to this call: no to",
  ],
  ["ERROR: the till is closed, sorry", "ERROR: the till is closed, sorry"],
])("%s loses its codes and keeps its cause", (message, words) => expect(readable(message)).toBe(words));
