"""Principals, tokens, actions, votes, turns, the action log and its seals."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL, WORD, where

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "principals",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_agent", sa.Boolean(), nullable=False),
        sa.Column("playbook", sa.Text()),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_principals"),
        sa.UniqueConstraint("tenant", "name", name="uq_principals_tenant_name"),
    )
    op.create_table(
        "seals",
        sa.Column("position", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("data_digest", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("position", name="pk_seals"),
    )
    op.create_table(
        "actions",
        sa.Column("seq", SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("agent_id", sa.Text(), nullable=False),
        sa.Column("agent_name", sa.Text(), nullable=False),
        sa.Column("playbook", sa.Text()),
        sa.Column("action_type", sa.Text()),
        sa.Column("tool", sa.Text()),
        sa.Column("confidence", sa.Double(), nullable=False),
        sa.Column("subject_id", sa.Text()),
        sa.Column("target_user_id", sa.Text()),
        sa.Column("group_id", sa.Text()),
        sa.Column("idempotency_key", sa.Text()),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("edited_fingerprint", sa.Text()),
        sa.Column("policy_version", sa.Text(), nullable=False),
        sa.Column("trace", sa.Text()),
        sa.Column("redaction", WORD, nullable=False),
        sa.Column("policy_redacted", sa.Boolean(), nullable=False),
        sa.Column("kind", WORD),
        sa.Column("status", WORD),
        sa.Column("urgency", sa.SmallInteger(), nullable=False),
        sa.Column("draft", sa.Boolean(), nullable=False),
        sa.Column("fyi", sa.Boolean(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("decided_by", sa.Text()),
        sa.Column("decided_at", MOMENT),
        sa.Column("attention_since", MOMENT),
        sa.Column("execution_status", WORD, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("outlived_request", sa.Boolean(), nullable=False),
        sa.Column("claim_id", sa.Text()),
        sa.Column("lease_until", MOMENT),
        sa.Column("resendable", sa.Boolean(), nullable=False),
        sa.Column("unanswered", sa.JSON(), nullable=False),
        sa.Column("deferred", sa.Boolean(), nullable=False),
        sa.Column("woken_version", sa.Integer(), nullable=False),
        sa.Column("sweep_at", MOMENT),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("lifetime", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", MOMENT),
        sa.Column("settled_at", MOMENT),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.Column("reason", sa.JSON(), nullable=False),
        sa.Column("reasoning", sa.Text()),
        sa.Column("note", sa.Text()),
        sa.Column("error", sa.Text()),
        sa.Column("arguments", sa.JSON()),
        sa.Column("original_arguments", sa.JSON()),
        sa.Column("content", sa.JSON()),
        sa.Column("baseline", sa.JSON()),
        sa.Column("stale_reading", sa.JSON()),
        sa.Column("answer", sa.JSON()),
        sa.CheckConstraint("execution_status <> 'executing' OR claim_id IS NOT NULL", name="executing_is_claimed"),
        sa.CheckConstraint("(kind IS NULL) = (status IS NULL)", name="items_have_a_status"),
        sa.ForeignKeyConstraint(["agent_id"], ["principals.id"], name="fk_actions_agent_id"),
        sa.PrimaryKeyConstraint("seq", name="pk_actions"),
        sa.UniqueConstraint("id", name="uq_actions_id"),
    )
    op.create_index(
        "ix_actions_attention", "actions", ["tenant", "attention_since"], **where("attention_since IS NOT NULL")
    )
    op.create_index("ix_actions_by_state", "actions", ["execution_status", "tenant"])
    op.create_index("ix_actions_calls", "actions", ["fingerprint", "execution_status", "settled_at"])
    op.create_index("ix_actions_edits", "actions", ["edited_fingerprint"], **where("edited_fingerprint IS NOT NULL"))
    op.create_index(
        "ix_actions_inbox", "actions", ["tenant", "status", "kind", "urgency", "seq"], **where("status IS NOT NULL")
    )
    op.create_index("ix_actions_leases", "actions", ["lease_until"], **where("lease_until IS NOT NULL"))
    op.create_index("ix_actions_log", "actions", ["tenant", "seq"])
    op.create_index("ix_actions_of_agent", "actions", ["agent_id", "execution_status", "settled_at"])
    op.create_index("ix_actions_over_time", "actions", ["tenant", "created_at"])
    op.create_index("ix_actions_sweep", "actions", ["sweep_at"], **where("sweep_at IS NOT NULL"))
    op.create_index(
        "uq_actions_idempotency",
        "actions",
        ["agent_id", "idempotency_key"],
        unique=True,
        **where("idempotency_key IS NOT NULL"),
    )
    op.create_table(
        "tokens",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("principal_id", sa.Text(), nullable=False),
        sa.Column("kind", WORD, nullable=False),
        sa.Column("role", WORD, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("parent_id", sa.Text()),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("expires_at", MOMENT),
        sa.Column("revoked_at", MOMENT),
        sa.ForeignKeyConstraint(["principal_id"], ["principals.id"], name="fk_tokens_principal_id"),
        sa.PrimaryKeyConstraint("id", name="pk_tokens"),
        sa.UniqueConstraint("digest", name="uq_tokens_digest"),
    )
    op.create_index("ix_tokens_principal_id", "tokens", ["principal_id"])
    op.create_table(
        "events",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("position", sa.BigInteger()),
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("actor", sa.Text()),
        sa.Column("execution_status", WORD, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_events_action_id"),
        sa.PrimaryKeyConstraint("id", name="pk_events"),
        sa.UniqueConstraint("position", name="uq_events_position"),
    )
    op.create_index("ix_events_action_id", "events", ["action_id"])
    op.create_index("ix_events_unplaced", "events", ["id"], **where("position IS NULL"))
    op.create_table(
        "turns",
        sa.Column("record", sa.Text(), nullable=False),
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("claim_id", sa.Text(), nullable=False),
        sa.Column("held_until", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_turns_action_id"),
        sa.PrimaryKeyConstraint("record", name="pk_turns"),
    )
    op.create_index("ix_turns_action_id", "turns", ["action_id"])
    op.create_table(
        "votes",
        sa.Column("action_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("principal_id", sa.Text(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["actions.id"], name="fk_votes_action_id"),
        sa.ForeignKeyConstraint(["principal_id"], ["principals.id"], name="fk_votes_principal_id"),
        sa.PrimaryKeyConstraint("action_id", "revision", "principal_id", name="pk_votes"),
    )
