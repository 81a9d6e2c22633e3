"""Making the worker go over settled actions again when the policy's `redact` has changed.

An action's `policy_redacted` says that it is done. A marker for each tool, kept with the consumers' offsets,
says under which settings.
"""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from sayso.base.values import digest
from sayso.core.repository import update_where
from sayso.core.tables import Action, ConsumerOffset, Redaction
from sayso.db.database import Database, advisory_lock
from sayso.policy.model import ActionType, Policy

_PAGE = 500


@dataclass(frozen=True)
class Coverage:
    """The types of one tool, or one type of content, of which some have a `redact`."""

    name: str
    types: dict[str, ActionType]

    @property
    def actions(self) -> ColumnElement[bool]:
        return (Action.tool == self.name) | Action.action_type.in_(self.types)

    @property
    def marker(self) -> str:
        settings = {name: [spec.match, sorted(spec.redact)] for name, spec in self.types.items()}
        return f"redact {digest(self.name)} {digest(settings)}"


def coverages(policy: Policy) -> list[Coverage]:
    by_tool: defaultdict[str, dict[str, ActionType]] = defaultdict(dict)
    for name, spec in policy.actions.items():
        by_tool[spec.tool or name][name] = spec
    return [Coverage(name, types) for name, types in by_tool.items() if any(spec.redact for spec in types.values())]


async def restart_if_changed(db: Database, coverage: Coverage) -> None:
    """The new marker is written last, so a restart that was cut short begins again."""
    if await db.read(lambda tx: tx.get(ConsumerOffset, coverage.marker)):
        return
    await db.write(_replace_marker, coverage, None)
    done = select(Action.seq).where(coverage.actions, Action.policy_redacted, Action.redaction != Redaction.ALL)

    def page_after(tx: Session, seq: int) -> list[int]:
        return list(tx.scalars(done.where(Action.seq > seq).order_by(Action.seq).limit(_PAGE)))

    page = [0]
    while page := await db.read(page_after, page[-1]):
        await db.write(_mark_undone, page)
    await db.write(_replace_marker, coverage, ConsumerOffset(reader=coverage.marker, position=0))


def is_current(tx: Session, coverage: Coverage) -> bool:
    """Returns False if a worker with another policy has taken over. Otherwise none can until this transaction ends."""
    advisory_lock(tx, f"redact {coverage.name}")
    return tx.get(ConsumerOffset, coverage.marker) is not None


def _replace_marker(tx: Session, coverage: Coverage, new: ConsumerOffset | None) -> None:
    advisory_lock(tx, f"redact {coverage.name}")
    tx.execute(delete(ConsumerOffset).where(ConsumerOffset.reader.startswith(f"redact {digest(coverage.name)} ")))
    if new:
        tx.add(new)


def _mark_undone(tx: Session, page: list[int]) -> None:
    update_where(tx, {"policy_redacted": False}, Action.seq.in_(page))
