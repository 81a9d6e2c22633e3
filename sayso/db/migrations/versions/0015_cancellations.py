"""Cancellations of MCP requests, on their way from one API process to another."""

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, SERIAL

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "cancellations",
        sa.Column("seq", SERIAL, nullable=False),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("seq", name="pk_cancellations"),
    )
