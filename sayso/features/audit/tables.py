"""The tables of this package."""

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base


class Seal(Base):
    """The link of the hash chain for the event at the same position."""

    __tablename__ = "seals"

    position: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    salt: Mapped[str]
    data_digest: Mapped[str]
    hash: Mapped[str]
