"""Where the planner was wrong, a person proposes a call from a line or restores one. Either goes through the gate."""

import asyncio
from uuid import uuid4

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.conversations import records
from sayso.apps.conversations.chunks import MAX_CHUNKS
from sayso.apps.conversations.events import Event, Events
from sayso.apps.conversations.moves import PolicyStep, known_calls
from sayso.apps.conversations.opening import agent_of, stand_in_for
from sayso.apps.conversations.steps import as_proposed, state_of
from sayso.apps.conversations.tables import Chunk, Conversation, HeardCall
from sayso.apps.conversations.tools import Toolbox, Toolset, proposable
from sayso.apps.conversations.views import ToolChoice
from sayso.apps.planning.talk import PlannedCall, Tracked, Utterance
from sayso.apps.planning.tracking import with_call
from sayso.base.errors import Conflict, Forbidden, Invalid, NotFound, shorten, suggest
from sayso.base.values import digest, storable
from sayso.base.wire import Label, Strict
from sayso.core.admission import Admission
from sayso.core.caller import Caller
from sayso.core.events import log
from sayso.core.policies import LivePolicy
from sayso.core.ports import Candidate, Waker
from sayso.core.precheck import ReadRefused
from sayso.core.repository import lock
from sayso.core.states import DONE, UNSETTLED, State
from sayso.core.tables import Action, Redaction
from sayso.db.database import Database
from sayso.policy.summary import title_of


class NewProposal(Strict):
    number: int = Field(ge=1, le=MAX_CHUNKS, strict=True)
    """The chunk that asks for the call."""
    tool: Label
    """As `upstream.tool`."""


class ByHand:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        toolbox: Toolbox,
        policy_step: PolicyStep,
        admission: Admission,
        events: Events,
        waker: Waker,
    ) -> None:
        self._db, self._policies, self._toolbox, self._policy_step = db, policies, toolbox, policy_step
        self._admission, self._events, self._waker = admission, events, waker

    async def tools(self, caller: Caller, id: str) -> list[ToolChoice]:
        toolset, allowed = await self._choices(caller, *await self._db.read(_open, caller, id))
        policy, choices = self._policies.current, []
        for name, known_as in allowed.items():
            tool = toolset.tools[known_as]
            types = list(policy.types_of(tool.name))
            title = title_of(policy, types[0] if len(types) == 1 else None, name)
            choices.append(ToolChoice(name=name, title=title, description=tool.definition.description))
        return choices

    async def add(self, caller: Caller, id: str, asked: NewProposal) -> str:
        """Returns the key of the proposal that stands for the line and the tool, which may have been there before."""
        # Imported here, so that a server that holds no conversation never loads the planner.
        from sayso.apps.planning.lines import calls_from_line

        conversation, agent = await self._db.read(_open, caller, id)
        line = await self._db.read(_line, conversation, asked.number)
        toolset, allowed = await self._choices(caller, conversation, agent)
        if asked.tool not in allowed:
            if any(str(tool.name) == asked.tool for tool in toolset.tools.values()):
                raise Forbidden(f"Only {conversation.created_by} or an admin can propose {asked.tool} here.")
            raise Invalid(f"This conversation cannot propose {asked.tool!r}.{suggest(asked.tool, allowed)}")

        key = f"line-{line.number}-{digest(asked.tool)[:12]}"
        _, earlier = (await self._db.read(known_calls, id, [key])).get(key, (None, None))
        if earlier:
            return await self.restore(caller, id, key) if earlier.execution_status is State.CANCELLED else key
        blank = PlannedCall(key=key, tool=allowed[asked.tool], arguments={}, added_by=caller.name)
        tracked, empty = await asyncio.to_thread(
            calls_from_line, toolset.planner.catalog, blank, line, conversation.today
        )
        try:
            call = as_proposed(self._policies.current, toolset, tracked.call)
            new = await self._judge(agent, conversation, call)
        except (Invalid, ReadRefused):
            if not (call := as_proposed(self._policies.current, toolset, empty.call)).missing:
                raise
            tracked, new = empty, await self._judge(agent, conversation, call)
        return await self._publish(conversation, *await self._db.write(self._add, id, line, tracked, call, new))

    async def restore(self, caller: Caller, id: str, key: str) -> str:
        """A withdrawn action stays withdrawn. The proposal gets a new one, with the values that the old one had."""
        conversation, agent = await self._db.read(_open, caller, id)
        heard, old = (await self._db.read(known_calls, id, [storable(key)])).get(key, (None, None))
        if heard is None:
            raise NotFound(f"This conversation has no proposal {shorten(key, 60)!r}.")
        if old and old.execution_status in UNSETTLED | DONE:
            return key
        if old is None or old.execution_status is not State.CANCELLED:
            raise Conflict("Only a proposal that was withdrawn can be restored.")
        if old.redaction is not Redaction.NONE:
            raise Conflict("Its contents have been removed, so it cannot be restored. Propose it from its line.")
        stood = {"tool": old.tool, "arguments": old.arguments, "missing": tuple(old.missing or ())}
        new = await self._judge(agent, conversation, _restored(heard.call, old, caller).model_copy(update=stood))
        if old.original_arguments is not None:  # Later talk must go on leaving the reviewer's edit alone.
            edit = {"original_arguments": old.original_arguments, "edited_fingerprint": new.action.fingerprint}
            new = new.with_changes(edit)
        return await self._publish(conversation, *await self._db.write(self._restore, caller, id, key, old, new))

    async def _choices(
        self, caller: Caller, conversation: Conversation, agent: Caller
    ) -> tuple[Toolset, dict[str, str]]:
        """Also returns, for each tool that the caller may choose, the name that the planner knows it by."""
        toolset = await self._toolbox.choose_tools(agent, conversation.upstreams)
        tools = list(toolset.tools.values())
        if listener := await self._db.write(stand_in_for, caller, conversation):
            connectors = (tool for tool in tools if tool.connection.upstream.openapi and not listener.grant.halted)
            tools = proposable(self._policies.current, listener, connectors)
        names = {tool.name for tool in tools}
        return toolset, {str(tool.name): known_as for known_as, tool in toolset.tools.items() if tool.name in names}

    async def _judge(self, agent: Caller, conversation: Conversation, call: PlannedCall) -> Candidate:
        """Each try has a key of its own. It is the conversation's lock that lets only one be stored."""
        new = await self._policy_step.judge(agent, conversation, call, str(uuid4()))
        assert isinstance(new, Candidate)
        return new

    def _add(
        self, tx: Session, id: str, line: Utterance, tracked: Tracked, call: PlannedCall, new: Candidate
    ) -> tuple[str, Action | None]:
        conversation = _lock(tx, id)
        heard, action = known_calls(tx, id, [call.key]).get(call.key, (None, None))
        if action:
            return call.key, None
        for other, action in _standing(tx, new.action):
            of_line = any(quote.turn == line.number for quote in other.call.evidence)
            has_values = all(other.call.arguments.get(name) == value for name, value in call.arguments.items())
            waits_as_same = action.execution_status in UNSETTLED and _is_same(action, new.action) and not call.missing
            if (of_line and has_values) or waits_as_same:
                return other.key, None
        heard = heard or HeardCall(conversation_id=id, key=call.key)
        action = self._store(tx, conversation, heard, call, new)
        conversation.context = with_call(state_of(conversation), tracked, line.number).model_dump_json()
        log.append(tx, action, "added_by_hand", call.added_by)
        return call.key, action

    def _restore(
        self, tx: Session, caller: Caller, id: str, key: str, old: Action, new: Candidate
    ) -> tuple[str, Action | None]:
        conversation = _lock(tx, id)
        heard, _ = known_calls(tx, id, [key])[key]
        if heard.action_id != old.id:
            return key, None
        for _, other in _standing(tx, new.action):
            if _is_same(other, new.action) and not (other.settled_at and other.settled_at < old.created_at):
                raise Conflict("The same call has been proposed again since, so restoring this could run it twice.")
        state, last_talked_about = state_of(conversation), heard.call.retraction.turn if heard.call.retraction else 0
        if tracked := next((one for one in state.tracked if one.call.key == key), None):
            tracked = tracked.model_copy(update={"call": _restored(tracked.call, old, caller)})
            conversation.context = with_call(state, tracked, last_talked_about).model_dump_json()
        action = self._store(tx, conversation, heard, _restored(heard.call, old, caller), new)
        log.append(tx, action, "put_back", caller.name, replaces=old.id)
        log.append(tx, lock(tx, old.id), "put_back", caller.name, replacedBy=action.id)
        return key, action

    def _store(
        self, tx: Session, conversation: Conversation, heard: HeardCall, call: PlannedCall, new: Candidate
    ) -> Action:
        [admitted] = self._admission.admit(tx, [new])
        heard.call, heard.action_id, heard.problem = call, admitted.action.id, None
        heard.version = records.touch(conversation)
        tx.add(heard)
        return admitted.action

    async def _publish(self, conversation: Conversation, key: str, action: Action | None) -> str:
        if action:
            self._waker.wake_soon(action)
            await self._events.announce(conversation, Event("proposal", key=key, action_id=action.id))
        return key


