"""Filling in an upstream's address from the environment, and keeping its credentials from coming back out."""

import math
import os
import re
import time
from urllib.parse import parse_qsl, unquote, urlsplit

from sayso.errors import Invalid
from sayso.policy.addresses import Upstream
from sayso.values import Json, map_leaves
from sayso.variables import value_of

_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^@\s/]+)@")
_HTTP_ADDRESS = re.compile(r"(?i)https?://[^\s/?#\[\]]*(\[[0-9a-f:.]+\](:\d+)?)?([/?#]\S*)?")
_SHORTEST = 6
"""Masking anything shorter would damage ordinary text."""

SENSITIVE_NAME = re.compile(r"auth(?!or(?!iz))|token|key|secret|passw|credential|cookie|(^|[_-])(pass|pat)$", re.I)
MASK = "[redacted]"

_known: dict[str, float] = {}
"""Every credential that this process has read, and until when it matters.

Masks are shared, as one upstream can echo another's credential.
"""


def expand(text: str, place: str) -> str:
    def variable(found: re.Match[str]) -> str:
        value = value_of(found, os.environ, place)
        if SENSITIVE_NAME.search(found[1]):
            remember(value)
        return value

    return _VARIABLE.sub(variable, text)


def resolve(upstream: Upstream, name: str) -> Upstream:
    """The upstream with `${NAME}` filled in. Its credentials are masked from then on."""

    def fill(leaf: Json) -> Json:
        return expand(leaf, f"upstreams.{name}") if isinstance(leaf, str) else leaf

    # What goes into an OpenAPI request stays as written, since the request is shown. See `signing`.
    written = upstream.model_dump(exclude_unset=True)
    kept = {key: written.pop(key) for key in ("base_url", "headers") if upstream.openapi and key in written}
    filled = Upstream.model_validate(map_leaves(written, fill) | kept)
    _check(filled, name)
    if filled.oauth:
        remember(filled.oauth.client_secret)
    words = filled.command or []
    flags = [
        word.split("=", 1) if "=" in word else (word, after)
        for word, after in zip(words, [*words[1:], ""], strict=False)
    ]
    named = [*filled.headers.items(), *filled.env.items(), *parse_qsl(urlsplit(filled.url or "").query)]
    for key, value in [*named, *(flag for flag in flags if flag[0].startswith("-"))]:
        if SENSITIVE_NAME.search(key) and not _VARIABLE.search(value):
            remember(re.sub(r"(?i)^(bearer|basic|token) +", "", value))
    for text in (filled.url or "", *words, *filled.env.values()):
        for password in _URL_PASSWORD.findall(text):
            remember(password, unquote(password))
    return filled


def _check(upstream: Upstream, name: str) -> None:
    for key, url in (("url", upstream.url), ("oauth.token_url", upstream.oauth and upstream.oauth.token_url)):
        if url and not is_address(url):
            raise Invalid(f"upstreams.{name}.{key} must be an address that starts with http:// or https://.")
    for header, value in upstream.headers.items():
        if not re.fullmatch(r"[\w-]+:[ -~\t]*", f"{header}:{value}", re.ASCII):
            raise Invalid(f"upstreams.{name}.headers.{header} has a line break or another character that is not ASCII.")


def is_address(url: str) -> bool:
    try:
        return bool(_HTTP_ADDRESS.fullmatch(url) and urlsplit(url).hostname)
    except ValueError:
        return False


def remember(*credentials: str, lasts: float | None = None) -> None:
    """`lasts` is in seconds, for tokens that are replaced all day and would otherwise pile up."""
    for text, until in _known.copy().items():  # a notification's thread calls this too
        if until < time.time():
            _known.pop(text, None)
    usable = [text for credential in credentials if len(text := credential.strip()) >= _SHORTEST]
    _known.update(dict.fromkeys(usable, math.inf if lasts is None else time.time() + lasts))


def mask(text: str) -> str:
    for credential in sorted(_known, key=len, reverse=True):
        text = text.replace(credential, MASK)
    return text


def mask_all(value: Json) -> Json:
    return map_leaves(value, lambda leaf: mask(leaf) if isinstance(leaf, str) else leaf) if _known else value
