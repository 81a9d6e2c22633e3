"""The reads around a write: its context and pre-check before it, and `verify` after one that got no answer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sayso.base.clock import now
from sayso.base.errors import Invalid, Unavailable, shorten
from sayso.base.offload import runner_for
from sayso.base.values import JsonObject, digest, storable
from sayso.core.policies import LivePolicy
from sayso.policy.context import Context
from sayso.policy.expressions import Unevaluable, is_true
from sayso.policy.gate import Call, Outcome, Verdict
from sayso.policy.model import ActionType, FurtherRead, Policy, PreCheck, ToolName, WatchedRead
from sayso.policy.observing import OnlyLinked, observe
from sayso.policy.watch import VERSION, Reading, Target, read_arguments, watch_entries
from sayso.upstreams.context import CallContext, Origin
from sayso.upstreams.masks import Masks
from sayso.upstreams.pool import UnknownTool, Upstreams, UpstreamTool
from sayso.upstreams.replies import Answer, Refused
from sayso.upstreams.throttling import UpstreamUnavailable

Answers = dict[str, Answer]
"""Reads that have just been made, for several pre-checks to share."""


class ReadFailed(UpstreamUnavailable):
    code = "pre_check_failed"


class ReadRefused(ReadFailed):
    """The upstream did answer, so asking again is unlikely to help."""


class Reader:
    def __init__(self, policies: LivePolicy, upstreams: Upstreams) -> None:
        self._policies, self._upstreams = policies, upstreams

    @asynccontextmanager
    async def slot(self, origin: Origin, tool: ToolName) -> AsyncIterator[None]:
        """Reads outside an attempt need a place of their own among the upstream's calls."""
        async with (await self._upstreams.get(origin.tenant, tool, origin)).connection.slots.hold(origin.tenant):
            yield

    async def baseline(self, origin: Origin, tool: ToolName, spec: ActionType, args: JsonObject) -> Reading | None:
        """A reading outside an attempt."""
        if spec.pre_check is None:
            return None
        is_callers = (policy := self._policies.current).runs_at_caller(tool)
        async with self.slot(origin, policy.tool_of(spec.pre_check, tool) if is_callers else tool):
            return await self.reading(origin, tool, spec, args)

    async def reading(
        self, origin: Origin, tool: ToolName, spec: ActionType, args: JsonObject, answers: Answers | None = None
    ) -> Reading | None:
        """What the call would overwrite, as of now. None when its type has no pre-check."""
        if (check := spec.pre_check) is None:
            return None
        made, masks = {} if answers is None else answers, self._upstreams.masks_of(origin.tenant, origin.worker)

        async def answer_to(target: Target) -> Answer:
            if (asked := digest(origin.session_key, target.tool, target.arguments)) not in made:
                made[asked] = await self._read(origin, ToolName.parse(target.tool), target.arguments, spec)
            return made[asked]

        first = await runner_for(args)(_target, self._policies.current, tool, check, args)
        answer = await answer_to(first)
        values, needs_version = await runner_for(answer.wire, args)(_observe, check, first, answer, args, masks)
        if values is None and check.also:  # the further reads count though the record is absent
            values = {entry: {"absent": True} for entry in first.watch}
        further_values: dict[str, JsonObject] = {}
        for name, read in check.also.items():
            target, seen = _target(self._policies.current, tool, read, args), None
            if await runner_for(answer.wire, args)(_is_wanted, read, answer, args):
                further = await answer_to(target)
                seen, _ = await runner_for(further.wire, args)(_observe, read, target, further, args, masks)
            for entry in target.watch:
                further_values[_further_entry(name, target, entry)] = _named(name, seen[entry], target) if seen else {}
        whole = first.model_copy(update={"watch": [*first.watch, *further_values], "needs_version": needs_version})
        return Reading(target=whole, values=values and values | further_values, taken_at=now())

    async def contexts(self, origin: Origin, policy: Policy, call: Call, verdict: Verdict) -> tuple[Context, ...]:
        """One for each of the types that has a `context`, with an error in place of a value if it could not be read."""
        contexts, args = [], call.arguments
        # Nothing is read for a call that is denied without it.
        for name in () if verdict.outcome is Outcome.DENY else verdict.types:
            if read := (spec := policy.actions[name]).context:
                tool, found = policy.tool_of(read, ToolName.parse(spec.tool or "")), JsonObject()
                try:
                    answer = await self.masked(origin, tool, read_arguments(read, args), spec, "context")
                    if answer.is_error or (read.failed_when and is_true(read.failed_when, **answer.scope(args))):
                        raise ReadFailed(f"The context {tool} answered with an error: {shorten(answer.text, 1000)}")
                    found = {"value": answer.value, "attachments": answer.attachments}
                except (Unavailable, Unevaluable) as failure:
                    found = {"error": storable(str(failure))}
                contexts.append(Context(action_type=name, tool=str(tool), taken_at=now(), **found))
        return tuple(contexts)

    async def finds_effect(self, origin: Origin, tool: ToolName, spec: ActionType, args: JsonObject) -> bool:
        """False proves nothing: the read may have failed, or the call may be yet to land."""
        if (verify := spec.verify) is None:
            return False
        try:
            answer = await self._read(
                origin, self._policies.current.tool_of(verify, tool), read_arguments(verify, args), spec
            )
            return not answer.is_error and is_true(verify.found_when, **answer.scope(args))
        except (Unavailable, Unevaluable):
            return False

    async def masked(
        self, origin: Origin, name: ToolName, arguments: JsonObject, spec: ActionType, what: str
    ) -> Answer:
        """The answer as an agent would get it. `what` names the read in an error."""
        return self._upstreams.masks_of(origin.tenant, origin.worker).answer(
            await self._read(origin, name, arguments, spec, what)
        )

    async def _read(
        self, origin: Origin, name: ToolName, arguments: JsonObject, spec: ActionType, what: str = "pre-check"
    ) -> Answer:
        """The answer is not masked. Whatever is kept or shown of it must be."""
        try:
            # Asked of the listing first, or a server's "tool not found" could pass for "record not found".
            reader = await self._upstreams.get(origin.tenant, name, origin)
        except UnknownTool as error:
            raise ReadFailed(f"The {what} cannot be read. {error}") from None
        if why := why_not_a_read(reader):
            raise ReadFailed(f"The {what} cannot be read. {why}")
        reply = await reader.channel.read(name.name, arguments, spec.timeout, CallContext(origin))
        if not isinstance(reply, Answer):
            wait = reply.retry_after if isinstance(reply, Refused) else None
            raise ReadFailed(f"The {what} {name} could not be read. {reader.masks.value(reply.why)}", wait)
        return reply


