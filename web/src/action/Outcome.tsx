import { Stack } from "@mantine/core";
import { Link } from "react-router";
import type { Action, ReadsView, State } from "../api/types";
import { ChangedFiles } from "../local/Files";
import { CALLER_MEANINGS } from "../local/words";
import { Attachments } from "../proposal/Attachments";
import { Value } from "../proposal/Value";
import { Changes } from "../reads/Changes";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { labelOf } from "../values/format";
import { readable } from "./messages";
import { PARTLY_RUN, quote, stateOf } from "./words";

const MEANINGS: Partial<Record<State, [title: string, text?: string]>> = {
  queued: ["Cleared to run", "It is waiting for its turn. You do not need to stay: it runs without you."],
  executing: ["Running", "The call has gone to the tool, and Sayso is waiting for its answer."],
  executed: ["It ran"],
  generated: ["The request is ready, and nothing was sent"],
  failed: ["It failed"],
  stale: ["The record changed, so nothing was sent", "Decide again, on the record as it is now."],
  unknown: [
    "Nobody knows whether this happened",
    "The call was sent, or may have been, and no answer says what came of it. Sayso will not send it again, because it could then happen twice. Look in the system that it was sent to, and answer below.",
  ],
  rejected: ["It was rejected, and did not run"],
  expired: ["It expired, and did not run", "Reopen it to decide now."],
  cancelled: ["It was withdrawn"],
  denied: ["The policy did not allow it, and it did not run"],
  skipped: ["The policy skipped it, and it did not run"],
};

function meaningOf(action: Action): [title?: string, text?: string] {
  const { held, question, executionStatus: state, kind, runByCaller } = action;
  if (question) return [];
  const then = runByCaller ? "The agent can pick it up" : "It runs";
  if (held) return ["Cleared to run, but on hold", `${held} ${then} when that ends, unless it has expired.`];
  const [title, text] = (runByCaller && CALLER_MEANINGS[state]) || (MEANINGS[state] ?? []);
  const toldAgent = state === "stale" && kind === null;
  return [title, toldAgent ? "The agent was told what had changed. It can read the record and ask again." : text];
}

export function Outcome({ action, reads }: { action: Action; reads: ReadsView | undefined }) {
  const { executionStatus: state, error, notes, status, decidedBy, decidedAt } = action;
  // Sayso's own notice, such as of a demotion, is not good news for having been carried out.
  if (action.administrative && action.kind === "informational" && status === "pending") return null;
  const [title, text] = meaningOf(action);
  const verdict = status && decidedBy && decidedAt && (
    <div>
      {labelOf(status)} by <Plain>{(status === "approved" && action.approvedBy.join(" and ")) || decidedBy}</Plain>,{" "}
      <When at={decidedAt} />
    </div>
  );
  const quotes = notes.map((note, index) => (
    <div key={index}>
      <Plain>{quote(note)}</Plain>
    </div>
  ));
  if (!title) {
    return (
      <>
        {verdict}
        {quotes.length > 0 && (
          <Callout tone="plain" title="Reviewers' notes">
            {quotes}
          </Callout>
        )}
      </>
    );
  }
  return (
    <Callout tone={stateOf(action)[1]} title={title} text={action.redaction === "none" ? text : undefined}>
      {state === "executing" && action.reportBy && (
        <div>
          Its report is due <When at={action.reportBy} />. Without one, a person is asked whether it happened.
        </div>
      )}
      {state === "stale" ? <Changes action={action} view={reads} /> : error && <Failure action={action} />}
      {state === "stale" && action.local && reads?.guardedBy === "caller" && <ChangedFiles action={action} />}
      {action.mayHavePartlyRun && state !== "executed" && <div>{PARTLY_RUN}</div>}
      {action.correctionId && <Link to={`/inbox/${action.correctionId}`}>A corrected copy has taken its place</Link>}
      {verdict}
      {quotes}
    </Callout>
  );
}

/** What a command printed as it failed keeps its columns, as its output does. */
function Failure({ action: { error, labels, local, mayHavePartlyRun, executionStatus } }: { action: Action }) {
  if (!(local?.shell && mayHavePartlyRun && executionStatus === "failed"))
    return <Plain>{readable(error ?? "", labels)}</Plain>;
  return (
    <div className="output">
      <Plain>{error ?? ""}</Plain>
    </div>
  );
}

export function Result({ action: { result, attachments, labels, runByCaller, local } }: { action: Action }) {
  if (result === null && !attachments.length) return null;
  return (
    <section>
      <h3>{runByCaller ? "What the agent reported" : "What the tool answered"}</h3>
      <Stack gap="xs">
        {result !== null && (
          <section className={`sheet sheet-body result ${local ? "output" : ""}`} aria-label="Result" tabIndex={0}>
            <Value value={result} labels={labels} />
          </section>
        )}
        <Attachments blocks={attachments} />
      </Stack>
    </section>
  );
}
