"""The trail of reads, and the reads that guard an action. Calls that were already waiting have none."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL, where

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("actions", sa.Column("session", sa.Text()))
    op.add_column("actions", sa.Column("guarded", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("actions", sa.Column("reads_complete", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.create_index("ix_actions_guarded", "actions", ["agent_id"], **where("guarded AND settled_at IS NULL"))
    op.create_table(
        "reads",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("agent_id", sa.Text(), nullable=False),
        sa.Column("session", sa.Text()),
        sa.Column("tool", sa.Text(), nullable=False),
        sa.Column("destination", sa.Text(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("in_trail", sa.Boolean(), nullable=False),
        sa.Column("outdated_at", MOMENT),
        sa.Column("policy_redacted", sa.Boolean(), nullable=False),
        sa.Column("redacted", sa.Boolean(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("arguments", sa.JSON(), nullable=False),
        sa.Column("answer", sa.JSON()),
        sa.PrimaryKeyConstraint("id", name="pk_reads"),
    )
    op.create_index("ix_reads_trail", "reads", ["agent_id", "at"], **where("in_trail"))
    op.create_index("ix_reads_past", "reads", ["agent_id", "at"], **where("NOT in_trail"))
    op.create_table(
        "action_reads",
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("read_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("action_id", "read_id", name="pk_action_reads"),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_action_reads_action_id"),
    )
    op.create_index("ix_action_reads_read_id", "action_reads", ["read_id"])
    op.create_table(
        "action_guards",
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("scopes", sa.JSON(), nullable=False),
        sa.Column("guards", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("action_id", name="pk_action_guards"),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_action_guards_action_id"),
    )
    op.create_table(
        "noise_fields",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("action_type", sa.Text(), nullable=False),
        sa.Column("tool", sa.Text(), nullable=False),
        sa.Column("field", sa.Text(), nullable=False),
        sa.Column("marked_by", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_noise_fields"),
        sa.UniqueConstraint(
            "tenant", "action_type", "tool", "field", name="uq_noise_fields_tenant_action_type_tool_field"
        ),
    )
