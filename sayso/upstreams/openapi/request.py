"""The exact request for one call: what the reviewer sees, the cURL line spells and `send` mode puts on the wire."""

import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

import httpx2

from sayso.base.errors import Invalid, shorten
from sayso.base.values import JsonObject, check_text, map_leaves
from sayso.base.variables import value_of
from sayso.base.wire import Wire
from sayso.policy.arguments import BrokenSchema, check_arguments
from sayso.upstreams.openapi import styles
from sayso.upstreams.openapi.operations import FORM, HEADER_NAME, PLACEHOLDER, Body, Operation, Parameter

VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)(?::-([A-Za-z0-9 _.,:/@=+%-]*))?\}")
_HEADER_VALUE = re.compile(r"([!-~]([ -~\t]*[!-~])?)?")
_ADDRESS = re.compile(r"https?://[^/?#]+[^#]*", re.I)


class Request(Wire):
    method: str
    url: str
    """A `${NAME}` in it comes from the base URL: in an argument, those characters are percent-encoded."""
    headers: dict[str, str]
    body: str | None = None
    """The very text that is sent, as UTF-8."""
    configured: list[str]
    """The headers in which `${NAME}` stands for a variable. In any other it is only text."""


def build_request(
    operation: Operation, arguments: JsonObject, base_url: str, headers: Mapping[str, str] | None = None
) -> Request:
    """`arguments` must fit the operation's schema. Raises `Invalid` for a value that HTTP cannot carry."""
    map_leaves(arguments, lambda leaf: check_text(leaf, "An argument") if isinstance(leaf, str) else leaf)
    configured = configured_headers(base_url, headers or {})
    base, _, fixed_query = base_url.partition("?")
    query = "&".join(filter(None, [fixed_query, *_query(operation, arguments, fixed_query)]))
    own = {"Accept": operation.accept, "User-Agent": "sayso"} | _headers(operation, arguments)
    body = _body(operation.body, arguments) if operation.body else None
    if operation.body and body is not None:
        _check_across_fields(operation.body, arguments)
        media_type = operation.body.media_type
        own["Content-Type"] = f"{media_type}; charset=utf-8" if media_type.startswith("text/") else media_type
    spelt = {name.lower(): name for name in configured}
    if "cookie" in spelt and "Cookie" in own:
        raise Invalid("The policy sets the Cookie header, so a cookie cannot be an argument.")
    return Request(
        method=operation.method,
        url=base.rstrip("/") + _path(operation, arguments) + (f"?{query}" if query else ""),
        headers={name: value for name, value in own.items() if name.lower() not in spelt} | configured,
        body=body,
        configured=list(configured),
    )


def to_wire(request: Request, variables: Mapping[str, str]) -> httpx2.Request:
    """For `client.send`, which adds no headers of its own. `variables` is the environment."""

    def value(found: re.Match[str]) -> str:
        text = value_of(found, variables, "The request")
        if not re.fullmatch(r"[ -~]*", text):
            raise Invalid(f"The environment variable {found[1]} has a line break or a character that is not ASCII.")
        return text

    headers = {
        name: VARIABLE.sub(value, text).strip() if name in request.configured else text
        for name, text in request.headers.items()
    }
    if not _ADDRESS.fullmatch(url := VARIABLE.sub(value, request.url)):
        raise Invalid("base_url must be an address that starts with http:// or https://.")
    try:
        return httpx2.Request(request.method, url, headers=headers, content=(request.body or "").encode())
    except httpx2.InvalidURL as error:
        raise Invalid(f"The request's address cannot be used: {error}.") from None


def configured_headers(base_url: str, headers: Mapping[str, str]) -> dict[str, str]:
    bare = VARIABLE.sub("x", base_url)
    if not re.fullmatch(r"[!-~]+", bare) or "#" in bare or not (_ADDRESS.match(bare) or VARIABLE.match(base_url)):
        raise Invalid("base_url must start with http:// or https://, and have no space, # or character beyond ASCII.")
    if re.match(r"[^/]*//[^/?]*@", bare):
        raise Invalid("base_url must not hold a user or password. Put them in an Authorization header.")
    for name, text in headers.items():
        if not HEADER_NAME.fullmatch(name) or not _HEADER_VALUE.fullmatch(text.strip(" ")):
            raise Invalid(f"The header {shorten(name, 60)!r} has a line break or a character that is not ASCII.")
    if any("${" in VARIABLE.sub("", text) for text in (base_url, *headers.values())):
        raise Invalid("Write a variable as ${NAME} or ${NAME:-default}, with no quotes or brackets in the default.")
    return {name: text.strip() for name, text in headers.items()}


