import { expect, test } from "vitest";
import { type JsonObject, parseExact } from "../values/json";
import { type Call, editsOf, unnamedPaths } from "./edits";
import { commandOf, commandOrFiles } from "./words";

const reading = (values: JsonObject) => ({ absent: false, values, takenAt: "" });

function call(tool: string, args: JsonObject, files: JsonObject = { "/app/a.txt": "one\ntwo\none\n" }): Call {
  const local = { folder: "/app", paths: Object.keys(files), shell: null, parts: [] };
  return {
    tool: `caller.${tool}`,
    arguments: args,
    originalArguments: null,
    local,
    baseline: reading(files),
    current: null,
  };
}

const file = (one: Call) => editsOf(one)!.files[0]!;
const afterOf = (one: Call) => file(one).passages.map(({ after }) => after);
const edit = (old_string: string, new_string: string, more = {}) => ({ old_string, new_string, ...more });
const A = { file_path: "/app/a.txt" };

test.each([
  ["Edit", { ...A, ...edit("two", "$&") }, "one\n$&\none\n"],
  ["Edit", { ...A, ...edit("one", "1", { replace_all: true }) }, "1\ntwo\n1\n"],
  ["edit", { filePath: "./a.txt", oldString: "one", newString: "1", replaceAll: true }, "1\ntwo\n1\n"],
  ["replace", { ...A, ...edit("one", "1", { allow_multiple: true }) }, "1\ntwo\n1\n"],
  ["replace", { ...A, ...edit("one", "1", { expected_replacements: parseExact("2") }) }, "1\ntwo\n1\n"],
  ["MultiEdit", { ...A, edits: [edit("two", "2"), edit("2\none", "3", { replace_all: false })] }, "one\n3\n"],
  ["Write", { ...A, content: "new" }, "new"],
  ["write_file", { ...A, content: "" }, ""],
  ["write", { filePath: "a.txt", content: "new" }, "new"],
])("%s is shown as a change to the whole file", (tool, args, after) => {
  expect(file(call(tool, args)).passages).toEqual([{ before: "one\ntwo\none\n", after }]);
});

test.each([["one"], ["three"], [""]])("a replacement of %j, whose place is not certain, is shown as given", (old) => {
  const { note, passages } = file(call("Edit", { ...A, ...edit(old, "x") }));
  expect(passages).toMatchObject([{ before: old, after: "x" }]);
  expect(note).toContain("cannot tell where");
});

test("only a file that is known to be absent is new", () => {
  const write = (held: unknown) => file(call("Write", { ...A, content: "x" }, { "/app/a.txt": held }));
  expect(write(null).becomes).toBe("new");
  expect(write({ sha256: "ab", bytes: 9 })).toEqual({
    path: "/app/a.txt",
    passages: [{ before: "", after: "x" }],
    note: expect.stringContaining("replaces all") as string,
  });
});

test("no argument is lost: it is in the diff, in the rest, or the call has no diff", () => {
  expect(editsOf(call("Edit", { ...A, ...edit("two", "2"), mode: "777" }))!.rest).toEqual({ mode: "777" });
  expect(editsOf(call("Edit", { ...A, ...edit("two", "2"), edits: [] }))!.rest).toEqual({ edits: [] });
  expect(editsOf(call("MultiEdit", { ...A, edits: [edit("two", "2", { file_path: "/etc/x" })] }))).toBeUndefined();
  expect(editsOf(call("Write", { ...A, filePath: "/etc/x", content: "" }))).toBeUndefined();
  expect(editsOf(call("append", { ...A, content: "x" }))).toBeUndefined();
});

test("the diff follows a reviewer's edit, and never shows another file's text", () => {
  const edited = (args: JsonObject) => ({ ...call("Write", args), originalArguments: { ...A, content: "x" } });
  expect(file(edited({ ...A, content: "y" })).passages).toEqual([{ before: "one\ntwo\none\n", after: "y" }]);
  const elsewhere = edited({ file_path: "/app/b.txt", content: "y" });
  expect(file(elsewhere).passages).toEqual([{ before: "", after: "y" }]);
  expect(unnamedPaths(elsewhere)).toEqual([]);
});

test("a link shows the file that it leads to", () => {
  const linked = call("Write", { ...A, content: "x" }, { "/home/me/.bashrc": "old" });
  expect(file(linked).passages).toEqual([{ before: "old", after: "x" }]);
  expect(unnamedPaths(linked)).toEqual(["/home/me/.bashrc"]);
});

test("a name that could mean two files is not called new", () => {
  const either = call("write_file", { file_path: "@a", content: "x" }, { "/app/@a": null, "/app/a": "old" });
  expect(file(either).becomes).toBeUndefined();
  expect(unnamedPaths(either)).toEqual(["/app/a"]);
});

