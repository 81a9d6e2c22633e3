import { expect, test } from "vitest";
import { readBlock } from "./blocks";

test("a raster image is shown from its own data, embedded or not", () => {
  expect(readBlock({ type: "image", mimeType: "image/PNG", data: "AAAA" }).image).toBe("data:image/png;base64,AAAA");
  const resource = { uri: "file:///a.jpg", mimeType: "image/jpeg", blob: "BBBB" };
  expect(readBlock({ type: "resource", resource }).image).toBe("data:image/jpeg;base64,BBBB");
});

test.each([
  { type: "image", mimeType: "image/svg+xml", data: "AAAA" },
  { type: "image", mimeType: "image/png,text/html", data: "AAAA" },
  { type: "resource_link", mimeType: "image/png", uri: "https://example.org/seen.png" },
])("$type of $mimeType is not shown as an image", (block) => {
  expect(readBlock(block).image).toBeUndefined();
});
