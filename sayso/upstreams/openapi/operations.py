"""Each operation of a document as a tool: a name, a description and one flat schema of its arguments."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from sayso.base.values import Json, JsonObject, storable
from sayso.upstreams.openapi.document import Unsupported, follow, load_document
from sayso.upstreams.openapi.keywords import as_flag, constraints_in
from sayso.upstreams.openapi.schemas import Schemas, types_of

FORM = "application/x-www-form-urlencoded"
HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch")
_STYLES = {
    "path": ("simple", "label", "matrix"),
    "query": ("form", "spaceDelimited", "pipeDelimited", "deepObject"),
    "header": ("simple",),
    "cookie": ("form",),
}
# OpenAPI says to ignore the first three as parameters. The others would let an argument reroute or reframe a request.
_NOT_ARGUMENTS = {
    *("accept", "content-type", "authorization"),
    *("host", "content-length", "transfer-encoding", "connection", "upgrade", "expect", "te", "cookie"),
}
_JSON = re.compile(r"application/([\w.-]+\+)?json(\s*;[ -~]*)?", re.I | re.ASCII)
_MEDIA_TYPE = re.compile(r"[\w.+*-]+/[\w.+*-]+", re.ASCII)
# An object that uses one of these says more than a list of fields can, so it stays in one piece.
_NOT_FLAT = {"$ref", "allOf", "anyOf", "oneOf", "not", "if", "patternProperties", "dependentSchemas", "enum", "const"}
_ACROSS_FIELDS = ("minProperties", "maxProperties", "dependentRequired", "propertyNames")


@dataclass(frozen=True)
class Parameter:
    argument: str
    """Its name in the tool's schema."""
    name: str
    """Its name on the wire."""
    place: str
    style: str
    """OpenAPI's, or `json`. A form's field can also have `text`, or `by_type` if the document does not say."""
    explode: bool


@dataclass(frozen=True)
class Body:
    media_type: str
    required: bool
    fields: dict[str, str]
    """From argument to field, when the body's fields are arguments."""
    argument: str | None = None
    """Otherwise, the argument that is the whole body."""
    form: tuple[Parameter, ...] = ()
    """How each field that a form declares is written."""
    across_fields: JsonObject | None = None
    """What the body's schema asks of its fields together, which the flat schema of the arguments cannot say."""


@dataclass(frozen=True)
class Operation:
    name: str
    description: str
    method: str
    path: str
    input_schema: JsonObject
    parameters: tuple[Parameter, ...]
    body: Body | None
    operation_id: str | None = None
    """As the document writes it. `name` differs where that has characters that MCP does not allow."""
    accept: str = "application/json"

    @property
    def read(self) -> bool:
        return self.method in ("GET", "HEAD")


@dataclass(frozen=True)
class Contract:
    operations: dict[str, Operation]
    left_out: dict[str, str]
    """From `METHOD /path` to the reason."""


def read_contract(source: bytes, name: str = "The OpenAPI document", *, configured: Iterable[str] = ()) -> Contract:
    """`configured` names the headers that the policy sets, which are then not arguments."""
    document = load_document(source, name)
    schemas = Schemas(document)
    ignored = _NOT_ARGUMENTS | {header.lower() for header in configured}
    operations, left_out = [], {}
    for path, written in (document.get("paths") or {}).items():
        if path.startswith("x-"):
            continue
        try:
            item = follow(document, written, "the path")
        except Unsupported as reason:
            left_out[path] = str(reason)
            continue
        for method in (key for key in item if key in _METHODS):
            try:
                operations.append(_operation(document, schemas, path, method, item, ignored))
            except Unsupported as reason:
                left_out[f"{method.upper()} {path}"] = str(reason)
            except RecursionError:
                left_out[f"{method.upper()} {path}"] = "its schema is nested too deeply"
    return Contract(_by_name(operations), left_out)


def _by_name(operations: list[Operation]) -> dict[str, Operation]:
    """None keeps a name that several share: a policy written for one must not pass to another when paths move."""
    uses = Counter(operation.name for operation in operations)
    named: dict[str, Operation] = {}
    taken = set(uses)
    for operation in operations:
        name = operation.name
        if uses[name] > 1:
            taken.add(name := _free(_word(f"{name}_{operation.method.lower()}{operation.path}", 120), taken))
        named[name] = replace(operation, name=name)
    return named


def _word(text: str, limit: int) -> str:
    """Only what MCP allows in a name. Policies use these names, and `served_names` narrows them for hosts."""
    return "_".join(re.findall(r"[A-Za-z0-9_.-]+", text))[:limit]


