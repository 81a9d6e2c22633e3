"""The one transaction of a turn. Its actions, its context and the count of planned turns commit together."""

import json
from datetime import timedelta

from sqlalchemy import and_, or_, select, update
from sqlalchemy.orm import Session

from sayso.apps.conversations import records
from sayso.apps.conversations.chunks import PLAN_WITHIN
from sayso.apps.conversations.moves import Move, StaleTurn
from sayso.apps.conversations.steps import TurnInput
from sayso.apps.conversations.tables import Chunk, HeardCall
from sayso.apps.planning.talk import PlannedCall, Quote
from sayso.base.clock import now
from sayso.base.errors import shorten
from sayso.base.values import same, storable
from sayso.core.admission import Admission
from sayso.core.edits import Editor
from sayso.core.events import log
from sayso.core.repository import ActionRepository, lock, update_action
from sayso.core.states import DONE, UNSETTLED, State, Step
from sayso.core.tables import Action, Redaction
from sayso.policy.gate import Reason

_LONGEST_WAIT = timedelta(minutes=5)
_NOT_RUN = "It had not run."
_SO_FAR = {
    State.EXECUTED: "It had already run.",
    State.GENERATED: "Its request had already been generated. Sayso sent nothing.",
    State.EXECUTING: "It had already been sent.",
    State.FAILED: "It had been tried, and had failed.",
    **dict.fromkeys((State.UNKNOWN, State.QUEUED), "It may already have run."),
}
_ASK_AGAIN = Reason(
    code="conversation", message="It was taken back after it was approved, so a person must decide it again."
)


class TurnWriter:
    def __init__(self, admission: Admission, actions: ActionRepository, editor: Editor) -> None:
        self._admission, self._actions, self._editor = admission, actions, editor

    def commit(
        self, tx: Session, scene: TurnInput, context: str, moves: list[Move], *, skipped: bool
    ) -> list[tuple[HeardCall, Action | None]]:
        conversation = records.lock(tx, scene.conversation.id)
        if conversation.planned != scene.conversation.planned or conversation.redacted:
            raise StaleTurn
        if records.calls_version(tx, conversation.id) != scene.calls_version:
            raise StaleTurn
        version = records.touch(conversation)
        conversation.planned, conversation.context, conversation.problem = scene.turn.number, context, None
        conversation.sweep_at = now() + PLAN_WITHIN if conversation.planned < conversation.turns else None
        if skipped:
            chunk = update(Chunk).filter_by(conversation_id=conversation.id, turn=scene.turn.number)
            tx.execute(chunk.values(problem="The planner failed here. Sayso's log has the details.", version=version))

        leaving = [one.seen.id for one in moves if one.seen and (one.withdraw or one.revision)]
        fresh = [(one.call.key, one.new) for one in moves if one.new and not _is_covered(tx, one.new.action, leaving)]
        stored = self._admission.admit(tx, [new for _, new in fresh])
        proposed = {key: admitted.action for (key, _), admitted in zip(fresh, stored, strict=True)}
        published = []
        for one in moves:
            changed = self._change(tx, scene, one, one.seen) if one.seen else None
            if one.new and one.call.key not in proposed and changed is None:
                continue
            action = proposed.get(one.call.key) or (None if one.problem else changed)
            heard = tx.scalar(select(HeardCall).filter_by(conversation_id=conversation.id, key=one.call.key))
            heard = heard or HeardCall(conversation_id=conversation.id, key=one.call.key)
            heard.call, heard.version, heard.overruled = one.call, version, one.overruled
            heard.action_id, heard.problem = action.id if action else None, one.problem and storable(one.problem)
            tx.add(heard)
            published.append((heard, action))
        return published

    def _change(self, tx: Session, scene: TurnInput, one: Move, seen: Action) -> Action:
        action, call, by = lock(tx, seen.id), one.call, scene.agent
        if one.too_late and call.retraction and action.execution_status is not State.PENDING_APPROVAL:
            return self._note_retraction(tx, action, call.retraction)
        if action.version != seen.version:
            raise StaleTurn
        if one.withdraw:
            why = "It was taken back in the conversation." if call.retraction else "The conversation changed it."
            words = call.retraction and _quoted(call.retraction.text)
            return self._actions.transition(tx, action, Step.CANCELLED, by.name, reason=why, remark=words)
        before = action.confidence, action.reasoning
        # The planner's confidence is in its own values, which are not those of an edit.
        confidence = call.confidence if action.original_arguments is None else action.confidence
        reasoning = _beside_edit(call, action) if one.overruled else call.reasoning or action.reasoning
        update_action(tx, action, {"confidence": confidence, "reasoning": reasoning})
        if one.revision:
            self._editor.apply(tx, action, one.revision, by)
        elif (action.confidence, action.reasoning) != before:
            kind = "overruled" if one.overruled else "reassessed"
            log.append(tx, action, kind, confidence=action.confidence, reasoning=action.reasoning)
        return action

    def _note_retraction(self, tx: Session, action: Action, words: Quote) -> Action:
        """Talk never overturns a decision. While nothing has been sent, it does have a person decide again."""
        state = action.execution_status
        unsent = state is State.QUEUED and not action.unanswered
        said = _quoted(words.text) if action.redaction is Redaction.NONE else None
        log.append(tx, action, "retracted", reason=_NOT_RUN if unsent else _SO_FAR.get(state, _NOT_RUN), remark=said)
        if unsent:
            self._actions.transition(tx, action, Step.RETURNED, None, {"reason": _ASK_AGAIN}, reason=_ASK_AGAIN.message)
        return action


def _quoted(text: str) -> str:
    return storable(f"\u201c{shorten(text, 500)}\u201d")


def _beside_edit(call: PlannedCall, action: Action) -> str:
    edit = action.arguments or {}
    differing = (value for name, value in call.arguments.items() if not same(value, edit.get(name)))
    said = [_quoted(one if isinstance(one, str) else json.dumps(one, ensure_ascii=False)) for one in differing]
    instead = f", though the conversation now has {' and '.join(said[:5])}" if said else ""
    return f"{call.reasoning} A reviewer's edit was kept{instead}.".strip()


def note_problem(tx: Session, id: str, problem: str) -> None:
    """Planning is tried again, the more rarely the longer the conversation has been quiet."""
    conversation = records.lock(tx, id)
    if conversation.planned < conversation.turns:
        if (problem := storable(problem)) != conversation.problem:
            conversation.problem, conversation.version = problem, conversation.version + 1
        conversation.sweep_at = now() + min(max((now() - conversation.updated_at) / 4, PLAN_WITHIN), _LONGEST_WAIT)


def _is_covered(tx: Session, new: Action, leaving: list[str]) -> bool:
    """The planner forgets old calls, and knows nothing of a reviewer's edits."""
    waiting = and_(
        Action.fingerprint == new.fingerprint,
        Action.edited_fingerprint.is_(None),
        Action.execution_status.in_(UNSETTLED),
    )
    edited = and_(Action.edited_fingerprint == new.fingerprint, Action.execution_status.in_({*UNSETTLED, *DONE}))
    found = tx.scalars(select(Action.conversation_id).where(or_(waiting, edited), Action.id.not_in(leaving)))
    return new.conversation_id in set(found)
