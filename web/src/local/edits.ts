/** What a call of a host's file tool does to each file. Whatever is not used here is in `rest`, and is shown too. */
import type { Action } from "../api/types";
import { folded } from "../proposal/compare";
import { isList, isNumber, isObject, type JsonObject, own, same } from "../values/json";
import { type Passage, parsePatch, parseShellPatch, type Section } from "./patch";
import { absolute } from "./paths";

export interface FileEdit {
  path: string;
  movedTo?: string;
  becomes?: "new" | "deleted";
  note?: string;
  passages: Passage[];
}

export interface Edits {
  files: FileEdit[];
  rest: JsonObject;
}

export type Call = Pick<Action, "tool" | "local" | "arguments" | "originalArguments" | "baseline" | "current">;

/** A file's text, null if there is no such file, or undefined if that is not known. */
type Text = string | null | undefined;
type TextOf = (path: string) => Text;
type Reader = (args: JsonObject, textOf: TextOf) => Edits | undefined;

const READERS: Record<string, Reader> = {
  edit: readEdit,
  replace: readEdit,
  multiedit: readEdit,
  write: readWrite,
  writefile: readWrite,
  notebookedit: readNotebookEdit,
  patch: readPatch,
  applypatch: readPatch,
};

function read({ tool, local }: Call, args: JsonObject | null, textOf: TextOf): Edits | undefined {
  if (!local || !args) return undefined;
  // Only a host that applies such a patch itself names files for a command.
  if (local.shell) return local.paths.length ? readPatch(args, textOf, parseShellPatch) : undefined;
  return own(READERS, folded(tool?.replace("caller.", "") ?? ""))?.(args, textOf);
}

/** The paths that a version of the call's arguments names. */
export function namedPaths(call: Call, args = call.arguments): string[] {
  const files = read(call, args, () => undefined)?.files ?? [];
  return [...new Set(files.flatMap(({ path, movedTo }) => (movedTo ? [path, movedTo] : path)))];
}

/** The call is laid over the latest text that its agent gave, since that is what an approval would change. */
export function editsOf(call: Call): Edits | undefined {
  const texts = (call.current ?? call.baseline)?.values ?? {};
  const [names, paths] = [Object.keys(texts), namedPaths(call)];
  const asProposed = !call.originalArguments || same(paths, namedPaths(call, call.originalArguments));
  // The one file that was read for a call's one path is that file, also behind a link.
  const only = asProposed && names.length === 1 && paths.length === 1 ? names[0] : undefined;
  // Some hosts can take one name, such as `@notes` or `~/notes`, to mean either of two files.
  const ambiguous = asProposed && names.length > 1 && paths.length === 1;
  return read(call, call.arguments, (path) => {
    if (ambiguous) return undefined;
    const text = own(texts, only ?? absolute(path, call.local!.folder));
    return typeof text === "string" || text === null ? text : undefined;
  });
}

/** The files that the agent says the call reaches, though no version of its arguments names them. */
export function unnamedPaths(call: Call): string[] {
  const { folder = "", paths = [] } = call.local ?? {};
  const named = [...namedPaths(call), ...namedPaths(call, call.originalArguments)];
  const known = new Set(named.map((path) => absolute(path, folder)));
  return paths.filter((path) => !known.has(path));
}

/** Each host spells an argument in its own way. If a call has two spellings, nobody can say which counts. */
function find(args: JsonObject, ...spellings: string[]): [name: string, text: string] | undefined {
  const [name, ...others] = spellings.filter((one) => Object.hasOwn(args, one));
  const text = name && args[name];
  return name && !others.length && typeof text === "string" ? [name, text] : undefined;
}

const without = (args: JsonObject, ...names: string[]): JsonObject =>
  Object.fromEntries(Object.entries(args).filter(([name]) => !names.includes(name)));

const NOT_SHOWN = "What the file holds now cannot be shown: it is too large, is not text, or was not read.";

interface Replacement {
  old: string;
  replacement: string;
  /** In how many places it is meant to be made. */
  places: number | "all";
  rest: JsonObject;
}

function asReplacement(edit: unknown): Replacement | undefined {
  if (!isObject(edit)) return undefined;
  const [old, replacement] = [find(edit, "old_string", "oldString"), find(edit, "new_string", "newString")];
  if (!old || !replacement) return undefined;
  const all = [edit.replace_all, edit.replaceAll, edit.allow_multiple].includes(true);
  const places = all ? "all" : isNumber(edit.expected_replacements) ? Number(edit.expected_replacements.value) : 1;
  return { old: old[1], replacement: replacement[1], places, rest: without(edit, old[0], replacement[0]) };
}

const isWhole = (one: Replacement | undefined): one is Replacement =>
  !!one && Object.entries(one.rest).every(([name, value]) => folded(name) === "replaceall" && value === !!value);

