"""`sayso audit`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cli.options import DataOrDatabase, duration
from sayso.base.errors import Conflict, Invalid, NotFound

if TYPE_CHECKING:
    from sayso.db.database import Database

app = typer.Typer(help="Verify, export and redact the action log.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def verify(
    head: Annotated[str | None, typer.Option(help="An earlier head, kept somewhere else.")] = None,
    data: DataOrDatabase = None,
) -> None:
    """Check the hash chain, and name the first changed or missing event."""
    from sayso.features.audit.chain import Head
    from sayso.features.audit.verify import verify as verify_chain

    kept = None if head is None else Head.parse(head)
    with _sealed(data) as db:
        reached = verify_chain(db, kept)
    print(f"The log is intact: {reached.position:,} events. Its head is {reached}")


@app.command()
def head(data: DataOrDatabase = None) -> None:
    """Print the chain's head. Keep it where the database's owner cannot write."""
    from sayso.features.audit import chain

    with _sealed(data) as db:
        print(db.read_now(chain.head))


@app.command()
def export(
    after: Annotated[int, typer.Option(min=0, max=2**62, help="Start after this position.")] = 0,
    data: DataOrDatabase = None,
) -> None:
    """Write the log as JSON lines, with the hashes."""
    from sayso.features.audit.verify import export as export_chain

    with _sealed(data) as db:
        for line in export_chain(db, after):
            print(json.dumps(line))


@app.command()
def redact(
    field: Annotated[list[str] | None, typer.Option(help="A field's name, at any depth. Repeat it for more.")] = None,
    everything: Annotated[bool, typer.Option("--all-contents", help="Remove all contents, not some fields.")] = False,
    action: Annotated[str | None, typer.Option(help="Only this action.")] = None,
    subject: Annotated[str | None, typer.Option(help="Only actions on this subject.")] = None,
    action_type: Annotated[str | None, typer.Option("--type", help="Only actions of this type.")] = None,
    tenant: Annotated[str | None, typer.Option(help="Only this tenant's actions.")] = None,
    older_than: Annotated[str | None, typer.Option(help="Only actions settled longer ago, such as 90d.")] = None,
    data: DataOrDatabase = None,
) -> None:
    """Remove contents from settled actions, for good. The chain stays valid."""
    from sayso.base.clock import now
    from sayso.base.values import storable
    from sayso.core.tables import Action
    from sayso.features.audit import chain, redaction, traces

    fields = [name.strip() for given in field or () for name in storable(given).split(",") if name.strip()]
    if bool(fields) == everything:
        raise Invalid("Say what to remove: --field NAME, or --all-contents.")
    named = [
        (Action.id, action),
        (Action.subject_id, subject),
        (Action.action_type, action_type),
        (Action.tenant, tenant),
    ]
    conditions = [column == storable(value) for column, value in named if value is not None]
    if older_than is not None:
        conditions.append(Action.settled_at < now() - duration("--older-than", older_than))
    if not conditions:
        raise Invalid("Say which actions: --action, --subject, --type, --tenant or --older-than.")
    seq = matched = changed = 0
    with _sealed(data) as db:
        while page := db.read_now(redaction.settled_matching, seq, *conditions):
            seq, matched = page[-1][0], matched + len(page)
            chain.seal_all(db)
            changed += sum(db.write_now(redaction.redact, id, fields or None) for _, id in page)
        traces.clear(db)
        waiting = db.read_now(redaction.count_unsettled, *conditions)
    if not matched:
        raise NotFound("No settled action matches. One that is open or unknown cannot be redacted.")
    print(f"Removed contents from {changed:,} of the {matched:,} settled actions that match.")
    if waiting:
        raise Conflict(f"{waiting:,} more, still open or unknown, kept their contents. Run this again once they end.")


@contextmanager
def _sealed(folder: Path | None) -> Iterator["Database"]:
    """The database, with whatever no worker has sealed yet added to the chain."""
    from cli.data import database
    from sayso.features.audit import chain

    with database(folder, create=False) as db:
        chain.seal_all(db)
        yield db
