"""The tools that Sayso remembers. It has its first sight of each upstream when it next starts."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "tool_listings",
        sa.Column("upstream", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("first", sa.JSON(), nullable=False),
        sa.Column("latest", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("upstream", "owner", name="pk_tool_listings"),
    )
    op.create_table(
        "accepted_tools",
        sa.Column("upstream", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("shapes", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("upstream", "owner", "tenant", name="pk_accepted_tools"),
    )
