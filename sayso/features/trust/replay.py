"""The action log, put through the gate again under another policy. Nothing is changed or sent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from pydantic import Field
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session, defer

from sayso.base.values import JsonObject
from sayso.base.wire import Wire
from sayso.core import notes
from sayso.core.identity.tokens import agent_by_id
from sayso.core.judge import contexts_of
from sayso.core.states import State, Status
from sayso.core.tables import Action, Agent, Event, Redaction
from sayso.db.database import Database
from sayso.features.trust import sampling
from sayso.features.trust.examples import DISPOSITIONS, Disposition
from sayso.features.trust.spending import Accounts
from sayso.features.trust.tables import Sample
from sayso.features.trust.verdicts import UNDONE
from sayso.policy.budgets import Charge, charges_of
from sayso.policy.gate import Call, Facts, Outcome, decide
from sayso.policy.model import Policy, ToolName

_PAGE = 200
_ARRIVED: dict[State, Disposition] = {
    State.QUEUED: "run",
    State.PENDING_APPROVAL: "review",
    State.NOT_APPLICABLE: "deliver",
    State.SKIPPED: "skip",
    State.DENIED: "deny",
}
_REPLAYABLE = {
    *(
        "read",
        "content",
        "confident",
        "suggestion",
        "below_threshold",
        "not_automatic",
        "compliance",
        "untyped",
        "rule",
    ),
    *("unevaluable", "rejected_before", "out_of_scope", "changed", "autonomy", "shadow", "demoted"),
    *("spot_check", "spot_check_again", "context", "budget"),
}
"""Any other reason was a fact of its moment, such as a standing approval, and stands unless the policy overrules it."""
_SENT = (State.EXECUTING, State.UNKNOWN, State.EXECUTED, State.GENERATED)
_HAD_NO_EFFECT = (State.FAILED, State.STALE)


class Shift(Wire):
    """Calls of one type that would now go another way."""

    action_type: str | None
    before: Disposition
    after: Disposition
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


class _Logged(NamedTuple):
    action: Action
    arrived: State
    claimed_at: datetime | None
    undone: bool
    facts: Facts


def simulate(db: Database, policy: Policy, tenant: str | None = None, since: datetime | None = None) -> Simulation:
    """Agents have the access, autonomy and promotions that they have today."""
    conditions = [] if tenant is None else [Action.tenant == tenant]
    if since:  # what was spent in the window before it counts against the first calls
        start = since - max((budget.window for budget in policy.budgets.values()), default=timedelta())
        conditions.append((Action.created_at >= start) | (Action.updated_at >= start))
    result, shifts, accounts = Simulation(), Counter[tuple[str | None, Disposition, Disposition]](), Accounts()
    for logged in _history(db, conditions):
        action, before = logged.action, _disposition_then(logged.action, logged.arrived)
        is_whole = action.redaction is Redaction.NONE
        after = (_disposition_now(policy, action, logged.facts, accounts) if is_whole else None) or before
        _pay(policy, logged, after, accounts)
        if since and action.created_at < since:
            continue
        if not is_whole:
            result.redacted += 1
            continue
        result.replayed += 1
        result.reviews_before += before in ("review", "draft")
        result.reviews_after += after in ("review", "draft")
        if after != before:
            shifts[action.action_type, before, after] += 1
            if after in ("run", "read") and (regret := _regret(action, logged.undone)):
                result.would_have_run.append(regret)
    result.changes = [
        Shift(action_type=name, before=before, after=after, count=count)
        for (name, before, after), count in shifts.most_common()
    ]
    return result


def _history(db: Database, conditions: list[ColumnElement[bool]]) -> Iterator[_Logged]:
    arrived = select(Event.execution_status).where(Event.action_id == Action.id).order_by(Event.id).limit(1)
    claimed = select(func.max(Event.at)).where(Event.action_id == Action.id, Event.type == "claimed")
    query = (
        select(Action, arrived.scalar_subquery(), claimed.scalar_subquery(), UNDONE, Sample.model)
        .outerjoin(Sample, Sample.seq == Action.seq)
        .join(Agent, Agent.id == Action.agent_id)
        .options(defer(Action.answer), defer(Action.baseline), defer(Action.current))
        .where(*conditions)
        .order_by(Action.seq)
    )
    known: dict[tuple[str, str | None], Facts] = {}

    def page(tx: Session, after: int) -> list[_Logged]:
        found = []
        for action, state, claimed_at, undone, model in tx.execute(query.where(Action.seq > after).limit(_PAGE)).all():
            if (action.agent_id, model) not in known:
                grant = replace(agent_by_id(tx, action.agent_id).grant, halted=None)
                known[action.agent_id, model] = Facts(grant=grant, trust=sampling.trust_in(tx, action.agent_id, model))
            found.append(_Logged(action, state, claimed_at, undone, known[action.agent_id, model]))
        return found

    seq = 0
    while rows := db.read_now(page, seq):
        yield from rows
        seq = rows[-1].action.seq


def _pay(policy: Policy, logged: _Logged, disposition: Disposition, accounts: Accounts) -> None:
    """A call that would run pays as proposed. One that would wait pays only if it really was sent, as it was sent."""
    action = logged.action
    if disposition == "run" and action.execution_status not in _HAD_NO_EFFECT:
        accounts.pay(_charges(policy, action, _as_proposed(action)), action.created_at)
    elif disposition in ("review", "draft") and action.execution_status in _SENT:
        accounts.pay(_charges(policy, action, action.arguments or {}), logged.claimed_at or action.updated_at)


def _charges(policy: Policy, action: Action, arguments: JsonObject) -> list[Charge]:
    tool = ToolName.parse(action.tool or "")
    if not (policy.budgets and policy.can_have(tool)):
        return []
    types = decide(policy, Call(tool, arguments, local=action.local), Facts()).types
    return charges_of(policy, types, arguments, action.tenant, action.agent_id)


def _as_proposed(action: Action) -> JsonObject:
    return (action.arguments if action.original_arguments is None else action.original_arguments) or {}


def _disposition_then(action: Action, arrived: State) -> Disposition:
    if action.reason.code.startswith("spot_check"):  # No policy would repeat a chance draw.
        return "run"
    return "read" if action.reason.code == "read" else "draft" if action.draft else _ARRIVED[arrived]


def _disposition_now(policy: Policy, action: Action, facts: Facts, accounts: Accounts) -> Disposition | None:
    """Returns None if what decided it then would decide it again."""
    code, tool = action.reason.code, ToolName.parse(action.tool) if action.tool else None
    if tool:
        if not policy.can_have(tool):
            return "deny"
        arguments = _as_proposed(action)
    elif (spec := policy.actions.get(action.action_type or "")) is None or spec.tool:
        return "deny"
    else:
        arguments = action.content if isinstance(action.content, dict) else {"text": action.content}
    overruns = accounts.overruns(_charges(policy, action, arguments), action.created_at)
    facts = replace(facts, contexts=contexts_of(action), overruns=overruns, overheard=bool(action.conversation_id))
    then = replace(
        facts, playbook=action.playbook, read_only_hint=code == "read", rejected_before=code == "rejected_before"
    )
    outcome = decide(policy, Call(tool, arguments, action.confidence, action.action_type, action.local), then).outcome
    overruled = outcome >= Outcome.ASK and action.execution_status is not State.DENIED
    return DISPOSITIONS[outcome] if code in _REPLAYABLE or overruled else None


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
