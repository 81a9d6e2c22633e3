import { expect, test } from "vitest";
import { inPlainWords } from "./faults";

test.each([
  ["arguments.amount: -5 is less than the minimum of 0", "Sum: -5 is less than the minimum of 0."],
  ['arguments: "dueDate" is a required property', "Due date is needed."],
  [
    'arguments.guests[0].code: "a; b" does not match "^[A-Z]+$"; arguments.title: "" is shorter than 1 character',
    "Guests 1 Code: this is not in the form that the tool takes. Title: this must not be empty.",
  ],
])("%s is said in the form's words", (faults, plain) => {
  const error = new Error(`The arguments do not fit the tool's schema. ${faults}.`);
  expect(inPlainWords(error, { amount: "Sum" })?.message).toBe(`Nothing was saved. ${plain}`);
});

test("any other error is passed on as it is", () => {
  const error = new Error("The item is already approved.");
  expect(inPlainWords(error, {})).toBe(error);
});
