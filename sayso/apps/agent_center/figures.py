"""The Agent Center's figures."""

from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from sayso.apps.runs.states import RunState, Trigger
from sayso.apps.runs.tables import Run
from sayso.apps.runs.traces import calls_not_done
from sayso.base.clock import now
from sayso.base.wire import Wire
from sayso.core.agent_settings import AgentType, Lifecycle
from sayso.core.caller import Caller
from sayso.core.identity import records
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.policy.model import Policy
from sayso.policy.summary import title_of

_DAYS = 30


class Capability(Wire):
    title: str
    actions: int


class RecentRun(Wire):
    id: str
    agent_id: str
    agent: str
    status: RunState
    calls_not_done: int
    trigger: Trigger
    created_at: datetime


class Center(Wire):
    days: int
    """The span that runs, cost, hours and capabilities are counted over."""
    active_agents: int
    """Those that are enabled."""
    by_type: dict[AgentType, int]
    """Leaving out the archived."""
    archived: int
    runs: int
    success_rate: float | None
    cost: float
    """US dollars."""
    unpriced_runs: int
    """Runs of a model whose price is not known, which `cost` leaves out."""
    hours_saved: float | None
    """From each type's `minutes_saved`. Null when the policy sets none."""
    top_capabilities: list[Capability]
    """What agents got done most."""
    recent_runs: list[RecentRun]


def center(tx: Session, person: Caller, policy: Policy) -> Center:
    since = now() - timedelta(days=_DAYS)
    agents = {agent.id: agent for agent in tx.scalars(records.of_tenant(person.tenant))}
    current = Counter(agent.settings.type for agent in agents.values() if agent.lifecycle is not Lifecycle.ARCHIVED)

    recent = [Run.tenant == person.tenant, Run.created_at >= since]
    runs = Counter(dict(tx.execute(select(Run.state, func.count()).where(*recent).group_by(Run.state)).all()))
    judged = runs[RunState.COMPLETED] + runs[RunState.FAILED]
    latest = select(Run).where(*recent).order_by(Run.created_at.desc()).limit(8)

    succeeded = Action.execution_status.in_([State.EXECUTED, State.GENERATED, State.NOT_APPLICABLE])
    tally = select(Action.action_type, Action.tool, func.count()).group_by(Action.action_type, Action.tool)
    done = tx.execute(
        tally.where(Action.tenant == person.tenant, Action.created_at >= since, succeeded, ~Action.administrative)
    ).all()
    minutes = {name: spec.minutes_saved for name, spec in policy.actions.items() if spec.minutes_saved is not None}
    return Center(
        days=_DAYS,
        active_agents=sum(agent.lifecycle is Lifecycle.ENABLED for agent in agents.values()),
        by_type={kind: current[kind] for kind in AgentType},
        archived=len(agents) - current.total(),
        runs=runs.total(),
        success_rate=runs[RunState.COMPLETED] / judged if judged else None,
        cost=tx.scalar(select(func.sum(Run.cost)).where(*recent)) or 0,
        unpriced_runs=tx.scalar(select(func.count()).where(*recent, Run.cost.is_(None))) or 0,
        hours_saved=sum(minutes.get(kind or "", 0) * count for kind, _, count in done) / 60 if minutes else None,
        top_capabilities=[
            Capability(title=title_of(policy, kind, tool), actions=count)
            for kind, tool, count in sorted(done, key=lambda row: -row[2])[:5]
        ],
        recent_runs=[
            RecentRun(
                id=run.id,
                agent_id=run.agent_id,
                agent=agents[run.agent_id].principal.name,
                status=run.state,
                calls_not_done=calls_not_done(tx, run),
                trigger=run.trigger,
                created_at=run.created_at,
            )
            for run in tx.scalars(latest)
            if run.agent_id in agents
        ],
    )
