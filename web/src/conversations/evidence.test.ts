import { expect, test } from "vitest";
import { pieces } from "./evidence";

test("spans count code points, and the chosen one wins where they overlap", () => {
  const spans = [
    { start: 2, end: 9, chosen: false },
    { start: 6, end: 9, chosen: true },
  ];
  expect(pieces("🎉 Add Ana!", spans)).toEqual([
    { text: "🎉 " },
    { text: "Add ", mark: "other" },
    { text: "Ana", mark: "chosen" },
    { text: "!" },
  ]);
});
