import { expect, test } from "vitest";
import { type JsonObject, parseExact, writeExact } from "../values/json";
import { DATE } from "../values/moments";
import { carriedOver, pack, unpack } from "./kept";
import { Unfinished } from "./schema";

const json = (text: string) => parseExact(text) as JsonObject;

test("a kept edit comes back with its digits, its odd names and its half-typed values", () => {
  const text = '{"id":9007199254740993,"ratio":1.0,"number":"7","entries":[{"text":null}],"constructor":true}';
  expect(writeExact(unpack(pack(json(text))))).toBe(text);
  const half = { due: new Unfinished("2030-0", DATE.problem, DATE), amount: new Unfinished("1,2", "Enter a number.") };
  expect(unpack(pack(half))).toStrictEqual(half);
});

test("only the reviewer's own changes are carried over to a newer version", () => {
  const before = json('{"to":"a","amount":1,"note":"x","cc":"c","address":{"city":"P","zip":"1"}}');
  const edited = json('{"to":"a","amount":2,"cc":"c","address":{"city":"Q","zip":"1"},"tag":"t"}');
  const newer = json('{"to":"b","amount":3,"note":"x","address":{"city":"P","zip":"2"}}');
  expect(writeExact(carriedOver(before, edited, newer))).toBe(
    '{"to":"b","amount":2,"address":{"city":"Q","zip":"2"},"tag":"t"}',
  );
});
