"""A corrected copy always waits for a person, and of a call and its copies at most one runs."""

from sqlalchemy.orm import Session

from sayso.base.errors import Conflict, Invalid
from sayso.core.events import log
from sayso.core.ports import Candidate, Guard
from sayso.core.recover import dealt_with
from sayso.core.repeats import any_unsettled, identities, later_identical
from sayso.core.repository import ActionRepository, load, lock, update_action
from sayso.core.states import DONE, UNSETTLED, State, Step
from sayso.core.tables import Action
from sayso.features.corrections.rules import ALREADY_CORRECTED, check_correctable
from sayso.policy.gate import Reason

_CORRECTION = Reason(code="correction", message="It corrects a call that failed, so a person must approve it.")
_RAN_AFTER_ALL = "The call that this one corrects has turned out to have run after all."


class CorrectionGuard(Guard):
    def applies_to(self, action: Action) -> bool:
        return bool(action.corrects or action.correction_id)

    def locks(self, candidate: Candidate) -> list[str]:
        return identities(candidate.action)

    def on_arrival(self, tx: Session, candidate: Candidate) -> Candidate:
        check_correctable(failed := lock(tx, candidate.action.corrects or ""))
        self.before_recovery(tx, failed)
        as_corrected = failed.with_changes({"edited_fingerprint": candidate.action.edited_fingerprint})
        if any(later_identical(tx, call, UNSETTLED | DONE) for call in (failed, as_corrected)):
            raise Conflict("The same call has been proposed again since, so a copy could make it run twice.")
        if any_unsettled(tx, candidate.action.edited_fingerprint or ""):
            raise Conflict("The corrected call is already waiting or may have run, so a copy could make it run twice.")
        return candidate.with_facts(asks=_CORRECTION)

    def on_stored(self, tx: Session, candidate: Candidate) -> None:
        copy, author = candidate.action, candidate.author or ""
        if copy.execution_status is not State.PENDING_APPROVAL:
            raise Invalid(f"The correction is not allowed, and nothing was changed. {copy.reason.message}")
        failed = lock(tx, copy.corrects or "")
        update_action(tx, failed, {"correction_id": copy.id, "attention_since": None} | dealt_with(failed, author))
        log.append(tx, failed, "corrected", author, correctionId=copy.id)

    def before_recovery(self, tx: Session, action: Action) -> None:
        if action.correction_id:
            raise Conflict(ALREADY_CORRECTED)
        earlier = action
        while earlier.corrects:
            if (earlier := load(tx, earlier.corrects)).execution_status in DONE:
                raise Conflict(_RAN_AFTER_ALL)

    def after_transition(self, tx: Session, actions: ActionRepository, action: Action, before: State) -> None:
        """A success can be reported late, after a person has found that the call did not happen."""
        copy = action
        while action.execution_status in DONE and copy.correction_id:
            copy = lock(tx, copy.correction_id)
            if copy.execution_status in (State.PENDING_APPROVAL, State.QUEUED):
                actions.transition(tx, copy, Step.CANCELLED, changes={"error": _RAN_AFTER_ALL}, reason=_RAN_AFTER_ALL)
