"""Counts for the overview. The worker fills them in from the start of the log."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import where

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "tallies",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("quarter", sa.Integer(), nullable=False),
        sa.Column("counted_as", sa.Text(), nullable=False),
        sa.Column("actions", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("tenant", "quarter", "counted_as", name="pk_tallies"),
    )
    op.execute("INSERT INTO bookmarks VALUES ('tallies', 0)")
    op.create_index("ix_actions_decisions", "actions", ["tenant", "decided_at"], **where("decided_at IS NOT NULL"))
