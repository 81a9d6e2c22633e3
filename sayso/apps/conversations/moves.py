"""The policy step: what each changed call comes to. Every call is judged by the gate, and nothing is written yet."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.conversations.steps import TurnInput
from sayso.apps.conversations.tables import Conversation, HeardCall
from sayso.apps.planning.talk import PlannedCall
from sayso.base.errors import Invalid, SaysoError, TooLarge, Unavailable
from sayso.base.values import same
from sayso.base.wire import parse
from sayso.core.admission import Admitted
from sayso.core.caller import Caller
from sayso.core.edits import Edit, Editor
from sayso.core.ports import Candidate
from sayso.core.precheck import ReadRefused
from sayso.core.proposal import Proposal
from sayso.core.states import State
from sayso.core.submit import Submitter
from sayso.core.tables import Action
from sayso.db.database import Database, DatabaseUnavailable

_REFUSED = {State.REJECTED, State.DENIED, State.CANCELLED}
"""Nothing can make such an action run, so it is no news that it is not wanted."""


class StaleTurn(Exception):
    """A reviewer or another process changed what this turn was planned on, so it is planned again."""


@dataclass(frozen=True)
class Move:
    call: PlannedCall
    seen: Action | None = None
    """The action that stood for the call until now. It is pending, unless `too_late`."""
    withdraw: bool = False
    too_late: bool = False
    """The call was taken back after it had left review."""
    revision: Edit | None = None
    overruled: bool = False
    new: Candidate | None = None
    problem: str | None = None


class PolicyStep:
    def __init__(self, db: Database, submitter: Submitter, editor: Editor) -> None:
        self._db, self._submitter, self._editor = db, submitter, editor

    async def apply(self, scene: TurnInput, calls: list[PlannedCall]) -> list[Move]:
        known = await self._db.read(known_calls, scene.conversation.id, [call.key for call in calls]) if calls else {}
        moves = []
        for call in calls:
            heard, action = known.get(call.key, (None, None))
            if heard and action:
                if action.execution_status is State.PENDING_APPROVAL:
                    moves.append(await self._change(scene, call, heard, action))
                elif call.key in scene.pending:
                    raise StaleTurn
                elif call.retraction not in (None, heard.call.retraction) and action.execution_status not in _REFUSED:
                    moves.append(Move(call, action, too_late=True))
            elif not (call.withdrawn or call.retraction):
                moves.append(await self._propose(scene, call, instead_of=None))
            elif heard:
                moves.append(Move(call, problem=heard.problem))
        return moves

    async def _change(self, scene: TurnInput, call: PlannedCall, heard: HeardCall, action: Action) -> Move:
        if call.withdrawn:
            if action.edited_fingerprint is not None and call.key not in scene.edited:
                raise StaleTurn  # the planner may have merged it into an equal call, which an edit rules out
            return Move(call, action, withdraw=True, overruled=heard.overruled)
        if call.retraction and call.key not in scene.pending:
            raise StaleTurn  # It was reopened meanwhile, so it can be withdrawn after all.
        if call.tool == heard.call.tool and same(call.arguments, heard.call.arguments):
            return Move(call, action, overruled=heard.overruled)
        if action.original_arguments is not None:
            return await self._beside_edit(call, heard, action)
        if call.tool == action.tool:
            try:
                return Move(
                    call, action, revision=await self._editor.prepare(action, call.arguments, missing=call.missing)
                )
            except DatabaseUnavailable:
                raise
            except (Invalid, TooLarge, Unavailable):
                pass  # the old call is no longer wanted, and the new one gets a verdict of its own
        return await self._propose(scene, call, instead_of=action)

    async def _beside_edit(self, call: PlannedCall, heard: HeardCall, action: Action) -> Move:
        """A reviewer's edit stands, and the talk gives only what it still lacks."""
        standing, revision = action.arguments or {}, None
        if given := {name: call.arguments[name] for name in action.missing or () if name in call.arguments}:
            try:
                revision = await self._editor.prepare(action, standing | given)
                standing = standing | given
            except (Invalid, TooLarge, ReadRefused):
                pass  # The reviewer is shown the value, as any other that the edit does not have.
        names = {*call.arguments, *heard.call.arguments}
        differing = {name for name in names if not same(call.arguments.get(name), standing.get(name))}
        changed = any(not same(call.arguments.get(name), heard.call.arguments.get(name)) for name in differing)
        return Move(call, action, revision=revision, overruled=changed or bool(differing and heard.overruled))

    async def judge(
        self, agent: Caller, conversation: Conversation, call: PlannedCall, attempt: str
    ) -> Admitted | Candidate:
        proposal = {
            "tool": call.tool,
            "arguments": call.arguments,
            "confidence": call.confidence,
            "reasoning": call.reasoning or None,
            "groupId": conversation.id if conversation.grouped else None,
            "idempotencyKey": f"{conversation.id}/{attempt}/{call.key}",
        }
        return await self._submitter.prepare(agent, parse(Proposal, proposal), missing=call.missing)

    async def _propose(self, scene: TurnInput, call: PlannedCall, instead_of: Action | None) -> Move:
        withdraw = instead_of is not None
        try:
            new = await self.judge(scene.agent, scene.conversation, call, str(scene.turn.number))
        except SaysoError as error:
            if isinstance(error, Unavailable) and not isinstance(error, ReadRefused):
                raise
            return Move(call, instead_of, withdraw, problem=str(error))
        if not isinstance(new, Candidate):
            raise StaleTurn
        return Move(call, instead_of, withdraw, new=new)


def known_calls(tx: Session, id: str, keys: list[str]) -> dict[str, tuple[HeardCall, Action | None]]:
    rows = tx.execute(
        select(HeardCall, Action).outerjoin(Action).where(HeardCall.conversation_id == id, HeardCall.key.in_(keys))
    )
    return {heard.key: (heard, action) for heard, action in rows}
