"""The HTTP request of an action whose upstream is an OpenAPI service."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("actions", sa.Column("request", sa.JSON()))
