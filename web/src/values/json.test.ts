import { expect, test } from "vitest";
import { own, parseAnswer, parseExact, same, writeExact } from "./json";

test("an agent's numbers keep their digits, and Sayso's own are ordinary", () => {
  const sent = '{"account":9007199254740993,"ratio":1.0}';
  const action = parseAnswer(`{"revision":2,"arguments":${sent}}`) as { revision: number; arguments: unknown };
  expect(action.revision).toBe(2);
  expect(writeExact(action.arguments)).toBe(sent);
});

test("the count of content items is an ordinary number", () => {
  expect(parseAnswer('{"decisional":1,"content":3}')).toEqual({ decisional: 1, content: 3 });
});

test.each([
  ['{"a":1,"b":[null]}', '{"b":[null],"a":1}', true],
  ["1", "1.0", false],
  ["1", '"1"', false],
  ["[1,2]", "[2,1]", false],
  ['{"a":null}', "{}", false],
  ['{"a":null}', '{"b":null}', false],
])("%s is the same as %s: %s", (left, right, expected) => {
  expect(same(parseExact(left), parseExact(right))).toBe(expected);
});

test("a name finds nothing that every object inherits", () => {
  expect(own({}, "constructor")).toBeUndefined();
});
