import type { Action } from "../api/types";
import { conditionInWords } from "../policy/conditions";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { exactly, percent } from "../values/format";
import { withoutLostSession } from "./words";

/** Why the gate decided as it did, beside why the agent asked. */
export function Why({ action }: { action: Action }) {
  const { reason, confidence, reasoning } = action;
  const suggested = reason.code === "suggestion" && action.executionStatus !== "denied";
  const ran =
    suggested || ["confident", "read", "standing"].includes(reason.code) || (action.administrative && !action.kind);
  const announced = action.administrative && action.kind === "informational";
  const byPerson = action.administrative || action.undoes !== null;
  const lacksValue = action.missing.length > 0 && reason.code === "unevaluable";
  // A lost session has its own warning, at the top of the card.
  const message = lacksValue
    ? "The policy's rules are checked once the draft is complete."
    : withoutLostSession(action);
  return (
    <div className="why">
      <section>
        <h3>{announced ? "What happened" : ran ? "Why it needed no approval" : "Why it stopped here"}</h3>
        {action.decideAlone ? (
          <Callout tone="warn" title="Decide this one by itself" text={message} />
        ) : reason.code === "protected" ? (
          <Callout tone="warn" title="It touches a protected place" text={message} />
        ) : (
          <Plain>{message}</Plain>
        )}
        {reason.rule && reason.code === "rule" && !reason.message.includes(reason.rule) && (
          <div className="faint small">
            <Plain>{`This rule applies when ${conditionInWords(reason.rule, action.labels)}.`}</Plain>
          </div>
        )}
        {reason.threshold ? (
          <>
            <div className="meter" data-tone={ran ? "good" : "warn"} aria-hidden>
              <div style={{ width: percent(confidence) }} />
              <span style={{ left: percent(reason.threshold) }} />
            </div>
            <div className="small">
              <b>{exactly(confidence)}</b> confident, <b>{exactly(reason.threshold)}</b> needed
            </div>
          </>
        ) : null}
      </section>
      <section>
        <h3>{byPerson ? "Background" : action.conversationId ? "Why it was proposed" : "The agent's reasoning"}</h3>
        {reasoning ? (
          <div className="reasoning" tabIndex={reasoning.length > 200 ? 0 : undefined}>
            <Plain>{reasoning}</Plain>
          </div>
        ) : (
          <i className="faint">{action.redaction === "all" ? "Removed." : byPerson ? "None." : "It gave none."}</i>
        )}
        {action.conversationId && action.originalArguments && (
          <div className="faint small">This is about what was said. A reviewer has edited the call.</div>
        )}
        {/* A confidence that was left out is stored as 0, and is not the agent's own figure. */}
        {!reason.threshold && !byPerson && confidence > 0 && (
          <div className="faint small">It says it is {exactly(confidence)} confident.</div>
        )}
      </section>
    </div>
  );
}
