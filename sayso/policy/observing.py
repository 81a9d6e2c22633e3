"""What the entries of a `watch` see in a read's answer. When it is unclear where the record is, they see more."""

import hashlib
import re
from collections.abc import Collection
from contextlib import suppress
from functools import cache

from sayso.base.values import Json, JsonObject, parse_within_limits
from sayso.policy.expressions import evaluate, without_nul
from sayso.policy.watch import VERSION

_FIELD_PATH = re.compile(r"result\.([\w.]+)")
_STARTS_AS_JSON = re.compile(r"\s*[{[]")
_ENCODED = ("data", "blob")
_LONGEST_NAME = 100


class OnlyLinked(Exception):
    """The answer points to contents that it does not hold, so a change to them would pass unseen."""


def observe(entries: list[str], scope: JsonObject, answer: JsonObject) -> tuple[dict[str, JsonObject], int]:
    """For each entry its values, by the names shown to people, and the oldest `VERSION` that saw as much.

    `answer` is the MCP result that `scope` was made from.
    """
    result, structured = scope["result"], answer.get("structuredContent") is not None
    attachments = [attachment_of(block) for block in answer["content"] if block["type"] != "text"]
    attached = {"attachments": attachments} if attachments else {}
    beside_result = attached | ({"text": scope["text"]} if structured and text_says_more(answer) else {})
    is_blank = not structured and not scope["text"]
    written = {_folded(entry.removeprefix("written:")) for entry in entries if entry.startswith("written:")}
    direct, nested = _find(result, written)

    def see(entry: str) -> tuple[JsonObject, JsonObject]:
        """What version 1 saw, and what is seen beside that."""
        if entry.startswith("written:") and (name := _folded(entry.removeprefix("written:"))) in direct:
            return direct[name], nested.get(name, {}) | beside_result
        # A field that the read does not show may be there under another name, so everything is watched.
        if entry.startswith("written:") or entry == "result":
            return {"result": result}, beside_result
        if entry == "text":
            return {"text": scope["text"]}, attached | ({"result": result} if structured and not scope["text"] else {})
        simple = _FIELD_PATH.fullmatch(entry)
        value = evaluate(entry, **scope, attachments=attachments)
        return {simple[1] if simple else entry: value}, attached if is_blank and "attachments" not in entry else {}

    seen = {entry: see(entry) for entry in entries}
    if any("attachments" in more for _, more in seen.values()):
        _refuse_bare_links(attachments)
    # A blank answer of the past may have had attachments, which have gone since.
    needs_version = VERSION if is_blank or any(more for _, more in seen.values()) else 1
    return {entry: _joined(first, more) for entry, (first, more) in seen.items()}, needs_version


def _joined(first: JsonObject, more: JsonObject) -> JsonObject:
    """A record can have a field of its own that is called `text` or `attachments`."""
    return first | {f"{name} of the answer" if name in first else name: value for name, value in more.items()}


def attachment_of(block: JsonObject) -> JsonObject:
    """An image, a sound, a resource or a link, with a digest in place of its bytes."""
    flat = {
        key: value for key, value in (block | block.get("resource", {})).items() if key not in ("resource", "_meta")
    }
    digests = {key: f"sha256:{hashlib.sha256(flat[key].encode()).hexdigest()}" for key in _ENCODED if key in flat}
    shown: JsonObject = without_nul(flat | digests)
    return shown


def _refuse_bare_links(attachments: list[JsonObject]) -> None:
    for one in attachments:
        if one["type"] == "resource_link" and not (one.get("annotations") or {}).get("lastModified"):
            raise OnlyLinked(
                "answered with a link that has no `lastModified`, so a change behind it would pass unseen. Use a read "
                "that returns the contents, or say what counts, as in `watch: [result.status]` or `[attachments]`."
            )


def text_says_more(answer: JsonObject) -> bool:
    """False for the usual case, in which the text repeats the structured content or the one value that it wraps."""
    structured = answer["structuredContent"]
    copies = [structured, *structured.values()] if isinstance(structured, dict) else [structured]
    texts = [block["text"] for block in answer["content"] if block["type"] == "text"]
    if not texts or "\n".join(texts) in copies or texts in copies:
        return False
    values = list(map(parsed, texts))
    return values not in copies and (len(values) > 1 or values[0] not in copies)


def parsed(text: str) -> Json:
    with suppress(ValueError):
        return parse_within_limits(text)
    return text


def _find(result: Json, names: Collection[str]) -> tuple[dict[str, JsonObject], dict[str, JsonObject]]:
    """For each name, the fields that have it by their paths: those reached through objects alone, and the others."""
    found: tuple[dict[str, JsonObject], dict[str, JsonObject]] = {}, {}
    folded = cache(_folded)

    def search(holder: Json, path: str, is_nested: bool) -> None:
        is_object = isinstance(holder, dict)
        for key, item in holder.items() if is_object else enumerate(holder):
            if is_object and folded(key) in names:
                found[is_nested].setdefault(folded(key), {})[f"{path}{key}"] = item
            if isinstance(item, str):
                if is_object and path and len(item) < _LONGEST_NAME and folded(item) in names:
                    found[True].setdefault(folded(item), {})[path[:-1]] = holder  # {"name": "status", "value": ...}
                elif _STARTS_AS_JSON.match(item) and not isinstance(inner := parsed(item), str):
                    search(without_nul(inner), f"{path}{key}.", True)
            elif item and isinstance(item, dict | list):
                search(item, f"{path}{key}.", is_nested or isinstance(item, list))

    if names and isinstance(result, dict):
        search(result, "", False)
    return found


def _folded(name: str) -> str:
    return name.replace("_", "").replace("-", "").casefold()
