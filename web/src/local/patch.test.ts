import { expect, test } from "vitest";
import { parsePatch } from "./patch";

const patch = (...lines: string[]) => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");

test("a patch adds, updates, moves and deletes files", () => {
  const added = ["*** Add File: new.txt", "+one", "+*** Delete File: only text"];
  const moved = ["*** Update File: a.py", "*** Move to: b.py", "@@ def f():", " keep", "", "-old", "+new"];
  expect(parsePatch(patch(...added, ...moved, "@@", "+last", "*** End of File", "*** Delete File: x y"))).toEqual([
    { does: "Add", path: "new.txt", passages: [{ before: "", after: "one\n*** Delete File: only text\n" }] },
    {
      does: "Update",
      path: "a.py",
      movedTo: "b.py",
      passages: [
        { note: "Below the line: def f():", before: "keep\n\nold\n", after: "keep\n\nnew\n" },
        { note: "At the end of the file", before: "", after: "last\n" },
      ],
    },
    { does: "Delete", path: "x y", passages: [] },
  ]);
});

test.each([
  ["text before it", `rm -r x\n${patch("*** Delete File: a")}`],
  ["text after it", `${patch("*** Delete File: a")}rm -r x`],
  ["a second patch", patch("*** Update File: a", "+x") + patch("*** Delete File: b")],
  ["an indented heading, which a host may obey", patch("*** Update File: a", "+x", " *** Delete File: b")],
  ["a line with no sign", patch("*** Update File: a", "what")],
  ["lines in a deletion", patch("*** Delete File: a", "+x")],
  ["a removal from a new file", patch("*** Add File: a", "-x")],
  ["a late move", patch("*** Update File: a", "+x", "*** Move to: b")],
  ["a name that a host would trim", patch("*** Delete File: a ")],
  ["no files", patch()],
])("a patch with %s is left to be shown whole", (_, text) => {
  expect(parsePatch(text)).toBeUndefined();
});
