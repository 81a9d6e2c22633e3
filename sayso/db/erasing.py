"""Removing what is left of overwritten values from the database's own files."""

from sqlalchemy.exc import OperationalError

from sayso.db.database import Database


def erase_old_versions(db: Database, table: str) -> bool:
    """Returns False if another connection was in the way. It blocks, and on SQLite it rewrites the whole file."""
    with db.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        try:
            if db.engine.name != "sqlite":
                connection.exec_driver_sql(f"VACUUM FULL {table}")
                return True
            connection.exec_driver_sql("VACUUM")
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
        except OperationalError:
            return False
