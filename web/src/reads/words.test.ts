import { expect, test } from "vitest";
import { fieldLabel } from "./words";

test.each([
  ["closingDate", "Closing date"],
  ["items[notes/a_b.txt].dueDate", "Items › notes/a_b.txt › Due"],
  ["items[].views", "Items › Views"],
  ["", "The whole answer"],
])("the field %j reads as %j", (field, label) => {
  expect(fieldLabel(field, { dueDate: "Due" })).toBe(label);
});
