"""Finding the first event that was changed or removed."""

from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.actions.states import Step
from sayso.actions.transitions import lock
from sayso.audit import chain
from sayso.audit.chain import Head
from sayso.errors import SaysoError
from sayso.events import log
from sayso.store.database import Database
from sayso.store.tables import Action
from sayso.values import JsonObject, same


class Tampered(SaysoError):
    code = "tampered"


def verify(db: Database, kept: Head | None = None) -> Head:
    """The head of an intact chain. `kept` is an earlier head, from somewhere that the database's owner cannot write."""
    reached = Head()
    while (after := db.read_now(_verify_page, reached, kept)) != reached:
        reached = after
    if kept and kept.position > reached.position:
        raise Tampered(f"Event {reached.position + 1} is missing: the kept head is at {kept.position}.")
    seq = 0
    while page := db.read_now(_compare_rows, seq):
        seq = page[-1][0]
        for _, action_id, difference in page:
            # A row that moved between the two reads only seems to differ, so look again while it cannot.
            if difference and (difference := db.write_now(_compare_locked, action_id)):
                raise Tampered(f"Action {action_id} does not agree with its events: {difference}.")
    return reached


def export(db: Database, position: int = 0) -> Iterator[JsonObject]:
    while page := db.read_now(chain.sealed_after, position):
        for seal, event in page:
            if event is None:
                raise Tampered(f"Event {seal.position} is missing.")
            seal_fields = {"salt": seal.salt, "dataDigest": seal.data_digest, "hash": seal.hash}
            yield chain.header(event) | {"data": event.data} | seal_fields
        position = page[-1][0].position


def _verify_page(tx: Session, reached: Head, kept: Head | None) -> Head:
    for seal, event in chain.sealed_after(tx, reached.position):
        if event is None or seal.position != reached.position + 1:
            raise Tampered(f"Event {reached.position + 1} is missing.")
        which = f"Event {seal.position} ({event.type}, action {event.action_id})"
        if chain.link(reached.hash, event, seal.data_digest) != seal.hash or not chain.data_is_intact(tx, event, seal):
            raise Tampered(f"{which} was changed.")
        reached = Head(seal.position, seal.hash)
        if kept and kept.position == reached.position and kept != reached:
            raise Tampered(f"{which} is not the kept head: it, or an event before it, was changed and sealed again.")
    return reached


def _compare_rows(tx: Session, after: int) -> list[tuple[int, str, str | None]]:
    actions = tx.scalars(select(Action).where(Action.seq > after).order_by(Action.seq).limit(log.PAGE_WITH_DATA))
    return [(action.seq, action.id, _difference(tx, action)) for action in actions.all()]


def _compare_locked(tx: Session, action_id: str) -> str | None:
    return _difference(tx, lock(tx, action_id))


def _difference(tx: Session, action: Action) -> str | None:
    """The row is what people are shown, so it must say what the log says."""
    if not (events := log.of_action(tx, action.id)):
        return "it has none"
    if (last := events[-1].execution_status) is not action.execution_status:
        return f"it is {action.execution_status}, and they end with {last}"
    edits = [event.data.get("after") for event in events if event.type == Step.EDITED]
    if not same(action.arguments, edits[-1] if edits else events[0].data.get("arguments")):
        return "its arguments were changed"
    return None if same(action.content, events[0].data.get("content")) else "its content was changed"
