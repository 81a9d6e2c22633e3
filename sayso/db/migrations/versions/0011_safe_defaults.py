"""What an action must remember to keep the promises: its attempts, its destination, warnings, and whose notes."""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import MOMENT, WORD

revision = "0011"
down_revision = "0010"

_JSON = sa.JSON(none_as_null=True)
_ACTIONS = sa.table("actions", sa.column("id"), sa.column("note"), sa.column("notes", _JSON))
_EVENTS = sa.table("events", *map(sa.column, ("id", "action_id", "type", "actor")), sa.column("data", _JSON))
_NOTED = (
    *("approved", "voted", "rejected", "noted", "reviewed", "dismissed"),
    *("resolved_happened", "resolved_not_happened"),
)
_AFTER_AN_UNDONE_STEP = """
    UPDATE actions SET warnings = '{"group": "An earlier step of its group was not done."}'
    WHERE execution_status = 'pending_approval' AND group_key IS NOT NULL AND EXISTS (
        SELECT 1 FROM actions AS earlier
        WHERE earlier.group_key = actions.group_key AND earlier.seq < actions.seq AND earlier.settled_at IS NOT NULL
            AND earlier.execution_status NOT IN ('executed', 'generated')
    )"""


def upgrade() -> None:
    for column in (
        sa.Column("attempts", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("retry_at", MOMENT),
        sa.Column("failure", WORD),
        sa.Column("destination", sa.Text()),
        sa.Column("agent_told", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("may_have_partly_run", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("warnings", _JSON),
        sa.Column("notes", _JSON),
    ):
        op.add_column("actions", column)
    op.execute("UPDATE actions SET may_have_partly_run = true WHERE execution_status = 'failed' AND answer IS NOT NULL")
    op.execute(_AFTER_AN_UNDONE_STEP)
    _attribute_notes()
    op.execute("ALTER TABLE actions DROP COLUMN note")
    op.create_table(
        "restores",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("checkpoint", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("restored_at", MOMENT),
    )
    op.execute("INSERT INTO restores (id, checkpoint, position) VALUES (1, 0, 0)")


def _attribute_notes() -> None:
    """The row had only the latest note. The log has each one, with its author."""
    connection, notes = op.get_bind(), defaultdict(list)
    noted = sa.select(_ACTIONS.c.id).where(_ACTIONS.c.note.is_not(None))
    events = sa.select(_EVENTS).where(_EVENTS.c.action_id.in_(noted), _EVENTS.c.type.in_(_NOTED))
    for event in connection.execute(events.order_by(_EVENTS.c.id)):
        if event.data.get("note"):
            notes[event.action_id].append({"by": event.actor, "step": event.type, "text": event.data["note"]})
    for action_id, latest in connection.execute(noted.add_columns(_ACTIONS.c.note)).all():
        # A note that came with a second vote of the same person was not logged.
        if latest and latest not in [note["text"] for note in notes[action_id]]:
            notes[action_id].append({"by": "A reviewer", "step": "noted", "text": latest})
        connection.execute(sa.update(_ACTIONS).filter_by(id=action_id).values(notes=notes[action_id] or None))
