"""The action log, and what is kept from it."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from sayso.actions.states import State
from sayso.store.columns import Document, Serial, word
from sayso.store.tables.base import Base, partial_index
from sayso.values import JsonObject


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


class Seal(Base):
    """The link of the hash chain for the event at the same position."""

    __tablename__ = "seals"

    position: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    salt: Mapped[str]
    data_digest: Mapped[str]
    hash: Mapped[str]


class Bookmark(Base):
    """How far a reader has come through the log."""

    __tablename__ = "bookmarks"

    reader: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(BigInteger)


class Tally(Base):
    __tablename__ = "tallies"

    tenant: Mapped[str] = mapped_column(primary_key=True)
    quarter: Mapped[int] = mapped_column(primary_key=True)
    """When the actions were proposed, in quarters of an hour since 1970."""
    counted_as: Mapped[str] = mapped_column(primary_key=True)
    actions: Mapped[int]


class Restores(Base):
    """The one row by which Sayso notices that the database went back in time."""

    __tablename__ = "restores"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    checkpoint: Mapped[int] = mapped_column(BigInteger)
    """It rises here first, and is then copied to Temporal. A copy that is ahead of it shows a restore."""
    position: Mapped[int] = mapped_column(BigInteger)
    """How long the log was at that checkpoint."""
    restored_at: Mapped[datetime | None]
