"""The tables of this package."""

from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base


class Tally(Base):
    __tablename__ = "tallies"

    tenant: Mapped[str] = mapped_column(primary_key=True)
    quarter: Mapped[int] = mapped_column(primary_key=True)
    """When the actions were proposed, in quarters of an hour since 1970."""
    counted_as: Mapped[str] = mapped_column(primary_key=True)
    actions: Mapped[int]
