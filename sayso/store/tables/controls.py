"""What people and the policy have put in the way of calls, or taken out of it."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from sayso.store.tables.base import Base


class Spending(Base):
    """What an action costs a budget. It counts while the action is cleared to run, and once it has."""

    __tablename__ = "spendings"
    __table_args__ = (
        Index("ix_spendings_of_account", "account", "at"),
        Index("ix_spendings_of_budget", "budget", "at"),
    )

    action_id: Mapped[str] = mapped_column(ForeignKey("actions.id"), primary_key=True)
    budget: Mapped[str] = mapped_column(primary_key=True)
    account: Mapped[str]
    amount: Mapped[float]
    at: Mapped[datetime]


class StandingApproval(Base):
    __tablename__ = "standing_approvals"
    __table_args__ = (Index("ix_standing_approvals_of_agent", "agent_id", "expires_at"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    tenant: Mapped[str] = mapped_column(index=True)
    agent_id: Mapped[str] = mapped_column(ForeignKey("agents.id"))
    agent: Mapped[str]
    action_type: Mapped[str]
    subject_id: Mapped[str | None]
    max_uses: Mapped[int]
    uses: Mapped[int]
    granted_by: Mapped[str]
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime]
    revoked_at: Mapped[datetime | None]


class Stop(Base):
    __tablename__ = "stops"
    __table_args__ = (UniqueConstraint("tenant", "scope", "target"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    tenant: Mapped[str]
    scope: Mapped[str]
    target: Mapped[str]
    """The agent's id, or the upstream's or tenant's name."""
    name: Mapped[str]
    stopped_by: Mapped[str]
    created_at: Mapped[datetime]
    note: Mapped[str | None]


class Absence(Base):
    """While a person is away, their delegate decides in their name."""

    __tablename__ = "absences"

    tenant: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    delegate: Mapped[str]
    until: Mapped[datetime]
