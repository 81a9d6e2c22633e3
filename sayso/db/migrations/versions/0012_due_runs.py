"""From when an agent's scheduled times are due."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("agents", sa.Column("due_after", MOMENT))
    op.execute(
        """UPDATE agents SET due_after = coalesce(
            (
                SELECT max(created_at) FROM runs
                WHERE agent_id = agents.id AND runs.trigger = 'schedule' AND created_at > agents.updated_at
            ),
            updated_at
        ) WHERE scheduled_version IS NOT NULL"""
    )
