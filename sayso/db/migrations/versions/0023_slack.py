"""Messages in Slack, and the accounts that decide there."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL, where

revision = "0023"
down_revision = "0022"


def _texts(*names: str, nullable: bool = False) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=nullable) for name in names]


def upgrade() -> None:
    op.execute("INSERT INTO bookmarks SELECT 'slack', coalesce(max(position), 0) FROM events")
    op.create_table(
        "slack_messages",
        sa.Column("id", SERIAL, nullable=False),
        *_texts("action_id", "address"),
        *_texts("channel", "ts", "sent", nullable=True),
        sa.Column("outdated", sa.Boolean(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("due_at", MOMENT, nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_slack_messages"),
        sa.UniqueConstraint("action_id", "address", name="uq_slack_messages_action_id_address"),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_slack_messages_action_id"),
    )
    op.create_index("ix_slack_messages_posted", "slack_messages", ["ts", "channel"])
    op.create_index("ix_slack_messages_due", "slack_messages", ["due_at"], **where("due_at IS NOT NULL"))
    op.create_table(
        "slack_pace",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("until", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_slack_pace"),
    )
    op.create_table(
        "slack_links",
        *_texts("slack_user", "tenant", "slack_name", "token_id"),
        sa.PrimaryKeyConstraint("slack_user", "tenant", name="pk_slack_links"),
        sa.ForeignKeyConstraint(["token_id"], ["tokens.id"], name="fk_slack_links_token_id"),
    )
    op.create_table(
        "slack_link_requests",
        *_texts("digest", "slack_user", "slack_name"),
        sa.Column("expires_at", MOMENT, nullable=False),
        *_texts("code_digest", "opened_with", nullable=True),
        sa.PrimaryKeyConstraint("digest", name="pk_slack_link_requests"),
    )
