"""A tool's schema as slots, each of which takes one spoken value, and the way from values back to arguments."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Literal

from sayso.apps.planning.differences import Difference
from sayso.apps.planning.english import ENDS, FUNCTION_WORDS, PEOPLE, STARTS, split_name, stem, stems, with_alike, words
from sayso.apps.planning.mentions import Kind
from sayso.base.errors import Invalid
from sayso.base.values import Json, JsonObject
from sayso.policy.arguments import BrokenSchema, check_arguments

Role = Literal["start", "end"]
Sort = Literal["city", "place", "person", "thing"]

_MOST_SLOTS = 40
_DEEPEST = 3
_VAGUE = stems("name number whether flag boolean value optional required string field use used given selected type id")
_BY_WORD: tuple[tuple[Kind, frozenset[str]], ...] = (
    ("code", words("id ids uuid sku code reference ref key sid zip postcode")),
    ("email", words("email emails")),
    ("phone", words("phone telephone mobile")),
    ("url", words("url uri link website")),
    ("date", words("date deadline birthday due")),
    ("time", words("time")),
    ("money", words("amount price cost budget total fee fare deposit salary balance cents")),
    (
        "text",
        words(
            "title subject summary description message body text note notes comment reason content details "
            "memo topic agenda question"
        ),
    ),
    ("number", words("count quantity qty num length duration days nights hours minutes age")),
)
_NAME_PARTS: dict[str, Literal["first", "last"]] = {
    "firstname": "first",
    "givenname": "first",
    "lastname": "last",
    "familyname": "last",
    "surname": "last",
}
_BY_FORMAT: dict[str, Kind] = {"date": "date", "time": "time", "email": "email", "uri": "url", "uuid": "code"}
_SORTS: tuple[tuple[Sort, frozenset[str]], ...] = (
    ("city", words("city town")),
    ("place", words("address destination origin location venue where place station airport street area")),
    (
        "person",
        words(
            "person who recipient receiver payee assignee owner contact guest customer client user artist author "
            "attendee attendees member employee patient manager first last full given "
            "family surname firstname lastname "
            "student donor buyer sender reviewer username"
        ),
    ),
)


@dataclass(frozen=True, eq=False)
class Slot:
    path: tuple[str, ...]
    kind: Kind
    schema: JsonObject
    label: str
    required: bool
    own: frozenset[str]
    """The stems of its name."""
    described: frozenset[str]
    """The stems of its name and description."""
    marks: frozenset[str] = frozenset()
    """Those that tell it from the other slots of its kind."""
    role: Role | None = None
    sort: Sort = "thing"
    listed: bool = False
    """The argument is a list of such values."""
    half: bool = False
    """It is the date or the time of an argument that has both."""
    rivalled: bool = False
    part: Literal["first", "last"] | None = None
    """Of a person's name."""

    @cached_property
    def id(self) -> str:
        return ".".join(self.path) + (f":{self.kind}" if self.half else "")

    @property
    def counts_people(self) -> bool:
        return self.kind == "number" and bool(self.own & PEOPLE or (self.described & PEOPLE and not self.rivalled))

    @property
    def in_cents(self) -> bool:
        told = f"{self.label} {self.schema.get('description')}"
        return self.kind == "money" and bool(
            re.search(r"\b(?:cents|pence|(?:smallest|minor)(?: \w+)? units?)\b", told, re.I)
        )

    def changed(self, old: Json, by: Difference) -> Json:
        """The value that was written as `old`, after a change. None if it cannot be worked out."""
        new = None if self.listed else by.applied_to(float(old) / (100 if self.in_cents else 1))
        return None if new is None else self.written(new)

    def written(self, value: Json) -> Json:
        """The value in the first form that the schema accepts, or None."""
        if self.half:
            return value
        forms = [value]
        if self.kind == "flag":
            forms += [one for one in self.schema.get("enum", []) if _truth(one) is value]
        elif self.kind == "time":
            forms = [value, f"{value}:00"][:: -1 if self.schema.get("format") == "time" else 1]
        elif self.in_cents:
            forms = [round(value * 100), str(round(value * 100))]
        elif self.kind == "phone":
            forms.append(re.sub(r"[^\d+]", "", value))
        elif self.kind == "code":
            forms += [value.upper(), *([int(value)] if value.isdecimal() else [])]
        elif self.kind in ("number", "money"):
            forms += [str(value), f"{value:.2f}"] if isinstance(value, int) else [f"{value:.2f}", str(value)]
        return next((form for form in forms if fits(self.schema, form)), None)


