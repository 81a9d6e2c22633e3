"""Filling in an upstream's address from the environment, and noting the credentials that are in it."""

import base64
import os
import re
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import PrivateAttr

from sayso.base.errors import Invalid
from sayso.base.values import Json, map_leaves
from sayso.base.variables import value_of
from sayso.policy.addresses import Upstream, names_a_credential
from sayso.upstreams.credentials import Credentials
from sayso.upstreams.masks import MASK as MASK
from sayso.upstreams.masks import mask_message

_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
_URL_PASSWORD = re.compile(r"://([^/:@\s]*):([^@\s/]+)@")
_HTTP_ADDRESS = re.compile(r"(?i)https?://[^\s/?#\[\]]*(\[[0-9a-f:.]+\](:\d+)?)?([/?#]\S*)?")

SENSITIVE_NAME = re.compile(r"auth(?!or(?!iz))|token|key|secret|passw|credential|cookie|(^|[_-])(pass|pat)$", re.I)

_in_process = Credentials()
"""Every credential that this process has read. Only the log, which all tenants share, is masked with them all."""


class _Resolved(Upstream):
    _variables: dict[str, str] = PrivateAttr(default_factory=dict)
    """The variables that were filled in. Their names tell which are credentials."""


def remember(credential: str) -> None:
    """Keep it out of the log."""
    _in_process.add(credential)


def mask_for_log(text: str) -> str:
    return mask_message(text, _in_process)


def note(credentials: Credentials, name: str, value: str) -> None:
    """Add the value if its name is like a credential's."""
    if (certain := names_a_credential(name)) or SENSITIVE_NAME.search(name):
        credentials.add(value, certain=certain)


def expand(text: str, place: str, read: dict[str, str] | None = None) -> str:
    """Each variable that is filled in is also put in `read`."""

    def variable(found: re.Match[str]) -> str:
        note(_in_process, found[1], value := value_of(found, os.environ, place))
        if read is not None:
            read[found[1]] = value
        return value

    return _VARIABLE.sub(variable, text)


def resolve(upstream: Upstream, name: str) -> Upstream:
    """The upstream with `${NAME}` filled in."""
    read: dict[str, str] = {}

    def fill(leaf: Json) -> Json:
        return expand(leaf, f"upstreams.{name}", read) if isinstance(leaf, str) else leaf

    # What goes into an OpenAPI request stays as written, since the request is shown. See `signing`.
    written = upstream.model_dump(exclude_unset=True)
    kept = {key: written.pop(key) for key in ("base_url", "headers") if upstream.openapi and key in written}
    filled = _Resolved.model_validate(map_leaves(written, fill) | kept)
    filled._variables.update(read)
    _check(filled, name)
    return filled


def credentials_of(upstream: Upstream) -> Credentials:
    """Those of a resolved upstream. They are kept out of the log from then on."""
    found, words = Credentials(also_in=_in_process), upstream.command or []
    flags = [
        word.split("=", 1) if "=" in word else (word, after)
        for word, after in zip(words, [*words[1:], ""], strict=False)
    ]
    named = [*upstream.headers.items(), *upstream.env.items(), *parse_qsl(urlsplit(upstream.url or "").query)]
    named += upstream._variables.items() if isinstance(upstream, _Resolved) else ()
    for key, value in [*named, *(flag for flag in flags if flag[0].startswith("-"))]:
        if not _VARIABLE.search(value):
            note(found, key, value)
    for text in (upstream.url or "", *words, *upstream.env.values()):
        for _, password in _URL_PASSWORD.findall(text):
            found.add(unquote(password))
    if upstream.oauth:
        found.add(upstream.oauth.client_secret)
    if secret := upstream.sign_in_settings.client_secret:
        found.add(secret)
    # However weak the password is, the header that it is sent in is in no data by chance.
    for user, password in _URL_PASSWORD.findall(upstream.url or ""):
        found.add(base64.b64encode(unquote(f"{user}:{password}").encode()).decode())
    return found


def own_credentials(channels: str) -> Credentials | None:
    """The secret for single sign-on, and the variables in the settings of notifications and Slack, or else None.

    A variable counts by its name, though only a worker may have its value.
    """
    found, names = Credentials(), [name for name, _ in _VARIABLE.findall(channels) if SENSITIVE_NAME.search(name)]
    names += os.environ.keys() & {"SAYSO_OIDC_CLIENT_SECRET"}
    for name in names:
        note(found, name, os.environ.get(name, ""))
    return found if names else None


def _check(upstream: Upstream, name: str) -> None:
    given = upstream.sign_in_settings.model_dump(include={"issuer", "authorization_url", "token_url"})
    addresses = {"url": upstream.url, "oauth.token_url": upstream.oauth and upstream.oauth.token_url}
    for key, url in (addresses | {f"sign_in.{key}": url for key, url in given.items()}).items():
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
