"""The tables of this package."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base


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
