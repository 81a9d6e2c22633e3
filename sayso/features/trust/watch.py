"""The consumer that demotes an agent that has gone wrong, and offers a promotion that is due."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from sayso.base.errors import Conflict
from sayso.core import administrative, blockers
from sayso.core.events import log
from sayso.core.events.consumers import Consumer, EventHeader
from sayso.core.policies import LivePolicy
from sayso.core.states import DONE, Status, Step
from sayso.core.tables import Action, Principal
from sayso.db.database import Database
from sayso.features.trust import in_force, promotion
from sayso.features.trust.alarm import alarms, worst_stretch
from sayso.features.trust.assessment import percent
from sayso.features.trust.levels import Position, alteration, set_level
from sayso.features.trust.report import REQUEST
from sayso.features.trust.tables import Sample, Suggestion, TrustLevel
from sayso.features.trust.verdicts import WRONG, latest_endings, of_pair
from sayso.policy.model import OWN_UPSTREAM, Policy

_SPOT_CHECKS, _CALLS = 2000, 20_000
"""The alarm reads back this far. It rings on far fewer."""
_WORTH_OFFERING = 0.1
"""The share of all calls whose reviews a promotion must save, for Sayso to ask for it by itself."""
_VERDICTS = {Step.APPROVED, Step.REJECTED, Step.EDITED, Step.CANCELLED}

Pair = tuple[str, str]
"""An agent's id and an action type."""


class TrustWatcher(Consumer):
    """Its offset is in memory: it starts by reviewing every agent, which covers whatever happened before."""

    name = "trust"

    def __init__(self, db: Database, policies: LivePolicy) -> None:
        self._db, self._policies = db, policies
        self._position: int | None = None
        self._reviewed_under: Policy | None = None

    def offset(self, tx: Session) -> int | None:
        return self._position

    async def consume(self, after: int, events: Sequence[EventHeader]) -> None:
        await review(self._db, self._policies.current, await self._db.read(_touched_by, events))
        self._position = events[-1].position

    async def follow_policy(self) -> None:
        """Reviews every agent at the start, and again whenever the policy has changed."""
        if (policy := self._policies.current) is not self._reviewed_under:
            position = await self._db.read(log.last_position)
            await review(self._db, policy, await self._db.read(_all_watched, policy))
            self._position, self._reviewed_under = position, policy


async def review(db: Database, policy: Policy, pairs: set[Pair]) -> None:
    for pair in pairs:
        if await db.read(_grounds_to_demote, policy, pair):
            await db.write(_demote, policy, pair)
        elif await db.read(_is_due, policy, pair):
            with suppress(Conflict):  # Another worker was quicker, or a verdict came meanwhile.
                await db.write(_offer, policy, pair)


def _all_watched(tx: Session, policy: Policy) -> set[Pair]:
    types = [name for name, spec in policy.actions.items() if spec.spot_check or "max_error" in spec.model_fields_set]
    named = select(Sample.agent_id, Sample.action_type).where(Sample.action_type.in_(types))
    promoted = select(TrustLevel.agent_id, TrustLevel.action_type).where(TrustLevel.promotion.is_not(None))
    accepted = select(Suggestion.agent_id, Suggestion.action_type).where(in_force.IN_FORCE)
    return {(agent_id, name) for agent_id, name in tx.execute(promoted.union(accepted, *[named] * bool(types)))}


def _touched_by(tx: Session, events: Sequence[EventHeader]) -> set[Pair]:
    """The pairs with a new verdict or undo, or with a call from another model than the promoted one."""
    calls = select(Sample.agent_id, Sample.action_type, Sample.model).join(Action).distinct()
    judged = [event.action_id for event in events if event.type in _VERDICTS]
    done = [event.action_id for event in events if event.execution_status in DONE]
    judged += filter(None, tx.scalars(select(Action.undoes).where(Action.id.in_(done))))
    pairs = {(agent_id, name) for agent_id, name, _ in tx.execute(calls.where(Action.id.in_(judged)))}
    proposed = [event.action_id for event in events if event.type == "proposed"]
    for agent_id, name, model in tx.execute(calls.where(Action.id.in_(proposed))).all():
        if (level := tx.get(TrustLevel, (agent_id, name))) and level.promotion and level.promotion.model != model:
            pairs.add((agent_id, name))
    return pairs


