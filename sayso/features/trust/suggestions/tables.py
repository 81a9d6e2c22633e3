"""The tables of this package."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base, partial_index
from sayso.db.columns import Model, Serial
from sayso.features.trust.suggestions.learning import Condition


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
