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
from sayso.base.clock import now
from sayso.base.errors import shorten
from sayso.base.values import storable
from sayso.core.admission import Admission
from sayso.core.edits import Editor
from sayso.core.events import log
from sayso.core.repository import ActionRepository, lock, update_action
from sayso.core.states import DONE, UNSETTLED, Step
from sayso.core.tables import Action

_LONGEST_WAIT = timedelta(minutes=5)


class TurnWriter:
    def __init__(self, admission: Admission, actions: ActionRepository, editor: Editor) -> None:
        self._admission, self._actions, self._editor = admission, actions, editor

    def commit(
        self, tx: Session, scene: TurnInput, context: str, moves: list[Move], *, skipped: bool
    ) -> list[tuple[HeardCall, Action | None]]:
        conversation = records.lock(tx, scene.conversation.id)
        if conversation.planned != scene.conversation.planned or conversation.redacted:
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
        if action.version != seen.version:
            raise StaleTurn
        if one.withdraw:
            why = "It was taken back in the conversation." if call.withdrawn else "The conversation changed it."
            return self._actions.transition(tx, action, Step.CANCELLED, by.name, reason=why)
        before = action.confidence, action.reasoning
        if one.overruled:
            said = shorten(json.dumps(call.arguments, ensure_ascii=False), 2000)
            reasoning = storable(f"After the edit, the conversation changed this to {said}. The edit was kept.")
            update_action(tx, action, {"reasoning": reasoning})
        elif action.original_arguments is None:
            update_action(tx, action, {"confidence": call.confidence, "reasoning": call.reasoning or action.reasoning})
        if one.revision:
            self._editor.apply(tx, action, one.revision, by)
        elif (action.confidence, action.reasoning) != before:
            kind = "overruled" if one.overruled else "reassessed"
            log.append(tx, action, kind, confidence=action.confidence, reasoning=action.reasoning)
        return action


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