def _free(name: str, taken: Collection[str]) -> str:
    return next(one for n in range(1, len(taken) + 2) if (one := f"{name}_{n}" if n > 1 else name) not in taken)


class _Arguments:
    def __init__(self) -> None:
        self.properties: JsonObject = {}
        self.required: list[str] = []
        self.together: dict[str, list[str]] = {}

    def add(self, name: str, place: str, schema: JsonObject, *, required: bool, is_body: bool = False) -> str:
        argument = _word(name, 54) or place
        if argument in self.properties:
            argument = _free(f"{place}_{argument}", self.properties)
        if argument != name:
            what = "body field" if place == "body" else f"{place} parameter"
            origin = "This is the whole body." if is_body else f"This is the {what} `{storable(name)}`."
            schema = schema | {"description": f"{schema.get('description') or ''} {origin}".strip()}
        self.properties[argument] = schema
        if required:
            self.required.append(argument)
        return argument

    def schema(self) -> JsonObject:
        schema = {"type": "object", "properties": self.properties, "required": self.required}
        return (
            schema | ({"dependentRequired": self.together} if self.together else {}) | {"additionalProperties": False}
        )


def _operation(
    document: JsonObject, schemas: Schemas, path: str, method: str, item: JsonObject, ignored: set[str]
) -> Operation:
    written = follow(document, item[method], "the operation")
    if not path.startswith("/"):
        raise Unsupported("its path does not start with /")
    arguments = _Arguments()
    parameters = tuple(
        _parameter(parameter, schemas, arguments)
        for parameter in _declared(document, path, item, written)
        if parameter["in"] != "header" or parameter["name"].lower() not in ignored
    )
    body = None
    if written.get("requestBody") and method not in ("get", "head"):
        described = follow(document, written["requestBody"], "its request body")
        # Some generators write an empty `content` for an operation that takes no body.
        body = None if described.get("content") == {} else _body(described, schemas, arguments)
    texts = (written.get(key) or item.get(key) for key in ("summary", "description"))
    description = "\n\n".join(dict.fromkeys(text.strip() for text in texts if isinstance(text, str)))
    given = written.get("operationId")
    return Operation(
        name=_word(str(given) if isinstance(given, str | int) else "", 128) or _word(method + path, 120),
        description=storable(description or f"{method.upper()} {path}"),
        method=method.upper(),
        path=path,
        input_schema=schemas.self_contained(arguments.schema()),
        parameters=parameters,
        body=body,
        operation_id=str(given) if isinstance(given, str | int) else None,
        accept=_accept(document, written.get("responses")),
    )


def _accept(document: JsonObject, responses: Json) -> str:
    """JSON, unless the operation succeeds only with other types. A service could then refuse to answer at all."""
    offered: list[str] = []
    for status, written in responses.items() if isinstance(responses, dict) else ():
        with suppress(Unsupported):
            content = follow(document, written, "a response").get("content")
            if str(status).startswith("2") and isinstance(content, dict):
                offered += (media_type.partition(";")[0].strip() for media_type in content)
    others = [one for one in dict.fromkeys(offered) if _MEDIA_TYPE.fullmatch(one)]
    if not others or any(_JSON.fullmatch(one) or one == "*/*" for one in others):
        return "application/json"
    return ", ".join([*others, "application/json;q=0.5"])


def _declared(document: JsonObject, path: str, *owners: JsonObject) -> Iterator[JsonObject]:
    """The path's placeholders first, declared or not. An operation's parameter replaces its path's."""
    found = {("path", name): {"in": "path", "name": name} for name in PLACEHOLDER.findall(path)}
    for owner in owners:
        if not isinstance(listed := owner.get("parameters") or [], list):
            raise Unsupported("its `parameters` is not a list")
        for written in listed:
            parameter = follow(document, written, "one of its parameters")
            place, name = parameter.get("in"), parameter.get("name")
            if not isinstance(name, str) or not isinstance(place, str) or place not in _STYLES:
                raise Unsupported("one of its parameters has no name, or is not in the path, query, header or cookie")
            if place != "path" or (place, name) in found:
                found[place, name.lower() if place == "header" else name] = parameter
    return iter(found.values())