def _open(tx: Session, caller: Caller, id: str) -> tuple[Conversation, Caller]:
    conversation = _unless_redacted(records.get(tx, caller, id))
    if (agent := agent_of(tx, conversation)).grant.halted:
        raise Conflict(f"The agent {agent.name} is {agent.grant.halted}, so nothing can be proposed in its name.")
    return conversation, agent


def _lock(tx: Session, id: str) -> Conversation:
    return _unless_redacted(records.lock(tx, id))


def _unless_redacted(conversation: Conversation) -> Conversation:
    if conversation.redacted:
        raise Conflict("The conversation's contents have been removed, so nothing can be proposed from it.")
    return conversation


def _line(tx: Session, conversation: Conversation, number: int) -> Utterance:
    if (chunk := tx.get(Chunk, (conversation.id, number))) is None:
        raise Invalid(f"The conversation has no line {number}.")
    if chunk.turn is None or chunk.turn > conversation.planned:
        raise Conflict(f"Line {number} has not been planned yet, and the planner may still propose it. Try again soon.")
    return Utterance(number=chunk.turn, speaker=chunk.speaker, text=chunk.text)


def _standing(tx: Session, new: Action) -> list[tuple[HeardCall, Action]]:
    """Returns the conversation's calls of the same tool that have gone ahead or still may."""
    query = select(HeardCall, Action).join(Action).where(HeardCall.conversation_id == new.conversation_id)
    rows = tx.execute(query.where(Action.tool == new.tool, Action.execution_status.in_(UNSETTLED | DONE)))
    return [(heard, action) for heard, action in rows]


def _is_same(stored: Action, new: Action) -> bool:
    return (stored.edited_fingerprint or stored.fingerprint) == new.fingerprint


def _restored(call: PlannedCall, old: Action, by: Caller) -> PlannedCall:
    """The withdrawn action still has the reasoning from before the call was taken back."""
    return call.without_retraction().model_copy(update={"restored_by": by.name, "reasoning": old.reasoning or ""})
