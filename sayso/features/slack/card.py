"""An item as a Slack message. The same function says at a press whether the message may approve it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import get_args

from sqlalchemy.orm import Session

from sayso.base.values import JsonObject, digest
from sayso.core import colleagues
from sayso.core.states import State, Status
from sayso.core.tables import Action, Redaction
from sayso.core.tables.actions import Caution
from sayso.core.trail import guards
from sayso.core.trail.guards import GuardingRead
from sayso.core.trail.showing import state_of
from sayso.core.urgency import why_urgent
from sayso.core.views import reason_of
from sayso.features.slack.contents import Contents, contents_of
from sayso.features.slack.text import box, button, buttons, cut, fields_as_text, harmless, line, paragraph, reveal
from sayso.policy.model import Policy, ToolName
from sayso.policy.summary import title_of

_FACTS_BYTES, _WHY_BYTES, _CALL_BYTES, _CURRENT_BYTES, _ASIDE_BYTES = 800, 1000, 4000, 1500, 600
"""Slack documents no limit for a whole message, and is reported to refuse some of 12,000 characters."""
_LARGEST_READ = 200_000
"""Contents of more bytes than this are not even looked at."""
_QUOTING_REASONS = ("unevaluable", "protected", *get_args(Caution))
_WARNINGS: dict[Caution, str] = {
    "group": "An earlier step of its group was not done.",
    "possible_repeat": "This may repeat a call that has already run.",
    "restored": "The database was restored from a backup, so this may already have run.",
    "session": "The agent lost its place in the other system.",
}
_OUTCOMES = {
    State.QUEUED: "It has not run yet.",
    State.EXECUTING: "It is running.",
    State.EXECUTED: "Executed.",
    State.GENERATED: "The request was written out, and not sent.",
    State.UNKNOWN: "Nobody knows yet whether it happened. Open it to resolve that.",
    State.FAILED: "It failed. Open it to see why.",
    State.STALE: "It did not run, as the record had changed.",
    State.EXPIRED: "It expired, and did not run.",
    State.CANCELLED: "It was withdrawn, and did not run.",
    State.DENIED: "The policy denied it, and it did not run.",
}
_TOO_LONG = "It does not fit whole in a message."


class Sight(Enum):
    """How much the readers of one message may see."""

    NOTHING = auto()
    """The place no longer gets this tenant's items."""
    OUTLINE = auto()
    SHARED_CONTENTS = auto()
    """They may see all but what comes from a person's own account."""
    CONTENTS = auto()


@dataclass(frozen=True)
class Card:
    message: JsonObject
    """The `text` and the `blocks`."""
    obstacle: str | None = None
    """Why a waiting item cannot be approved from this message."""
    shown: str | None = None
    """A digest of what an approval from this message covers."""


def pointer(policy: Policy, action: Action, url: str) -> Card:
    """It stays true whatever becomes of the item, holds no contents and decides nothing."""
    text = f"{_heading(policy, action)}, came up for review"
    blocks = [paragraph(line(f"{text}. Open it to see how it stands.")), buttons(button("open", "Open", url=url))]
    return Card({"text": text, "blocks": blocks}, "This message is no longer kept up to date.")


def compose(tx: Session, policy: Policy, action: Action, sight: Sight, url: str, *, short: bool = False) -> Card:
    """`short` leaves the contents out, for when Slack has refused the whole."""
    if sight is Sight.NOTHING:
        return pointer(policy, action, url)
    waits, guarding = action.execution_status is State.PENDING_APPROVAL, guards.load(tx, action)
    withheld = _why_withheld(policy, action, guarding, sight, short=short)
    contents = None if withheld else contents_of(tx, policy, action, guarding)

    essential = [("", _facts(tx, action, contents), _FACTS_BYTES)]
    if waits:
        essential.append(("Why it stopped here", _why(action, contents), _WHY_BYTES))
    if contents:
        room = _CALL_BYTES
        for heading, values in contents.call.items():
            essential.append((heading, text := fields_as_text(values), room))
            room = max(room - len(text.encode()), 100)
        if waits:
            essential.append(("What the record holds now", _current(action, contents), _CURRENT_BYTES))
    asides = []
    if contents:
        asides.append(("The agent's reasoning, unchecked", reveal((contents.reasoning or "")[:1000]), _ASIDE_BYTES))
        asides.append(("Notes", reveal("\n".join(reversed(contents.notes))[:1000]), _ASIDE_BYTES))

    blocks = [paragraph(line(_heading(policy, action), bold=True))]
    for heading, text, most in (*essential, *asides):
        if text:
            blocks.append(paragraph(*([line(heading, bold=True)] if heading else []), box(cut(text, most))))
    standing, opening = reveal(_standing(action)), button("open", "Open", url=url)
    text = f"{'Waiting for approval' if waits else 'No longer waiting'}: {_heading(policy, action)}"
    if not waits:
        return Card({"text": text, "blocks": [*blocks, paragraph(line(standing, bold=True)), buttons(opening)]})

    obstacle = _needs_dashboard(action, guarding) or withheld
    if not obstacle and contents and contents.is_masked:
        obstacle = "The policy redacts some of it."
    if not obstacle and any(cut(text, most) != text for _, text, most in essential):
        obstacle = _TOO_LONG
    shown = None if obstacle else digest(action.id, action.revision, [text for _, text, _ in essential[1:]])[:32]
    choices = [button("reject", "Reject", style="danger", value=f"{action.revision}"), opening]
    closing = [line(standing, bold=True)]
    if obstacle:
        closing.append(line(f"{obstacle} Open it to approve it."))
    else:
        choices.insert(0, button("approve", "Approve", style="primary", value=f"{action.revision} {shown}"))
    return Card({"text": text, "blocks": [*blocks, paragraph(*closing), buttons(*choices)]}, obstacle, shown)