const LONGEST_RESULT = 2_000_000;

/** Undefined unless the result is certain. Where the text does not match exactly, each host guesses in its own way. */
function replaced(text: Text, { old, replacement, places }: Replacement): Text {
  if (text === undefined) return undefined;
  if (!old) return text ? undefined : replacement;
  const pieces = text?.split(old) ?? [""];
  const found = pieces.length - 1;
  const fits = found > 0 && (places === "all" || places === found);
  return fits && (text?.length ?? 0) + found * replacement.length < LONGEST_RESULT
    ? pieces.join(replacement)
    : undefined;
}

function readEdit(args: JsonObject, textOf: TextOf): Edits | undefined {
  const [name, path] = find(args, "file_path", "filePath") ?? [];
  const single = asReplacement(args);
  const listed = isList(args.edits) ? args.edits.map(asReplacement) : [];
  const edits = single ? [single] : listed.every(isWhole) ? listed : [];
  if (!name || !path || !edits.length) return undefined;
  const rest = single ? without(single.rest, name) : without(args, name, "edits");
  const before = textOf(path);
  const after = edits.reduce(replaced, before);
  if (typeof after === "string") return { files: [written(path, before, after)], rest };
  const passages = edits.map(({ old, replacement, places }) => ({
    before: old,
    after: replacement,
    ...(places === "all" && { note: "Wherever this is in the file" }),
    ...(!old && { note: "It names no text to replace, so this may take the place of the whole file" }),
  }));
  const note =
    before === undefined
      ? NOT_SHOWN
      : "Sayso cannot tell where in the file this applies. The agent's tool may refuse it, or take a close match.";
  return { files: [{ path, note, passages }], rest };
}

function written(path: string, before: Text, after: string): FileEdit {
  return {
    path,
    passages: [{ before: before ?? "", after }],
    ...(before === null && { becomes: "new" }),
    ...(before === undefined && { note: `This replaces all that is in the file. ${NOT_SHOWN}` }),
  };
}

function readWrite(args: JsonObject, textOf: TextOf): Edits | undefined {
  const [path, content] = [find(args, "file_path", "filePath"), find(args, "content")];
  if (!path || !content) return undefined;
  return { files: [written(path[1], textOf(path[1]), content[1])], rest: without(args, path[0], content[0]) };
}

function cellSource(notebook: Text, id: unknown): string | undefined {
  try {
    const { cells } = JSON.parse(notebook ?? "") as { cells: { id?: string; source: string | string[] }[] };
    const place = /^cell-(\d+)$/.exec(String(id))?.[1];
    const cell = cells.find((one) => id && one.id === id) ?? cells[Number(place)];
    return cell && [cell.source].flat().join("");
  } catch {
    return undefined;
  }
}

function readNotebookEdit(args: JsonObject, textOf: TextOf): Edits | undefined {
  const { notebook_path: path, new_source: source, edit_mode: mode = "replace" } = args;
  if (typeof path !== "string" || typeof source !== "string") return undefined;
  const before = mode === "insert" ? "" : cellSource(textOf(path), args.cell_id);
  const notes = { replace: "One cell is changed", insert: "A cell is added", delete: "One cell is deleted" };
  const note = typeof mode === "string" && own(notes, mode);
  if (!note) return undefined;
  const file: FileEdit = {
    path,
    passages: [{ note, before: before ?? "", after: mode === "delete" ? "" : source }],
    ...(before === undefined && { note: "What the cell holds now cannot be shown." }),
  };
  return { files: [file], rest: without(args, "notebook_path", ...(mode === "delete" ? [] : ["new_source"])) };
}

function readPatch(args: JsonObject, textOf: TextOf, parse = parsePatch): Edits | undefined {
  const [name, text] = find(args, "command", "patchText") ?? [];
  const sections = text && parse(text);
  if (!name || !sections) return undefined;
  // What was read of a file no longer holds once an earlier section has changed it.
  const touched = new Set<string | undefined>();
  const files = sections.map((section) => {
    const file = patched(section, (path) => (touched.has(path) ? undefined : textOf(path)));
    touched.add(section.path).add(section.movedTo);
    return file;
  });
  return { files, rest: without(args, name) };
}

function patched({ does, path, movedTo, passages }: Section, textOf: TextOf): FileEdit {
  const text = textOf(path);
  if (does === "Add") return written(path, text, passages[0]?.after ?? "");
  if (does === "Delete") {
    const note = text === null ? "There is no such file." : text === undefined && NOT_SHOWN;
    return { path, becomes: "deleted", passages: text ? [{ before: text, after: "" }] : [], ...(note && { note }) };
  }
  const overwrites = movedTo && textOf(movedTo) !== null;
  return { path, movedTo, passages, ...(overwrites && { note: "It replaces any file that has its new name." }) };
}