def callers_reading(tool: ToolName, spec: ActionType, values: JsonObject | None) -> Reading | None:
    """What a caller says that it has read. The names are contents, so the entries are their digests."""
    if not values:
        return None
    if spec.pre_check:
        raise Invalid(f"The policy has a pre-check for {tool}, and an action has one baseline. Give no `reading`.")
    entries = {digest(name)[:32]: {name: value} for name, value in values.items()}
    target = Target(tool=str(tool), arguments={}, watch=list(entries), version=VERSION)
    return Reading(target=target, values=entries, taken_at=now())


def target_of(policy: Policy, tool: ToolName, check: PreCheck, arguments: JsonObject) -> Target:
    first = _target(policy, tool, check, arguments)
    further = {name: _target(policy, tool, read, arguments) for name, read in check.also.items()}
    entries = [_further_entry(name, target, entry) for name, target in further.items() for entry in target.watch]
    return first.model_copy(update={"watch": first.watch + entries})


def _target(policy: Policy, tool: ToolName, read: WatchedRead, arguments: JsonObject) -> Target:
    try:
        asked = read_arguments(read, arguments)
    except Unevaluable as error:
        raise Invalid(f"The pre-check cannot tell which record this call changes: {error}.") from None
    watch = watch_entries(read, arguments)
    return Target(tool=str(policy.tool_of(read, tool)), arguments=asked, watch=watch, version=VERSION)


def _further_entry(name: str, target: Target, entry: str) -> str:
    return f"also:{name}:{digest(target.tool, target.arguments)[:16]}:{entry}"


def _observe(
    read: WatchedRead, target: Target, answer: Answer, args: JsonObject, masks: Masks
) -> tuple[dict[str, JsonObject] | None, int]:
    """What each entry sees, or None if the record is absent, and the oldest rules that would have seen as much.

    The entries see the real answer, and what they saw is masked afterwards, so that a mask hides no change.
    """
    scope = answer.scope(args)
    try:
        if _is_absent(read, scope):
            return None, 1
        if answer.is_error or (read.failed_when and is_true(read.failed_when, **scope)):
            said = shorten(masks.value(answer.text), 1000)
            raise ReadRefused(f"The pre-check {target.tool} answered with an error: {said}")
        seen, version = observe(target.watch, scope, answer.wire)
        return {entry: masks.comparable(values) for entry, values in seen.items()}, version
    except Unevaluable as error:
        raise ReadRefused(
            f"The pre-check {target.tool} gave an unexpected result: {masks.value(str(error))}."
        ) from None
    except OnlyLinked as error:
        raise ReadRefused(f"The pre-check {target.tool} {error}") from None


def _is_wanted(read: FurtherRead, first: Answer, args: JsonObject) -> bool:
    try:
        return read.when is None or is_true(read.when, **first.scope(args))
    except Unevaluable:
        return True


def _named(name: str, seen: JsonObject, target: Target) -> JsonObject:
    """A further read's values, by the names shown to people."""
    if len(target.watch) == len(seen) == 1:
        return {name: next(iter(seen.values()))}
    return {f"{name}.{field}": value for field, value in seen.items()}


def why_not_a_read(tool: UpstreamTool) -> str | None:
    """Nobody approves a pre-check, a context or a `verify`, so each must use a tool that is known to only read."""
    if tool.unaccepted:
        return tool.unaccepted.message
    if tool.read_only_hint or tool.name.name in (tool.connection.upstream.reads or ()):
        return None
    return f"{tool.name} is not a read, and it would be called with no approval."


def _is_absent(check: WatchedRead, scope: JsonObject) -> bool:
    try:
        return bool(check.absent_when and is_true(check.absent_when, **scope))
    except Unevaluable:
        return False
