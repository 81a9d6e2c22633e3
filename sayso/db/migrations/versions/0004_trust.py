"""Earned autonomy: samples and trust levels."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "samples",
        sa.Column("seq", SERIAL, autoincrement=False, nullable=False),
        sa.Column("agent_id", sa.Text(), nullable=False),
        sa.Column("action_type", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=True),
        sa.Column("meets", sa.Double(), nullable=False),
        sa.Column("cleared", sa.Boolean(), nullable=False),
        sa.Column("shadow", sa.Boolean(), nullable=False),
        sa.Column("spot_check", sa.Boolean(), nullable=False),
        sa.Column("shown", sa.Boolean(), nullable=False),
        sa.Column("weight", sa.Double(), nullable=True),
        sa.Column("blind_below", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["seq"], ["actions.seq"], name="fk_samples_seq"),
        sa.PrimaryKeyConstraint("seq", name="pk_samples"),
    )
    op.create_index("ix_samples_of_agent", "samples", ["agent_id", "action_type", "spot_check", "seq"])
    op.create_table(
        "trust_levels",
        sa.Column("agent_id", sa.Text(), nullable=False),
        sa.Column("action_type", sa.Text(), nullable=False),
        sa.Column("promotion", sa.JSON(), nullable=True),
        sa.Column("demoted", sa.Boolean(), nullable=False),
        sa.Column("watched_after", SERIAL, nullable=False),
        sa.Column("evidence_after", SERIAL, nullable=False),
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("changed_by", sa.Text(), nullable=True),
        sa.Column("changed_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="fk_trust_levels_agent_id"),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_trust_levels_action_id"),
        sa.PrimaryKeyConstraint("agent_id", "action_type", name="pk_trust_levels"),
    )
