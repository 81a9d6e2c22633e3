"""The tables of this package."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base
from sayso.db.columns import Model, Serial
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
