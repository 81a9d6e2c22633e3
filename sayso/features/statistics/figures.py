"""Counts and rates over a tenant's actions."""

from bisect import bisect
from collections import Counter
from datetime import UTC, datetime, timedelta
from statistics import median, quantiles
from zoneinfo import ZoneInfo

from pydantic import Field
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.wire import Wire
from sayso.core.caller import Caller
from sayso.core.queries import Filters, visible_to
from sayso.core.states import Kind, State, Status
from sayso.core.tables import Action
from sayso.features.statistics import tallies

_DECISIONS_SAMPLED = 1000


class InboxCounts(Wire):
    decisional: int
    informational: int
    content: int
    attention: int
    """Items that failed, went stale, are unknown or have a question, and that nobody has dealt with."""


class Volume(Wire):
    """Actions by how they stand now."""

    automatic: int = 0
    """Executed with no person's decision."""
    approved: int = 0
    """Executed after a person approved."""
    generated: int = 0
    """Written out as a request, and not sent."""
    open: int = 0
    rejected: int = 0
    not_run: int = 0
    """Denied, skipped, cancelled or expired."""
    trouble: int = 0
    """Failed, stale or unknown."""
    delivered: int = 0
    """Content."""


class Period(Wire):
    start: datetime
    volume: Volume
    reviews: int
    """How many of its calls were put to a person."""
    reviews_per_100_calls: float | None = Field(alias="reviewsPer100Calls")
    """Null when there were no calls. Reads that pass through are not counted as calls."""
    median_seconds_to_decision: float | None
    """Of its calls that people have decided."""


class Attention(Wire):
    """The inbox items that nobody has dealt with."""

    unknown: int
    failed: int
    stale: int
    lapsed: int
    """Cleared to run, and then expired or denied."""
    asking: int
    """Approved calls whose upstream waits for the answer to a question."""
    waiting: int
    expiring_within_a_day: int
    oldest_waiting_since: datetime | None


class Overview(Wire):
    periods: list[Period]
    """By when the actions were proposed, oldest first."""
    total: Volume
    failed: int
    """Of the calls proposed in these periods, those that stand failed, whether or not a person was asked."""
    failed_automatic: int
    """Those of them that no person had approved."""
    automatic_share: float | None
    """Of the calls proposed in these periods, the share that ran by itself. Null when there were none."""
    reviews_per_100_calls: float | None = Field(alias="reviewsPer100Calls")
    decisions: int
    """How many decisions the two times are measured on: those made in these periods, and at most the latest 1,000."""
    median_seconds_to_decision: float | None
    p90_seconds_to_decision: float | None
    attention: Attention
    """As of now, whatever the periods."""


def inbox_counts(tx: Session, caller: Caller, filters: Filters) -> InboxCounts:
    matching = filters.conditions(tx, caller)
    pending = select(Action.kind, func.count()).where(*matching, Action.status == Status.PENDING).group_by(Action.kind)
    by_kind = dict(tx.execute(pending).all())
    attention = _count(tx, *matching, Action.attention_since.is_not(None))
    return InboxCounts(**{kind.value: by_kind.get(kind, 0) for kind in Kind}, attention=attention)


def overview(tx: Session, caller: Caller, days: int, zone: ZoneInfo) -> Overview:
    starts = _period_starts(days, zone)
    counts = tallies.counts(tx, caller.tenant, starts)
    total: Counter[str] = sum(counts, Counter())
    calls = total.total() - total["delivered"]

    latest = select(Action.created_at, Action.decided_at).order_by(Action.decided_at.desc()).limit(_DECISIONS_SAMPLED)
    decided = (Action.decided_at >= starts[0], Action.status.in_(_DECIDED), ~Action.administrative)
    sample = tx.execute(latest.where(visible_to(caller), *decided))
    waits = [(end - start).total_seconds() for start, end in sample if end]
    periods = list(map(_period, starts, counts, _reviews(tx, caller, starts)))
    failures = select(func.count(), func.count().filter(Action.kind.is_distinct_from(Kind.DECISIONAL))).where(
        Action.execution_status == State.FAILED, Action.tenant == caller.tenant, Action.created_at >= starts[0]
    )
    failed, failed_automatic = tx.execute(failures).one()
    return Overview(
        failed=failed,
        failed_automatic=failed_automatic,
        periods=periods,
        reviews_per_100_calls=_per_100(sum(period.reviews for period in periods), total),
        total=Volume(**total),
        automatic_share=total["automatic"] / calls if calls else None,
        decisions=len(waits),
        median_seconds_to_decision=median(waits) if waits else None,
        p90_seconds_to_decision=quantiles(waits, n=10, method="inclusive")[-1]
        if waits[1:]
        else max(waits, default=None),
        attention=_attention(tx, caller),
    )


