"""The text of a starter policy."""

import io
import textwrap
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq

from cli.host_files import ToolFilter, unique_name, upper_name
from cli.known_servers import KNOWN_SERVERS, can_serve
from cli.probe import Probe
from cli.sql_servers import failed_when
from sayso.base.values import Json, JsonObject
from sayso.policy.fit import OWN_TOOLS
from sayso.upstreams.shapes import contradicts_itself

_WIDTH = 110
_NEVER = {"when": "true", "then": "deny", "reason": "This tool is switched off."}
_ASKS_AT_FIRST: JsonObject = {"tier": 2, "max_confidence": 0}
"""Unlike `auto_execute: false`, this does not drop every call once someone changes the tier to 1."""
_HEADER = """\
# Sayso's policy. Reads pass through, and every write waits for a person.
#
#   tier: 1             always runs by itself
#   tier: 2             runs by itself when the agent's confidence is 0.95 or more, and otherwise waits
#   tier: 3             a person always decides, and nothing can loosen that
#   max_confidence: 0   the agent's confidence does not count, so a tier 2 call always waits
#
# As people decide, "Allow more like this" and `sayso suggestions` can let tier 2 calls run. Neither changes this file.
# A write that has no action type here is tier 3. Run `sayso check` after a change.
"""


@dataclass(frozen=True)
class Server:
    name: str
    address: JsonObject
    probe: Probe
    filter: ToolFilter

    @property
    def usable(self) -> Probe:
        """Leaves out the tools that are switched off. No pre-check may use one, as an agent can see what that read."""
        tools = {name: tool for name, tool in self.probe.tools.items() if self.filter.allows(name)}
        return replace(self.probe, tools=tools)

    @property
    def switched_off(self) -> list[str]:
        named = self.filter.never if self.probe.problem else self.probe.tools
        return [name for name in named if name and not self.filter.allows(name)]

    @property
    def contradictory(self) -> list[str]:
        return [name for name, tool in self.usable.tools.items() if contradicts_itself(tool)]

    @property
    def reads(self) -> list[str]:
        return [name for name, facts in self.usable.facts.items() if facts.read_only_hint]

    @property
    def writes(self) -> list[str]:
        return [name for name, facts in self.usable.facts.items() if not facts.read_only_hint]


def prefixes(servers: list[Server], served_already: Collection[str] = ()) -> dict[str, str]:
    """A prefix for each server that shares a tool's name with another, or with Sayso."""
    given: dict[str, str] = {}
    while True:
        served = {one.name: [given.get(one.name, "") + tool for tool in one.probe.tools] for one in servers}
        uses = Counter([*OWN_TOOLS, *served_already, *(tool for tools in served.values() for tool in tools)])
        clashing = [name for name, tools in served.items() if name not in given and any(uses[t] > 1 for t in tools)]
        if not clashing:
            return given
        given |= {name: f"{name}_" for name in clashing}


def starter_policy(servers: list[Server], *, group: bool = False) -> str:
    upstreams, actions = entries(servers, prefixes(servers), set(), group=group)
    return "\n".join([_HEADER, "upstreams:\n" + "\n".join(upstreams), "actions:\n" + "\n".join(actions)])


def entries(
    servers: list[Server], prefix: dict[str, str], names: set[str], *, group: bool = False
) -> tuple[list[str], list[str]]:
    """The text of each upstream, and of each action type. `names` has the types' names that are taken, and grows."""
    upstreams = [_upstream(server, prefix.get(server.name)) for server in servers]
    return upstreams, [text for one in servers for text in _action_types(one, names, one.name in prefix, group)]


def caller_types(tools: dict[str, bool], names: set[str]) -> Iterator[str]:
    """For hosts' own tools, each with whether it is a shell. They always ask, and can be loosened later."""
    for tool, is_shell in tools.items():
        names.add(name := unique_name(upper_name(tool), names))
        spec = {
            "tool": f"caller.{tool}",
            **_ASKS_AT_FIRST,
            "match": "!local.reads" if is_shell else None,
        }
        what = (
            "A host's shell. A command that only reads passes, and any other" if is_shell else "A host's own tool. It"
        )
        yield _entry(name, spec, f"{what} waits for a person.")


def _upstream(server: Server, prefix: str | None) -> str:
    if server.probe.problem:
        about = "It could not be reached, so its writes have no action types yet. `sayso check` lists them."
    elif server.reads:
        about = f"It marks these tools read-only, so they pass through: {', '.join(server.reads)}."
    else:
        about = "It marks no tool read-only. To let one pass through, delete its action type and list it in `reads:`."
    return _entry(server.name, server.address | {"prefix": prefix}, about)


def _action_types(server: Server, names: set[str], prefixed: bool, group: bool) -> Iterator[str]:
    known = KNOWN_SERVERS.get(server.probe.server_name or "")

    def name_for(tool: str) -> str:
        names.add(name := unique_name(upper_name(f"{server.name}_{tool}" if prefixed else tool) or "WRITE", names))
        return name

    for tool in server.writes:
        definition = server.probe.tools[tool]
        spec: JsonObject = {"tool": f"{server.name}.{tool}", **_ASKS_AT_FIRST, "group": '"work"' if group else None}
        spec["failed_when"] = failed_when(server.probe.server_name)
        about = textwrap.shorten((definition.description or "").partition(". ")[0], _WIDTH - 10, placeholder="...")
        if contradicts_itself(definition):
            about = (
                "It is marked both read-only and destructive. If it only reads, delete this and list it in `reads:`."
            )
        if known:
            arguments = definition.input_schema.get("properties", {})
            spec["subject"] = next((f"args.{one}" for one in known.subject if one in arguments), None)
            spec["record"] = f'"{known.record}"'
            if (guard := known.guards.get(tool)) and can_serve(server.usable, tool, guard):
                spec |= {"pre_check": guard.pre_check, "labels": guard.labels}
                about = guard.explanation
        yield _entry(name_for(tool), spec, about)
    for tool in server.switched_off:
        denied = {"tool": f"{server.name}.{tool}", "rules": [_NEVER]}
        yield _entry(name_for(tool), denied, "The host's file switches this tool off, so every call of it is denied.")


def _entry(name: str, settings: JsonObject, about: str) -> str:
    # A server chooses its tools' names and descriptions, and a line break in one would end the comment.
    printable = "".join(character if character.isprintable() else " " for character in about)
    comment = "".join(f"  # {line}\n" for line in textwrap.wrap(printable, _WIDTH, break_on_hyphens=False))
    yaml, text = YAML(), io.StringIO()
    yaml.width = 2**20
    yaml.dump({name: _inline_lists({key: value for key, value in settings.items() if value or value == 0})}, text)
    return comment + textwrap.indent(text.getvalue(), "  ")


def _inline_lists(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _inline_lists(item) for key, item in value.items()}
    if isinstance(value, list):
        value = CommentedSeq(value)
        value.fa.set_flow_style()
    return value
