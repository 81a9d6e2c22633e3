"""Counts actions by outcome and by when they were proposed. It follows the log, so that no write waits for it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, case, func, or_, select
from sqlalchemy.orm import Session, aliased

from sayso.core.events.consumers import EventHeader, TransactionalConsumer, stored_offset
from sayso.core.states import Kind, State
from sayso.core.tables import Action, Event
from sayso.features.statistics.tables import Tally

_READER = "tallies"
_QUARTER_SECONDS = 15 * 60
"""In every time zone, hours and days begin on a quarter of an hour."""
_COUNTED_AS = {
    **dict.fromkeys((State.PENDING_APPROVAL, State.QUEUED, State.EXECUTING), "open"),
    **dict.fromkeys((State.DENIED, State.SKIPPED, State.CANCELLED, State.EXPIRED), "not_run"),
    **dict.fromkeys((State.FAILED, State.STALE, State.UNKNOWN), "trouble"),
    State.GENERATED: "generated",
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
    select(Event.action_id, Event.tenant, Action.created_at, Action.kind, _STATE_BEFORE, Event.execution_status)
    .join_from(Event, Action)
    .where(~Action.administrative)
)

_Move = tuple[str, str, datetime, Kind | None, State | None, State]
"""It has an action's id, tenant, time and kind, and its states before and after."""


class Tallier(TransactionalConsumer):
    name = _READER

    def apply(self, tx: Session, events: Sequence[EventHeader]) -> None:
        """The states that an action only passes through cancel out, so it takes one row however many events it has."""
        firsts = {event.action_id: event.id for event in reversed(events)}
        latest = {event.action_id: event.execution_status for event in events}
        moves = _moves(tx, Event.id.in_(firsts.values()))
        _store(tx, ((id, tenant, at, kind, before, latest[id]) for id, tenant, at, kind, before, _ in moves))


def add_up(tx: Session, events: ColumnElement[bool]) -> None:
    _store(tx, _moves(tx, events))


def _store(tx: Session, moves: Iterable[_Move]) -> None:
    for (tenant, quarter, name), change in _changes(moves).items():
        if change:
            key = {"tenant": tenant, "quarter": quarter, "counted_as": name}
            tally = tx.get(Tally, key) or Tally(**key, actions=0)
            tally.actions += change
            tx.add(tally)


def counts(tx: Session, tenant: str, starts: Sequence[datetime]) -> list[Counter[str]]:
    """Counts each period from one start to the next, and from the last until now.

    What is not yet tallied counts too.
    """
    tallied = stored_offset(tx, _READER, hold=True)
    latest_first = [(_quarter_of(start), n) for n, start in enumerate(starts)][::-1]
    found: list[Counter[str]] = [Counter() for _ in starts]

    period = case(*((Tally.quarter >= first, n) for first, n in latest_first)).label("period")
    recent = select(period, Tally.counted_as, func.sum(Tally.actions)).filter_by(tenant=tenant)
    for n, name, count in tx.execute(
        recent.where(Tally.quarter >= latest_first[-1][0]).group_by("period", "counted_as")
    ):
        found[n][name] += int(count)

    untallied = (Event.tenant == tenant) & or_(Event.position > tallied, Event.position.is_(None))
    for (_, quarter, name), change in _changes(_moves(tx, untallied)).items():
        if (within := next((n for first, n in latest_first if quarter >= first), None)) is not None:
            found[within][name] += change
    return found


def _moves(tx: Session, events: ColumnElement[bool]) -> Iterator[_Move]:
    yield from tx.execute(_MOVES.where(events).execution_options(yield_per=1000))


def _changes(moves: Iterable[_Move]) -> Counter[tuple[str, int, str]]:
    changes: Counter[tuple[str, int, str]] = Counter()
    for _, tenant, created_at, kind, before, after in moves:
        # An action that is done stays so, and its kind with it.
        done = "approved" if kind is Kind.DECISIONAL else "automatic"
        for state, change in ((before, -1), (after, 1)):
            if state:
                changes[tenant, _quarter_of(created_at), _COUNTED_AS.get(state, done)] += change
    return changes


def _quarter_of(moment: datetime) -> int:
    return int(moment.timestamp()) // _QUARTER_SECONDS