test("a stale call is laid over the file as it is now", () => {
  const stale = { ...call("Edit", { ...A, ...edit("two", "2") }), current: reading({ "/app/a.txt": "two\nthree\n" }) };
  expect(afterOf(stale)).toEqual(["2\nthree\n"]);
});

test("a notebook's cell is compared with its source", () => {
  const files = { "/app/n.ipynb": JSON.stringify({ cells: [{ id: "c", source: ["a\n", "b"] }, { source: "z" }] }) };
  const cell = (more: JsonObject) =>
    call("NotebookEdit", { notebook_path: "n.ipynb", new_source: "x", ...more }, files);
  expect(file(cell({ cell_id: "c" })).passages).toMatchObject([{ before: "a\nb", after: "x" }]);
  expect(file(cell({ cell_id: "c", edit_mode: "insert" })).passages).toMatchObject([{ before: "", after: "x" }]);
  expect(editsOf(cell({ cell_id: "cell-1", edit_mode: "delete" }))).toMatchObject({
    files: [{ passages: [{ before: "z", after: "" }] }],
    rest: { new_source: "x" },
  });
  expect(file(cell({})).note).toContain("cannot be shown");
});

test.each(["command", "patchText"])("a patch in %s shows what it overwrites and deletes", (name) => {
  const sections = "*** Add File: a\n+x\n*** Delete File: b\n*** Update File: c\n*** Move to: d\n";
  const files = { "/app/a": "was\n", "/app/b": "gone\n", "/app/c": "c", "/app/d": "d" };
  const patch = call("apply_patch", { [name]: `*** Begin Patch\n${sections}*** End Patch` }, files);
  expect(editsOf(patch)!.files).toEqual([
    { path: "a", passages: [{ before: "was\n", after: "x\n" }] },
    { path: "b", becomes: "deleted", passages: [{ before: "gone\n", after: "" }] },
    { path: "c", movedTo: "d", passages: [], note: "It replaces any file that has its new name." },
  ]);
  expect(commandOrFiles(patch)).toBe("a, b, c, d");
});

const ADD = "*** Begin Patch\n*** Add File: a.txt\n+$x\n*** End Patch";

function inShell(command: string, paths = ["/app/a.txt"]): Call {
  const files = Object.fromEntries(paths.map((path) => [path, "was\n"]));
  return { ...call("Bash", { command }, files), local: { folder: "/app", paths, shell: "command", parts: [] } };
}

test.each([
  [`apply_patch <<'EOF'\n${ADD}\nEOF`, "a.txt"],
  [`cd src && apply_patch <<"PATCH"\n${ADD}\nPATCH\n`, "src/a.txt"],
  [`apply_patch <<EOF\n${ADD.replace("$", "")}\nEOF`, "a.txt"],
])("a command that only applies a patch is shown as that patch: %j", (command, path) => {
  const patch = inShell(command, [`/app/${path}`]);
  expect(file(patch)).toMatchObject({ path, passages: [{ before: "was\n" }] });
  expect([commandOf(patch), commandOrFiles(patch), unnamedPaths(patch)]).toEqual([undefined, path, []]);
});

test.each([
  inShell(`apply_patch <<EOF\n${ADD}\nEOF`),
  inShell(`rm b; apply_patch <<'EOF'\n${ADD}\nEOF`),
  inShell(`apply_patch <<'EOF' && rm b\n${ADD}\nEOF`),
  inShell(`apply_patch <<'EOF'\n${ADD}\nEOF\nrm b`),
  inShell(`apply_patch <<'EOF'\n${ADD}\nEOF\nrm b; cat <<EOF\n*** End Patch\nEOF`),
  inShell(`apply_patch <<'EOF'\n${ADD}\nEOF`, []),
])("a command that may do more than a patch is shown as a command: $arguments.command", (one) => {
  expect([editsOf(one), commandOf(one)]).toEqual([undefined, one.arguments!.command]);
});

test("one line about a call shows where a command's lines break, where it is cut, and where a path leads", () => {
  const shell = (command: string) => ({
    ...call("Bash", { command }),
    local: { folder: "/app", paths: [], shell: "command", parts: [] },
  });
  expect(commandOrFiles(shell("echo hi\nrm x\n"))).toBe("echo hi ↵ rm x");
  expect(commandOrFiles(shell("x".repeat(201)))).toBe(`${"x".repeat(200)}…`);
  expect(commandOrFiles(call("Write", { file_path: "/app/../etc/hosts", content: "" }))).toBe("/etc/hosts");
});