def _check_across_fields(body: Body, arguments: JsonObject) -> None:
    if body.across_fields:
        fields = {name: arguments[argument] for argument, name in body.fields.items() if argument in arguments}
        try:
            check_arguments(body.across_fields, fields)
        except BrokenSchema as error:
            raise Invalid(f"The body's schema could not be applied: {error}.") from None


def _path(operation: Operation, arguments: JsonObject) -> str:
    parameters = {one.name: one for one in operation.parameters if one.place == "path"}
    segments = []
    # What follows a # is how some documents tell two operations on one path apart. It is never sent.
    for template in re.split(r"/(?![^{]*\})", re.split(r"[#?](?![^{]*\})", operation.path)[0]):
        segment = ""
        for index, part in enumerate(PLACEHOLDER.split(template)):
            if index % 2 == 0:
                segment += quote(unquote(part), safe="!&'()*+,;=:@$")
                continue
            parameter = parameters[part]
            value = arguments.get(parameter.argument)
            if value is None or not (text := styles.in_path(parameter, value)):
                raise Invalid(f"arguments.{parameter.argument} is part of the path, so it must not be empty.")
            segment += text
        # No spelling of these is safe: servers and proxies decode %2E before they resolve the path.
        if segment in (".", ".."):
            raise Invalid(f"{segment!r} cannot stand for {template} in the path: it would name another resource.")
        segments.append(segment)
    return "/".join(segments)


def _query(operation: Operation, arguments: JsonObject, fixed_query: str) -> list[str]:
    written = operation.path.partition("#")[0].partition("?")[2]
    pairs = [quote(unquote(pair), safe="=") for pair in written.split("&") if pair and "{" not in pair]
    parameters = [one for one in operation.parameters if one.place == "query"]
    fixed = {unquote(pair.partition("=")[0]) for pair in [*fixed_query.split("&"), *pairs] if pair}
    for parameter in parameters:
        if (value := arguments.get(parameter.argument)) is None:
            continue
        own = styles.in_query(parameter, value)
        others = fixed | {one.name for one in parameters if one is not parameter}
        if clash := others & {unquote(pair.partition("=")[0]) for pair in own}:
            raise Invalid(f"arguments.{parameter.argument} would set {min(clash)!r} in the query, which is taken.")
        pairs += own
    return pairs


def _headers(operation: Operation, arguments: JsonObject) -> dict[str, str]:
    headers, cookies = {}, []
    for parameter in operation.parameters:
        if (value := arguments.get(parameter.argument)) is None:
            continue
        if parameter.place == "cookie":
            cookies += styles.in_query(parameter, value)
        elif parameter.place == "header":
            if not _HEADER_VALUE.fullmatch(text := styles.in_header(parameter, value)):
                raise Invalid(
                    f"arguments.{parameter.argument} is sent as a header, so it must be one line of ASCII "
                    "with no space at either end."
                )
            headers["User-Agent" if parameter.name.lower() == "user-agent" else parameter.name] = text
    return headers | ({"Cookie": "; ".join(cookies)} if cookies else {})


def _body(body: Body, arguments: JsonObject) -> str | None:
    if body.argument is None:
        value = {field: arguments[argument] for argument, field in body.fields.items() if argument in arguments}
        if not value and not body.required:
            return None
    elif body.argument in arguments:
        value = arguments[body.argument]
    else:
        return None
    if body.media_type == FORM:
        return "&".join(_form(body, value))
    return str(value) if body.media_type.startswith("text/") else styles.as_json(value)


def _form(body: Body, values: JsonObject) -> list[str]:
    """An exploded object's keys become fields. None may pass for another field, which a rule would not have seen."""
    declared, pairs = {field.name: field for field in body.form}, []
    owners = {name: name for name in (*declared, *values)}
    for name, value in values.items():
        if value is None:
            continue
        own = styles.in_form(declared.get(name) or Parameter(name, name, "body", "by_type", explode=True), value)
        for key in (unquote(pair.partition("=")[0]) for pair in own):
            if owners.setdefault(key, name) != name:
                raise Invalid(f"The form's field {shorten(name, 80)!r} would set {shorten(key, 80)!r}, which is taken.")
        pairs += own
    return pairs
