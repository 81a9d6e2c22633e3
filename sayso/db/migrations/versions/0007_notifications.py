"""Notifications that have yet to be delivered."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, WORD

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "bookmarks",
        sa.Column("reader", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("reader", name="pk_bookmarks"),
    )
    op.execute("INSERT INTO bookmarks SELECT 'notifications', coalesce(max(position), 0) FROM events")
    op.create_table(
        "notifications",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("occasion", WORD, nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("channel", "position", name="pk_notifications"),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_notifications_action_id"),
    )
    op.create_index("ix_notifications_due", "notifications", ["channel", "due_at"])
    op.create_table(
        "lulls",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("until", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("channel", name="pk_lulls"),
    )
