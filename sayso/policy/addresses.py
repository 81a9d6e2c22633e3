"""The policy's upstreams and tenants."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, StringConstraints, Tag, model_validator

from sayso.base.spelling import Word
from sayso.policy.section import Name, Section, Text

_CREDENTIAL = re.compile(
    r"token(?!s|iz)|secret(?!s|ar)|passw|authorization|cookie|credential|(^|[_-])(pass|pat|auth)$|[_-]pwd$|^-*key$"
    r"|(api|access|private|subscription|license|signing|encryption|master|auth)[_-]?key",
    re.I,
)
_ABOUT_ONE = re.compile(r"[_-](url|uri|endpoint|file|path|dir|name|id|type|header|method|mode)$", re.I)
_GATING = {"reads", "trail", "resources", "prompts", "max_sessions", "only_for"}


def names_a_credential(name: str) -> bool:
    """True for `API_KEY` and `DB_PASSWORD`. False for `PROJECT_KEY` and `TOKEN_URL`, which only might."""
    return bool(_CREDENTIAL.search(name)) and not _ABOUT_ONE.search(name)


class OAuth(Section):
    """OAuth client credentials. Sayso fetches a token, and a new one before it expires."""

    token_url: str
    """The provider's token endpoint."""
    client_id: Text
    """Sayso's id at the provider."""
    client_secret: Text
    """Its secret, best given as `${NAME}`."""
    scope: str | None = None
    """What to ask for, with spaces between."""
    parameters: dict[Literal["audience", "resource"], str] = {}
    """What some providers also need to be told."""
    auth_method: Word[Literal["client_secret_basic", "client_secret_post"]] = "client_secret_basic"
    """Whether the id and secret go in a header or in the form."""


class SignIn(Section):
    """How a person signs in with OAuth. Most MCP servers publish all of this, and need no key here."""

    issuer: str | None = None
    """The provider, in place of the one that the upstream names."""
    client_id: Text | None = None
    """A client that you registered by hand. It needs `issuer` or `token_url`. By default Sayso registers itself."""
    client_secret: Text | None = None
    """Its secret, if it has one, best given as `${NAME}`."""
    client_metadata_url: str | None = None
    """A client metadata document that you publish, for providers that take one in place of a registration."""
    authorization_url: str | None = None
    """The provider's sign-in page, if the provider publishes no metadata."""
    token_url: str | None = None
    """Its token endpoint, which goes with `authorization_url`."""
    scope: str | None = None
    """What to ask for, with spaces between. By default, what the upstream suggests."""
    resource: str | Literal[False] | None = None
    """What the token is asked for. By default the upstream's address, and with `false` nothing is named."""
    parameters: dict[str, Text] = {}
    """Added to the address of the sign-in page, such as `access_type: offline`."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.authorization_url is None) != (self.token_url is None):
            raise ValueError("give both `authorization_url` and `token_url`, or neither")
        if self.client_id is None and (self.client_secret or self.token_url):
            raise ValueError("give the `client_id` too")
        if self.client_id and not (self.issuer or self.token_url):
            raise ValueError("give the `issuer` that the client is registered at, so that its secret goes to no other")
        if self.client_metadata_url and not self.client_metadata_url.startswith(("https://", "${")):
            raise ValueError("`client_metadata_url` must start with https://")
        if self.client_id and self.client_metadata_url:
            raise ValueError("give `client_id` or `client_metadata_url`, not both")
        return self


_FlagOrSignIn = Annotated[
    Annotated[bool, Tag("[flag]")] | Annotated[SignIn, Tag("[section]")],
    Discriminator(lambda value: "[flag]" if isinstance(value, bool) else "[section]"),
]
"""A fault is reported for one arm only. The brackets keep the arm's name out of the fault's path."""


class Address(Section):
    """Where an upstream is, and how to sign in to it. `${NAME}` and `${NAME:-default}` read the environment."""

    url: str | None = None
    """An MCP endpoint: Streamable HTTP, or the older transport of server-sent events."""
    base_url: str | None = None
    """Where the paths of an `openapi` document begin."""
    headers: dict[str, Text] = {}
    """Sent with every request to `url` or `base_url`."""
    oauth: OAuth | None = None
    """Signs each request to `url` or `base_url`."""
    sign_in: _FlagOrSignIn | None = None
    """`true` or a section sends nothing until a person signs in, and `false` lets nobody. By default it is optional."""
    command: Annotated[list[Text], Field(min_length=1)] | None = None
    """A program and its arguments, spoken to over stdio."""
    env: dict[str, Text] = {}
    """The program's environment, beyond HOME, LOGNAME, PATH, SHELL, TERM and USER."""
    cwd: str = "."
    """The program's folder, from the policy file's."""

    @model_validator(mode="after")
    def _one_address(self) -> Self:
        if self.url and self.command:
            raise ValueError("give `url` or `command`, not both")
        return self


