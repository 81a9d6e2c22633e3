"""Whether a policy fits the tools that its upstreams really have."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass

from sayso.base.errors import Invalid, suggest
from sayso.base.values import Json, JsonObject
from sayso.policy.arguments import BrokenSchema, check_arguments
from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.findings import Finding, Place
from sayso.policy.model import ActionType, Policy, Read, ToolName
from sayso.policy.scope import is_read
from sayso.policy.served_names import served_names
from sayso.policy.verdict import Misfit, Reason

OWN_TOOLS = (
    "sayso_get_action",
    "sayso_list_actions",
    "sayso_cancel_action",
    "sayso_connect",
    "sayso_deliver",
    "sayso_remember",
    "sayso_recall",
)
"""The names that Sayso's own tools have on /mcp."""

_GUARDS = {"match", "rules", "subject", "record", "group", "target", "failed_when", "idempotency_argument"}
"""The keys of an action type that can fail open. A read that does not fit its tool fails, and so stops the call."""

# The last two arms step over string literals. A name before `(` is a method, such as `args.size()`.
_ARGUMENT = re.compile(
    r"""(?<![\w.])args(?:\.\??(\w+)\b(?!\s*\()|\[\??["']([^"']+)["']\])|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
)


@dataclass(frozen=True)
class ToolFacts:
    schema: JsonObject
    read_only_hint: bool = False

    @property
    def arguments(self) -> JsonObject:
        return self.schema.get("properties") or {}

    @property
    def is_plain(self) -> bool:
        """`arguments` has all that the schema declares."""
        return not self.schema.keys() & {"$ref", "allOf", "anyOf", "oneOf", "if", "patternProperties"}

    @property
    def is_closed(self) -> bool:
        return self.is_plain and self.schema.get("additionalProperties") is False

    def lacks(self, argument: str) -> bool:
        return self.is_plain and argument not in self.arguments


Listings = Mapping[str, Mapping[str, ToolFacts]]
"""The tools of each upstream that answered. Nothing is said about the others."""


def misfits(policy: Policy, listings: Listings, reserved: Iterable[str] = ()) -> Iterator[Finding]:
    """`reserved` are the names that Sayso's own tools have on /mcp."""
    for upstream, tools in listings.items():
        for index, name in enumerate(policy.upstreams[upstream].reads or ()):
            yield from _unknown(("upstreams", upstream, "reads", index), ToolName(upstream, name), listings)
        untyped = [
            name
            for name, facts in tools.items()
            if not policy.types_of(tool := ToolName(upstream, name)) and not is_read(policy, tool, facts.read_only_hint)
        ]
        if untyped:
            message = f"these writes have no action type, so they are tier 3: {', '.join(untyped)}."
            yield Finding(("upstreams", upstream), message, "note")
    yield from _collisions(policy, listings, reserved)
    for name, spec in policy.actions.items():
        if spec.tool:
            yield from _of_type(policy, name, spec, listings)


@dataclass(frozen=True)
class Misfits:
    """Where the policy in force does not fit one upstream, which was down when it was checked or has changed since."""

    messages: list[str]
    without_tool: dict[str, str]
    """The action types whose tool is missing, each with that tool's name."""
    by_tool: dict[str, str]
    """For a tool that is there, what is wrong with one of its types."""

    def of_calls(self, tool: str, first_seen: Container[str], *, unchanged: bool) -> Misfit | None:
        """Why this tool's calls need a person, if they do.

        A tool that was never there is misspelt, so its type may be meant for any other. One that was there and has
        gone can only have been replaced by a tool that is new or has changed.
        """
        types = tuple(name for name, lost in self.without_tool.items() if not unchanged or lost not in first_seen)
        if types:
            fault = f"The policy's {types[0]} is for a tool {self.without_tool[types[0]]!r}, which this upstream lacks"
            message = f"{fault}. Its rules may have been meant for this call, so a person must approve it."
        elif tool in self.by_tool:
            message = f"The policy does not fit this tool, so a person must approve it. {self.by_tool[tool]}"
        else:
            return None
        return Misfit(Reason(code="misfit", message=message), types)


def misfits_of(policy: Policy, upstream: str, tools: Mapping[str, ToolFacts]) -> Misfits:
    found = Misfits([], {}, {})
    for finding in misfits(policy, {upstream: tools}, OWN_TOOLS) if upstream in policy.upstreams else ():
        if finding.level != "error":
            continue
        place = [str(step) for step in finding.place]
        found.messages.append(message := f"{'.'.join(place)}: {finding.message}")
        if place[0] == "actions":
            tool = ToolName.parse(policy.actions[place[1]].tool or "").name
            if place[2] == "tool":
                found.without_tool[place[1]] = tool
            elif place[2] in _GUARDS:
                found.by_tool.setdefault(tool, message)
    return found


def is_relied_on_as_read(policy: Policy, tool: ToolName, read_only_hint: bool) -> bool:
    """Whether it would be called with no approval: by an agent, or as a pre-check, context or `verify`."""
    return (tool.upstream in policy.upstreams and is_read(policy, tool, read_only_hint)) or any(
        policy.tool_of(read, ToolName.parse(spec.tool or "")) == tool
        for spec in policy.actions.values()
        for read in spec.reads.values()
    )


def _unknown(place: Place, tool: ToolName, listings: Listings) -> Iterator[Finding]:
    if (tools := listings.get(tool.upstream)) is not None and tool.name not in tools:
        yield Finding(place, f"{tool.upstream} has no tool {tool.name!r}.{_choices(tool.name, tools)}")


def _choices(wrong: str, names: Iterable[str]) -> str:
    return suggest(wrong, names) or f" It has: {', '.join(names) or 'none'}."


def _collisions(policy: Policy, listings: Listings, reserved: Iterable[str]) -> Iterator[Finding]:
    def share_a_tenant(one: str, other: str) -> bool:
        first, second = (policy.upstreams[name].only_for if name in listings else None for name in (one, other))
        return first is None or second is None or not set(first).isdisjoint(second)

    owners = {name: ["Sayso itself"] for name in reserved}
    for upstream, tools in listings.items():
        shared: dict[str, list[str]] = {}
        for served in served_names(policy.upstreams[upstream], tools).values():
            earlier = owners.setdefault(served, [])
            if owner := next((one for one in earlier if share_a_tenant(one, upstream)), None):
                shared.setdefault(owner, []).append(served)
            earlier.append(upstream)
        for owner, names in shared.items():
            message = f"{owner} also serves {', '.join(names)}, so agents cannot call this upstream's."
            yield Finding(("upstreams", upstream), f"{message} Give it a `prefix`, such as {upstream}_.")


def _of_type(policy: Policy, name: str, spec: ActionType, listings: Listings) -> Iterator[Finding]:
    place, tool = ("actions", name), ToolName.parse(spec.tool or "")
    yield from _unknown((*place, "tool"), tool, listings)
    facts = listings.get(tool.upstream, {}).get(tool.name)
    for within, read in spec.reads.items():
        yield from _of_read(policy, (*place, *within), read, policy.tool_of(read, tool), facts, listings)
    if spec.undo:
        yield from _unknown((*place, "undo", "tool"), policy.tool_of(spec.undo, tool), listings)
    if facts is None:
        return
    if (filled := spec.idempotency_argument) and facts.lacks(filled):
        message = f"{tool} has no argument {filled!r}, so it would not drop a repeat."
        yield Finding((*place, "idempotency_argument"), message + _choices(filled, facts.arguments))
    for where, source in _expressions(policy, name, spec):
        for argument in filter(facts.lacks, _arguments_in(source)):
            if facts.is_closed:
                yield Finding(where, f"{tool} has no argument {argument!r}.{_choices(argument, facts.arguments)}")
            elif hint := suggest(argument, facts.arguments):
                yield Finding(where, f"{tool} declares no argument {argument!r}.{hint}", "warning")


def _of_read(
    policy: Policy, place: Place, read: Read, tool: ToolName, write: ToolFacts | None, listings: Listings
) -> Iterator[Finding]:
    yield from _unknown((*place, "tool"), tool, listings)
    if (facts := listings.get(tool.upstream, {}).get(tool.name)) is None:
        return
    reads = policy.upstreams[tool.upstream].reads
    if not (facts.read_only_hint or tool.name in (reads or ())):
        fix = f"Name a tool that only reads, or list this one in upstreams.{tool.upstream}.reads if it is one."
        yield Finding((*place, "tool"), f"{tool} is not a read, and it would be called with no approval. {fix}")
    for required in facts.schema.get("required") or ():
        if required not in read.arguments:
            fix = f"Add it, as in {{{required}: args.{required}}}."
            yield Finding((*place, "arguments"), f"{tool} needs the argument {required!r}. {fix}")
    for argument, source in read.arguments.items():
        where = (*place, "arguments", argument)
        if facts.lacks(argument) and (facts.is_closed or facts.arguments):
            message = f"{tool} has no argument {argument!r}.{_choices(argument, facts.arguments)}"
            yield Finding(where, message, "error" if facts.is_closed else "warning")
        elif why := _wrong_value(argument, source, facts, write):
            yield Finding(where, f"`{source}` does not fit {tool}: {why}")


def _wrong_value(argument: str, source: str, read: ToolFacts, write: ToolFacts | None) -> str | None:
    """Only a constant, or a bare `args.x`, has a value or a type that is known before a call is made."""
    wanted = read.arguments.get(argument, True)
    if write and (bare := re.fullmatch(r"args\.(\w+)", source)):
        gives, takes = _types(write.arguments.get(bare[1])), _types(wanted)
        if gives and takes and not gives & takes:
            mismatch = f"it gives {' or '.join(sorted(gives))}, and the tool takes {' or '.join(sorted(takes))}"
            return f"{mismatch}. Convert it, as with string() or int()."
    try:
        value = evaluate(source)
        check_arguments({"properties": {argument: wanted}}, {argument: value})
    except Invalid as error:
        return str(error).partition("schema. ")[2]
    except (Unevaluable, BrokenSchema):
        pass
    return None


def _types(schema: Json) -> set[str]:
    declared = schema.get("type", []) if isinstance(schema, dict) else []
    return {"number" if one == "integer" else one for one in (declared if isinstance(declared, list) else [declared])}


def _arguments_in(source: str) -> list[str]:
    return [dotted or indexed for dotted, indexed in _ARGUMENT.findall(source) if dotted or indexed]


def _expressions(policy: Policy, name: str, spec: ActionType) -> Iterator[tuple[Place, str]]:
    found: dict[Place, str | None] = {
        (key,): getattr(spec, key) for key in ("match", "subject", "target", "record", "group", "failed_when")
    }
    found |= {("rules", index, "when"): rule.when for index, rule in enumerate(spec.rules)}
    for within, read in spec.reads.items():
        found |= {(*within, "arguments", key): source for key, source in read.arguments.items()}
        found |= {(*within, "watch", index): source for index, source in enumerate(getattr(read, "watch", ()))}
        tests = ("when", "absent_when", "failed_when", "found_when")
        found |= {(*within, key): getattr(read, key, None) for key in tests}
    for label, budget in policy.budgets.items():
        if budget.sum and budget.covers(name):
            yield ("budgets", label, "sum"), budget.sum
    yield from ((("actions", name, *place), source) for place, source in found.items() if source)
    for playbook, entries in policy.playbooks.items():
        if name in entries and (target := entries[name].target):
            yield ("playbooks", playbook, name, "target"), target
