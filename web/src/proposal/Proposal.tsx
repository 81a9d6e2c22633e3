import { Stack, Text } from "@mantine/core";
import { FileText, Mail } from "lucide-react";
import { memo } from "react";
import type { Action, ReadsView } from "../api/types";
import { useLibrary } from "../library/queries";
import { Command } from "../local/Command";
import { editsOf } from "../local/edits";
import { Files } from "../local/Files";
import { commandOf } from "../local/words";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { hidesText } from "../values/hidden";
import { same } from "../values/json";
import { compare, presentAt, type Row } from "./compare";
import { Comparison } from "./Comparison";
import { Diff } from "./Diff";
import { withNames } from "./named";
import { asEmail, asFileChange, type Email, type FileChange, fileText, shownArguments } from "./shapes";
import { Fields } from "./Value";

interface Props {
  action: Action;
  reads: ReadsView | undefined;
}

/** Every argument of a call, in the form that reads best. */
export const Proposal = memo(function Proposal({ action, reads }: Props) {
  const args = action.arguments ?? {};
  const present = (name: string) => presentAt(reads?.present ?? [], [name]);
  const content = present("content");
  const before = typeof content === "string" ? content : fileText(action.baseline);
  const file = asFileChange(args, before, !!action.baseline?.absent);
  const email = asEmail(args);
  return (
    <Stack gap="sm">
      {hidesText(args) && (
        <Callout
          tone="warn"
          title="This holds hidden characters"
          text="They are invisible, or change the direction of text. Each is marked below."
        />
      )}
      {action.administrative ? (
        <SettingsView action={action} reads={reads} />
      ) : action.local ? (
        <LocalView action={action} reads={reads} />
      ) : file ? (
        <FileView file={file} action={action} />
      ) : email && !action.baseline && present(email.bodyName) === undefined ? (
        <EmailView email={email} labels={action.labels} />
      ) : (
        <RecordView action={action} reads={reads} />
      )}
    </Stack>
  );
});

/** A change to Sayso's own settings. */
function SettingsView({ action, reads }: Props) {
  const [workspaces, teams] = [useLibrary("workspaces").data, useLibrary("teams").data];
  const nameOf = (id: string) =>
    workspaces && teams ? ([...workspaces, ...teams].find((one) => one.id === id)?.name ?? "One that is gone") : "…";
  return <RecordView action={withNames(action, nameOf)} reads={reads} />;
}

/** A call on the agent's own machine. */
function LocalView({ action, reads }: Props) {
  const [local, command, edits] = [action.local!, commandOf(action), editsOf(action)];
  if (command !== undefined) {
    const rest = Object.entries(action.arguments ?? {}).filter(([name]) => name !== local.shell);
    return (
      <>
        <Command text={command} local={local} />
        {rest.length > 0 && <Fields entries={rest} labels={action.labels} />}
      </>
    );
  }
  return (
    <>
      <div className="small">
        <span className="faint">In the folder</span> <Plain>{local.folder}</Plain>
      </div>
      {edits ? <Files action={action} edits={edits} /> : <RecordView action={action} reads={reads} />}
    </>
  );
}

function EmailView({ email, labels }: { email: Email; labels: Action["labels"] }) {
  return (
    <div className="sheet email">
      <div className="sheet-head">
        <Fields entries={email.headers} labels={labels} />
        <Mail size={18} className="faint wide-only" />
      </div>
      <div className="email-body">
        <Plain>{email.body}</Plain>
      </div>
    </div>
  );
}

function FileView({ file, action }: { file: FileChange; action: Action }) {
  const [then, now] = [fileText(action.baseline), fileText(action.current)];
  const rest = Object.entries(file.rest);
  return (
    <>
      {rest.length > 0 && <Fields entries={rest} labels={action.labels} />}
      {then !== undefined && now !== undefined && (
        <div className="sheet">
          <div className="sheet-head">
            {action.current?.absent ? "The file has since been removed" : "Changed by someone else since the proposal"}
          </div>
          <Diff before={then} after={now} />
        </div>
      )}
      <div className="sheet">
        <div className="sheet-head file-head">
          <FileText size={16} className="faint" />
          <Plain>{file.path}</Plain>
          {file.isNew && <Tag tone="good">New file</Tag>}
        </div>
        {file.parts.map((part, index) => (
          <Diff key={index} {...part} />
        ))}
      </div>
      {file.partial && then && (
        <details>
          <summary>The whole file, before this change</summary>
          <pre className="code">
            <Plain>{then}</Plain>
          </pre>
        </details>
      )}
    </>
  );
}

/** The argument that says which record is not a change to it, and in the table it would look like one. */
function namesTheRecord({ path, then, now, proposed }: Row, { action, reads }: Props): boolean {
  if (path.length > 1 || now !== undefined || proposed === null) return false;
  if (then === undefined && proposed === action.subjectId) return true;
  const asked = reads?.items.flatMap((read) => (read.guards ? Object.values(read.arguments) : [])) ?? [];
  return (then === undefined || same(then, proposed)) && asked.some((value) => same(value, proposed));
}

/** The heading of the column of values that the call replaces. */
function earlierHeading({ executionStatus: state, current }: Action): string {
  if (current) return "Then";
  return state === "pending_approval" || state === "stale" ? "Current" : "Before";
}

function RecordView({ action, reads }: Props) {
  const { baseline, current, labels } = action;
  const { set, watched } = compare(shownArguments(action), baseline, current, reads?.present);
  const moved = current ? watched.filter((row) => !same(row.then, row.now)) : [];
  const steady = watched.filter((row) => !moved.includes(row));
  const then = earlierHeading(action);
  const entries = Object.entries(shownArguments(action));
  const naming = set.filter((row) => namesTheRecord(row, { action, reads }));
  const compared = current || set.some((row) => row.then !== undefined && !naming.includes(row));
  return (
    <>
      {baseline?.absent && <Text size="sm">The record did not exist when this was proposed.</Text>}
      {current?.absent && <Text size="sm">The record has since been removed.</Text>}
      <div className="sheet">
        {compared && naming.length > 0 && (
          <div className="sheet-head">
            <Fields entries={naming.map(({ path, proposed }) => [path[0]!, proposed])} labels={labels} />
          </div>
        )}
        {compared ? (
          <Comparison
            rows={[...set.filter((row) => !naming.includes(row)), ...moved]}
            columns={current ? { then, now: "Now", proposed: "Proposed" } : { then, proposed: "Proposed" }}
            labels={labels}
          />
        ) : (
          <div className="sheet-body">
            {entries.length ? <Fields entries={entries} labels={labels} /> : "This call takes no values."}
          </div>
        )}
      </div>
      {steady.length > 0 && (
        <details open={!compared}>
          <summary>What else {reads?.guardedBy === "caller" ? "the agent" : "Sayso"} read from the record</summary>
          <div className="sheet">
            <Comparison rows={steady} columns={{ then }} labels={labels} />
          </div>
        </details>
      )}
    </>
  );
}
