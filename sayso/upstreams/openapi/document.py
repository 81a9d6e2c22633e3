"""From the bytes of an OpenAPI document to plain JSON values, and the way from a `$ref` to its target."""

import json
import re
from contextlib import suppress
from urllib.parse import unquote

import yaml

from sayso.base.errors import Invalid, TooLarge, shorten
from sayso.base.values import Json, JsonObject

MAX_DOCUMENT_BYTES = 32 * 1024 * 1024
"""GitHub's, among the largest in use, is under half of this."""
_MAX_NESTING = 200


class Unsupported(Exception):
    """Why one operation cannot be a tool. The rest of the document is still good."""


class _Loader(yaml.CSafeLoader):
    """YAML as OpenAPI means it: `no`, `12:30` and `2026-06-03` are strings, and so is every key."""

    yaml_implicit_resolvers = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Json, Json]:
        self.flatten_mapping(node)
        return {self.construct_scalar(key): self.construct_object(value, deep) for key, value in node.value}


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]{1,2})?",
    "merge": r"<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)
for _tag in ("timestamp", "binary"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda loader, node: str(node.value))


def load_document(source: bytes, name: str) -> JsonObject:
    if len(source) > MAX_DOCUMENT_BYTES:
        raise TooLarge(f"{name} is larger than {MAX_DOCUMENT_BYTES:,} bytes. Keep only the paths that you need.")
    try:
        document = _parse(source)
    except RecursionError:
        raise Invalid(f"{name} is nested too deeply.") from None
    except (yaml.YAMLError, ValueError, LookupError) as error:
        raise Invalid(f"{name} is neither JSON nor YAML: {shorten(' '.join(str(error).split()))}") from None
    if isinstance(document, dict) and "swagger" in document:
        raise Invalid(f"{name} is a Swagger 2 document. Convert it to OpenAPI 3.0 or 3.1.")
    if not isinstance(document, dict) or "openapi" not in document:
        raise Invalid(f"{name} is not an OpenAPI document: it has no `openapi` field.")
    if not re.match(r"3\.[01]\b", version := shorten(str(document["openapi"]), 20)):
        raise Invalid(f"{name} is OpenAPI {version}. Sayso reads 3.0 and 3.1.")
    if not isinstance(document.get("paths") or {}, dict):
        raise Invalid(f"{name}: `paths` must map each path to its operations.")
    return document


def _parse(source: bytes) -> Json:
    with suppress(ValueError):
        return json.loads(source)
    # The C parser builds nodes by recursion with no limit, and would take the process down.
    depth = 0
    for event in yaml.parse(source, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_NESTING:
            raise RecursionError
    return yaml.load(source, _Loader)


def target(document: JsonObject, reference: Json) -> Json:
    if not isinstance(reference, str) or not reference.startswith("#/"):
        raise Unsupported(f"it refers to {shorten(repr(reference), 100)}, outside this document; bundle the files")
    found: Json = document
    try:
        for step in unquote(reference[2:]).split("/"):
            found = found[int(step) if isinstance(found, list) else step.replace("~1", "/").replace("~0", "~")]
    except (LookupError, TypeError, ValueError):
        raise Unsupported(f"it refers to {shorten(reference, 100)}, which does not exist") from None
    return found


def follow(document: JsonObject, node: Json, what: str) -> JsonObject:
    """A path item, parameter or request body, wherever it is really written."""
    seen = []
    while isinstance(node, dict) and "$ref" in node:
        if node["$ref"] in seen:
            raise Unsupported(f"{what} refers to itself")
        seen.append(node["$ref"])
        node = target(document, node["$ref"])
    if not isinstance(node, dict):
        raise Unsupported(f"{what} is not a mapping")
    return node
