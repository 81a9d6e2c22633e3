"""Corrected copies, reassigned items, the log's untyped tools, and a count of generated requests."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import where

revision = "0024"
down_revision = "0023"

_ANY_GENERATED = "EXISTS (SELECT 1 FROM actions WHERE execution_status = 'generated')"


def upgrade() -> None:
    for name in ("corrects", "correction_id", "relieved"):
        op.add_column("actions", sa.Column(name, sa.Text(), nullable=True))
    op.create_index("ix_actions_untyped", "actions", ["tenant", "tool"], **where("action_type IS NULL"))
    # Generated requests were counted as having run, so the worker counts again from the start of the log.
    op.execute(f"DELETE FROM tallies WHERE {_ANY_GENERATED}")
    op.execute(f"UPDATE bookmarks SET position = 0 WHERE reader = 'tallies' AND {_ANY_GENERATED}")
