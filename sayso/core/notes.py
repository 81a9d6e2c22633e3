"""Reviewers' notes on an action. Each keeps its author and the step that it came with, and the agent reads them."""

from sayso.core.states import Status, Step
from sayso.core.tables import Action
from sayso.core.transitions import Changes

_KEPT = 20
"""The row keeps the latest, and the log has them all."""
_APPROVALS = (Step.APPROVED, "voted")
_WHEN: dict[str, str] = {
    **dict.fromkeys(_APPROVALS, " when approving"),
    Step.REJECTED: " when rejecting",
    Step.RESOLVED_HAPPENED: " on finding that it happened",
    Step.RESOLVED_NOT_HAPPENED: " on finding that it did not happen",
}


def adding(action: Action, by: str, step: str, text: str | None) -> Changes:
    return {"notes": [*(action.notes or ())[1 - _KEPT :], {"by": by, "step": str(step), "text": text}]} if text else {}


def of_verdict(action: Action) -> str | None:
    """The latest note that can stand beside `decidedBy` and the verdict without misquoting anyone."""
    rejected = action.status is Status.REJECTED
    fitting = (
        note["text"]
        for note in reversed(action.notes or ())
        if action.decided_by in (None, note["by"]) and not (rejected and note["step"] in _APPROVALS)
    )
    return next(fitting, None)


def in_words(action: Action) -> list[str]:
    return [f"{note['by']} wrote{_WHEN.get(note['step'], '')}: {note['text']}" for note in action.notes or ()]
