"""What a read's answer says: a result, that there is no such record, or that the read failed."""

import re
from dataclasses import dataclass

from sayso.base.values import Json, JsonObject
from sayso.policy.observing import attachment_of, parsed, text_says_more

_ABSENT = re.compile(r"not.found|ENOENT|does not exist|doesn't exist|no such|\b404\b", re.IGNORECASE)
_NOT_THE_RECORD = re.compile(
    r"(host|tool|method|session|command|module|route|token)\W+not.found|no such (host|tool|method)", re.IGNORECASE
)
_ERROR_LINE = re.compile(r"\s*((\w+ )?error:|error executing tool)[^\n]{0,300}\s*", re.IGNORECASE)
_BESIDE_AN_ERROR = {"error", "errors", "message", "code", "ok", "success", "detail"}


@dataclass(frozen=True)
class Seen:
    result: Json
    beside: JsonObject
    """Its attachments, and its text where that says more than the result."""
    error: str | None

    @property
    def absent(self) -> bool:
        return self.error is not None and bool(_ABSENT.search(self.error)) and not _NOT_THE_RECORD.search(self.error)

    @property
    def failed(self) -> bool:
        return self.error is not None and not self.absent


def seen_in(answer: JsonObject) -> Seen:
    """`answer` is an MCP result."""
    text = "\n".join(texts := [block["text"] for block in answer["content"] if block["type"] == "text"])
    attachments = [attachment_of(block) for block in answer["content"] if block["type"] != "text"]
    beside: JsonObject = {"attachments": attachments} if attachments else {}
    if (result := answer.get("structuredContent")) is None:
        entries = list(map(parsed, texts))  # Python's SDK gives each entry of a list a block of its own.
        result = entries if texts[1:] and all(isinstance(entry, dict) for entry in entries) else parsed(text)
    elif text_says_more(answer):
        beside["text"] = parsed(text)
    if isinstance(result, dict) and list(result) == ["result"]:  # Python's SDK wraps whatever is not an object.
        result = parsed(inner) if isinstance(inner := result["result"], str) else inner
    return Seen(result, beside, text or str(result) if answer.get("isError") or _is_an_error(result) else None)


def _is_an_error(result: Json) -> bool:
    """Many servers report a failure as an ordinary result."""
    if isinstance(result, dict):
        return bool(result.get("error") or result.get("errors")) and result.keys() <= _BESIDE_AN_ERROR
    return isinstance(result, str) and bool(_ERROR_LINE.fullmatch(result))
