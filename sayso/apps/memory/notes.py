"""Remembering and recalling. A caller reaches only the places that it has been given."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated
from uuid import NAMESPACE_URL, uuid4, uuid5

from pydantic import ConfigDict, Field, StringConstraints
from sqlalchemy import ColumnElement, and_, case, delete, false, func, or_, select
from sqlalchemy.orm import Session

from sayso.apps.memory.index import Index
from sayso.apps.memory.note_set import NoteSet
from sayso.apps.memory.tables import Note
from sayso.base.background import Background
from sayso.base.clock import now
from sayso.base.errors import Forbidden, Invalid, no_such
from sayso.base.values import storable
from sayso.base.wire import Label, Prose, Strict, Wire
from sayso.core.caller import Caller, Place, Scope
from sayso.core.identity import library, records
from sayso.core.identity.library import Team, Workspace
from sayso.db.database import Database, advisory_lock, shared_advisory_lock


class NewNote(Strict):
    text: Annotated[Prose, StringConstraints(min_length=1, max_length=4000)]
    scope: Scope = Scope.PERSONAL
    owner_id: Label | None = None
    """Which workspace, team or agent, if you have several."""


class Recall(Strict):
    query: Annotated[Prose, StringConstraints(max_length=1000)] = ""
    """What you are looking for. With none, the newest notes."""
    scope: Scope | None = None
    owner_id: Label | None = None
    limit: int = Field(10, ge=1, le=100)


class NoteView(Wire):
    model_config = ConfigDict(from_attributes=True)

    id: str
    text: str
    scope: Scope
    owner_id: str
    author: str
    created_at: datetime


class Notes:
    def __init__(self, db: Database, index: Index, background: Background) -> None:
        self._db, self.index, self._background = db, index, background

    async def remember(self, caller: Caller, new: NewNote, key: object = None) -> NoteView:
        """A repeat under the same `key` adds no second note."""
        id = str(uuid4() if key is None else uuid5(NAMESPACE_URL, f"{caller.id} {key!a}"))

        def commit(tx: Session) -> Note:
            shared_advisory_lock(tx, f"library {caller.tenant}")  # Its workspace or team is not deleted meanwhile.
            places = _narrowed(tx, caller, new.scope, new.owner_id)
            if new.scope is Scope.ORGANIZATION and not (caller.is_agent or caller.is_admin):
                raise Forbidden("Only an admin, or an agent that was granted it, writes to the organization's memory.")
            if len(places) > 1:
                raise Invalid(f"Say which with `ownerId`: one of {', '.join(owner for _, owner in places)}.")
            advisory_lock(tx, f"note {id}")
            if (note := tx.scalar(select(Note).filter_by(id=id))) is None:
                note = Note(id=id, tenant=caller.tenant, author=caller.name, created_at=now(), text=new.text)
                note.scope, note.owner_id = places[0]
                tx.add(note)
            return note

        return NoteView.model_validate(await self._db.write(commit))

    async def recall(self, caller: Caller, asked: Recall) -> list[NoteView]:
        """Lists the notes with every word of the query, then the nearest. With no index, it ranks by shared words."""
        words = asked.query.lower().split()[:20]

        def read_places(tx: Session) -> tuple[ColumnElement[bool], list[NoteSet]]:
            within = _within(caller.tenant, _narrowed(tx, caller, asked.scope, asked.owner_id))
            stamps = select(Note.scope, Note.owner_id, func.count(), func.max(Note.created_at)).where(within)
            rows = tx.execute(stamps.group_by(Note.scope, Note.owner_id))
            return within, [_note_set(self._db, caller.tenant, (scope, owner), stamp) for scope, owner, *stamp in rows]

        within, note_sets = await self._db.read(read_places)
        if not note_sets:
            return []
        nearest = await self.index.nearest(note_sets, asked.query, asked.limit) if words else None

        def search(tx: Session) -> list[Note]:
            query = reached = select(Note).where(within)
            if hits := [Note.text.icontains(word, autoescape=True) for word in words]:
                score = sum((case((hit, 1), else_=0) for hit in hits[1:]), case((hits[0], 1), else_=0))
                query = query.where(or_(*hits) if nearest is None else and_(*hits)).order_by(score.desc())
            by_words = tx.scalars(query.order_by(Note.seq.desc()).limit(asked.limit))
            near = {note.id: note for note in tx.scalars(reached.where(Note.id.in_(nearest)))} if nearest else {}
            return list(dict.fromkeys([*by_words, *(near[id] for id in nearest or () if id in near)]))[: asked.limit]

        return list(map(NoteView.model_validate, await self._db.read(search)))

    async def forget(self, person: Caller, note_id: str) -> None:
        await self._db.write(_forget, person, note_id)
        self.unindex([note_id])

    def unindex(self, note_ids: list[str]) -> None:
        if note_ids:
            self._background.spawn(self.index.forget(note_ids))


def count(tx: Session, tenant: str, place: Place) -> int:
    return tx.scalar(select(func.count()).select_from(Note).where(_within(tenant, [place]))) or 0


def forget_all(tx: Session, tenant: str, place: Place) -> list[str]:
    """Returns their ids, for `Notes.unindex`."""
    return list(tx.scalars(delete(Note).where(_within(tenant, [place])).returning(Note.id)))


def _note_set(db: Database, tenant: str, place: Place, stamp: object) -> NoteSet:
    def ids() -> Sequence[str]:
        return db.read_now(lambda tx: tx.scalars(select(Note.id).where(_within(tenant, [place]))).all())

    def texts(wanted: list[str]) -> dict[str, str]:
        return db.read_now(lambda tx: dict(tx.execute(select(Note.id, Note.text).where(Note.id.in_(wanted))).all()))

    return NoteSet(" ".join([tenant, *place]), stamp, ids, texts)


def _forget(tx: Session, person: Caller, note_id: str) -> None:
    note = tx.scalar(select(Note).where(Note.id == storable(note_id), _within(person.tenant, places_of(tx, person))))
    if note is None:
        raise no_such("note", note_id)
    if note.scope is Scope.ORGANIZATION and not person.is_admin:
        raise Forbidden("Only an admin can remove a note of the organization's.")
    tx.delete(note)


def places_of(tx: Session, caller: Caller) -> list[Place]:
    """A person reaches their workspaces and teams, the agents that they manage, and the organization."""
    if caller.is_agent:
        if caller.grant.halted:
            raise Forbidden(f"The agent is {caller.grant.halted}.")
        return list(caller.memory)
    own = library.memberships(tx, caller)
    agents = tx.scalars(records.of_tenant(caller.tenant))
    return [
        *((Scope.PERSONAL, agent.id) for agent in agents if records.may_manage(caller, agent)),
        *(
            (Scope(kind.kind), group.id)
            for kind in (Workspace, Team)
            for group in library.entries(tx, caller.tenant, kind)
            if caller.is_admin or group.id in own
        ),
        (Scope.ORGANIZATION, caller.tenant),
    ]


def _narrowed(tx: Session, caller: Caller, scope: Scope | None, owner_id: str | None) -> list[Place]:
    places = [place for place in places_of(tx, caller) if scope in (None, place[0]) and owner_id in (None, place[1])]
    if not places:
        raise Forbidden(f"You have no access to {'that' if owner_id else 'any'} {scope or 'such'} memory.")
    return places


def _within(tenant: str, places: Sequence[Place]) -> ColumnElement[bool]:
    owners = {scope: [owner for kind, owner in places if kind is scope] for scope in Scope}
    reached = (and_(Note.scope == scope, Note.owner_id.in_(ids)) for scope, ids in owners.items() if ids)
    return and_(Note.tenant == tenant, or_(false(), *reached))
