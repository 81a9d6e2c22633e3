"""The tables of this package."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base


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
