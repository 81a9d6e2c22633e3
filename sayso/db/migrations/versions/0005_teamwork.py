"""Groups, routing and votes, undo, budgets, standing approvals and the stop switch."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, where

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("group_key", "undoes", "undo_id", "standing_id", "reviewers"):
        op.add_column("actions", sa.Column(name, sa.Text()))
    for name in ("remind_at", "escalate_at"):
        op.add_column("actions", sa.Column(name, MOMENT))
    op.add_column("actions", sa.Column("voters", sa.JSON(), nullable=False, server_default="{}"))
    for name in ("review", "contexts", "undo_baseline"):
        op.add_column("actions", sa.Column(name, sa.JSON()))
    members = where("group_key IS NOT NULL")
    op.create_index("ix_actions_group_names", "actions", ["agent_id", "group_id", "seq"], **members)
    op.create_index("ix_actions_groups", "actions", ["group_key", "execution_status", "settled_at"], **members)
    op.create_index("ix_actions_undoes", "actions", ["undoes"], **where("undoes IS NOT NULL"))

    op.create_table(
        "spendings",
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("budget", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("amount", sa.Double(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("action_id", "budget", name="pk_spendings"),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_spendings_action_id"),
    )
    op.create_index("ix_spendings_of_account", "spendings", ["account", "at"])
    op.create_index("ix_spendings_of_budget", "spendings", ["budget", "at"])
    op.create_table(
        "standing_approvals",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("agent_id", sa.Text(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("action_type", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.Text()),
        sa.Column("max_uses", sa.Integer(), nullable=False),
        sa.Column("uses", sa.Integer(), nullable=False),
        sa.Column("granted_by", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("expires_at", MOMENT, nullable=False),
        sa.Column("revoked_at", MOMENT),
        sa.PrimaryKeyConstraint("id", name="pk_standing_approvals"),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="fk_standing_approvals_agent_id"),
    )
    op.create_index("ix_standing_approvals_of_agent", "standing_approvals", ["agent_id", "expires_at"])
    op.create_index("ix_standing_approvals_tenant", "standing_approvals", ["tenant"])
    op.create_table(
        "stops",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("stopped_by", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("note", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="pk_stops"),
        sa.UniqueConstraint("tenant", "scope", "target", name="uq_stops_tenant_scope_target"),
    )
    op.create_table(
        "absences",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("delegate", sa.Text(), nullable=False),
        sa.Column("until", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("tenant", "name", name="pk_absences"),
    )
