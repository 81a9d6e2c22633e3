"""Suggestions from verdicts."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL, where

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "suggestions",
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("id", "agent_id", "action_type", "tool")),
        *(sa.Column(name, sa.Text(), nullable=True) for name in ("model", "evidence", "accepted_by")),
        *(sa.Column(name, SERIAL, nullable=False) for name in ("round", "learned_until", "checked_until")),
        *(sa.Column(name, sa.Double(), nullable=True) for name in ("max_error", "delta")),
        *(sa.Column(name, MOMENT, nullable=True) for name in ("accepted_at", "ended_at")),
        sa.Column("denies", sa.Boolean(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("share", sa.Double(), nullable=False),
        sa.Column("condition", sa.JSON(), nullable=True),
        sa.Column("changed_after", SERIAL, nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_suggestions"),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="fk_suggestions_agent_id"),
    )
    op.create_index("ix_suggestions_of_agent", "suggestions", ["agent_id", "action_type"])
    in_force = where("accepted_at IS NOT NULL AND ended_at IS NULL")
    op.create_index("ix_suggestions_in_force", "suggestions", ["agent_id"], **in_force)
    op.create_table(
        "covered_calls",
        sa.Column("suggestion_id", sa.Text(), nullable=False),
        sa.Column("seq", SERIAL, nullable=False, autoincrement=False),
        sa.PrimaryKeyConstraint("suggestion_id", "seq", name="pk_covered_calls"),
        sa.ForeignKeyConstraint(["suggestion_id"], ["suggestions.id"], name="fk_covered_calls_suggestion_id"),
    )
    op.add_column("samples", sa.Column("suggestion_id", sa.Text(), nullable=True))
