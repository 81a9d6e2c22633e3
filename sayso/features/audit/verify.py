"""Finding the first event that was changed or removed."""

import json
from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.values import JsonObject, same
from sayso.core.events import log
from sayso.core.repository import lock
from sayso.core.states import REWORDINGS, Kind, Step
from sayso.core.tables import Action, Event
from sayso.db.database import Database
from sayso.features.audit import chain
from sayso.features.audit.chain import Head, Tampered
from sayso.features.audit.tables import Seal
from sayso.upstreams.replies import Answer


def verify(db: Database, kept: Head | None = None) -> Head:
    """The head of an intact chain. `kept` is an earlier head, from somewhere that the database's owner cannot write."""
    reached = Head()
    for seal, event in _sealed(db, 0):
        which = f"Event {seal.position} ({event.type}, action {event.action_id})"
        linked = chain.link(reached.hash, event, seal.data_digest) == seal.hash
        if not linked or not db.read_now(chain.data_is_intact, event, seal):
            raise Tampered(f"{which} was changed.")
        reached = Head(seal.position, seal.hash)
        if kept and kept.position == reached.position and kept != reached:
            raise Tampered(f"{which} is not the kept head: it, or an event before it, was changed and sealed again.")
    if kept and kept.position > reached.position:
        raise Tampered(f"Event {reached.position + 1} is missing: the kept head is at {kept.position}.")
    db.read_now(_refuse_strays)
    _compare_rows(db)
    return reached


def export(db: Database, position: int = 0) -> Iterator[JsonObject]:
    for seal, event in _sealed(db, position):
        try:
            sealed = {"proof": json.loads(seal.salt), "dataDigest": seal.data_digest, "hash": seal.hash}
        except ValueError:
            raise Tampered(f"Event {seal.position} was changed: its seal cannot be read.") from None
        yield chain.header(event) | {"data": event.data} | sealed


def _sealed(db: Database, position: int) -> Iterator[tuple[Seal, Event]]:
    most = log.PAGE_WITH_DATA
    while True:
        try:
            page = db.read_now(chain.sealed_after, position, most)
        except chain.UNREADABLE:
            if most == 1:
                raise Tampered(f"Event {position + 1} was changed: it cannot be read.") from None
            most = 1
            continue
        for seal, event in page:
            position += 1
            if event is None or seal.position != position:
                raise Tampered(f"Event {position} is missing.")
            yield seal, event
        if len(page) < most:
            return


def _refuse_strays(tx: Session) -> None:
    if added := tx.scalar(select(Event.action_id).where(Event.position < 1).limit(1)):
        raise Tampered(f"Action {added} has an event that was added outside the chain.")
    has_row = select(Action.id).where(Action.id == Event.action_id).exists()
    if lost := tx.scalar(select(Event.action_id).where(~has_row).order_by(Event.id).limit(1)):
        raise Tampered(f"Action {lost} is missing, though its events are there.")


def _compare_rows(db: Database) -> None:
    def ids_after(tx: Session, seq: int) -> list[tuple[int, str]]:
        query = select(Action.seq, Action.id).where(Action.seq > seq).order_by(Action.seq).limit(log.PAGE)
        return [(seq, id) for seq, id in tx.execute(query)]

    seq = -(2**63)
    while page := db.read_now(ids_after, seq):
        seq = page[-1][0]
        for _, id in page:
            # A row that moved between the two reads only seems to differ, so read it again while it cannot.
            if db.read_now(_compare, id) and (difference := db.write_now(_compare, id, locked=True)):
                raise Tampered(f"Action {id} does not agree with its events: {difference}.")


def _compare(tx: Session, id: str, *, locked: bool = False) -> str | None:
    try:
        return _difference(tx, lock(tx, id) if locked else tx.scalars(select(Action).filter_by(id=id)).one())
    except chain.UNREADABLE:
        return "it cannot be read"


def _difference(tx: Session, action: Action) -> str | None:
    """The row is what people are shown, so it must say what the log says."""
    if not (events := log.of_action(tx, action.id)):
        return "it has none"
    if (last := events[-1].execution_status) is not action.execution_status:
        return f"it is {action.execution_status}, and they end with {last}"
    proposed = events[0]
    edits = [event.data.get("after") for event in events if event.type in REWORDINGS]
    reasons = [event.data["reasoning"] for event in events if "reasoning" in event.data]
    pairs = {
        "tenant": (action.tenant, proposed.tenant),
        "agent": (action.agent_name, proposed.actor),
        "tool": (action.tool, proposed.data.get("tool")),
        "arguments": (action.arguments, edits[-1] if edits else proposed.data.get("arguments")),
        "content": (action.content, proposed.data.get("content")),
        "reasoning": (action.reasoning, reasons[-1] if reasons else None),
    }
    if action.kind is Kind.DECISIONAL and action.decided_by:
        deciders = [event.actor for event in events if event.type in (Step.APPROVED, Step.REJECTED)]
        pairs["reviewer"] = (action.decided_by, deciders[-1] if deciders else None)
    if results := [event.data.get("result") for event in events if event.type == Step.EXECUTED]:
        pairs["result"] = (Answer(action.answer).value if action.answer else None, results[-1])
    return next((f"they differ on its {name}" for name, pair in pairs.items() if not same(*pair)), None)
