"""The hash chain over the action log. docs/reference/audit.md gives its format."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from sayso.base.errors import Invalid, SaysoError
from sayso.base.values import JsonObject
from sayso.core.events import log
from sayso.core.events.consumers import EventHeader
from sayso.core.tables import Event
from sayso.db.database import Database, advisory_lock
from sayso.features.audit.digests import data_digest, new_proof, sha256
from sayso.features.audit.tables import Seal

REDACTED = "redacted"
"""The type of the event that records a removal, with a hash of the new proof of each event that it changed."""
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
"""What reading a row raises when its columns hold something that Sayso never wrote."""

_SEAL = insert(Seal)
_LAST_SEAL = select(Seal.position, Seal.hash).order_by(Seal.position.desc()).limit(1)


class Tampered(SaysoError):
    code = "tampered"


class Head(NamedTuple):
    position: int = 0
    hash: str = "0" * 64

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := re.fullmatch(r"([0-9]{1,18}):([0-9a-f]{64})", text.strip().lower())):
            raise Invalid("A head looks like POSITION:HASH, as `sayso audit head` prints it.")
        return cls(int(parts[1]), parts[2])

    def __str__(self) -> str:
        return f"{self.position}:{self.hash}"


def head(tx: Session) -> Head:
    last = tx.execute(_LAST_SEAL).first()
    return Head(*last) if last else Head()


def unsealed(tx: Session) -> tuple[Head, Sequence[Event]]:
    """The head, and the page of the log that comes after it."""
    reached = head(tx)
    return reached, log.read_after(tx, reached.position, with_data=True)


def seals_for(reached: Head, events: Sequence[Event]) -> list[JsonObject]:
    return link_all(reached.hash, ((event, event.data) for event in events))


def link_all(previous: str, events: Iterable[tuple[Event | EventHeader, JsonObject]]) -> list[JsonObject]:
    """Makes a seal for each event and its data. Call it outside any transaction, as a million values take seconds."""
    seals = []
    for event, data in events:
        proof = new_proof()
        digest = data_digest(data, proof)
        previous = link(previous, event, digest)
        seals.append({"position": event.position, "salt": json.dumps(proof), "data_digest": digest, "hash": previous})
    return seals


def extend(tx: Session, reached: Head, seals: list[JsonObject]) -> None:
    """Nothing is added if another process was quicker."""
    advisory_lock(tx, "seal events")
    if head(tx) == reached:
        tx.connection().execute(_SEAL, seals)


def seal_all(db: Database) -> None:
    """Seals the whole log. It is for commands, which cannot count on a worker to have done it."""
    while db.read_now(log.has_unplaced):
        db.write_now(log.place)
    due = db.read_now(log.last_position)
    try:
        while (page := db.read_now(unsealed))[0].position < due and page[1]:
            db.write_now(extend, page[0], seals_for(*page))
    except UNREADABLE:
        raise Tampered(f"An event after {db.read_now(head).position} was changed: it cannot be read.") from None


def header(event: Event | EventHeader) -> JsonObject:
    return {
        "position": event.position,
        "id": event.id,
        "actionId": event.action_id,
        "tenant": event.tenant,
        "type": event.type,
        "actor": event.actor,
        "executionStatus": str(event.execution_status),
        "revision": event.revision,
        "at": event.at.isoformat(timespec="microseconds"),
    }


def link(previous: str, event: Event | EventHeader, digest: str) -> str:
    return sha256([previous, header(event), digest])


def data_is_intact(tx: Session, event: Event, seal: Seal) -> bool:
    """Whether the data is as it was sealed, but for values whose removal a later event records."""
    later = select(Event.data).where(Event.action_id == event.action_id, Event.type == REDACTED, Event.id > event.id)
    try:
        proof = json.loads(seal.salt)
        return data_digest(event.data, proof) == seal.data_digest and (
            isinstance(proof, str)
            or any(data["proofs"].get(str(event.id)) == sha256(proof) for data in tx.scalars(later))
        )
    except UNREADABLE:
        return False


def sealed_after(tx: Session, position: int, most: int = log.PAGE_WITH_DATA) -> Sequence[tuple[Seal, Event | None]]:
    query = select(Seal, Event).outerjoin(Event, Event.position == Seal.position).where(Seal.position > position)
    return [(seal, event) for seal, event in tx.execute(query.order_by(Seal.position).limit(most))]
