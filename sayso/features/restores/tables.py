"""The tables of this package."""

from datetime import datetime

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base


class Restores(Base):
    """The one row by which Sayso notices that the database went back in time."""

    __tablename__ = "restores"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    checkpoint: Mapped[int] = mapped_column(BigInteger)
    """It rises here first, and is then copied to Temporal. A copy that is ahead of it shows a restore."""
    position: Mapped[int] = mapped_column(BigInteger)
    """How long the log was at that checkpoint."""
    restored_at: Mapped[datetime | None]
