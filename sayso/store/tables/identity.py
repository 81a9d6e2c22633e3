"""People, agents and their tokens."""

from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from sayso.identity.caller import Role, TokenKind
from sayso.store.columns import word
from sayso.store.tables.base import Base


class Principal(Base):
    """One agent or one person, however many tokens it has."""

    __tablename__ = "principals"
    __table_args__ = (UniqueConstraint("tenant", "name"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    tenant: Mapped[str]
    name: Mapped[str]
    is_agent: Mapped[bool]
    playbook: Mapped[str | None]
    created_at: Mapped[datetime]


class Token(Base):
    __tablename__ = "tokens"

    id: Mapped[str] = mapped_column(primary_key=True)
    principal_id: Mapped[str] = mapped_column(ForeignKey("principals.id"), index=True)
    kind: Mapped[TokenKind] = mapped_column(word(TokenKind))
    role: Mapped[Role] = mapped_column(word(Role))
    digest: Mapped[str] = mapped_column(unique=True)
    parent_id: Mapped[str | None]
    """The token that a browser signed in with. Revoking it signs the browser out."""
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime | None]
    revoked_at: Mapped[datetime | None]
