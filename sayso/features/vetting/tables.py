"""The tables of this package."""

from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base
from sayso.db.columns import Document


class ToolListing(Base):
    __tablename__ = "tool_listings"

    upstream: Mapped[str] = mapped_column(primary_key=True)
    owner: Mapped[str] = mapped_column(primary_key=True)
    """The tenant whose own address or credentials this is for. It is empty for the address that tenants share."""
    first: Mapped[dict[str, str]] = mapped_column(Document)
    latest: Mapped[dict[str, str]] = mapped_column(Document)
    """What a process last saw, so that a command can show it without reaching the upstream."""


class AcceptedTools(Base):
    __tablename__ = "accepted_tools"

    upstream: Mapped[str] = mapped_column(primary_key=True)
    owner: Mapped[str] = mapped_column(primary_key=True)
    tenant: Mapped[str] = mapped_column(primary_key=True)
    """It is empty for what an operator accepted for every tenant."""
    shapes: Mapped[dict[str, str]] = mapped_column(Document)
