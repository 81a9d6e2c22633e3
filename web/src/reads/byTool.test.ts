import { expect, test } from "vitest";
import { byTool } from "./byTool";

const change = (tool: string, field: string, now = "new") => ({ tool, field, before: "old", now, noiseField: null });

test("a read is folded away only if earlier ones show every change that it has", () => {
  const groups = byTool([
    change("get", "city"),
    change("list", "items[A-1].city"),
    change("another value", "city", "newer"),
    change("one more field", "city"),
    change("one more field", "street"),
  ]);
  expect(groups.filter(({ repeats }) => repeats).map(({ tool }) => tool)).toEqual(["list"]);
});
