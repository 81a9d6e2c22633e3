"""Reading what people made of each call, from the store."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, case, exists, func, select
from sqlalchemy.orm import Session, aliased

from sayso.core.states import DONE, Kind, Status, Step
from sayso.core.tables import Action, Event, Principal
from sayso.features.trust.assessment import percent
from sayso.features.trust.evidence import Evidence, tally
from sayso.features.trust.tables import Sample, TrustLevel

_UNDO = aliased(Action)
UNDONE = exists().where(_UNDO.id == Action.undo_id, _UNDO.execution_status.in_(DONE))
_BY_A_PERSON = exists().where(Principal.tenant == Event.tenant, Principal.name == Event.actor, ~Principal.is_agent)
_CANCELLED_BY_OTHERS = exists().where(
    Event.action_id == Action.id, Event.type == Step.CANCELLED.value, Event.actor.is_(None) | _BY_A_PERSON
)
"""A person or Sayso cancelled the call, as when its run is stopped. That says nothing against the agent."""
_DECISIONAL = Action.kind == Kind.DECISIONAL
ENDING = case(
    (Action.status == Status.REJECTED, "rejected"),
    (Action.edited_fingerprint.is_not(None), "edited"),
    (UNDONE, "undone"),
    (Sample.spot_check & (Action.status == Status.CANCELLED) & ~_CANCELLED_BY_OTHERS, "withdrawn"),
    (Action.status == Status.APPROVED, "approved"),
    (_DECISIONAL & (Action.status == Status.PENDING), "waiting"),
    (_DECISIONAL, "undecided"),
    else_="unseen",
)
WRONG = ("rejected", "edited", "undone", "withdrawn")
"""A withdrawn spot check counts against the agent, or withdrawing its worst calls would improve its record."""

HASTY = timedelta(seconds=2)
_RECENT_DECISIONS = 5000


class Key(NamedTuple):
    agent_id: str
    action_type: str
    model: str | None


@dataclass
class History:
    """One model's calls of one type, for one agent."""

    endings: Counter[str] = field(default_factory=Counter)
    shadowed: Counter[str] = field(default_factory=Counter)
    """The endings of calls that only shadow mode kept from running."""
    evidence: Evidence = ()
    """It covers the calls since the last demotion, and only those that a threshold decides."""
    latest: int = 0


def histories(tx: Session, *conditions: ColumnElement[bool]) -> dict[Key, History]:
    counts = Sample.weight.is_not(None) & (Sample.seq > func.coalesce(TrustLevel.evidence_after, 0))
    same_level = (TrustLevel.agent_id == Sample.agent_id) & (TrustLevel.action_type == Sample.action_type)
    calls = (
        select(Sample.__table__, ENDING.label("ending"), counts.label("counts"))
        .join(Action, Action.seq == Sample.seq)
        .outerjoin(TrustLevel, same_level)
        .where(*conditions)
        .subquery()
    )
    alike = [column for column in calls.c if column.name != "seq"]
    query = select(*alike, func.count().label("calls"), func.max(calls.c.seq).label("latest")).group_by(*alike)

    found: defaultdict[Key, History] = defaultdict(History)
    parts: defaultdict[tuple[Key, float, float], list[tuple[float, int, int, int]]] = defaultdict(list)
    for row in tx.execute(query):
        history = found[key := Key(row.agent_id, row.action_type, row.model)]
        history.endings[row.ending] += row.calls
        history.latest = max(history.latest, row.latest)
        if row.shadow and row.cleared:
            history.shadowed[row.ending] += row.calls
        if row.counts:
            # A call that reached a person only later was not picked at random, so its verdict is no sample.
            kinds = (row.shown and row.ending == "approved", row.shown and row.ending in WRONG, not row.shown)
            right, wrong, unseen = (row.calls * kind for kind in kinds)
            parts[key, row.weight, row.blind_below].append((row.meets, right, wrong, unseen))
    for (key, weight, blind_below), rows in parts.items():
        part = tally(*zip(*rows, strict=True), weight=weight, blind_below=blind_below)
        found[key].evidence = [*found[key].evidence, part]
    return dict(found)


def hasty_approvals(tx: Session, tenant: str) -> dict[Key, list[bool]]:
    """Says for each recent approval whether it came within `HASTY` of the call or of that person's last decision."""
    decisions = tx.execute(
        select(Action.decided_at, Action.decided_by, Action.created_at, ENDING)
        .add_columns(Sample.agent_id, Sample.action_type, Sample.model)
        .join(Sample)
        .where(Action.tenant == tenant, _DECISIONAL, Action.decided_at.is_not(None))
        .order_by(Action.seq.desc())
        .limit(_RECENT_DECISIONS)
    ).all()
    found: defaultdict[Key, list[bool]] = defaultdict(list)
    last: dict[str, datetime] = {}
    for at, person, created_at, ending, *key in sorted(decisions, key=lambda row: row[0]):
        if ending == "approved":
            found[Key(*key)].append(at - max(created_at, last.get(person, created_at)) < HASTY)
        last[person] = at
    return found


def hasty_warning(hasty: list[bool]) -> str | None:
    if sum(hasty) < max(5, 0.2 * len(hasty)):
        return None
    share = f"{sum(hasty):,} of the last {len(hasty):,} approvals"
    found = f"{share} came within {HASTY.total_seconds():g} seconds of the call or of the reviewer's last decision."
    return f"{found} If they were not read, they are no evidence."


def undecided_warning(unjudged: int, shown: int) -> str | None:
    if unjudged < max(5, 0.1 * shown):
        return None
    found = f"{percent(unjudged / shown)} of the calls sent for review still wait, or ended with no verdict."
    return f"{found} If those were the doubtful ones, the error is higher."


def latest_endings(tx: Session, limit: int, condition: ColumnElement[bool]) -> list[str]:
    """Returns how the last calls that meet the condition ended, oldest first."""
    query = select(ENDING).select_from(Sample).join(Action).where(condition).order_by(Sample.seq.desc()).limit(limit)
    return list(reversed(tx.scalars(query).all()))


def of_pair(agent_id: str, action_type: str) -> ColumnElement[bool]:
    return (Sample.agent_id == agent_id) & (Sample.action_type == action_type)
