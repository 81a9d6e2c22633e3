"""The action log, and what is kept from it."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from sayso.base.values import JsonObject
from sayso.core.states import State
from sayso.db.base import Base, partial_index
from sayso.db.columns import Document, Serial, word


class Event(Base):
    __tablename__ = "events"
    __table_args__ = (partial_index("ix_events_unplaced", "id", where="position IS NULL"),)

    id: Mapped[int] = mapped_column(Serial, primary_key=True)
    position: Mapped[int | None] = mapped_column(BigInteger, unique=True)
    """Its place in commit order. Ids are handed out before commit, so a reader that followed them would skip some."""
    action_id: Mapped[str] = mapped_column(ForeignKey("actions.id"), index=True)
    tenant: Mapped[str]
    type: Mapped[str]
    actor: Mapped[str | None]
    """A person's or agent's name. None when Sayso itself acted."""
    execution_status: Mapped[State] = mapped_column(word(State))
    revision: Mapped[int]
    at: Mapped[datetime]
    data: Mapped[JsonObject] = mapped_column(Document)


class ConsumerOffset(Base):
    """How far a reader has come through the log."""

    __tablename__ = "bookmarks"

    reader: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(BigInteger)
