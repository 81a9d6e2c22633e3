"""The shape of each upstream's tools at first sight, and the changes that have been accepted since."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from sayso.base.values import JsonObject, map_leaves, storable
from sayso.core import administrative
from sayso.core.caller import Caller
from sayso.db.database import advisory_lock
from sayso.features.vetting.tables import AcceptedTools, ToolListing
from sayso.policy.model import Policy
from sayso.upstreams.shapes import Shapes, ToolChange

EVERY_TENANT = ""


class Source(NamedTuple):
    """A source says whose tools these are.

    The address is no part of it, so a new port or version does not start afresh.
    """

    upstream: str
    owner: str = EVERY_TENANT
    """The tenant, if it has an address or credentials of its own."""

    @classmethod
    def of(cls, policy: Policy, upstream: str, tenant: str) -> "Source":
        return cls(upstream, EVERY_TENANT if policy.override(upstream, tenant) is None else tenant)


@dataclass
class Known:
    first: Shapes
    accepted: dict[str, Shapes]
    """The keys are tenants."""

    def shape_for(self, tenant: str, tool: str) -> str | None:
        layers = (self.accepted.get(tenant, {}), self.accepted.get(EVERY_TENANT, {}), self.first)
        return next((layer[tool] for layer in layers if tool in layer), None)


def record(tx: Session, source: Source, shapes: Shapes) -> Known:
    """Stores a listing. Of several processes that see an upstream for the first time, one has the first sight."""
    _lock(tx, source)
    if (listing := tx.get(ToolListing, source)) is None:
        tx.add(listing := ToolListing(**source._asdict(), first=shapes))
    listing.latest = shapes
    return Known(listing.first, accepted(tx, source))


def accepted(tx: Session, source: Source) -> dict[str, Shapes]:
    return {row.tenant: row.shapes for row in tx.scalars(select(AcceptedTools).filter_by(**source._asdict()))}


def latest(tx: Session, source: Source) -> tuple[Known, Shapes] | None:
    listing = tx.get(ToolListing, source)
    return (Known(listing.first, accepted(tx, source)), listing.latest) if listing else None


def accept(tx: Session, source: Source, tenant: str, shapes: Shapes) -> None:
    """Accepts for one tenant, or for `EVERY_TENANT`, which replaces what each had accepted for those tools."""
    _lock(tx, source)
    rows = {row.tenant: row for row in tx.scalars(select(AcceptedTools).filter_by(**source._asdict()))}
    if tenant == EVERY_TENANT:
        for row in rows.values():
            row.shapes = {tool: shape for tool, shape in row.shapes.items() if tool not in shapes}
    if tenant in rows:
        rows[tenant].shapes = rows[tenant].shapes | shapes
    else:
        tx.add(AcceptedTools(**source._asdict(), tenant=tenant, shapes=shapes))


def log_accepted(tx: Session, admin: Caller, upstream: str, changes: dict[str, ToolChange], version: str) -> None:
    for tool, change in changes.items():
        shown: JsonObject = {"tool": f"{upstream}.{tool}", **change.model_dump()}
        shown = map_leaves(shown, lambda leaf: storable(leaf) if isinstance(leaf, str) else leaf)
        administrative.log_done(tx, admin, administrative.Alteration("accept_tool", shown["tool"], {}, shown), version)


def forget(tx: Session, upstream: str) -> None:
    for table in (ToolListing, AcceptedTools):
        tx.execute(delete(table).filter_by(upstream=upstream))


def _lock(tx: Session, source: Source) -> None:
    advisory_lock(tx, f"tools {source.upstream} {source.owner}")
