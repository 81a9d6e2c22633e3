"""A run as people read it: its turns, calls, actions, tokens, cost, duration and outcome."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal

from pydantic import Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session, defer

from sayso.apps.runs import control, script
from sayso.apps.runs.states import RunState, Trigger
from sayso.apps.runs.tables import Run, RunStep
from sayso.apps.runs.turns import NOT_GRANTED
from sayso.base.clock import now
from sayso.base.errors import Invalid
from sayso.base.values import Json, JsonObject
from sayso.base.wire import Label, Page, Strict, Wire
from sayso.core.caller import Caller
from sayso.core.identity import library, records
from sayso.core.states import DONE, UNSETTLED, State
from sayso.core.tables import Action, Agent
from sayso.core.temporal.contract import run_workflow_id


class StepView(Wire):
    number: int
    kind: Literal["model", "tool"]
    text: str | None
    """What the model said."""
    tool: str | None
    arguments: JsonObject | None
    result: Json
    """What the agent was told."""
    is_error: bool
    not_granted: bool
    """The model asked for a tool that the agent does not have. Nothing was called, and there is no action."""
    action_id: str | None
    """Null for a read."""
    execution_status: State | None
    input_tokens: int | None
    output_tokens: int | None
    cost: float | None
    started_at: datetime
    ended_at: datetime | None


class Trace(Wire):
    id: str
    agent_id: str
    workspace_id: str | None
    status: RunState
    trigger: Trigger
    started_by: str | None
    paused_by: str | None
    """Null if it is paused only because its agent is."""
    task: str
    model: str | None
    notice: str | None
    """Says so when a rule-based agent ran in place of a model."""
    output: str | None
    error: str | None
    calls_not_done: int
    """Its calls that were refused, failed or were not sent. A run can complete although it got nothing done."""
    turns: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    """US dollars. Null when the model's price is not known."""
    duration_seconds: float
    """From start to end or to now, waiting included."""
    redacted: bool
    withheld: bool
    """It used its owner's own account, so its output and the contents of its steps are shown only to the owner."""
    workflow_url: str | None
    created_at: datetime
    ended_at: datetime | None
    steps: list[StepView]


class TraceListing(Strict):
    steps: bool = True
    """False leaves each trace's steps out."""
    limit: int = Field(10, ge=1, le=50)
    cursor: Label | None = None


class Traces:
    def __init__(self, workflow_url: Callable[[str], str | None]) -> None:
        self._workflow_url = workflow_url

    def one(self, tx: Session, person: Caller, run_id: str) -> Trace:
        run = control.get(tx, person, run_id)
        return self._trace_of(tx, person, tx.get_one(Agent, run.agent_id), run, with_steps=True)

    def page(self, tx: Session, person: Caller, agent_id: str, listing: TraceListing) -> Page[Trace]:
        agent, memberships = records.get_for_use(tx, person, agent_id), library.memberships(tx, person)
        query = select(Run).filter_by(agent_id=agent.id).order_by(Run.seq.desc()).limit(listing.limit + 1)
        if cursor := listing.cursor:
            if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 19):
                raise Invalid("cursor must be the `nextCursor` of the previous page.")
            query = query.where(Run.seq < int(cursor))
        runs = tx.scalars(query).all()
        shown = [run for run in runs[: listing.limit] if control.may_read(person, agent, run, memberships)]
        return Page(
            items=[self._trace_of(tx, person, agent, run, with_steps=listing.steps) for run in shown],
            next_cursor=str(runs[listing.limit - 1].seq) if runs[listing.limit :] else None,
        )

    def _trace_of(self, tx: Session, person: Caller, agent: Agent, run: Run, *, with_steps: bool) -> Trace:
        steps = _steps(tx, run) if with_steps else []
        stored = {name: getattr(run, name) for name in Trace.model_fields.keys() & Run.__mapper__.attrs.keys()}
        if withheld := run.personal and person.name != agent.created_by:
            stored["output"] = None
            steps = [step.model_copy(update=dict.fromkeys(("text", "arguments", "result"))) for step in steps]
        return Trace(
            **stored,
            withheld=withheld,
            status=run.state,
            calls_not_done=calls_not_done(tx, run),
            notice=None if run.model else script.NOTICE,
            duration_seconds=((run.ended_at or now()) - run.created_at).total_seconds(),
            workflow_url=self._workflow_url(run_workflow_id(run.id)),
            steps=steps,
        )


def calls_not_done(tx: Session, run: Run) -> int:
    ended_undone = Action.execution_status.not_in([*UNSETTLED, *DONE, State.NOT_APPLICABLE])
    calls = select(func.count()).select_from(RunStep).outerjoin(Action, Action.id == RunStep.action_id)
    return (
        tx.scalar(calls.where(RunStep.run_id == run.id, RunStep.tool.is_not(None), RunStep.is_error | ended_undone))
        or 0
    )


def _steps(tx: Session, run: Run) -> list[StepView]:
    stored = StepView.model_fields.keys() & RunStep.__mapper__.attrs.keys()
    query = select(RunStep, Action.execution_status).outerjoin(Action, Action.id == RunStep.action_id)
    rows = tx.execute(query.where(RunStep.run_id == run.id).options(defer(RunStep.messages)).order_by(RunStep.number))
    return [
        StepView(
            **{name: getattr(step, name) for name in stored},
            kind="tool" if step.tool else "model",
            not_granted=step.is_error and step.result == NOT_GRANTED,
            execution_status=state,
        )
        for step, state in rows
    ]
