import { expect, test } from "vitest";
import { reveal } from "./hidden";

test.each([
  ["a\u200bb", "a‹U+200B›b"],
  ["a\u202e\u2066b", "a‹U+202E U+2066›b"],
  ["a\u00a0b", "a‹U+00A0›b"],
  ["a\u3164b", "a‹U+3164›b"],
  ["a\u{e0041}b", "a‹U+E0041›b"],
  ["a\rb", "a‹U+000D›b"],
  ["a\ufe0f", "a‹U+FE0F›"],
])("a hidden character is spelled out (%#)", (text, shown) => {
  expect(reveal(text)).toBe(shown);
});

test.each(["a b\tc\nd\r\ne", "Zoë, 北京, שלום", "\u2764\ufe0f"])("ordinary text is left alone (%#)", (text) => {
  expect(reveal(text)).toBe(text);
});
