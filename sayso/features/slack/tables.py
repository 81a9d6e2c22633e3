"""The tables of this package."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from sayso.db.base import Base, partial_index
from sayso.db.columns import Serial


class Message(Base):
    """One item's message in one place. Its text is made when it is sent, so the row holds no contents."""

    __tablename__ = "slack_messages"
    __table_args__ = (
        UniqueConstraint("action_id", "address"),
        Index("ix_slack_messages_posted", "ts", "channel"),
        partial_index("ix_slack_messages_due", "due_at", where="due_at IS NOT NULL"),
    )

    id: Mapped[int] = mapped_column(Serial, primary_key=True)
    action_id: Mapped[str] = mapped_column(ForeignKey("actions.id"))
    address: Mapped[str]
    """Slack's ID of a channel, or of the user who gets it as a direct message."""
    channel: Mapped[str | None]
    ts: Mapped[str | None]
    """With `channel`, it is Slack's name for the message. Both are null until it has been posted."""
    sent: Mapped[str | None]
    """A digest of what the message is known to show."""
    outdated: Mapped[bool]
    """The item has changed since a worker last took this row."""
    tries: Mapped[int]
    due_at: Mapped[datetime | None]


class Pace(Base):
    """Its one row says when any worker may next write to Slack."""

    __tablename__ = "slack_pace"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    until: Mapped[datetime]


class Link(Base):
    """A Slack account that decides as a person. The link is a token of theirs, so that it is revoked as one."""

    __tablename__ = "slack_links"

    slack_user: Mapped[str] = mapped_column(primary_key=True)
    tenant: Mapped[str] = mapped_column(primary_key=True)
    slack_name: Mapped[str]
    token_id: Mapped[str] = mapped_column(ForeignKey("tokens.id"))


class LinkRequest(Base):
    """A Slack account has asked to be linked."""

    __tablename__ = "slack_link_requests"

    digest: Mapped[str] = mapped_column(primary_key=True)
    """This is the digest of the secret in the address that the account was given."""
    slack_user: Mapped[str]
    slack_name: Mapped[str]
    expires_at: Mapped[datetime]
    code_digest: Mapped[str | None]
    opened_with: Mapped[str | None]
    """The token or session of the person who was shown the code."""
