"""The four things that can come of sending a call. Which one it is decides whether it may be sent again."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from sayso.base.values import Json, JsonObject, parse_within_limits
from sayso.policy.expressions import without_nul


@dataclass(frozen=True)
class Answer:
    """An MCP result, which may report an error."""

    wire: JsonObject

    @classmethod
    def stand_in(cls, text: str) -> Self:
        """Sayso's own words, in place of a result that it could not keep."""
        return cls({"content": [{"type": "text", "text": text}], "standIn": True})

    @classmethod
    def of_value(cls, value: Json) -> Self:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        # As text alone, the string "5" would be read back as a number.
        is_ambiguous = isinstance(value, str) and cls({"content": [{"type": "text", "text": text}]}).value != value
        return cls(
            {"content": [{"type": "text", "text": text}]} | ({"structuredContent": value} if is_ambiguous else {})
        )

    @classmethod
    def of_error(cls, text: str, protocol_error: JsonObject | None = None) -> Self:
        wire = {"content": [{"type": "text", "text": text}], "isError": True}
        return cls(wire | ({"protocolError": protocol_error} if protocol_error else {}))

    @property
    def protocol_error(self) -> JsonObject | None:
        """The JSON-RPC error that the server gave in place of a result."""
        return self.wire.get("protocolError")

    @property
    def is_stand_in(self) -> bool:
        return "standIn" in self.wire

    @property
    def is_error(self) -> bool:
        return bool(self.wire.get("isError"))

    @property
    def text(self) -> str:
        return "\n".join(block["text"] for block in self.wire["content"] if block["type"] == "text")

    @property
    def attachments(self) -> list[JsonObject]:
        return [block for block in self.wire["content"] if block["type"] != "text"]

    @property
    def value(self) -> Json:
        """Its structured content, else its text parsed as JSON, else its text."""
        if (structured := self.wire.get("structuredContent")) is not None:
            return structured
        with suppress(ValueError):
            return parse_within_limits(self.text)
        return self.text

    def scope(self, arguments: JsonObject) -> JsonObject:
        """The variables of an expression about this answer."""
        text = without_nul(self.text)
        error = text if self.is_error else ""
        return {"args": arguments, "result": without_nul(self.value), "text": text, "error": error}


@dataclass(frozen=True)
class Oversized:
    """The tool answered, with more than Sayso takes."""

    why: str
    is_error: bool


@dataclass(frozen=True)
class Refused:
    """The call had no effect."""

    why: str
    worth_retrying: bool
    retry_after: timedelta | None = None
    """The upstream asked for no further attempt before this long has passed."""


@dataclass(frozen=True)
class NoAnswer:
    """The call may or may not have landed."""

    why: str


Reply = Answer | Oversized | Refused | NoAnswer