def _parameter(written: JsonObject, schemas: Schemas, arguments: _Arguments) -> Parameter:
    name, place = written["name"], written["in"]
    style, source = written.get("style", _STYLES[place][0]), written.get("schema", {"type": "string"})
    if style not in _STYLES[place]:
        raise Unsupported(f"its {place} parameter {name} has a style that OpenAPI does not define there")
    if place in ("header", "cookie") and not HEADER_NAME.fullmatch(name):
        raise Unsupported(f"{name!r} cannot be the name of a {place}")
    if "content" in written:
        media_type, media = _media(written["content"])
        source = media.get("schema", {})
        style = "json" if _JSON.fullmatch(media_type) else style
    # Swagger 2 put a parameter's constraints beside its name, and documents that were converted from it still do.
    if beside := constraints_in({key: value for key, value in written.items() if key != "required"}):
        source = {"allOf": [source, beside]} if written.keys() & {"schema", "content"} else beside
    required = place == "path" or as_flag(written, "required")
    argument = arguments.add(name, place, _described(schemas.whole(source), written), required=required)
    return Parameter(argument, name, place, style, as_flag(written, "explode", default=style == "form"))


def _described(schema: JsonObject, owner: JsonObject) -> JsonObject:
    return schema | {"description": owner["description"]} if isinstance(owner.get("description"), str) else schema


def _media(content: Json) -> tuple[str, JsonObject]:
    if not isinstance(content, dict) or not content:
        raise Unsupported("its `content` names no media type")
    for wanted in (r"application/json", _JSON.pattern, r"(\*|application)/\*(\+json)?", FORM, r"text/[\w.+-]+"):
        for media_type, media in content.items():
            if re.fullmatch(wanted, bare := media_type.partition(";")[0].strip().lower(), re.ASCII):
                return "application/json" if "*" in bare else bare, media if isinstance(media, dict) else {}
    raise Unsupported(f"it takes {', '.join(content)}; only JSON, forms and text can be sent, not files")


def _body(written: JsonObject, schemas: Schemas, arguments: _Arguments) -> Body:
    media_type, media = _media(written.get("content"))
    schema, required = schemas.whole(media.get("schema", {})), as_flag(written, "required")
    form = _form(schema, media.get("encoding")) if media_type == FORM else ()
    if schema.get("format") == "binary":
        raise Unsupported("it takes a file")
    if media_type.startswith("text/"):
        if "string" not in (types_of(schema) or ["string"]) and constraints_in(schema).keys() - {"type"}:
            raise Unsupported(f"its {media_type} body is not a string, so the limits of its schema cannot be checked")
        schema = schema | {"type": "string"}
    elif media_type == FORM:
        schema = schema | {"type": "object"}
    if not _is_flat(schema):
        argument = arguments.add("body", "body", _described(schema, written), required=required, is_body=True)
        return Body(media_type, required, {}, argument, form)
    needed = schema.get("required", [])
    described = schema.get("properties", {})
    fields = {
        arguments.add(name, "body", field, required=required and name in needed): name
        for name, field in (described | {name: {} for name in needed if name not in described}).items()
        if not field.get("readOnly")
    }
    if not required and (companions := [argument for argument, name in fields.items() if name in needed]):
        arguments.together = dict.fromkeys(fields, companions)
    across = {key: value for key, value in schema.items() if key in _ACROSS_FIELDS}
    return Body(media_type, required, fields, None, form, schemas.self_contained(across) if across else None)


def _form(schema: JsonObject, encoding: Json) -> tuple[Parameter, ...]:
    written = dict.fromkeys(schema.get("properties", ())) | (encoding if isinstance(encoding, dict) else {})
    return tuple(_form_field(name, how if isinstance(how, dict) else {}) for name, how in written.items())


def _form_field(name: str, how: JsonObject) -> Parameter:
    """With any of the three keys of a query parameter it is written as one, and otherwise by its content type."""
    if any(how.get(key) is not None for key in ("style", "explode", "allowReserved")):
        if (style := how.get("style") or "form") not in _STYLES["query"]:
            raise Unsupported(f"its form field {name} has a style that OpenAPI does not define there")
        return Parameter(name, name, "body", style, as_flag(how, "explode", default=style == "form"))
    content_type = str(how.get("contentType") or "*/*").partition(",")[0].strip()
    style = "json" if _JSON.fullmatch(content_type) else "by_type" if "*" in content_type else "text"
    return Parameter(name, name, "body", style, explode=True)


def _is_flat(schema: JsonObject) -> bool:
    extra = schema.get("additionalProperties")
    listed = extra is False or (extra is None and bool(schema.get("properties")))
    return listed and set(types_of(schema)) <= {"object", "null"} and not schema.keys() & _NOT_FLAT
