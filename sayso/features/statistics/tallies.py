"""How many actions stand in each way, by when they were proposed. Kept from the log, so that no write waits for it."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, case, func, or_, select
from sqlalchemy.orm import Session, aliased

from sayso.base.background import every
from sayso.core.events import consumers as bookmarks
from sayso.core.states import Kind, State
from sayso.core.tables import Action, Event
from sayso.features.statistics.tables import Tally
from sayso.runtime import Runtime

_READER = "tallies"
_QUARTER_SECONDS = 15 * 60
"""In every time zone, hours and days begin on a quarter of an hour."""
_COUNTED_AS = {
    **dict.fromkeys((State.PENDING_APPROVAL, State.QUEUED, State.EXECUTING), "open"),
    **dict.fromkeys((State.DENIED, State.SKIPPED, State.CANCELLED, State.EXPIRED), "not_run"),
    **dict.fromkeys((State.FAILED, State.STALE, State.UNKNOWN), "trouble"),
    State.REJECTED: "rejected",
    State.NOT_APPLICABLE: "delivered",
}
_EARLIER = aliased(Event)
_STATE_BEFORE = (
    select(_EARLIER.execution_status)
    .where(_EARLIER.action_id == Event.action_id, _EARLIER.id < Event.id)
    .order_by(_EARLIER.id.desc())
    .limit(1)
    .scalar_subquery()
)
_MOVES = (
    select(Event.tenant, Action.created_at, Action.kind, _STATE_BEFORE, Event.execution_status)
    .join_from(Event, Action)
    .where(~Action.administrative)
)


async def keep_tallies(rt: Runtime) -> None:
    def take_in(tx: Session, events: Sequence[Event]) -> None:
        add_up(tx, Event.position.between(events[0].position, events[-1].position))

    seconds = rt.settings.sweep_interval.total_seconds()
    await every(seconds, lambda: bookmarks.catch_up(rt.db, rt.feed, _READER, take_in), "counting actions")


def add_up(tx: Session, events: ColumnElement[bool]) -> None:
    for (tenant, quarter, name), change in _changes(tx, events).items():
        if change:
            key = {"tenant": tenant, "quarter": quarter, "counted_as": name}
            tally = tx.get(Tally, key) or Tally(**key, actions=0)
            tally.actions += change
            tx.add(tally)


def counts(tx: Session, tenant: str, starts: Sequence[datetime]) -> list[Counter[str]]:
    """For each period from one start to the next, and from the last until now. What is not yet tallied counts too."""
    tallied = bookmarks.reached(tx, _READER, hold=True)
    latest_first = [(_quarter_of(start), n) for n, start in enumerate(starts)][::-1]
    found: list[Counter[str]] = [Counter() for _ in starts]

    period = case(*((Tally.quarter >= first, n) for first, n in latest_first)).label("period")
    recent = select(period, Tally.counted_as, func.sum(Tally.actions)).filter_by(tenant=tenant)
    for n, name, count in tx.execute(
        recent.where(Tally.quarter >= latest_first[-1][0]).group_by("period", "counted_as")
    ):
        found[n][name] += int(count)

    untallied = (Event.tenant == tenant) & or_(Event.position > tallied, Event.position.is_(None))
    for (_, quarter, name), change in _changes(tx, untallied).items():
        if (within := next((n for first, n in latest_first if quarter >= first), None)) is not None:
            found[within][name] += change
    return found


def _changes(tx: Session, events: ColumnElement[bool]) -> Counter[tuple[str, int, str]]:
    changes: Counter[tuple[str, int, str]] = Counter()
    for tenant, created_at, kind, before, after in tx.execute(_MOVES.where(events).execution_options(yield_per=1000)):
        # An action that is done stays so, and its kind with it.
        done = "approved" if kind is Kind.DECISIONAL else "automatic"
        for state, change in ((before, -1), (after, 1)):
            if state:
                changes[tenant, _quarter_of(created_at), _COUNTED_AS.get(state, done)] += change
    return changes


def _quarter_of(moment: datetime) -> int:
    return int(moment.timestamp()) // _QUARTER_SECONDS