class Upstream(Address):
    openapi: str | None = None
    """An OpenAPI 3.0 or 3.1 document, as an address or a path from the policy file's folder. Operations are tools."""
    mode: Word[Literal["generate", "send"]] = "generate"
    """With `openapi`: whether a call that is cleared is only written out as a request, or sent."""
    prefix: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]*$")] = ""
    """Put before each tool's name on /mcp."""
    reads: list[str] | None = None
    """The tools that pass through unjudged. It replaces the upstream's own read-only hints."""
    per_user: bool = False
    """Each person signs in to their own account, and an agent uses that of the person whom it works for."""
    trail: bool = True
    """When false, agents' reads of it are not kept, so they guard no call and no reviewer sees them."""
    resources: list[str] | None = None
    """The addresses of resources that agents may read. `*` is anything. By default all, unless reads are limited."""
    prompts: list[str] = ["*"]
    """The names of the prompts that agents may get. `*` is anything."""
    relay: list[Word[Literal["roots", "sampling"]]] = []
    """What it may ask of an agent's host beside elicitation. Roots can replace a server's allowed folders."""
    protocol: Annotated[Literal["auto", "2025"], BeforeValidator(str)] = "auto"
    """With `2025`, a server that also speaks the revision of 2026 is given the handshake, and so can keep sessions."""
    shared: bool = False
    """When true, all agents use one process or session of it. By default each has its own."""
    max_sessions: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """The most sessions that one tenant's agents have open: by default 64 for a `command`, and 1,000 for a `url`."""

    only_for: list[Name] | None = None
    """The tenants that can reach it. By default, all."""
    max_concurrency: Annotated[int, Field(ge=1, le=1000)] = 32
    """The most calls that one process has in flight to it. The others wait, in a separate queue for each tenant."""

    @model_validator(mode="after")
    def _has_address(self) -> Self:
        if self.openapi:
            if self.url or self.command or not self.base_url:
                raise ValueError("with `openapi`, give the service's address as `base_url`, and no `url` or `command`")
            if self.generates and self.reads:
                raise ValueError("`generate` mode sends nothing, so it has no `reads`. Set `mode: send`")
        elif self.base_url or "mode" in self.model_fields_set:
            raise ValueError("`base_url` and `mode` need an `openapi` document")
        elif not self.url and not self.command:
            raise ValueError("give a `url` or a `command`, or an `openapi` document")
        if fault := self.sign_in_fault:
            raise ValueError(fault)
        return self

    @property
    def sign_in_settings(self) -> SignIn:
        return self.sign_in if isinstance(self.sign_in, SignIn) else SignIn()

    @property
    def why_no_sign_in(self) -> str | None:
        """A clause, or None if a person can sign in to it."""
        causes = {
            "it is a `command`": self.command,
            "it only generates requests": self.generates,
            "it has `oauth`": self.oauth,
            "it has an Authorization header": "authorization" in map(str.lower, self.headers),
            "its address has a user or a credential": self.url and _has_credentials(self.url),
            "it has `sign_in: false`": self.sign_in is False,
        }
        return next((cause for cause, applies in causes.items() if applies), None)

    @property
    def sign_in_fault(self) -> str | None:
        if (self.per_user or self.sign_in) and (why := self.why_no_sign_in):
            return f"`{'per_user' if self.per_user else 'sign_in'}` cannot be used, since {why}"
        return None

    @property
    def generates(self) -> bool:
        return bool(self.openapi) and self.mode == "generate"

    def connects_like(self, other: "Upstream") -> bool:
        """Whether a connection that was opened by one of these can serve the other."""
        return self.model_dump(exclude=_GATING) == other.model_dump(exclude=_GATING)

    def overridden_by(self, own: Address) -> Self:
        """As a tenant has it. Credentials go only to the address that they were written for, and a tenant's own win."""
        given = {key: getattr(own, key) for key in own.model_fields_set - {"url", "command"}}
        if own.url or own.command:
            given |= {"url": own.url, "command": own.command}
        dropped: dict[str, object] = {}
        if any(given[key] != getattr(self, key) for key in given.keys() & {"url", "base_url", "command"}):
            dropped = {"headers": {}, "oauth": None, "sign_in": None, "env": {}}
        elif own.oauth or own.sign_in or any(map(names_a_credential, own.headers)):
            dropped = {
                "headers": {name: value for name, value in self.headers.items() if not names_a_credential(name)},
                "oauth": None,
                "sign_in": self.sign_in if self.per_user else None,
                **{key: _without_credentials(url) for key in ("url", "base_url") if (url := getattr(self, key))},
            }
        return self.model_copy(update=dropped | given)


def _has_credentials(url: str) -> bool:
    """A sign-in tells the provider the upstream's whole address."""
    return bool(re.match(r"[^/]*//[^/?]*@", url)) or _without_credentials(url) != url.removesuffix("?")


def _without_credentials(url: str) -> str:
    if "${" in url.partition("?")[0].rpartition("}")[2]:
        return url  # its query is inside a variable's default
    address, _, query = url.partition("?")
    kept = "&".join(pair for pair in query.split("&") if not names_a_credential(pair.partition("=")[0]))
    return f"{address}?{kept}" if kept else address


class Tenant(Section):
    upstreams: dict[Name, Address] = {}
    """Each key given here replaces the upstream's own. Another address gets none of the shared credentials."""
