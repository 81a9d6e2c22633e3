"""The hash chain over the action log. docs/audit.md gives its format."""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from typing import NamedTuple, Self

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.errors import Invalid
from sayso.events import log
from sayso.store.database import serialise
from sayso.store.tables import Event, Seal
from sayso.values import Json, JsonObject

REDACTED = "redacted"
"""The type of the event that records a removal, with the new digest of each event that it changed."""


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
    last = tx.execute(select(Seal.position, Seal.hash).order_by(Seal.position.desc()).limit(1)).first()
    return Head(*last) if last else Head()


def is_behind(tx: Session) -> bool:
    return log.has_unplaced(tx) or log.last_position(tx) > head(tx).position


def seal_page(tx: Session) -> int:
    """Chain the next page of the log, and return how many events that was."""
    log.place(tx)
    serialise(tx, "seal events")
    previous = head(tx).hash
    events = log.read_after(tx, head(tx).position, with_data=True)
    for event in events:
        salt = new_salt()
        digest = data_digest(salt, event.data)
        previous = link(previous, event, digest)
        tx.add(Seal(position=event.position, salt=salt, data_digest=digest, hash=previous))
    return len(events)


def new_salt() -> str:
    """Once a value is removed its salt goes too, so that the old digest cannot be used to test guesses."""
    return secrets.token_hex(16)


def data_digest(salt: str, data: JsonObject) -> str:
    return _sha256([salt, data])


def header(event: Event) -> JsonObject:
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


def link(previous: str, event: Event, digest: str) -> str:
    return _sha256([previous, header(event), digest])


def data_is_intact(tx: Session, event: Event, seal: Seal) -> bool:
    """As it was sealed, or as a later redaction says that it left it."""
    digest = data_digest(seal.salt, event.data)
    if digest == seal.data_digest:
        return True
    later = select(Event.data).where(Event.action_id == event.action_id, Event.type == REDACTED, Event.id > event.id)
    return any(data.get("digests", {}).get(str(event.id)) == digest for data in tx.scalars(later))


def sealed_after(tx: Session, position: int) -> Sequence[tuple[Seal, Event | None]]:
    query = select(Seal, Event).outerjoin(Event, Event.position == Seal.position).where(Seal.position > position)
    return [(seal, event) for seal, event in tx.execute(query.order_by(Seal.position).limit(log.PAGE_WITH_DATA))]


def _sha256(value: Json) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
