"""Values as text that hides nothing, and the pieces of Block Kit that show text without reading any markup in it."""

import json
import re

import regex

from sayso.base.values import Json, JsonObject

_UNSEEN = regex.compile(r"(?![ \t\n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\u2039]|[ \t](?=\n|\Z)")
"""Whatever draws nothing or passes for a space, a space that ends a line, and the bracket that opens a mark."""
_GUTTER = "  \u2502 "


def reveal(text: str) -> str:
    return _UNSEEN.sub(lambda found: f"\u2039U+{ord(found[0]):04X}\u203a", text)


def fields_as_text(fields: JsonObject) -> str:
    """Text that JSON would escape stands as it is, behind a gutter, so that no line of it can pass for a field."""
    lines = []
    for key, value in fields.items():
        name = key if re.fullmatch(r"[\w.-]+", key, re.ASCII) else _as_json(key)
        if isinstance(value, str) and re.search(r'[\n"\\]', value):
            lines += [f"{name}:", *(_GUTTER + line for line in reveal(value).split("\n"))]
        else:
            lines.append(f"{name}: {_as_json(value)}")
    return "\n".join(lines)


def _as_json(value: Json) -> str:
    if len(text := json.dumps(value, ensure_ascii=False)) > 80:
        text = json.dumps(value, ensure_ascii=False, indent=2)
    return reveal(text).replace("\n", "\n  ")


def cut(text: str, most_bytes: int) -> str:
    """Slack limits a message as a whole, so text counts as it does in JSON. What fits is returned unchanged."""
    kept = text[:most_bytes]
    while (size := len(json.dumps(kept, ensure_ascii=False).encode())) > most_bytes:
        kept = kept[: len(kept) * most_bytes // (size + 1)]
    return text if kept == text else f"{kept}\n\u2026 (cut short)"


def harmless(name: str) -> str:
    """For a notification's text, which Slack does read markup in: nothing is left that could be any."""
    return " ".join(re.sub(r"[^\w,'()-]|_", " ", _UNSEEN.sub(" ", name[:120])).split())


def line(text: str, *, bold: bool = False) -> JsonObject:
    element = {"type": "text", "text": text} | ({"style": {"bold": True}} if bold else {})
    return {"type": "rich_text_section", "elements": [element]}


def box(text: str) -> JsonObject:
    """Whatever an agent or a tool wrote goes in one of these."""
    return {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": text}]}


def paragraph(*parts: JsonObject) -> JsonObject:
    return {"type": "rich_text", "elements": list(parts)}


def label(text: str) -> JsonObject:
    return {"type": "plain_text", "text": text, "emoji": False}


def button(action_id: str, text: str, **more: str) -> JsonObject:
    return {"type": "button", "action_id": action_id, "text": label(text), **more}


def buttons(*elements: JsonObject) -> JsonObject:
    return {"type": "actions", "elements": list(elements)}


def notice(text: str, url: str | None = None, url_label: str = "Open") -> JsonObject:
    """A message for one person."""
    link = [buttons(button("open", url_label, url=url))] if url else []
    return {"text": "Sayso has an answer for you.", "blocks": [paragraph(line(reveal(text))), *link]}
