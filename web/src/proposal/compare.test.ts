import { expect, test } from "vitest";
import type { JsonObject } from "../values/json";
import { compare, differences, presentAt } from "./compare";

const current = (args: JsonObject, values: JsonObject) =>
  compare(args, { absent: false, takenAt: "", values }, null).set.map((row) => row.then);

test("an argument finds its current value under another spelling or depth", () => {
  expect(current({ changes: { closing_date: "new" } }, { "loan.closingDate": "old" })).toEqual(["old"]);
});

test("a name that could mean two fields shows no current value", () => {
  expect(current({ name: "new" }, { result: { buyer: { name: "A" }, seller: { name: "B" } } })).toEqual([undefined]);
  expect(current({ buyer: { name: "A" }, seller: { name: "B" } }, { name: "old" })).toEqual([undefined, undefined]);
});

test("a present value is found at an argument's path, also inside an object", () => {
  const present = [{ path: ["address"], value: { city: "Leeds", zip: null } }];
  const at = (...path: string[]) => presentAt(present, path);
  expect([at("address", "city"), at("address", "zip")]).toEqual(["Leeds", null]);
  expect([at("address", "street"), at("city")]).toEqual([undefined, undefined]);
});

test("an edit lists what was changed, removed and added, and nothing else", () => {
  expect(differences({ kept: "a", changed: "b", removed: null }, { kept: "a", changed: "c", added: {} })).toEqual([
    { path: ["changed"], then: "b", proposed: "c" },
    { path: ["removed"], then: null },
    { path: ["added"], proposed: {} },
  ]);
});
