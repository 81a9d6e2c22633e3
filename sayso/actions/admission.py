"""The transaction that stores new actions. What other calls could change meanwhile is looked up here, under locks."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from sayso.actions import groups
from sayso.actions.describing import describe, label_of
from sayso.actions.judging import Judged
from sayso.actions.repeats import find_repeat, is_step_of_its_own, rejected_before
from sayso.actions.states import Kind, State, Status, Urgency
from sayso.actions.transitions import begin, warn
from sayso.controls import budgets, standing
from sayso.errors import Conflict, SaysoError
from sayso.execution import holds
from sayso.policy.budgets import Charge
from sayso.policy.gate import Call, Facts, Outcome, Reason, Verdict, decide
from sayso.policy.model import Policy
from sayso.review import routing
from sayso.store.database import rows, serialise
from sayso.store.tables import Action
from sayso.trust import sampling
from sayso.upstreams.pool import UpstreamTool

_ARRIVES_AS: dict[Outcome, tuple[State, Kind | None, Urgency]] = {
    Outcome.PASS: (State.QUEUED, None, Urgency.LOW),
    Outcome.RUN: (State.QUEUED, None, Urgency.LOW),
    Outcome.DELIVER: (State.NOT_APPLICABLE, Kind.CONTENT, Urgency.LOW),
    Outcome.DRAFT: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.REVIEW: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.HIGH),
    Outcome.ASK: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.REQUIRE_REVIEW: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.HIGH),
    Outcome.SKIP: (State.SKIPPED, None, Urgency.LOW),
    Outcome.DENY: (State.DENIED, None, Urgency.LOW),
}
_WAITING = select(func.count()).where(
    Action.agent_id == bindparam("agent"), Action.execution_status.in_([State.PENDING_APPROVAL, State.QUEUED])
)
_FALLBACKS = (Outcome.DRAFT, Outcome.REVIEW, Outcome.SKIP)
_POSSIBLE_REPEAT = (
    "This may be a repeat: an earlier step of its group is the very same call. Approve it only if it is meant twice."
)


@dataclass(frozen=True)
class Taken:
    action: Action
    repeat: bool
    """The call had been made before, and `action` is that one."""
    judged: Judged | None = None
    """For a new call of a tool."""


@dataclass(frozen=True)
class Prepared:
    action: Action
    agent_version: int
    policy: Policy
    tool: UpstreamTool | None
    call: Call
    facts: Facts
    verdict: Verdict
    """By `facts`, which know nothing yet of what the store holds: rejections, trust, its group or its budgets."""
    charges: list[Charge]
    model: str | None
    max_waiting: int

    def locks(self) -> list[str]:
        action = self.action
        key = [f"key {action.agent_id} {action.idempotency_key}"] if action.idempotency_key else []
        group = [groups.name_lock(action)] if action.group_id else []
        waiting = [] if self.verdict.outcome is Outcome.RUN else [f"waiting {action.agent_id}"]
        return [action.fingerprint, *key, *group, *waiting, *budgets.locks(self.charges)]


def admit(tx: Session, prepared: list[Taken | Prepared]) -> list[Taken]:
    """Looking for a repeat and inserting the action are one step."""
    serialise(tx, *(name for one in prepared if isinstance(one, Prepared) for name in one.locks()))
    taken = []
    for index, one in enumerate(prepared):
        with in_batch(index, len(prepared)):
            taken.append(one if isinstance(one, Taken) else _insert(tx, one))
    return taken


@contextmanager
def in_batch(index: int, size: int) -> Iterator[None]:
    try:
        yield
    except SaysoError as error:
        if size == 1:
            raise
        raise type(error)(f"Proposal {index}: {error} None of the batch was stored.") from None


def _insert(tx: Session, new: Prepared) -> Taken:
    action = new.action
    if earlier := find_repeat(tx, action, dedupe_for := new.verdict.spec.dedupe_for):
        if not is_step_of_its_own(tx, action, earlier, dedupe_for):
            return Taken(earlier, repeat=True)
        warn(action, "possible_repeat", _POSSIBLE_REPEAT)
    if action.group_id and action.tool:
        groups.join(tx, action)
        warn(action, "group", groups.undone_before(tx, action))
    facts = _look_up(tx, new)
    _arrive(action, verdict := _final_verdict(tx, new, facts))
    _refuse_a_flood(tx, action, new.max_waiting)
    describe(action, verdict.spec, new.call.arguments)
    if not (action.undoes or action.conversation_id):  # the confidence of neither is the agent's own
        action.sample = sampling.sample_of(action.agent_id, new.model, action.confidence, verdict)
    routing.route(tx, action, verdict.review)
    begin(tx, action, verdict.spec.title)
    if action.execution_status is State.QUEUED:
        budgets.pay(tx, new.charges, action.id)
    if action.undoes:
        tx.execute(update(Action).filter_by(id=action.undoes).values(undo_id=action.id))
    if new.tool is None:
        return Taken(action, repeat=False)
    judged = Judged(
        new.policy, new.tool, verdict, False, new.agent_version, facts.contexts, new.charges, facts.overruns
    )
    return Taken(action, False, judged)


def _look_up(tx: Session, new: Prepared) -> Facts:
    action, types = new.action, (new.policy.actions[name] for name in new.verdict.types)
    warned = [Reason(code=about, message=message) for about, message in (action.warnings or {}).items()]
    return replace(
        new.facts,
        rejected_before=rejected_before(tx, action.fingerprint),
        trust=sampling.for_new_call(tx, action.agent_id, new.model, action.fingerprint, types),
        overruns=budgets.overruns(tx, new.charges, action.id),
        asks=new.facts.asks or next(iter(warned), None),
    )


def _refuse_a_flood(tx: Session, action: Action, most: int) -> None:
    """A call that runs at once is taken however many wait."""
    state = action.execution_status
    if state is State.PENDING_APPROVAL or (state is State.QUEUED and holds.reason_stopped(tx, action)):
        [(waiting,)] = rows(tx, _WAITING, agent=action.agent_id)
        if waiting >= most:
            raise Conflict(
                f"{action.agent_name} already has {most:,} calls waiting, which is the most that one agent may have. "
                "This one was not taken. Wait until people have decided some, or withdraw some."
            )


def _final_verdict(tx: Session, new: Prepared, facts: Facts) -> Verdict:
    action = new.action
    verdict = new.verdict if facts == new.facts else decide(new.policy, new.call, facts)
    if verdict.outcome in _FALLBACKS and verdict.action_type:
        subject = label_of(verdict.spec.subject, new.call.arguments)
        if found := standing.find(tx, action.agent_id, verdict.action_type, subject):
            lifted = decide(new.policy, new.call, replace(facts, standing=verdict.action_type))
            if lifted.outcome is Outcome.RUN and standing.giver_may_decide(tx, found, lifted.review):
                found.uses, action.standing_id, verdict = found.uses + 1, found.id, lifted
    return verdict


def _arrive(action: Action, verdict: Verdict) -> None:
    state, kind, urgency = _ARRIVES_AS[verdict.outcome]
    action.action_type, action.reason, action.execution_status = verdict.action_type, verdict.reason, state
    action.error = verdict.reason.message if state is State.DENIED else None
    action.kind, action.status = kind, Status.PENDING if kind else None
    action.urgency = Urgency.HIGH if kind is Kind.CONTENT and verdict.reason.code == "rule" else urgency
    action.draft, action.fyi = verdict.outcome is Outcome.DRAFT, verdict.spec.fyi
    action.deferred, action.lifetime = state is State.PENDING_APPROVAL, verdict.spec.expires_after
    if state.is_settled:
        action.settled_at, action.baseline = action.created_at, None
    else:
        action.expires_at = action.created_at + action.lifetime
