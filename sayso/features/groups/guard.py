"""A member of a group waits for those before it, and is asked about again if one of them ends undone."""

from functools import partial

from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core.ports import Candidate, Guard, SendWatcher, Waker
from sayso.core.precheck import Reader
from sayso.core.repository import ActionRepository, lock, update_action
from sayso.core.states import DONE, State, Step
from sayso.core.tables import Action
from sayso.core.transitions import is_overdue, warning
from sayso.db.database import Database, after_commit
from sayso.features.groups import members
from sayso.features.groups.rebaseline import Rebaseline
from sayso.policy.gate import Reason


class GroupGuard(Guard):
    def __init__(self, db: Database, reader: Reader, waker: Waker) -> None:
        self._db, self._reader, self._waker = db, reader, waker

    def applies_to(self, action: Action) -> bool:
        return action.tool is not None and action.group_id is not None

    def locks(self, candidate: Candidate) -> list[str]:
        action = candidate.action
        return [] if action.group_key else [f"group {action.agent_id} {action.group_id}"]

    def is_new_call(self, tx: Session, action: Action, identical: Action) -> bool:
        """A group can need one call twice, with other steps between."""
        return members.has_steps_after(tx, identical, action)

    def on_arrival(self, tx: Session, candidate: Candidate) -> Candidate:
        candidate = candidate.with_changes({"group_key": members.key_to_join(tx, candidate.action)})
        if undone := members.undone_before(tx, candidate.action):
            asks = candidate.facts.asks or Reason(code="group", message=undone)
            return candidate.with_changes(warning(candidate.action, "group", undone)).with_facts(asks=asks)
        return candidate

    def blocker(self, tx: Session, action: Action) -> str | None:
        return "It waits for an earlier step of its group." if members.waits_for_earlier(tx, action) else None

    def send_watcher(self, candidate: Candidate) -> SendWatcher:
        return Rebaseline(self._db, self._reader, candidate)

    def after_transition(self, tx: Session, actions: ActionRepository, action: Action, before: State) -> None:
        state = action.execution_status
        if action.group_key is None:
            return
        if state is State.PENDING_APPROVAL:
            _update_warning(tx, action)
        if before.is_settled and (state in DONE or not state.is_settled):  # It no longer counts as undone.
            for member in map(partial(lock, tx), members.lock_later(tx, action)):
                _update_warning(tx, member)
        if state in DONE:
            self._free_next(tx, action)
        elif state.is_settled:
            _ask_again(tx, actions, action)

    def before_recovery(self, tx: Session, action: Action) -> None:
        members.refuse_if_overtaken(tx, action)

    def _free_next(self, tx: Session, done: Action) -> None:
        for following in map(partial(lock, tx), members.lock_later(tx, done)[:1]):
            if following.held:
                update_action(tx, following, {"held": None, "sweep_at": now()})
                after_commit(tx, partial(self._waker.wake_soon, following))


def _ask_again(tx: Session, actions: ActionRepository, undone: Action) -> None:
    """Take back the say-so of the members behind one that ended undone."""
    for member in map(partial(lock, tx), members.lock_later(tx, undone)):
        if member.execution_status is State.QUEUED and not member.unanswered:
            step = Step.RETURNED
        elif member.execution_status is State.PENDING_APPROVAL and not is_overdue(member, now()):
            step = Step.VOTES_CLEARED if member.voters else Step.WARNED
        else:
            continue
        actions.transition(tx, member, step, reason=members.undone_before(tx, member))


def _update_warning(tx: Session, member: Action) -> None:
    update_action(tx, member, warning(member, "group", members.undone_before(tx, member)))
