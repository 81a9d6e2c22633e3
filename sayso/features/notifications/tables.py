"""The tables of this package."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base
from sayso.db.columns import word
from sayso.policy.channels import Occasion


class Notification(Base):
    """One that has yet to be delivered. Its text is made when it is sent, so it holds no contents."""

    __tablename__ = "notifications"
    __table_args__ = (Index("ix_notifications_due", "channel", "due_at"),)

    channel: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    """This is the position of its event in the log."""
    action_id: Mapped[str] = mapped_column(ForeignKey("actions.id"))
    occasion: Mapped[Occasion] = mapped_column(word(Occasion))
    tries: Mapped[int]
    due_at: Mapped[datetime]


class DigestCooldown(Base):
    """A channel that has just had a message gathers the next ones until this."""

    __tablename__ = "lulls"

    channel: Mapped[str] = mapped_column(primary_key=True)
    until: Mapped[datetime]
