"""The tables of this package."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base
from sayso.db.columns import Serial


class Cancellation(Base):
    """An agent has given up on an MCP request that another API process may have."""

    __tablename__ = "cancellations"

    seq: Mapped[int] = mapped_column(Serial, primary_key=True)
    request: Mapped[str]
    """A digest of its token's, session's and own ids."""
    at: Mapped[datetime]
