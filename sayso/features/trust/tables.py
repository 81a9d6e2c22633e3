"""The tables of this package."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base, partial_index
from sayso.db.columns import Model, Serial
from sayso.features.trust.conditions.learning import Condition
from sayso.policy.earned import Promotion


class Sample(Base):
    """One call as it arrived. Its verdict is its action's."""

    __tablename__ = "samples"
    __table_args__ = (Index("ix_samples_of_agent", "agent_id", "action_type", "spot_check", "seq"),)

    seq: Mapped[int] = mapped_column(Serial, ForeignKey("actions.seq"), primary_key=True, autoincrement=False)
    agent_id: Mapped[str]
    action_type: Mapped[str]
    """This is the type as it was proposed. An edit can change the action's."""
    model: Mapped[str | None]
    meets: Mapped[float]
    """Its confidence, rounded down to a threshold that can be recommended."""
    cleared: Mapped[bool]
    """Its confidence was enough for it to run by itself."""
    shadow: Mapped[bool]
    spot_check: Mapped[bool]
    shown: Mapped[bool]
    """The gate sent it to a person."""
    weight: Mapped[float | None]
    """`Tally` explains this and `blind_below`. It is null if no threshold would have let the call run."""
    blind_below: Mapped[float]
    suggestion_id: Mapped[str | None]
    """The accepted suggestion that let it run, or would have but for a spot check."""


class TrustLevel(Base):
    """With no row, or one that is neither promoted nor demoted, the policy's threshold holds."""

    __tablename__ = "trust_levels"

    agent_id: Mapped[str] = mapped_column(ForeignKey("agents.id"), primary_key=True)
    action_type: Mapped[str] = mapped_column(primary_key=True)
    promotion: Mapped[Promotion | None] = mapped_column(Model(Promotion))
    demoted: Mapped[bool]
    watched_after: Mapped[int] = mapped_column(Serial)
    """Only later calls can demote it."""
    evidence_after: Mapped[int] = mapped_column(Serial)
    """Only later calls can promote it: those before a demotion were made by an agent that has since changed."""
    action_id: Mapped[str] = mapped_column(ForeignKey("actions.id"))
    """The last change, in the log."""
    changed_by: Mapped[str | None]
    """It is null when Sayso itself acted."""
    changed_at: Mapped[datetime]


class Suggestion(Base):
    """One guess. It is stored since its bound holds only if it never changes, whatever is redacted or undone later."""

    __tablename__ = "suggestions"
    __table_args__ = (
        Index("ix_suggestions_of_agent", "agent_id", "action_type"),
        partial_index("ix_suggestions_in_force", "agent_id", where="accepted_at IS NOT NULL AND ended_at IS NULL"),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    agent_id: Mapped[str] = mapped_column(ForeignKey("agents.id"))
    action_type: Mapped[str]
    model: Mapped[str | None]
    denies: Mapped[bool]
    round: Mapped[int] = mapped_column(Serial)
    """The `seq` after which its round began: at the last acceptance, revocation or demotion."""
    number: Mapped[int]
    share: Mapped[float]
    """Of `delta`. It is 0, with no `condition`, if nothing was worth trying."""
    condition: Mapped[Condition | None] = mapped_column(Model(Condition))
    learned_until: Mapped[int] = mapped_column(Serial)
    """Only later calls are evidence."""
    checked_until: Mapped[int] = mapped_column(Serial)
    """The calls up to this one that it covers are in `covered_calls`."""
    tool: Mapped[str]

    max_error: Mapped[float | None]
    """This and `delta` are the bound under which it was accepted."""
    delta: Mapped[float | None]
    evidence: Mapped[str | None]
    """What the admin was shown."""
    accepted_by: Mapped[str | None]
    accepted_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    changed_after: Mapped[int | None] = mapped_column(Serial)
    """The `seq` of the log's entry for its acceptance or, later, its end."""


class CoveredCall(Base):
    __tablename__ = "covered_calls"

    suggestion_id: Mapped[str] = mapped_column(ForeignKey("suggestions.id"), primary_key=True)
    seq: Mapped[int] = mapped_column(Serial, primary_key=True, autoincrement=False)