_DECIDED = (Status.APPROVED, Status.REJECTED)


def _reviews(tx: Session, caller: Caller, starts: list[datetime]) -> list[list[float | None]]:
    """For each period, how long each call that was put to a person waited for a decision, or None if it has none."""
    # Naming every status lets the inbox's index find them, among however many calls that ran by themselves.
    asked = select(Action.created_at, Action.decided_at, Action.status).where(
        Action.tenant == caller.tenant, Action.status.in_(list(Status)), Action.kind == Kind.DECISIONAL
    )
    first = select(Action.seq).filter_by(tenant=caller.tenant).where(Action.created_at >= starts[0])
    since = tx.scalar(first.order_by(Action.created_at, Action.seq).limit(1))
    found: list[list[float | None]] = [[] for _ in starts]
    for at, end, status in tx.execute(asked.where(Action.seq >= since, ~Action.administrative)) if since else ():
        if at >= starts[0]:
            found[bisect(starts, at) - 1].append((end - at).total_seconds() if end and status in _DECIDED else None)
    return found


def _period(start: datetime, count: Counter[str], waits: list[float | None]) -> Period:
    decided = [one for one in waits if one is not None]
    return Period(
        start=start,
        volume=Volume(**count),
        reviews=len(waits),
        reviews_per_100_calls=_per_100(len(waits), count),
        median_seconds_to_decision=median(decided) if decided else None,
    )


def _per_100(reviews: int, count: Counter[str]) -> float | None:
    calls = count.total() - count["delivered"]
    return 100 * reviews / calls if calls else None


def _period_starts(days: int, zone: ZoneInfo) -> list[datetime]:
    hour = now().astimezone(zone).replace(minute=0, second=0, microsecond=0)
    if days == 1:
        return [hour.astimezone(UTC) - timedelta(hours=n) for n in reversed(range(24))]
    return [(hour.replace(hour=0) - timedelta(days=n)).astimezone(UTC) for n in reversed(range(days))]


def _attention(tx: Session, caller: Caller) -> Attention:
    troubled = select(Action.execution_status, func.count()).where(
        visible_to(caller), Action.attention_since.is_not(None)
    )
    by_state = dict(tx.execute(troubled.group_by(Action.execution_status)).all())
    # In one query: asked alone, the oldest is looked for by walking the whole log in order of time.
    soon = func.count().filter(Action.expires_at < now() + timedelta(days=1))
    pending = (visible_to(caller), Action.status == Status.PENDING, Action.kind == Kind.DECISIONAL)
    waiting, expiring, oldest = tx.execute(
        select(func.count(), soon, func.min(Action.created_at)).where(*pending)
    ).one()
    return Attention(
        unknown=by_state.get(State.UNKNOWN, 0),
        failed=by_state.get(State.FAILED, 0),
        stale=by_state.get(State.STALE, 0),
        lapsed=by_state.get(State.EXPIRED, 0) + by_state.get(State.DENIED, 0),
        asking=by_state.get(State.EXECUTING, 0),
        waiting=waiting,
        expiring_within_a_day=expiring,
        oldest_waiting_since=oldest,
    )


def _count(tx: Session, *conditions: ColumnElement[bool]) -> int:
    return tx.execute(select(func.count()).select_from(Action).where(*conditions)).scalar_one()
