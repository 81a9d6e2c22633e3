"""The tables of this package."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from sayso.core.caller import Scope
from sayso.db.base import Base
from sayso.db.columns import Serial, word


class Note(Base):
    __tablename__ = "notes"
    __table_args__ = (Index("ix_notes_in_place", "tenant", "scope", "owner_id", "seq"),)

    seq: Mapped[int] = mapped_column(Serial, primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    tenant: Mapped[str]
    scope: Mapped[Scope] = mapped_column(word(Scope))
    owner_id: Mapped[str]
    author: Mapped[str]
    created_at: Mapped[datetime]
    text: Mapped[str]
