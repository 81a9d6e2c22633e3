import { FileText } from "lucide-react";
import { Fragment, memo, type ReactNode } from "react";
import type { Action } from "../api/types";
import { Diff } from "../proposal/Diff";
import { Exact, Fields } from "../proposal/Value";
import { Callout } from "../ui/Callout";
import { Fold } from "../ui/Fold";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { own, same } from "../values/json";
import { type Edits, editsOf, type FileEdit, unnamedPaths } from "./edits";
import "./local.css";
import { within } from "./paths";

export function Files({ action, edits: { files, rest } }: { action: Action; edits: Edits }) {
  const [entries, unnamed] = [Object.entries(rest), unnamedPaths(action)];
  return (
    <>
      {unnamed.length > 0 && (
        <Callout
          tone="warn"
          title="It may change another file than it names"
          text={`When the agent last looked, a name here could lead to ${unnamed.join(", ")}.`}
        />
      )}
      {files.map((file, index) => (
        <File key={index} file={file} folder={action.local!.folder} />
      ))}
      {entries.length > 0 && <Fields entries={entries} labels={action.labels} />}
      <Fold title="The change exactly as it is written">
        <Exact value={action.arguments} />
      </Fold>
    </>
  );
}

/** What a reviewer's unsaved edit would do to each file. */
export const EditPreview = memo(function EditPreview({
  action,
  draft,
}: {
  action: Action;
  draft: Action["arguments"];
}) {
  const edits = editsOf({
    ...action,
    arguments: draft,
    originalArguments: action.originalArguments ?? action.arguments,
  });
  return edits?.files.map((file, index) => <File key={index} file={file} folder={action.local!.folder} />);
});

function File({ file: { path, movedTo, becomes, note, passages }, folder }: { file: FileEdit; folder: string }) {
  const tags = (
    <>
      {movedTo && (
        <span>
          <span className="faint">is moved to</span> <Plain>{within(movedTo, folder)}</Plain>
        </span>
      )}
      {becomes === "new" && <Tag tone="good">New file</Tag>}
      {becomes === "deleted" && <Tag tone="bad">Deletes the file</Tag>}
    </>
  );
  return (
    <Sheet name={within(path, folder)} tags={tags} note={note}>
      {passages.map(({ note, before, after }, index) => (
        <Fragment key={index}>
          {note && <Note>{note}</Note>}
          {(before || after) && <Diff before={before} after={after} />}
        </Fragment>
      ))}
    </Sheet>
  );
}

/** What happened to each file between the proposal and the moment when its agent came to run it. */
export function ChangedFiles({ action: { baseline, current, local } }: { action: Action }) {
  return Object.entries(current?.values ?? {}).map(([path, now]) => {
    const then = own(baseline?.values ?? {}, path);
    if (same(then, now)) return null;
    const [before, after] = [then ?? "", now ?? ""];
    const readable = typeof before === "string" && typeof after === "string";
    const what = now === null ? "Deleted" : then === null ? "Created" : "Changed";
    return (
      <Sheet
        key={path}
        name={within(path, local!.folder)}
        tags={<Tag tone="warn">{what} since the proposal</Tag>}
        note={readable ? undefined : "The change cannot be shown: the file is too large, or is not text."}
      >
        {readable && before !== after && <Diff before={before} after={after} />}
      </Sheet>
    );
  });
}

function Sheet({ name, tags, note, children }: { name: string; tags: ReactNode; note?: string; children: ReactNode }) {
  return (
    <div className="sheet">
      <div className="sheet-head local-head">
        <FileText size={16} className="faint" />
        <b>
          <Plain>{name}</Plain>
        </b>
        {tags}
      </div>
      {note && <Note>{note}</Note>}
      {children}
    </div>
  );
}

const Note = ({ children }: { children: string }) => (
  <div className="diff-note">
    <Plain>{children}</Plain>
  </div>
);
