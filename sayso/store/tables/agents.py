"""Agents, what they refer to, their runs and their memory."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from sayso.agents.settings import AgentSettings, Lifecycle
from sayso.identity.caller import Scope
from sayso.runs.states import RunState, Trigger
from sayso.store.columns import Document, Model, Serial, word
from sayso.store.tables.base import Base, partial_index
from sayso.store.tables.identity import Principal
from sayso.values import Json, JsonObject


class Agent(Base):
    """Its name, tenant and playbook are its principal's."""

    __tablename__ = "agents"
    __table_args__ = (partial_index("ix_agents_unscheduled", "id", where="scheduled_version IS NOT NULL"),)

    id: Mapped[str] = mapped_column(ForeignKey("principals.id"), primary_key=True)
    principal: Mapped[Principal] = relationship(lazy="joined", innerjoin=True)
    lifecycle: Mapped[Lifecycle] = mapped_column(word(Lifecycle))
    version: Mapped[int]
    """Rises with every change. A claim commits only under the version that was judged."""
    scheduled_version: Mapped[int | None]
    """The version that Temporal's Schedule was last made to match. Null if the agent never had a schedule."""
    due_after: Mapped[datetime | None]
    """Its schedule's times up to this one have had their turn, or came before the schedule was set or resumed."""
    created_by: Mapped[str | None]
    """Its owner's name. Null for an agent that came with its first token."""
    updated_at: Mapped[datetime]
    tier_3_tools: Mapped[list[str] | None] = mapped_column(Document)
    """Those that an admin granted. Null when an admin chose its tools, which grants them all."""
    settings: Mapped[AgentSettings] = mapped_column(Model(AgentSettings))


class Entry(Base):
    """A workspace, team, persona, skill, template or MCP server."""

    __tablename__ = "entries"
    __table_args__ = (UniqueConstraint("kind", "tenant", "name"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    tenant: Mapped[str]
    kind: Mapped[str]
    name: Mapped[str]
    created_by: Mapped[str]
    created_at: Mapped[datetime]
    updated_at: Mapped[datetime]
    body: Mapped[JsonObject] = mapped_column(Document)


class Run(Base):
    __tablename__ = "runs"
    __table_args__ = (
        UniqueConstraint("agent_id", "idempotency_key"),
        Index("ix_runs_of_agent", "agent_id", "seq"),
        Index("ix_runs_over_time", "tenant", "created_at"),
        partial_index("ix_runs_sweep", "sweep_at", where="sweep_at IS NOT NULL"),
    )

    seq: Mapped[int] = mapped_column(Serial, primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    tenant: Mapped[str]
    agent_id: Mapped[str] = mapped_column(ForeignKey("agents.id"))
    workspace_id: Mapped[str | None]
    trigger: Mapped[Trigger] = mapped_column(word(Trigger))
    started_by: Mapped[str | None]
    idempotency_key: Mapped[str | None]
    model: Mapped[str | None]
    """Null when `script` runs instead."""
    script: Mapped[str | None]
    state: Mapped[RunState] = mapped_column(word(RunState))
    paused_by: Mapped[str | None]
    """Set when the run itself was paused, and not only its agent."""
    step_count: Mapped[int] = mapped_column(default=0)
    turns: Mapped[int] = mapped_column(default=0)
    input_tokens: Mapped[int] = mapped_column(Serial, default=0)
    output_tokens: Mapped[int] = mapped_column(Serial, default=0)
    cost: Mapped[float | None]
    """US dollars. Null when the model's price is not known."""
    redacted: Mapped[bool] = mapped_column(default=False)
    sweep_at: Mapped[datetime | None]
    created_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    task: Mapped[str]
    output: Mapped[str | None]
    error: Mapped[str | None]


class RunStep(Base):
    """A model's turn, or one tool call. A call is stored before it is made, and its number is its idempotency key."""

    __tablename__ = "run_steps"

    run_id: Mapped[str] = mapped_column(ForeignKey("runs.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    tool: Mapped[str | None]
    """Its name on /mcp. Null for a model's turn."""
    call_id: Mapped[str | None]
    action_id: Mapped[str | None]
    is_error: Mapped[bool] = mapped_column(default=False)
    input_tokens: Mapped[int | None]
    output_tokens: Mapped[int | None]
    cost: Mapped[float | None]
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    text: Mapped[str | None]
    arguments: Mapped[JsonObject | None] = mapped_column(Document)
    result: Mapped[Json | None] = mapped_column(Document)
    messages: Mapped[str | None]
    """What this turn added to the conversation, as Pydantic AI's JSON."""


class Note(Base):
    __tablename__ = "notes"
    __table_args__ = (Index("ix_notes_in_place", "tenant", "scope", "owner_id", "seq"),)

    seq: Mapped[int] = mapped_column(Serial, primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    tenant: Mapped[str]
    scope: Mapped[Scope] = mapped_column(word(Scope))
    owner_id: Mapped[str]
    author: Mapped[str]
    created_at: Mapped[datetime]
    text: Mapped[str]


class Cancellation(Base):
    """An agent has given up on an MCP request that another API process may have."""

    __tablename__ = "cancellations"

    seq: Mapped[int] = mapped_column(Serial, primary_key=True)
    request: Mapped[str]
    """A digest of its token's, session's and own ids."""
    at: Mapped[datetime]
