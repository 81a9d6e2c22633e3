"""The action log, put through the gate again under another policy. Nothing is changed or sent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session, defer

from sayso.actions import notes
from sayso.actions.judging import contexts_of
from sayso.actions.states import State, Status
from sayso.identity.tokens import agent_by_id
from sayso.policy.gate import Call, Facts, Outcome, decide
from sayso.policy.model import Policy, ToolName
from sayso.store.database import Database
from sayso.store.tables import Action, Agent, Event, Redaction, Sample
from sayso.trust import sampling
from sayso.trust.examples import FATES, Fate
from sayso.trust.verdicts import UNDONE
from sayso.upstreams import added
from sayso.wire import Wire

_PAGE = 200
_ARRIVED: dict[State, Fate] = {
    State.QUEUED: "run",
    State.PENDING_APPROVAL: "review",
    State.NOT_APPLICABLE: "deliver",
    State.SKIPPED: "skip",
    State.DENIED: "deny",
}
_REPLAYABLE = {
    *("read", "content", "confident", "below_threshold", "not_automatic", "compliance", "untyped", "rule"),
    *("unevaluable", "rejected_before", "out_of_scope", "changed", "autonomy", "shadow", "demoted"),
    *("spot_check", "spot_check_again", "context"),
}
"""Any other reason was a fact of its moment, such as a spent budget, and stands unless the policy now overrules it."""


class Shift(Wire):
    """Calls of one type that would now go another way."""

    action_type: str | None
    before: Fate
    after: Fate
    count: int


class Regret(Wire):
    """A call that people found wrong, and that would now have run as proposed."""

    id: str
    tenant: str
    agent: str
    action_type: str | None
    confidence: float
    verdict: Literal["rejected", "edited", "undone"]
    note: str | None
    created_at: datetime


class Simulation(Wire):
    replayed: int = 0
    redacted: int = 0
    """Left out, since their arguments are gone."""
    reviews_before: int = 0
    reviews_after: int = 0
    """Neither counts spot checks."""
    changes: list[Shift] = Field([])
    would_have_run: list[Regret] = Field([])


def simulate(db: Database, policy: Policy, *conditions: ColumnElement[bool]) -> Simulation:
    """Agents have the access, autonomy and promotions that they have today."""
    policy = policy.with_upstreams(db.read_now(added.stored))
    result, shifts = Simulation(), Counter[tuple[str | None, Fate, Fate]]()
    for action, arrived, undone, facts in _history(db, conditions):
        if action.redaction is not Redaction.NONE:
            result.redacted += 1
            continue
        before = _fate_then(action, arrived)
        after = _fate_now(policy, action, facts) or before
        result.replayed += 1
        result.reviews_before += before in ("review", "draft")
        result.reviews_after += after in ("review", "draft")
        if after != before:
            shifts[action.action_type, before, after] += 1
            if after in ("run", "read") and (regret := _regret(action, undone)):
                result.would_have_run.append(regret)
    result.changes = [
        Shift(action_type=name, before=before, after=after, count=count)
        for (name, before, after), count in shifts.most_common()
    ]
    return result


def _history(db: Database, conditions: tuple[ColumnElement[bool], ...]) -> Iterator[tuple[Action, State, bool, Facts]]:
    arrived = select(Event.execution_status).where(Event.action_id == Action.id).order_by(Event.id).limit(1)
    query = (
        select(Action, arrived.scalar_subquery(), UNDONE, Sample.model)
        .outerjoin(Sample, Sample.seq == Action.seq)
        .join(Agent, Agent.id == Action.agent_id)
        .options(defer(Action.answer), defer(Action.baseline), defer(Action.current))
        .where(*conditions)
        .order_by(Action.seq)
    )
    known: dict[tuple[str, str | None], Facts] = {}

    def page(tx: Session, after: int) -> list[tuple[Action, State, bool, Facts]]:
        found = []
        for action, state, undone, model in tx.execute(query.where(Action.seq > after).limit(_PAGE)).all():
            if (action.agent_id, model) not in known:
                grant = replace(agent_by_id(tx, action.agent_id).grant, halted=None)
                known[action.agent_id, model] = Facts(grant=grant, trust=sampling.trust_in(tx, action.agent_id, model))
            found.append((action, state, undone, known[action.agent_id, model]))
        return found

    seq = 0
    while rows := db.read_now(page, seq):
        yield from rows
        seq = rows[-1][0].seq


def _fate_then(action: Action, arrived: State) -> Fate:
    if action.reason.code.startswith("spot_check"):  # by chance, which no policy would repeat
        return "run"
    return "read" if action.reason.code == "read" else "draft" if action.draft else _ARRIVED[arrived]


def _fate_now(policy: Policy, action: Action, facts: Facts) -> Fate | None:
    """None if what decided it then would decide it again."""
    code, tool = action.reason.code, ToolName.parse(action.tool) if action.tool else None
    if tool:
        if tool.upstream not in policy.upstreams:
            return "deny"
        arguments = (action.arguments if action.original_arguments is None else action.original_arguments) or {}
    elif (spec := policy.actions.get(action.action_type or "")) is None or spec.tool:
        return "deny"
    else:
        arguments = action.content if isinstance(action.content, dict) else {"text": action.content}
    facts = replace(facts, contexts=contexts_of(action))
    then = replace(
        facts, playbook=action.playbook, read_only_hint=code == "read", rejected_before=code == "rejected_before"
    )
    outcome = decide(policy, Call(tool, arguments, action.confidence, action.action_type), then).outcome
    overruled = outcome >= Outcome.ASK and action.execution_status is not State.DENIED
    return FATES[outcome] if code in _REPLAYABLE or overruled else None


def _regret(action: Action, undone: bool) -> Regret | None:
    rejected, edited = action.status is Status.REJECTED, action.edited_fingerprint is not None
    if not (rejected or edited or undone):
        return None
    return Regret(
        id=action.id,
        tenant=action.tenant,
        agent=action.agent_name,
        action_type=action.action_type,
        confidence=action.confidence,
        verdict="rejected" if rejected else "edited" if edited else "undone",
        note=notes.of_verdict(action),
        created_at=action.created_at,
    )
