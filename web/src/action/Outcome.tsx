import type { Action, State } from "../api/types";
import { Value } from "../proposal/Value";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { labelOf, plural } from "../values/format";
import { PARTLY_RUN, quote, stateOf } from "./words";

const MEANINGS: Partial<Record<State, [title: string, text?: string]>> = {
  queued: ["Cleared to run", "It is waiting for its turn. You do not need to stay: it runs without you."],
  executing: ["Running", "The call has gone to the tool, and Sayso is waiting for its answer."],
  executed: ["It ran"],
  generated: ["The request is ready, and nothing was sent"],
  failed: ["It failed"],
  stale: [
    "The record changed, so nothing was sent",
    "Someone changed it after the agent proposed this. Reopen to decide again on the values as they are now.",
  ],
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

export function Outcome({ action }: { action: Action }) {
  const { executionStatus: state, error, notes, status, decidedBy, decidedAt } = action;
  // Sayso's own notice, such as of a demotion, is not good news for having been carried out.
  if (action.administrative && action.kind === "informational" && status === "pending") return null;
  const [title, text] = action.held
    ? ["Cleared to run, but on hold", `${action.held} It runs when that ends, unless it has expired.`]
    : (MEANINGS[state] ?? []);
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
      {error && state !== "stale" && <Plain>{error}</Plain>}
      {action.mayHavePartlyRun && state !== "executed" && <div>{PARTLY_RUN}</div>}
      {verdict}
      {quotes}
    </Callout>
  );
}

export function Result({ action: { result, attachments, labels } }: { action: Action }) {
  if (result === null && !attachments.length) return null;
  return (
    <section>
      <h3>What the tool answered</h3>
      {result !== null && (
        <section className="sheet sheet-body result" aria-label="Result" tabIndex={0}>
          <Value value={result} labels={labels} />
        </section>
      )}
      {attachments.length > 0 && (
        <div className="faint small">
          The answer has {plural(attachments.length, "attachment")}, in the JSON export.
        </div>
      )}
    </section>
  );
}
