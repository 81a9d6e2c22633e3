import { expect, test } from "vitest";
import { midnight } from "./format";
import { FORMATS } from "./moments";

test.each([
  ["date", ["2028-02-29", "1901-12-31"], ["2030-02-29", "2030-02-31", "2030-13-01", "02/31", "2030-02-2", ""]],
  ["time", ["14:30", "00:00:59.5Z", "23:59:00+05:30"], ["24:00", "14:60", "14:3", "2 pm", ""]],
  ["date-time", ["2030-02-28T14:30:00Z", "2030-02-28 14:30"], ["2030-02-31T14:30:00Z", "2030-02-28T", "2030-02-28"]],
])("a %s must be whole, and must exist", (name, good, bad) => {
  expect([...good, ...bad].filter(FORMATS[name]!.fits)).toEqual(good);
});

test("a day that does not exist is not taken for one of the next month", () => {
  expect(midnight("2030-02-31", 0)).toBeUndefined();
});
