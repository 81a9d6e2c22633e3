/** Reads the patches of Codex and opencode, which start with "*** Begin Patch". */

export interface Passage {
  /** What to know about this passage, such as where in the file it is. */
  note?: string;
  before: string;
  after: string;
}

export interface Section {
  does: "Add" | "Update" | "Delete";
  path: string;
  movedTo?: string;
  passages: Passage[];
}

const FILE = /^\*\*\* (Add|Update|Delete) File: (\S(?:.*\S)?)$/;
const MOVE = /^\*\*\* Move to: (\S(?:.*\S)?)$/;

/** Hosts forgive more than this does. It gives up on a line that they could read differently, or that it would lose. */
export function parsePatch(text: string): Section[] | undefined {
  const lines = text.replace(/\n+$/, "").split("\n");
  if (lines.shift() !== "*** Begin Patch" || lines.pop() !== "*** End Patch") return undefined;
  const sections: Section[] = [];
  for (const line of lines) {
    const [, does, path] = FILE.exec(line) ?? [];
    const section = sections.at(-1);
    if (path) sections.push({ does: does as Section["does"], path, passages: [] });
    else if (!section || !addLine(section, line)) return undefined;
  }
  return sections.length ? sections : undefined;
}

const IN_SHELL = /^(?:cd ([\w./][\w./-]*) && )?apply_patch <<(['"]?)([A-Za-z_]+)\2\n(.*)\n\3\n*$/s;

/** The patch of a command that does nothing else. Without quotes around its marker, a shell could expand the text. */
export function parseShellPatch(command: string): Section[] | undefined {
  const [, folder, quote, , text] = IN_SHELL.exec(command) ?? [];
  if (!text || (!quote && /[$`\\]/.test(text))) return undefined;
  const inFolder = (path: string) => (folder && !path.startsWith("/") ? `${folder}/${path}` : path);
  return parsePatch(text)?.map(({ path, movedTo, ...rest }) => ({
    ...rest,
    path: inFolder(path),
    ...(movedTo && { movedTo: inFolder(movedTo) }),
  }));
}

function addLine(section: Section, line: string): boolean {
  const { does, passages } = section;
  if (does === "Delete" || (does === "Add" && !line.startsWith("+"))) return false;
  const [, movedTo] = MOVE.exec(line) ?? [];
  if (movedTo && !passages.length && !section.movedTo) {
    section.movedTo = movedTo;
    return true;
  }
  if (line === "@@" || line.startsWith("@@ ")) {
    passages.push({ before: "", after: "", ...(line.length > 3 && { note: `Below the line: ${line.slice(3)}` }) });
    return true;
  }
  if (!passages.length) passages.push({ before: "", after: "" });
  const passage = passages.at(-1)!;
  if (line === "*** End of File") {
    passage.note = passage.note ? `${passage.note}\nAt the end of the file` : "At the end of the file";
    return true;
  }
  const sign = line[0] ?? " ";
  if (!" +-".includes(sign) || line.trimStart().startsWith("*** ")) return false;
  if (sign !== "+") passage.before += `${line.slice(1)}\n`;
  if (sign !== "-") passage.after += `${line.slice(1)}\n`;
  return true;
}
