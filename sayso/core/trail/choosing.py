"""Which of an agent's reads guard a call."""

from collections.abc import Mapping, Sequence

from sayso.base.values import JsonObject, digest, map_leaves
from sayso.core.tables import Read
from sayso.core.trail.guards import GuardingRead
from sayso.policy.model import ToolName
from sayso.policy.trail.explaining import found_in, traceable
from sayso.policy.trail.names import as_id, leaves
from sayso.policy.trail.results import Seen, seen_in
from sayso.policy.trail.scope import Scope, scope_of
from sayso.policy.trail.watching import Watch
from sayso.policy.trail.writes import Write
from sayso.upstreams.masks import MASK

MOST_OF_RECORDS, MOST_OF_LISTS = 50, 10
MOST_GUARDS = MOST_OF_RECORDS + MOST_OF_LISTS

Schemas = Mapping[str, JsonObject]
"""The input schema of each tool whose reads can be repeated, by its full name."""


def choose(write: Write, schemas: Schemas, reads: Sequence[Read]) -> list[GuardingRead]:
    """`reads` are oldest first. Reads of the record itself come before lists, and then the newest come first."""
    latest: dict[str, tuple[Read, Seen | None]] = {}
    for read in reversed(reads):
        if (
            read.tool in schemas
            and not _has_mask(read.arguments)
            and (call := digest(read.tool, read.arguments)) not in latest
        ):
            seen = seen_in(read.answer) if read.answer else None
            if not (seen and seen.failed):
                latest[call] = read, seen
    found = [
        GuardingRead(
            tool=read.tool, arguments=read.arguments, scope=scope, at=read.at, read_id=read.id, baseline=read.answer
        )
        for read, seen in latest.values()
        if (scope := scope_for(write, read.tool, schemas[read.tool], read.arguments, seen))
    ]
    of_records = [guard for guard in found if guard.scope.is_of_a_record][:MOST_OF_RECORDS]
    guarded = {id for guard in of_records for id in guard.scope.ids}
    others = [
        guard.model_copy(update={"scope": guard.scope.model_copy(update={"may_leave": True})})
        if guard.scope.named and guarded.issuperset(guard.scope.named)
        else guard
        for guard in found
        if not guard.scope.is_of_a_record
    ]
    return of_records + others[:MOST_OF_LISTS]


def scope_for(write: Write, tool: str, schema: JsonObject, arguments: JsonObject, seen: Seen | None) -> Scope | None:
    """Returns None if nothing of the read counts. Without its result, only its arguments can tell."""
    name = ToolName.parse(tool).name
    if (scope := scope_of(write, name, schema, arguments, seen and seen.result)) is None:
        return None
    if seen is None:
        return scope if scope.is_of_a_record else None
    watched = (watch := Watch(write, name, scope)).of(seen)
    return scope.with_found(watch.named, watched) if watched else None


def repointed(guard: GuardingRead, before: JsonObject, after: JsonObject) -> JsonObject:
    """The read's arguments, with each id that an edit has replaced in the call replaced in the same way."""
    now = dict(leaves(after))
    gone = {id for ids in guard.scope.identity.values() for id in ids} - set(map(as_id, now.values()))
    replaced = {id: now[path] for path, leaf in leaves(before) if (id := as_id(leaf)) in gone and as_id(now.get(path))}

    def replace(leaf: object) -> object:
        new = replaced.get(as_id(leaf) or "", leaf)
        return as_id(new) if isinstance(leaf, str) and new is not leaf else new

    return {name: map_leaves(value, replace) for name, value in guard.arguments.items()}


def sources_of(arguments: JsonObject, reads: Sequence[Read]) -> dict[str, str]:
    """For each id, address and date of the arguments that a result has, the latest such read. Errors do not count."""
    wanted, sources = {value for _, value in traceable(arguments)}, dict[str, str]()
    for read in reversed(reads):
        if wanted and read.answer and (seen := seen_in(read.answer)).error is None:
            sources |= dict.fromkeys(found_in([seen.result, seen.beside], wanted), read.id)
            wanted -= sources.keys()
    return sources


def _has_mask(arguments: JsonObject) -> bool:
    """A read that lost a credential or a redacted value from its arguments cannot be made again."""
    return any(isinstance(leaf, str) and MASK in leaf for _, leaf in leaves(arguments))
