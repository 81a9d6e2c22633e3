"""The ways in which a call of a tool is carried out."""

from collections.abc import Callable
from datetime import timedelta

from sqlalchemy.orm import Session

from sayso.core.ports import Executor
from sayso.core.repository import ActionRepository
from sayso.core.states import Step
from sayso.core.tables import Action
from sayso.upstreams.context import CallContext
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.replies import Reply


class CallerExecutor(Executor):
    """The claim is handed to the agent, which runs the call and reports (`sayso/core/caller_runs.py`)."""

    def accepts(self, action: Action, tool: UpstreamTool | None) -> bool:
        return action.run_by_caller


class UpstreamExecutor(Executor):
    def accepts(self, action: Action, tool: UpstreamTool | None) -> bool:
        return tool is not None and not tool.connection.upstream.generates

    async def send(
        self, action: Action, tool: UpstreamTool, timeout: timedelta, may_send: Callable[[], bool], context: CallContext
    ) -> Reply:
        return await tool.call(action.arguments or {}, timeout, may_send, context)


class RequestGenerator(Executor):
    """For an OpenAPI upstream in `generate` mode, the written request is all that is wanted."""

    def accepts(self, action: Action, tool: UpstreamTool | None) -> bool:
        return tool is not None and tool.connection.upstream.generates

    def finish_in(self, tx: Session, actions: ActionRepository, action: Action, tool: UpstreamTool | None) -> bool:
        request = tool.request_for(action.arguments or {}) if tool else None
        actions.transition(tx, action, Step.GENERATED, changes={"request": request})
        return True
