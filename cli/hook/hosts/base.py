"""What the hook needs to know of a host. The defaults are those that most hosts share."""

import json
import os
from abc import ABC, abstractmethod
from typing import ClassVar

from cli.hook.values import Claim, Cleared, JsonObject, Moment, Outcome, Tool

SAYSO = "sayso"
"""The name of Sayso's entry among a host's MCP servers."""
READS = Tool(reads=True)


class Host(ABC):
    name: ClassVar[str]
    events: ClassVar[dict[str, Moment]]
    tools: ClassVar[dict[str, Tool]]
    bookkeeping: ClassVar[frozenset[str]]
    """Tools that touch only the host's own conversation. What a sub-agent then does comes to the hook by itself."""
    scheduling: ClassVar[tuple[str, ...]] = ()
    """Arguments that the host adds to every tool, and that the tool never sees."""
    default_wait: ClassVar[float] = 300

    @abstractmethod
    def server_of(self, event: JsonObject) -> str | None:
        """The MCP server whose tool this is, or None for the host's own. In doubt, it is not Sayso."""

    @abstractmethod
    def outcome(self, event: JsonObject, claim: Claim) -> Outcome:
        """What an event after a tool says."""

    def tool(self, event: JsonObject) -> Tool:
        return self.tools.get(event["tool_name"], Tool()) if self.server_of(event) is None else Tool()

    def is_exempt(self, event: JsonObject) -> bool:
        server = self.server_of(event)
        return server == SAYSO or (server is None and event["tool_name"] in self.bookkeeping)

    def arguments(self, event: JsonObject) -> JsonObject:
        left_out = (*self.tool(event).cosmetic, *self.scheduling)
        return {name: value for name, value in event["tool_input"].items() if name not in left_out}

    def call_id(self, event: JsonObject) -> str:
        """With no id, the call stands for itself: Sayso never lets two identical ones run at once."""
        given = event.get("parent_tool_use_id") or event.get("tool_use_id")
        return given or json.dumps([event["tool_name"], self.arguments(event)], sort_keys=True)

    def spellings(self, event: JsonObject, path: str) -> list[str]:
        """Every path that the host may take this one to mean."""
        return [path, os.path.expanduser(path)]  # noqa: PTH111 (Path's raises for a file that is named ~x)

    def can_apply(self, event: JsonObject, edited: JsonObject) -> bool:
        return True

    def details(self, event: JsonObject) -> JsonObject:
        return {}

    def recorded_outcome(self, claim: Claim) -> Outcome | None:
        """How the call ended, by the host's own records."""
        return None

    def event_is_final(self, claim: Claim) -> bool:
        """Whether the event after the tool says all that the host will ever say."""
        return True

    def is_running(self, turn_end: JsonObject, claim: Claim) -> bool:
        return False

    def deny(self, reason: str) -> JsonObject:
        return before_tool(permissionDecision="deny", permissionDecisionReason=reason)

    @abstractmethod
    def allow(self, cleared: Cleared) -> JsonObject: ...

    def after(self, notice: str) -> JsonObject:
        """The answer after a tool, which is where some hosts take words for the model."""
        return {}


def before_tool(**fields: object) -> JsonObject:
    """An answer in the form that Claude Code and Codex share."""
    given = {name: value for name, value in fields.items() if value not in (None, "")}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **given}} if given else {}


def text_of(value: object) -> str:
    """The text of an MCP result or of its blocks. Anything else is given as JSON."""
    if isinstance(value, dict) and isinstance(value.get("content"), list):
        value = value["content"]
    if isinstance(value, list) and all(isinstance(block, dict) and "text" in block for block in value):
        return "\n".join(str(block["text"]) for block in value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def exited(code: object, output: str) -> Outcome:
    return Outcome(output) if code == 0 else Outcome(f"Exit code {code}\n{output}", failed=True)
