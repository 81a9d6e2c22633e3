"""Making a guarding read again, and telling a change from what differs at every read anyway."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import TypeVar

from sayso.base.errors import shorten
from sayso.base.offload import runner_for
from sayso.base.values import JsonObject, same
from sayso.core.precheck import Reader, ReadRefused
from sayso.core.trail.guards import GuardingRead
from sayso.policy.model import ActionType, ToolName
from sayso.policy.trail.differences import Change, Difference, Place, differences, one_for_each_field
from sayso.policy.trail.names import name_of
from sayso.policy.trail.results import seen_in
from sayso.policy.trail.watching import Watch
from sayso.policy.trail.writes import Write

T = TypeVar("T")
Noise = Collection[tuple[str, str]]
"""The tool and the field of each mark."""

_PROBES = 2
"""A value is noise if it differs again at each of this many further reads. One could meet a real change."""
CLOCK_TICK_SECONDS = 1.05


class Rereads:
    """The answers to guarding reads at one moment, which several calls can share. One read is in flight at a time."""

    def __init__(self, reader: Reader, tenant: str, spec: ActionType) -> None:
        self._reader, self._tenant, self._spec = reader, tenant, spec
        self._answers: defaultdict[str, dict[int, JsonObject]] = defaultdict(dict)
        self._one_at_a_time = asyncio.Lock()

    async def answer(self, guard: GuardingRead, number: int = 0) -> JsonObject:
        """Raises `ReadFailed`, also for an answer that reports an error other than that there is no such record."""
        async with self._one_at_a_time:
            if number not in (made := self._answers[guard.call]):
                name = ToolName.parse(guard.tool)
                answer = (
                    await self._reader.masked(self._tenant, name, guard.arguments, self._spec, "guarding read")
                ).wire
                if (seen := await runner_for(answer)(seen_in, answer)).failed:
                    raise ReadRefused(
                        f"The guarding read {name} answered with an error: {shorten(seen.error or '', 1000)}"
                    )
                made[number] = answer
            return made[number]

    async def checked(self, guard: GuardingRead, write: Write, noise: Noise) -> GuardingRead:
        """The guard with its `current` answer, and its `changes` since the baseline."""
        latest, watch = await self.answer(guard), guard.watch(write)
        if (baseline := guard.baseline) is None:
            return guard.model_copy(update={"current": latest, "changes": []})
        varying: set[Place] = set()

        async def between(before: JsonObject, now: JsonObject) -> list[Difference]:
            found = await runner_for(before, now)(_differences, watch, before, now)
            marked = (
                one for one in found if (guard.tool, one.field_of_any_entry) in noise and _may_be_noise(watch, one)
            )
            ignored = varying | {one.place for one in marked}
            return [one for one in found if one.place not in ignored]

        async def still_differing(places: set[Place], number: int) -> set[Place]:
            nonlocal latest
            before, latest = latest, await self.answer(guard, number)
            return places & {one.place for one in await between(before, latest)}

        found = await between(baseline, latest)
        suspects = {one.place for one in found if _may_be_noise(watch, one)}
        if suspects:
            for number in range(1, _PROBES + 1):
                suspects = suspects and await still_differing(suspects, number)
            varying |= suspects
            found = await between(baseline, latest)
        if clocks := {one.place for one in found if one.is_clock and _may_be_noise(watch, one)}:
            if _PROBES + 1 not in self._answers[guard.call]:
                await asyncio.sleep(CLOCK_TICK_SECONDS)
            varying |= await still_differing(clocks, _PROBES + 1)
            found = await between(baseline, latest)
        changes = [_change(watch, one) for one in one_for_each_field(found)]
        return guard.model_copy(update={"current": latest, "changes": changes})


async def each(work: Callable[[GuardingRead], Awaitable[T]], guards: Iterable[GuardingRead]) -> list[T]:
    """Does the work for all guards at once, so that they wait for a clock's tick together."""
    results = await asyncio.gather(*map(work, guards), return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return [result for result in results if not isinstance(result, BaseException)]


def _differences(watch: Watch, before: JsonObject, now: JsonObject) -> list[Difference]:
    return [] if same(before, now) else list(differences(watch.of(seen_in(before)), watch.of(seen_in(now))))


def _may_be_noise(watch: Watch, one: Difference) -> bool:
    """Neither a whole record nor a field that the call sets ever is, however often it changes."""
    is_whole = one.word is None and (not one.field or str(one.path[-1]).endswith("]"))
    return not is_whole and not watch.sets(name_of(one.path))


def _change(watch: Watch, one: Difference) -> Change:
    can_mark = one.field[-1:] not in ("", "]") and _may_be_noise(watch, one)
    return Change(
        field=one.field, before=one.before, now=one.now, noise_field=one.field_of_any_entry if can_mark else None
    )
