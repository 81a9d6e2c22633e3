import type { Action, ReadsView } from "../api/types";
import { Comparison } from "../proposal/Comparison";
import { Callout } from "../ui/Callout";
import { Fold } from "../ui/Fold";
import { Plain } from "../ui/Plain";
import { byTool } from "./byTool";
import { MarkAsNoise } from "./Noise";
import { fieldLabel, readLabel, toolLabel } from "./words";

interface Props {
  action: Action;
  view: ReadsView | undefined;
}

/** Warns, while a call still waits, that its record has changed. The children say what the reviewer can do. */
export function ChangeWarning({ action, view, children }: Props & { children: string }) {
  if (action.executionStatus !== "pending_approval" || !view?.state) return null;
  const since = view.guardedBy === "reads" ? "the agent read it" : "this was proposed";
  return (
    <Callout tone="warn" urgent title={`The record has changed since ${since}`} text={children}>
      <Changes action={action} view={view} />
    </Callout>
  );
}

/** What differs from what the agent read. A pre-check's changes are in the call's own table instead. */
export function Changes({ action, view }: Props) {
  if (view?.guardedBy !== "reads") return null;
  return byTool(view.changes).map(({ tool, changes, repeats }) => {
    const [only, ...others] = view.items.filter((read) => read.guards && read.tool === tool);
    const read = <Plain>{only && !others.length ? readLabel(only) : toolLabel(tool)}</Plain>;
    const table = (
      <section key={tool} className="sheet" role="group" aria-label={`Changes in ${toolLabel(tool)}`}>
        <Comparison
          rows={changes.map(({ field, before, now }) => ({ path: [field], then: before, now }))}
          columns={{ then: "Then", now: "Now" }}
          corner={read}
          heading={(index) => (
            <>
              <Plain>{fieldLabel(changes[index]!.field, action.labels)}</Plain>
              <MarkAsNoise action={action} change={changes[index]!} />
            </>
          )}
          labels={action.labels}
        />
      </section>
    );
    return repeats ? (
      <Fold key={tool} title={<>{read} shows the same</>}>
        {table}
      </Fold>
    ) : (
      table
    );
  });
}
