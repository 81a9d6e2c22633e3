"""Alembic's entry point. `sayso.store.schema` supplies the connection and its transaction."""

from alembic import context

from sayso.store.tables import Base

context.configure(connection=context.config.attributes["connection"], target_metadata=Base.metadata)
context.run_migrations()