def fits(schema: JsonObject, value: Json) -> bool:
    try:
        check_arguments(schema, value)
    except (Invalid, BrokenSchema):
        return False
    return True


def _truth(option: Json) -> bool | None:
    return {"true": True, "yes": True, "false": False, "no": False}.get(str(option).lower())


def slots_of(schema: JsonObject, tool_words: frozenset[str]) -> list[Slot]:
    found = sorted(
        islice(_slots(schema, schema, (), required=True), 500), key=lambda slot: (not slot.required, len(slot.path))
    )
    slots = found[:_MOST_SLOTS]
    told = []
    for slot in slots:
        rivals = [other for other in slots if other is not slot and other.kind == slot.kind]
        own = slot.own.difference(*(other.own for other in rivals))
        marks = own | slot.described.difference(tool_words, *(other.described for other in rivals))
        if (slot.kind == "code" and not own) or not slot.described:
            marks |= tool_words
        if slot.kind == "flag":
            marks = own - tool_words or own or marks
        role = slot.role
        if not role and len(twins := [other for other in rivals if _twins(slot, other)]) == 1 and twins[0].role:
            role = "start" if twins[0].role == "end" else "end"
        told.append(replace(slot, marks=with_alike(marks), role=role, rivalled=bool(rivals)))
    return told


def _twins(slot: Slot, other: Slot) -> bool:
    if slot.kind == "name":
        return slot.sort == other.sort != "thing"
    return slot.kind in ("date", "time") or (slot.kind == "choice" and slot.schema["enum"] == other.schema["enum"])


def plain(schema: Json, root: JsonObject) -> JsonObject:
    """The schema behind references and "or null". Of several shapes, the simplest stands for all."""
    for _ in range(8):
        if not isinstance(schema, dict):
            return {}
        rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "allOf")}
        branches = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
        if isinstance(reference := schema.get("$ref"), str):
            inner: Json = root
            for step in reference.split("/")[1:]:
                inner = inner.get(step) if isinstance(inner, dict) else None
        elif isinstance(branches, list) and "properties" not in schema:
            shapes = [one for one in branches if isinstance(one, dict) and one.get("type") != "null"]
            if shapes and all("const" in one for one in shapes):
                return rest | {"enum": [one["const"] for one in shapes]}
            inner = min(shapes, key=lambda one: (one.get("enum") == [""], one.get("type") == "object"), default={})
        else:
            return rest
        schema = (inner if isinstance(inner, dict) else {}) | rest
    return {}


def _types(schema: JsonObject) -> list[Json]:
    return kind if isinstance(kind := schema.get("type", []), list) else [kind]


def _slots(schema: JsonObject, root: JsonObject, path: tuple[str, ...], *, required: bool) -> Iterator[Slot]:
    schema = plain(schema, root)
    properties = schema["properties"] if isinstance(schema.get("properties"), dict) else {}
    needs = schema["required"] if isinstance(schema.get("required"), list) else []
    for name in sorted(properties, key=lambda name: name not in needs):
        field, needed = plain(properties[name], root), required and name in needs
        listed = "array" in _types(field)
        if listed:
            field = {"description": field.get("description")} | plain(field.get("items"), root)
        if field.get("readOnly") or (field.get("deprecated") and not needed):
            continue
        if "properties" not in field and not {"object", "array"} & set(map(str, _types(field))):
            yield from _leaf((*path, name), field, needed, listed)
        elif not listed and len(path) + 1 < _DEEPEST:
            yield from _slots(field, root, (*path, name), required=needed)


