"""One call at a time holds a record, from the pre-check's read until the write can no longer land."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Invalid
from sayso.base.values import Json, digest
from sayso.core.tables import Action, RecordLock
from sayso.core.transitions import may_land_until
from sayso.db.database import advisory_lock
from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.model import ActionType, Policy, ToolName
from sayso.upstreams.slots import Busy


def record_of(policy: Policy, action: Action, spec: ActionType) -> str | None:
    if spec.record:
        try:
            upstream, name = ToolName.parse(action.tool or "").upstream, evaluate(spec.record, args=action.arguments)
        except Unevaluable as error:
            raise Invalid(f"The policy cannot tell which record this call changes: {error}.") from None
    elif action.baseline and not action.has_callers_reading:
        target = action.baseline.target
        upstream, name = ToolName.parse(target.tool).upstream, [target.tool, target.arguments]
    else:
        return None
    return name_of(policy, action.tenant, upstream, name)


def name_of(policy: Policy, tenant: str, upstream: str, name: Json) -> str:
    """Tenants that share an upstream's address share its records, whatever their credentials."""
    own = policy.override(upstream, tenant)
    return digest(upstream, tenant if own and (own.url or own.base_url or own.command) else None, name)


def take(tx: Session, action: Action, records: Sequence[str], claim_id: str, until: datetime) -> bool:
    """Takes all of the locks or none.

    An action may take over from its own earlier attempt, which can then no longer claim.
    """
    advisory_lock(tx, *(f"turn {record}" for record in records))
    query = select(RecordLock).where(RecordLock.record.in_(records)).order_by(RecordLock.record).with_for_update()
    found = {held.record: held for held in tx.scalars(query)}
    if any(held.action_id != action.id and held.held_until > now() for held in found.values()):
        return False
    for record in records:
        tx.add(held := found.get(record) or RecordLock(record=record, held_until=until))
        held.action_id, held.claim_id, held.held_until = action.id, claim_id, max(until, held.held_until)
    return True


def extend(tx: Session, action: Action, claim_id: str) -> int:
    """Hold the locks for as long as the action's attempts can land. Returns how many this attempt still has."""
    held = update(RecordLock).where(_own(action, claim_id)).values(held_until=may_land_until(action))
    return len(tx.scalars(held.returning(RecordLock.record)).all())


def still_held(tx: Session, action: Action, claim_id: str) -> int:
    own = select(func.count()).select_from(RecordLock).filter_by(action_id=action.id, claim_id=claim_id)
    return tx.execute(own.where(RecordLock.held_until > now())).scalar_one()


def release(tx: Session, action: Action, claim_id: str) -> None:
    """Give the locks up, unless an attempt that got no answer can still land."""
    if (until := may_land_until(action)) and until > now():
        extend(tx, action, claim_id)
    else:
        tx.execute(delete(RecordLock).where(_own(action, claim_id)))


def _own(action: Action, claim_id: str) -> ColumnElement[bool]:
    """Selects the attempt's rows, and locks them in the order that `take` locks them."""
    own = select(RecordLock.record).filter_by(action_id=action.id, claim_id=claim_id).order_by(RecordLock.record)
    return RecordLock.record.in_(own.with_for_update().correlate(None))


class RecordQueues:
    """Within one process, calls on a record stand in line here and do not poll the database for its lock."""

    def __init__(self) -> None:
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def hold(self, records: Sequence[str], seconds: float) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(seconds):
                    for record in sorted(records):
                        await held.enter_async_context(self._lines.setdefault(record, asyncio.Lock()))
            except TimeoutError:
                raise Busy("Another call is using the record.") from None
            yield
