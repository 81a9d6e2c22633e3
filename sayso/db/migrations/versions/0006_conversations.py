"""Conversations, their transcripts, and what was proposed in them."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL, where

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("actions", sa.Column("conversation_id", sa.Text()))
    op.add_column("actions", sa.Column("missing", sa.JSON()))
    op.create_index(
        "ix_actions_of_conversation", "actions", ["conversation_id"], **where("conversation_id IS NOT NULL")
    )
    op.create_table(
        "conversations",
        sa.Column("seq", SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("agent_id", sa.Text(), nullable=False),
        sa.Column("agent_name", sa.Text(), nullable=False),
        sa.Column("creator_id", sa.Text(), nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.Column("upstreams", sa.JSON(), nullable=False),
        sa.Column("grouped", sa.Boolean(), nullable=False),
        sa.Column("today", sa.Date(), nullable=False),
        sa.Column("last_number", sa.Integer(), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("planned", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("sweep_at", MOMENT),
        sa.Column("redacted", sa.Boolean(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("ended_at", MOMENT),
        sa.Column("title", sa.Text()),
        sa.Column("problem", sa.Text()),
        sa.Column("context", sa.Text()),
        sa.CheckConstraint("planned <= turns", name="plans_what_was_said"),
        sa.ForeignKeyConstraint(["agent_id"], ["agents.id"], name="fk_conversations_agent_id"),
        sa.ForeignKeyConstraint(["creator_id"], ["principals.id"], name="fk_conversations_creator_id"),
        sa.PrimaryKeyConstraint("seq", name="pk_conversations"),
        sa.UniqueConstraint("id", name="uq_conversations_id"),
    )
    op.create_index("ix_conversations_of_tenant", "conversations", ["tenant", "seq"])
    op.create_index("ix_conversations_sweep", "conversations", ["sweep_at"], **where("sweep_at IS NOT NULL"))
    op.create_table(
        "chunks",
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("turn", sa.Integer()),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("problem", sa.Text()),
        sa.Column("speaker", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["conversation_id"], ["conversations.id"], name="fk_chunks_conversation_id"),
        sa.PrimaryKeyConstraint("conversation_id", "number", name="pk_chunks"),
        sa.UniqueConstraint("conversation_id", "turn", name="uq_chunks_conversation_id_turn"),
    )
    op.create_index("ix_chunks_changed", "chunks", ["conversation_id", "version", "number"])
    op.create_table(
        "heard_calls",
        sa.Column("seq", SERIAL, nullable=False),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("action_id", sa.Text()),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("overruled", sa.Boolean(), nullable=False),
        sa.Column("problem", sa.Text()),
        sa.Column("call", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_heard_calls_action_id"),
        sa.ForeignKeyConstraint(["conversation_id"], ["conversations.id"], name="fk_heard_calls_conversation_id"),
        sa.PrimaryKeyConstraint("seq", name="pk_heard_calls"),
        sa.UniqueConstraint("conversation_id", "key", name="uq_heard_calls_conversation_id_key"),
    )
    op.create_index("ix_heard_calls_action_id", "heard_calls", ["action_id"])
    op.create_index("ix_heard_calls_changed", "heard_calls", ["conversation_id", "version"])
