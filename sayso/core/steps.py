"""The steps that a deferred action's workflow takes. Each acts on the row, and says where the action then stands."""

from contextlib import suppress

from sqlalchemy.orm import Session

from sayso.base.errors import SaysoError
from sayso.core.execute import Execution
from sayso.core.halts import has_moved
from sayso.core.judge import Judge
from sayso.core.policies import LivePolicy
from sayso.core.precheck import Reader
from sayso.core.repository import ActionRepository, load, lock
from sayso.core.reviewers import timers
from sayso.core.states import State, Step
from sayso.core.tables import Action
from sayso.core.temporal.contract import ActionSnapshot
from sayso.core.temporal.snapshots import snapshot_of, type_of
from sayso.db.database import Database
from sayso.policy.model import ToolName


class WorkflowSteps:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        judge: Judge,
        actions: ActionRepository,
        execution: Execution,
        reader: Reader,
    ) -> None:
        self._db, self._policies, self._judge = db, policies, judge
        self._actions, self._execution, self._reader = actions, execution, reader

    async def read(self, action_id: str) -> ActionSnapshot:
        return self._snapshot(await self._db.read_inline(load, action_id))

    async def remind(self, action_id: str) -> ActionSnapshot:
        return self._snapshot(await self._db.write(timers.remind, action_id))

    async def escalate(self, action_id: str) -> ActionSnapshot:
        return self._snapshot(await self._db.write(timers.escalate, action_id))

    async def expire(self, action_id: str) -> ActionSnapshot:
        def expire(tx: Session) -> Action:
            self._actions.expire_if_overdue(tx, action := lock(tx, action_id))
            return action

        return self._snapshot(await self._db.write(expire))

    async def execute(self, action_id: str) -> ActionSnapshot:
        action = await self._execution.attempt(action_id, deferred=True)
        if action.lease_until:
            # Its answer may not be recorded yet. A workflow that ended ahead of its row would look like a restore.
            action = await self._db.read_inline(load, action_id)
        return snapshot_of(action, self._policies.current, just_tried=True)

    async def verify(self, action_id: str) -> ActionSnapshot:
        """Look for the effect of an `unknown`. Not finding it proves nothing, and changes nothing."""

        def settle(tx: Session) -> Action:
            action = lock(tx, action_id)
            return self._actions.transition(tx, action, Step.VERIFIED) if action.version == seen.version else action

        seen = await self._db.read_inline(load, action_id)
        found = seen.execution_status is State.UNKNOWN and await self._finds_effect(seen)
        return self._snapshot(await self._db.write(settle) if found else seen)

    async def _finds_effect(self, action: Action) -> bool:
        name = ToolName.parse(action.tool or "")
        with suppress(SaysoError):
            # What another system has says nothing about this call.
            if not has_moved(action, await self._judge.tool_of(action)):
                spec = type_of(action, self._policies.current)
                return await self._reader.finds_effect(action.origin, name, spec, action.arguments or {})
        return False

    def _snapshot(self, action: Action) -> ActionSnapshot:
        return snapshot_of(action, self._policies.current)