def _heading(policy: Policy, action: Action) -> str:
    return f"{harmless(title_of(policy, action.action_type, action.tool))}, from {harmless(action.agent_name)}"


def _why_withheld(
    policy: Policy, action: Action, guarding: list[GuardingRead], sight: Sight, *, short: bool
) -> str | None:
    if sight is Sight.OUTLINE:
        return "The policy does not let its arguments be shown here."
    if action.redaction is Redaction.ALL:
        return "Its contents have been removed."
    read = [guard.tool for guard in guarding] + ([action.baseline.target.tool] if action.baseline else [])
    upstreams = (policy.upstreams.get(ToolName.parse(tool).upstream) for tool in read)
    if sight is Sight.SHARED_CONTENTS and (action.account or any(one and one.per_user for one in upstreams)):
        return "It uses a person's own account, so a channel is not shown what it holds."
    return _TOO_LONG if short or action.size > _LARGEST_READ else None


def _needs_dashboard(action: Action, guarding: list[GuardingRead]) -> str | None:
    if action.administrative:
        return "It changes Sayso's own settings."
    if action.missing:
        return "This draft is not complete."
    if action.is_redacted:
        return "Some of its contents have been removed."
    return "The record has changed since the agent read it." if state_of(action, guarding) else None


def _facts(tx: Session, action: Action, contents: Contents | None) -> str:
    # Any other `target_user_id` is the agent's own text, or a copy of an argument.
    assigned = action.target_user_id and colleagues.known_as(tx, action.tenant, action.target_user_id)
    facts = {
        "Agent": action.agent_name,
        "Works for": action.works_for,
        "In the account of": action.account,
        "Tool": action.tool,
        "Record": contents and contents.subject,
        "Reviewers": ", ".join(action.reviewers or ()),
        "Assigned to": assigned,
    }
    return "\n".join(f"{name}: {reveal(value)}".replace("\n", " ") for name, value in facts.items() if value)


def _why(action: Action, contents: Contents | None) -> str:
    """A warning or a reason can quote an argument, and too little of it for a mask to find."""
    may_quote, reason = contents is not None and contents.redacted is None, action.reason
    if reason.code in _QUOTING_REASONS and not may_quote:
        reason = reason.model_copy(update={"message": "A person must decide it. Open it to see why."})
    warnings = action.warnings or {}
    said = {kind: f"Warning: {text if may_quote else _WARNINGS[kind]}" for kind, text in warnings.items()}
    return reveal(reason_of(action.with_changes({"reason": reason, "warnings": said})).message)


def _current(action: Action, contents: Contents) -> str:
    absent = action.baseline is not None and action.baseline.values is None
    return "It does not exist yet." if absent else fields_as_text(contents.current)


def _standing(action: Action) -> str:
    """The verdict and the outcome are two facts, and each has its own sentence."""
    state, needed, voters = action.execution_status, action.review.approvals, " and ".join(action.voters)
    if state is State.PENDING_APPROVAL:
        said = ["Waiting for approval." if needed == 1 else f"{len(action.voters)} of {needed} approvals."]
        said += [f"Approved so far by {voters}."] if voters else []
        said += [f"It is urgent, as {why}."] if (why := why_urgent(action)) else []
        said += [f"This is revision {action.revision}."] if action.revision > 1 else []
        said += [] if action.review.sends else ["Approving only writes out the request."]
        said += [f"It expires on {action.expires_at:%d %b at %H:%M} UTC."] if action.expires_at else []
        return " ".join(said)
    verdicts: dict[Status | None, str] = {
        Status.APPROVED: f"Approved by {voters or action.decided_by}.",
        Status.REJECTED: f"Rejected by {action.decided_by}.",
    }
    outcome = _OUTCOMES.get(state, "")
    if action.is_asking:
        outcome = "The other system has a question. Open it to answer."
    elif action.held:
        outcome = "It is on hold, and has not run yet."
    return f"{verdicts.get(action.status, '')} {outcome}".strip()
