"""The reasons for which a queued action is not sent after all."""

from collections.abc import Sequence
from dataclasses import dataclass

from sayso.core.claims import is_resendable
from sayso.core.judge import contexts_of
from sayso.core.ports import Candidate
from sayso.core.sessions.records import confirms_state
from sayso.core.states import Failure, Step
from sayso.core.tables import Action
from sayso.core.trail.guards import GuardingRead
from sayso.core.trail.showing import in_words
from sayso.policy.gate import Outcome, Reason
from sayso.policy.watch import Reading
from sayso.upstreams.pool import UpstreamTool


@dataclass(frozen=True)
class Halt:
    """A check that the action did not pass."""

    step: Step
    error: str | None = None
    failure: Failure | None = None
    reason: Reason | None = None
    reading: Reading | None = None
    guards: Sequence[GuardingRead] | None = None
    """The guarding reads as they were found, or None if they were not checked."""
    returned: Candidate | None = None
    """On a return to review, this is what the reviewers will go by."""
    lost_session: str | None = None


def has_moved(action: Action, tool: UpstreamTool) -> bool:
    return action.destination not in (None, tool.connection.destination)


def refusal(candidate: Candidate) -> Halt | None:
    action, verdict = candidate.action, candidate.verdict
    if verdict.outcome is Outcome.DENY:
        return Halt(Step.DENIED, verdict.reason.message, reason=verdict.reason)
    spent = action.attempts >= verdict.spec.retry.maximum_attempts
    if action.unanswered and (spent or not is_resendable(action, verdict.spec)):
        return Halt(Step.UNANSWERED, "An earlier attempt got no answer, and the policy no longer allows a resend.")
    return None


def halt_for(
    candidate: Candidate,
    tool: UpstreamTool,
    reading: Reading | None,
    checked: Sequence[GuardingRead],
    lost_session: str | None,
) -> Halt | None:
    """Judges what was read just before the send."""
    action, baseline = candidate.action, candidate.action.baseline

    def returned(reason: Reason | None) -> Halt:
        rebased = [guard.rebased() for guard in checked]
        return Halt(
            Step.RETURNED, reason=reason, reading=reading, guards=rebased, returned=candidate, lost_session=lost_session
        )

    if has_moved(action, tool):
        message = (
            f"The upstream {tool.name.upstream} now has another address or other settings than when this was "
            "proposed, so the call may reach another system. Approve it only if it should run there."
        )
        return returned(Reason(code="changed", message=message))
    covered = reading and baseline and baseline.covers(reading.target)
    changes = in_words(checked)
    if changes or (reading and baseline and covered and not baseline.agrees_with(reading)):
        step, error = Step.STALE, f"The record changed after this was proposed, so nothing was sent. {changes}".strip()
        if action.run_by_caller:
            error = "What the call is based on changed after it was proposed, so it was not run."
        if action.unanswered:
            step, error = Step.UNANSWERED, "The record changed after an attempt that got no answer."
        return Halt(step, error, reading=reading, guards=checked, lost_session=lost_session)
    reason = _why_it_needs_review(candidate)
    if reading and not covered:
        message = "The policy now checks something that was not read when this was proposed. Please look again."
        if action.run_by_caller and reading.target.tool == action.tool:
            message = "The call now reaches something that was not read when it was proposed. Please look again."
        reason = reason or Reason(code="changed", message=message)
    if any(guard.baseline is None for guard in checked):
        message = "The record could not be read when this was proposed, so a change would not show. Please look again."
        reason = reason or Reason(code="changed", message=message)
    is_unconfirmed = lost_session and not confirms_state(reading, checked)
    return returned(reason) if reason or is_unconfirmed else None


def _why_it_needs_review(candidate: Candidate) -> Reason | None:
    action, verdict = candidate.action, candidate.verdict
    if verdict.outcome in (Outcome.RUN, Outcome.PASS):
        return None
    if not candidate.approved:
        changed = Reason(code="changed", message="The policy has changed what an approval of this takes or does.")
        return changed if action.voters else verdict.reason
    seen_failing = {context.action_type for context in contexts_of(action) if context.error}
    if any(context.error and context.action_type not in seen_failing for context in candidate.facts.contexts):
        return Reason(code="context", message="The context of this call could not be read again before sending it.")
    return None
