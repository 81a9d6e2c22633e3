"""The four tools that Sayso adds to every agent's list."""

from mcp import types
from pydantic import Field

from sayso.base.values import JsonObject
from sayso.base.wire import Label, Prose, Strict, parse
from sayso.core import queries
from sayso.core.automatic import REQUEST_SECONDS
from sayso.core.caller import Caller
from sayso.core.judge import facts_of
from sayso.core.policies import LivePolicy
from sayso.core.proposal import Proposal
from sayso.core.recover import Recovery
from sayso.core.repeats import note_told
from sayso.core.states import State
from sayso.core.submit import Submitter
from sayso.core.tables import Action
from sayso.core.views import ActionViews
from sayso.core.waiting import Waiter, is_closed
from sayso.db.database import Database
from sayso.gateway.results import with_answer
from sayso.gateway.tools import ToolRequest, WrappedTool, own_tool
from sayso.gateway.verdicts import verdict
from sayso.policy.gate import content_types

_SHOWN = {"id", "action_type", "tool", "arguments", "execution_status", "subject_id", "created_at", "expires_at"}


class _OneAction(Strict):
    action_id: Label
    """From the reply to your call."""


class _GetAction(_OneAction):
    wait: float = Field(0, ge=0)
    """Seconds to wait for the outcome. Longer than 50 counts as 50."""


class _ListActions(Strict):
    status: State | None = None
    limit: int = Field(20, ge=1, le=100)
    cursor: Label | None = None


class _Deliver(Strict):
    action_type: Label
    content: str | JsonObject
    """Markdown, or an object."""
    reasoning: Prose | None = None
    confidence: float | None = None
    subject_id: Label | None = None
    """What it is about."""
    target_user_id: Label | None = None
    """Whom it is for."""


class OwnTools:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        submitter: Submitter,
        recovery: Recovery,
        waiter: Waiter,
        views: ActionViews,
    ) -> None:
        self._db, self._policies, self._submitter = db, policies, submitter
        self._recovery, self._waiter, self._views = recovery, waiter, views

    def of(self, agent: Caller) -> list[WrappedTool]:
        def report(action: Action) -> JsonObject:
            return self._views.of(agent, action).model_dump(mode="json", include=_SHOWN) | verdict(action)

        async def get_action(given: _GetAction, request: ToolRequest) -> types.CallToolResult:
            action = await self._db.read(queries.get, agent, given.action_id)
            action = await self._waiter.until(action, is_closed, min(given.wait, REQUEST_SECONDS))
            if not request.gone.is_set():
                await note_told(self._db, [action])
            return with_answer(report(action), action)

        async def list_actions(given: _ListActions, _: ToolRequest) -> JsonObject:
            states = [given.status] if given.status else []
            listing = queries.Listing(execution_status=states, limit=given.limit, cursor=given.cursor)
            actions, cursor = await self._db.read(queries.page, agent, listing, inbox=False)
            await note_told(self._db, actions)
            return {"items": [report(action) for action in actions], "nextCursor": cursor}

        async def cancel_action(given: _OneAction, _: ToolRequest) -> JsonObject:
            return report(await self._recovery.cancel(agent, given.action_id))

        async def deliver(given: _Deliver, request: ToolRequest) -> JsonObject:
            proposal = given.model_dump() | {"idempotencyKey": request.idempotency_key, "groupId": request.group}
            [admitted] = await self._submitter.propose(agent, [parse(Proposal, proposal)], request.gone)
            return verdict(admitted.action, repeat=admitted.repeat)

        kinds = ", ".join(content_types(self._policies.current, facts_of(agent))) or "none"
        return [
            own_tool(
                _GetAction, get_action, "Learn what became of one of your calls: its result, any edit, or why not."
            ),
            own_tool(_ListActions, list_actions, "List your calls and their statuses, newest first."),
            own_tool(_OneAction, cancel_action, "Withdraw one of your calls that has not run yet.", reads=False),
            own_tool(
                _Deliver, deliver, f"Put a brief or report in a person's inbox. Your types: {kinds}.", reads=False
            ),
        ]
