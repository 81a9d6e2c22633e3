"""A member's own write must not make the members behind it stale, and an outside write still must.

Their records are read just before and just after its send. The second reading becomes a member's baseline only if the
first matched the old one.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.errors import SaysoError
from sayso.core import record_locks
from sayso.core.events import log
from sayso.core.ports import Candidate
from sayso.core.precheck import Answers, Reader
from sayso.core.repository import lock, update_action
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.db.database import Database
from sayso.features.groups import members
from sayso.policy.gate import how_to_run
from sayso.policy.model import ActionType, ToolName
from sayso.policy.watch import Reading


@dataclass(frozen=True)
class _Later:
    """A later member that has a baseline."""

    action: Action
    spec: ActionType
    reading: Reading | None = None


class Rebaseline:
    def __init__(self, db: Database, reader: Reader, sender: Candidate) -> None:
        self._db, self._reader, self._sender = db, reader, sender
        self._later: list[_Later] = []

    async def records(self) -> list[str]:
        query, policy = members.later(self._sender.action).where(Action.baseline.is_not(None)), self._sender.policy
        records = []
        for member in await self._db.read(lambda tx: tx.scalars(query).all()):
            with suppress(SaysoError):
                if spec := how_to_run(policy, member.call):
                    records.append(record_locks.record_of(policy, member, spec))
                    self._later.append(_Later(member, spec))
        return list(filter(None, records))

    async def before(self) -> None:
        """Keep those whose record is as their baseline says."""
        if not self._later:
            return
        # They were listed before the locks were taken, and the step before may have given them new baselines since.
        query = select(Action).where(Action.id.in_([one.action.id for one in self._later]))
        latest = {member.id: member for member in await self._db.read(lambda tx: tx.scalars(query).all())}
        unedited = [one for one in self._later if latest[one.action.id].revision == one.action.revision]
        self._later = [
            one
            for one in await self._read([replace(one, action=latest[one.action.id]) for one in unedited])
            if (old := one.action.baseline)
            and one.reading
            and old.covers(one.reading.target)
            and old.agrees_with(one.reading)
        ]

    async def after(self, sent: Action) -> Callable[[Session], None]:
        read = await self._read(self._later)

        def store(tx: Session) -> None:
            for one in read:
                member, old, new = lock(tx, one.action.id), one.action.baseline, one.reading
                unsent = member.execution_status in (State.PENDING_APPROVAL, State.QUEUED)
                as_read = member.revision == one.action.revision and member.baseline == old
                if unsent and as_read and old and new and not old.agrees_with(new):
                    update_action(tx, member, {"baseline": new, "version": member.version + 1})
                    log.append(tx, member, "carried_forward", past=sent.id)

        return store

    async def _read(self, later: Sequence[_Later]) -> list[_Later]:
        read, answers = [], Answers()
        for one in later:
            member, tool = one.action, ToolName.parse(one.action.tool or "")
            with suppress(SaysoError):
                reading = await self._reader.reading(member.origin, tool, one.spec, member.arguments or {}, answers)
                read.append(replace(one, reading=reading))
        return read
