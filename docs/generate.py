"""Writes the policy's reference and JSON Schema from its models: `make reference`."""

import json
import re
from datetime import timedelta
from pathlib import Path

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema, to_jsonable_python

from sayso.base.values import Json, JsonObject
from sayso.policy import addresses, channels, model, slack

_SECTIONS: dict[str, type[BaseModel]] = {
    "upstreams.NAME": addresses.Upstream,
    "upstreams.NAME.oauth": addresses.OAuth,
    "upstreams.NAME.sign_in": addresses.SignIn,
    "actions.NAME": model.ActionType,
    "actions.NAME.rules[]": model.Rule,
    "actions.NAME.pre_check": model.PreCheck,
    "actions.NAME.pre_check.also.NAME": model.FurtherRead,
    "actions.NAME.verify": model.Verify,
    "actions.NAME.context": model.ContextRead,
    "actions.NAME.undo": model.Undo,
    "actions.NAME.escalate": model.Escalation,
    "actions.NAME.retry": model.Retry,
    "playbooks.NAME.ACTION_TYPE": model.Tuning,
    "budgets.NAME": model.Budget,
    "notifications.NAME": channels.Channel,
    "slack": slack.Slack,
    "slack.channels.NAME": slack.SlackChannel,
    "slack.direct": slack.DirectMessages,
    "tenants.NAME.upstreams.NAME": addresses.Address,
}
_HEAD = """\
# The policy reference

`make reference` writes this page and [the JSON Schema](../policy.schema.json) from the models. For examples, see
[writing a policy](../guides/write-a-policy.md). An unknown key is an error.
A duration is a number and a unit, such as `30s` or `1h30m`.
"""
_UNITS = {"d": 86_400_000, "h": 3_600_000, "m": 60_000, "s": 1000, "ms": 1}
_WORDS = {"string": "text", "object": "map"}


class _AsWritten(GenerateJsonSchema):
    """Defaults as a policy spells them, and no titles."""

    def encode_default(self, dft: Json) -> Json:
        return _written(dft)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return super().model_schema(schema) | {"type": ["object", "null"]}


def _written(value: Json) -> Json:
    if isinstance(value, timedelta):
        length = value // timedelta(milliseconds=1)
        return next(f"{length // size}{unit}" for unit, size in _UNITS.items() if length % size == 0)
    return {} if isinstance(value, BaseModel) else to_jsonable_python(value)


def _kind(schema: JsonObject, definitions: JsonObject) -> str:
    if "$ref" in schema:
        return _kind(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        arms = (_kind(arm, definitions) for arm in choices if arm.get("type") != "null")
        return " or ".join(dict.fromkeys(arms))
    if words := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        return ", ".join(f"`{word if isinstance(word, str) else json.dumps(word)}`" for word in words)
    if "properties" in schema:
        return "section"
    if "items" in schema:
        return f"list of {_kind(schema['items'], definitions)}"
    if "examples" in schema or "format" in schema:
        return "CEL" if schema.get("format") == "cel" else "duration"
    bounds = f" from {schema['minimum']:g} to {schema['maximum']:g}" if {"minimum", "maximum"} <= schema.keys() else ""
    return str(_WORDS.get(schema["type"], schema["type"])) + bounds


def _row(key: str, field: FieldInfo, kind: str) -> str:
    if field.is_required():
        kind += ", required"
    elif (default := _written(field.default)) not in (None, "", [], {}):
        text = default if isinstance(default, str) else json.dumps(default).replace('"', "")
        kind += f" (`{text}`)"
    return f"| `{key}` | {kind} | {re.sub(r'[ ]*[^ -~]+', ' ', field.description or '')} |"


def _section(place: str, rows: dict[str, str], earlier: dict[str, dict[str, str]]) -> list[str]:
    """Keys that an earlier section explains in the same words are named, with a link to it."""
    lines = []
    source = max(earlier, key=lambda other: len(rows.items() & earlier[other].items()), default="")
    shared = [key for key, row in rows.items() if earlier.get(source, {}).get(key) == row]
    if len(shared) > 1:
        names = ", ".join(f"`{key}`" for key in shared[:-1]) + f" and `{shared[-1]}`"
        anchor = re.sub(r"\W", "", source.lower())
        lines.append(f"{names} are as in [`{source}`](#{anchor}).\n")
        rows = {key: row for key, row in rows.items() if key not in shared}
    if rows:
        lines += ["| Key | Value (default) | Meaning |", "|---|---|---|", *rows.values(), ""]
    about = _SECTIONS[place].__doc__
    return [f"## `{place}`\n", *([f"{about}\n"] if about else []), *lines]


def documents() -> dict[str, str]:
    schema = model.Policy.model_json_schema(schema_generator=_AsWritten)
    lines = [_HEAD]
    earlier: dict[str, dict[str, str]] = {}
    for place, section in _SECTIONS.items():
        properties = schema["$defs"][section.__name__]["properties"]
        rows = {
            key: _row(key, field, _kind(properties[key], schema["$defs"]))
            for key, field in section.model_fields.items()
        }
        lines += _section(place, rows, earlier)
        earlier[place] = rows
    return {
        "reference/policy-reference.md": "\n".join(lines),
        "policy.schema.json": json.dumps(schema, indent=2) + "\n",
    }


if __name__ == "__main__":
    for name, text in documents().items():
        (Path(__file__).parent / name).write_text(text)
