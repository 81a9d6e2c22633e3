"""Agents as stored entities, what they refer to, their runs and their notes."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL, WORD, where

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "entries",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_entries"),
        sa.UniqueConstraint("kind", "tenant", "name", name="uq_entries_kind_tenant_name"),
    )
    op.create_table(
        "notes",
        sa.Column("seq", SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("scope", WORD, nullable=False),
        sa.Column("owner_id", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("seq", name="pk_notes"),
        sa.UniqueConstraint("id", name="uq_notes_id"),
    )
    op.create_index("ix_notes_in_place", "notes", ["tenant", "scope", "owner_id", "seq"])
    op.create_table(
        "agents",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("lifecycle", WORD, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("scheduled_version", sa.Integer()),
        sa.Column("created_by", sa.Text()),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("tier_3_tools", sa.JSON()),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["id"], ["principals.id"], name="fk_agents_id"),
        sa.PrimaryKeyConstraint("id", name="pk_agents"),
    )
    op.create_index("ix_agents_unscheduled", "agents", ["id"], **where("scheduled_version IS NOT NULL"))
    op.create_table(
        "runs",
        sa.Column("seq", SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("agent_id", sa.Text(), nullable=False),
        sa.Column("workspace_id", sa.Text()),
        sa.Column("trigger", WORD, nullable=False),
        sa.Column("started_by", sa.Text()),
        sa.Column("idempotency_key", sa.Text()),
        sa.Column("model", sa.Text()),
        sa.Column("script", sa.Text()),
        sa.Column("state", WORD, nullable=False),
        sa.Column("paused_by", sa.Text()),
        sa.Column("step_count", sa.Integer(), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("input_tokens", SERIAL, nullable=False),
        sa.Column("output_tokens", SERIAL, nullable=False),
        sa.Column("cost", sa.Double()),
        sa.Column("redacted", sa.Boolean(), nullable=False),
        sa.Column("sweep_at", MOMENT),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("ended_at", MOMENT),
        sa.Column("task", sa.Text(), nullable=False),
        sa.Column("output", sa.Text()),
        sa.Column("error", sa.Text()),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="fk_runs_agent_id"),
        sa.PrimaryKeyConstraint("seq", name="pk_runs"),
        sa.UniqueConstraint("agent_id", "idempotency_key", name="uq_runs_agent_id_idempotency_key"),
        sa.UniqueConstraint("id", name="uq_runs_id"),
    )
    op.create_index("ix_runs_of_agent", "runs", ["agent_id", "seq"])
    op.create_index("ix_runs_over_time", "runs", ["tenant", "created_at"])
    op.create_index("ix_runs_sweep", "runs", ["sweep_at"], **where("sweep_at IS NOT NULL"))
    op.create_table(
        "run_steps",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("tool", sa.Text()),
        sa.Column("call_id", sa.Text()),
        sa.Column("action_id", sa.Text()),
        sa.Column("is_error", sa.Boolean(), nullable=False),
        sa.Column("input_tokens", sa.Integer()),
        sa.Column("output_tokens", sa.Integer()),
        sa.Column("cost", sa.Double()),
        sa.Column("started_at", MOMENT, nullable=False),
        sa.Column("ended_at", MOMENT),
        sa.Column("text", sa.Text()),
        sa.Column("arguments", sa.JSON()),
        sa.Column("result", sa.JSON()),
        sa.Column("messages", sa.Text()),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="fk_run_steps_run_id"),
        sa.PrimaryKeyConstraint("run_id", "number", name="pk_run_steps"),
    )
    op.add_column("actions", sa.Column("run_id", sa.Text()))
    op.add_column("actions", sa.Column("administrative", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("actions", sa.Column("held", sa.Text()))
    op.create_index("ix_actions_held", "actions", ["tenant"], **where("held IS NOT NULL"))
    op.create_index("ix_actions_of_run", "actions", ["run_id"], **where("run_id IS NOT NULL"))

    _adopt_agents()


def _adopt_agents() -> None:
    """An agent known only by a token keeps all that it could do."""
    settings = {"autonomyLevel": "high", "mcpIds": None, "connectorIds": None}
    columns = ("id", "lifecycle", "version", "updated_at", "settings")
    principals = sa.table("principals", sa.column("id"), sa.column("is_agent", sa.Boolean), sa.column("created_at"))
    values = (
        principals.c.id,
        sa.literal("enabled"),
        sa.literal(1),
        principals.c.created_at,
        sa.literal(settings, sa.JSON),
    )
    agents = sa.table("agents", *map(sa.column, columns))
    op.execute(agents.insert().from_select(columns, sa.select(*values).where(principals.c.is_agent)))