def _leaf(path: tuple[str, ...], schema: JsonObject, required: bool, listed: bool) -> Iterator[Slot]:
    named = split_name(" ".join(step for step in path if step != "body" or len(path) == 1))
    description = re.split(r"(?<=[a-z]{3})\.\s|\n", str(schema.get("description") or schema.get("title") or ""))[0][
        :200
    ]
    told = split_name(description)
    own, described = (
        frozenset(stem(word) for word in some if word not in FUNCTION_WORDS) - _VAGUE for some in (named, named + told)
    )
    if "const" in schema:
        schema = schema | {"enum": [schema["const"]]}
    label = f"{' '.join(named)}: {description}".strip(": ")
    kind = _kind(schema, split_name(path[-1]), told)
    slot = Slot(path, kind, schema, label, required, own, described, role=_role(named, told, kind), listed=listed)
    if schema.get("format") == "date-time":
        yield from (replace(slot, kind=half, half=True) for half in ("date", "time"))
    else:
        yield replace(slot, sort=_sort(named, told), part=_NAME_PARTS.get("".join(split_name(path[-1]))))


def _kind(schema: JsonObject, named: list[str], told: list[str]) -> Kind:
    types = _types(schema)
    options = [one for one in schema["enum"] if one is not None] if isinstance(schema.get("enum"), list) else []
    if "boolean" in types or (len(options) == 2 and {_truth(one) for one in options} == {True, False}):
        return "flag"
    if options:
        return "number" if all(str(one).isdigit() for one in options) else "choice"
    by_name = next((kind for word in named[::-1] for kind, known in _BY_WORD if word in known), None)
    by_text = next(
        (
            kind
            for word in [one for one in told if one not in FUNCTION_WORDS][:2]
            for kind, known in _BY_WORD
            if word in known
        ),
        None,
    )
    identifies = named[-1:] == ["number"] and by_name != "phone" and told[:2] != ["number", "of"]
    if "integer" in types or "number" in types:
        return "code" if by_name == "code" or identifies else "money" if "money" in (by_name, by_text) else "number"
    if kind := _BY_FORMAT.get(str(schema.get("format"))):
        return kind
    if named[-1:] == ["name"] or named[-1:] == ["zone"]:
        return "name"
    if re.search(r"^(?:(?:the |total )?number of|how many)\b", " ".join(told)) or named[:2] == ["number", "of"]:
        return "number"
    if identifies:
        return "code"
    return by_name or (by_text if by_text != "text" else None) or ("code" if "pattern" in schema else "name")


def _role(named: list[str], told: list[str], kind: Kind) -> Role | None:
    if kind not in ("date", "time", "name", "choice", "code", "email", "phone"):
        return None
    for some in (named, told):
        said = re.sub(r"\bcheck (in|out)\b", r"check\1", " ".join(some)).split()
        found = {stem(word) for word in said}
        ends = bool(found & ENDS) or ("to" in said if some is named else said[-1:] == ["to"])
        starts = bool(found & STARTS)
        if ends != starts:
            return "end" if ends else "start"
    return None


def _sort(named: list[str], told: list[str]) -> Sort:
    if {"city", "town"} & {*named, *told[:4]}:
        return "city"
    head = [word for word in told if word not in FUNCTION_WORDS and word != "name"][:1]
    for some in (named, head):
        for sort, known in _SORTS:
            if known & set(some):
                return sort
    return "thing"


def arguments_from(slots: Sequence[Slot], values: Mapping[str, Json], given: JsonObject) -> JsonObject:
    """`given` with the slots' values written over it."""
    arguments = deepcopy(given)
    for slot in slots:
        value = values.get(slot.id)
        if slot.half:
            day, time = (values.get(f"{'.'.join(slot.path)}:{half}") for half in ("date", "time"))
            value = f"{day}T{time}:00" if day and time else None
        if value is not None:
            place = arguments
            for step in slot.path[:-1]:
                if not isinstance(place.get(step), dict):
                    place[step] = {}
                place = place[step]
            place[slot.path[-1]] = [value] if slot.listed and not isinstance(value, list) else value
    return arguments


def missing_from(schema: JsonObject, arguments: JsonObject, root: JsonObject | None = None) -> list[str]:
    """The required arguments that are absent, with dots for those inside an object."""
    root = root or schema
    schema = plain(schema, root)
    needed = list(schema["required"]) if isinstance(schema.get("required"), list) else []
    if isinstance(together := schema.get("dependentRequired"), dict):
        needed += [name for given in arguments for name in together.get(given, [])]
    missing = [str(name) for name in dict.fromkeys(needed) if name not in arguments]
    for name, value in arguments.items():
        if isinstance(value, dict) and isinstance(inner := schema.get("properties", {}).get(name), dict):
            missing += [f"{name}.{below}" for below in missing_from(inner, value, root)]
    return missing
