import { expect, test } from "vitest";
import { writeExact } from "../values/json";
import { isFinished, readNumber, Schema } from "./schema";

test("a field is followed through references and unions", () => {
  const stage = new Schema({
    $defs: { Stage: { type: "string", enum: ["open", "closed"] } },
    properties: { stage: { anyOf: [{ $ref: "#/$defs/Stage" }, { type: "null" }] } },
  }).field("stage");
  expect([stage.kinds, stage.choices, stage.blank()]).toEqual([["string", "null"], ["open", "closed"], "open"]);
});

test("a schema that requires itself still gives a value to start from", () => {
  const schema = new Schema({ type: "object", required: ["next"], properties: { next: { $ref: "#" } } });
  expect(schema.blank()).toHaveProperty("next.next");
});

test.each(["1,200", "1 200", "007", "1.", "", "NaN"])("%j is not taken for a number", (text) => {
  expect(isFinished({ amounts: [readNumber(text, false)] })).toBe(false);
});

test("a typed number keeps its digits, and a whole one takes no fraction", () => {
  expect(writeExact(readNumber("9007199254740993", true))).toBe("9007199254740993");
  expect(isFinished(readNumber("1.5", true))).toBe(false);
});
