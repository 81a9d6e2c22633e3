"""The tables of this package."""

from datetime import datetime

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base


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
