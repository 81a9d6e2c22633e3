"""Alembic's entry point. `sayso.db.schema` supplies the connection and its transaction."""

from alembic import context

from sayso.db.base import Base

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    # It differs between the two databases, so only its migration declares it.
    include_name=lambda name, *_: not (name or "").startswith("search_index"),
)
context.run_migrations()