def _grounds_to_demote(tx: Session, policy: Policy, pair: Pair) -> tuple[str, str] | None:
    """The change to make, and why."""
    position = Position.of(tx, policy, *pair)
    promoted, spec = position.promotion, position.spec
    accepted = in_force.allowing(tx, *pair)
    if position.demoted or not (promoted or spec.spot_check or accepted):
        return None
    since = of_pair(*pair) & (Sample.seq > (position.level.watched_after if position.level else 0))
    agent, max_error = position.agent.principal.name, min(spec.max_error, promoted.max_error if promoted else 1)

    watched = [(since & Sample.weight.is_not(None), since & Sample.cleared, max_error)] * bool(
        promoted or spec.spot_check
    )
    for one in accepted:
        own = of_pair(*pair) & (Sample.suggestion_id == one.id)
        watched.append((own, own, min(spec.max_error, one.max_error or 1)))
    for checked, alone, most in watched:
        if found := _alarm(tx, checked, alone, most):
            return "demote_agent", f"{agent} was demoted for {position.name}: {found}. A person now approves each call."

    if promoted:
        other = select(Sample.model).where(since, Sample.model.is_distinct_from(promoted.model)).limit(1)
        for (model,) in tx.execute(other).all():
            change = f"from {promoted.model or 'an unnamed one'} to {model or 'an unnamed one'}"
            lost = f"{agent} lost its promotion for {position.name}: its model changed {change}"
            return "end_promotion", f"{lost}. The policy's threshold holds again."
    return None


def _alarm(tx: Session, checked: ColumnElement[bool], alone: ColumnElement[bool], max_error: float) -> str | None:
    """What shows, in the spot checks among `checked` or the undos among `alone`, that the bound is broken."""
    # One that still waits counts as right, so that deciding the bad ones first does not ring the alarm.
    endings = latest_endings(tx, _SPOT_CHECKS, checked & Sample.spot_check)
    spot_checks = [ending in WRONG for ending in endings if ending != "undecided"]
    undos = [ending == "undone" for ending in latest_endings(tx, _CALLS, alone & ~Sample.spot_check & ~Sample.shown)]
    for wrong, what in ((spot_checks, "spot checks were wrong"), (undos, "calls that ran alone were undone")):
        if any(wrong) and (rung := alarms(wrong, max_error)).any():
            last = worst_stretch(wrong[: int(rung.argmax()) + 1], max_error)
            return f"{sum(last)} of {len(last)} {what}, where at most {percent(max_error)} may be wrong"
    return None


def _demote(tx: Session, policy: Policy, pair: Pair) -> None:
    sayso = administrative.itself(tx, _tenant_of(tx, pair))
    blockers.block_claims(tx, sayso.tenant)
    if grounds := _grounds_to_demote(tx, policy, pair):
        (name, why), position = grounds, Position.of(tx, policy, *pair)
        notice = administrative.announce(tx, sayso, alteration(name, position), policy.version, why)
        set_level(tx, position.agent, position.name, notice, None, demoted=name == "demote_agent")


def _is_due(tx: Session, policy: Policy, pair: Pair) -> bool:
    """It is due only for a type that names its `max_error`, and not again once an admin has said no."""
    position = Position.of(tx, policy, *pair)
    level, tenant = position.level, position.agent.principal.tenant
    taken_back = level and level.changed_by and not level.promotion
    if "max_error" not in position.spec.model_fields_set or position.barrier or taken_back:
        return False
    refused = select(Action.arguments).where(
        Action.tenant == tenant,
        Action.status.in_([Status.REJECTED, Status.EXPIRED]),
        Action.tool == f"{OWN_UPSTREAM}.{REQUEST}",
        Action.seq > (level.watched_after if level else 0),
    )
    if any(asked and (asked.get("agentId"), asked.get("actionType")) == pair for asked in tx.scalars(refused).all()):
        return False
    record = promotion.current_record(tx, policy, tenant, *pair)
    return bool(record and not record.request_id and (record.reviews_saved or 0) > _WORTH_OFFERING * record.calls)


def _offer(tx: Session, policy: Policy, pair: Pair) -> None:
    wanted = promotion.PromotionRequest(agent_id=pair[0], action_type=pair[1])
    promotion.ask(tx, policy, administrative.itself(tx, _tenant_of(tx, pair)), wanted)


def _tenant_of(tx: Session, pair: Pair) -> str:
    return tx.scalars(select(Principal.tenant).filter_by(id=pair[0])).one()
