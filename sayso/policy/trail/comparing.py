"""Which differences between two answers of one read are changes, and which are noise."""

from collections.abc import Collection, Iterator

from pydantic import BaseModel

from sayso.base.values import Json, JsonObject, same
from sayso.policy.trail.differences import Difference, Place, differences
from sayso.policy.trail.names import Path, as_id, folded, mentions, name_of, words
from sayso.policy.trail.results import seen_in
from sayso.policy.trail.watching import Watch

_TIMES_THE_READ = {"took", "latency", "elapsed"}
"""Such a number has too few values to differ at every read."""


class Change(BaseModel, frozen=True):
    field: str
    name: str = ""
    """The last name in `field`."""
    before: Json
    now: Json
    noise_field: str | None = None
    """The name under which it can be marked as noise."""


class Comparison:
    """Compares MCP results with a baseline. `marked` has the fields that an admin marked as noise."""

    def __init__(self, watch: Watch, baseline: JsonObject, marked: Collection[str]) -> None:
        self._watch, self._baseline, self._marked = watch, baseline, marked
        self._noise: set[Place] = set()

    def suspects(self, answer: JsonObject, *, clocks: bool = False) -> set[Place]:
        """Where the answer differs from the baseline in a way that may be noise."""
        found = self._between(self._baseline, answer)
        return {one.place for one in found if (one.is_clock or not clocks) and self._may_be_noise(one)}

    def differing(self, places: set[Place], before: JsonObject, now: JsonObject) -> set[Place]:
        return places & {one.place for one in self._between(before, now)}

    def ignore(self, places: set[Place]) -> None:
        self._noise |= places

    def changes(self, answer: JsonObject) -> list[Change]:
        by_field: dict[Path, Difference] = {one.path: one for one in self._between(self._baseline, answer)}
        return list(map(self._change, by_field.values()))

    def _between(self, before: JsonObject, now: JsonObject) -> Iterator[Difference]:
        watch = self._watch
        for one in () if same(before, now) else differences(watch.of(seen_in(before)), watch.of(seen_in(now))):
            has_left_the_page = watch.scope.may_leave and one.now is None and len(one.path) <= 2
            if not (one.place in self._noise or has_left_the_page or self._is_known_noise(one)):
                yield one

    def _is_known_noise(self, one: Difference) -> bool:
        timing = isinstance(one.now, int | float) and not _TIMES_THE_READ.isdisjoint(words(name_of(one.path)))
        return bool(timing or (self._marked and one.field_of_any_entry in self._marked)) and self._may_be_noise(one)

    def _may_be_noise(self, one: Difference) -> bool:
        """Neither a whole record nor a field that the call sets ever is, however often it changes."""
        is_whole = one.word is None and (not one.field or str(one.path[-1]).endswith("]"))
        return not is_whole and not self._watch.sets(name_of(one.path))

    def _change(self, one: Difference) -> Change:
        can_mark = one.field[-1:] not in ("", "]") and self._may_be_noise(one)
        noise_field = one.field_of_any_entry if can_mark else None
        name = name_of(one.path) if one.field else ""
        return Change(field=one.field, name=name, before=one.before, now=one.now, noise_field=noise_field)


def shows(watched: Json, change: Change) -> bool:
    """Whether what counts of another read has the value that a field has changed to."""
    if isinstance(watched, str):
        return watched == change.now or bool((value := as_id(change.now)) and mentions(watched, value))
    if isinstance(watched, list):
        return any(shows(item, change) for item in watched if isinstance(item, dict | list))
    if not isinstance(watched, dict):
        return False
    here = any(folded(field) == folded(change.name) and same(item, change.now) for field, item in watched.items())
    return here or any(shows(item, change) for item in watched.values() if isinstance(item, dict | list))
