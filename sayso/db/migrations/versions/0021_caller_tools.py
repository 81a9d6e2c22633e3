"""Tools that their caller runs."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("actions", sa.Column("run_by_caller", sa.Boolean(), nullable=False, server_default=sa.false()))
    for name in ("definition", "local"):
        op.add_column("actions", sa.Column(name, sa.JSON(), nullable=True))
