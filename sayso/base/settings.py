"""Settings of one process, from `SAYSO_*` variables. Temporal's address and credentials are its own `TEMPORAL_*`."""

import re
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, PositiveInt, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from sayso.base.durations import Duration
from sayso.base.errors import Invalid
from sayso.base.rates import parse_rates
from sayso.base.spelling import Word
from sayso.base.tenants import DEFAULT_TENANT

LOCAL_MODEL = "local:"
"""This begins the name of a model that is served at SAYSO_MODEL_URL."""


def _rate(text: str) -> str:
    parse_rates(text)
    return text


def _redis_url(url: SecretStr) -> SecretStr:
    with suppress(ValueError):
        parts = urlsplit(url.get_secret_value())
        if parts.scheme == "unix" or (parts.scheme in ("redis", "rediss") and parts.port != 0):
            return url
    raise ValueError("it must look like redis://:password@host:6379/0")


def _secret_key(key: SecretStr) -> SecretStr:
    if len(key.get_secret_value().strip()) < 32:
        raise ValueError("it must be at least 32 random characters. `openssl rand -hex 32` makes one")
    return key


def _qdrant_url(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("it must look like http://host:6333")
    return url


def _model_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url := url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not re.search(r"[\s@?#]", url):
            return parts._replace(path=parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1").geturl()
    raise ValueError("it must look like http://127.0.0.1:8080/v1. A key goes in SAYSO_MODEL_API_KEY")


def _model_timeout(timeout: timedelta) -> timedelta:
    if timeout > timedelta(hours=1):
        raise ValueError("it must be at most 1h")
    return timeout


def _slack_api_url(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("it must look like https://slack.com/api/")
    return url.rstrip("/") + "/"


def _split(value: object) -> object:
    return {name.strip() for name in value.split(",")} - {""} if isinstance(value, str) else value


def _users(entries: frozenset[str]) -> frozenset[str]:
    for entry in entries:
        if "*" in entry or entry == "@":
            raise ValueError(f"{entry!r} must be a name, or a domain such as @example.com")
    return entries


def _origins(entries: frozenset[str]) -> frozenset[str]:
    for entry in entries:
        if not re.fullmatch(r"(?i)(?!http:|javascript:|data:)[a-z][a-z0-9+.-]*://[\w.-]+(:\d+)?/?", entry):
            raise ValueError(f"{entry!r} must be like https://host.example or app://host, with no path")
    return frozenset(entry.lower().rstrip("/") for entry in entries)


_Names = Annotated[frozenset[str], NoDecode, BeforeValidator(_split)]
_Users = Annotated[_Names, AfterValidator(_users)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SAYSO_", env_ignore_empty=True, frozen=True)

    config: Path = Path("sayso.yaml")
    database_url: SecretStr | None = None
    secret_key: Annotated[SecretStr, AfterValidator(_secret_key)] | None = None
    """Encrypts the credentials that the database holds."""
    public_url: str | None = None
    task_queue: str = "sayso"
    temporal_ui_url: str | None = None
    max_payload_bytes: PositiveInt = 8 * 1024 * 1024
    log_level: Word[Literal["debug", "info", "warning", "error"]] = "info"
    log_format: Word[Literal["text", "json"]] = "text"

    rate_limit: Annotated[str, AfterValidator(_rate)] = "12000/minute"
    max_waiting: PositiveInt = 1000
    """The most calls that one agent may have pending or queued."""
    session_idle: Duration = timedelta(minutes=10)
    """An agent's session with an upstream closes after this long without use, unless a call waits in it."""
    session_after_write: Duration = timedelta(hours=4)
    """It also stays open for this long after the agent has written in it."""
    retention: Duration | None = None
    metrics_token: SecretStr | None = None

    models: _Names = frozenset()
    """The models that agents may use. By default, any."""
    model_url: Annotated[str, AfterValidator(_model_url)] | None = None
    """An OpenAI-compatible server. While it is set, no other provider is used."""
    model_api_key: SecretStr | None = None
    planner_model: Annotated[str, AfterValidator(str.strip)] = ""
    planner_timeout: Annotated[Duration, AfterValidator(_model_timeout)] = timedelta(seconds=20)
    """After this long the talk has moved on, and a plan by rule is worth more than a late one."""
    agent_timeout: Annotated[Duration, AfterValidator(_model_timeout)] = timedelta(minutes=10)
    """A hosted agent's model has this long for each turn."""
    server_hosts: _Names = frozenset({"127.0.0.1", "localhost", "::1"})
    """Where an MCP server that an admin adds through the API may be. `*` is anywhere."""

    slack_api_url: Annotated[str, AfterValidator(_slack_api_url)] = "https://slack.com/api/"

    redis_url: Annotated[SecretStr, AfterValidator(_redis_url)] | None = None
    qdrant_url: Annotated[str, AfterValidator(_qdrant_url)] | None = None
    qdrant_api_key: SecretStr | None = None
    qdrant_folder: Path | None = None
    """For an embedded Qdrant, which only one process can open."""

    oidc_issuer: str | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    oidc_scope: str = "openid email profile"
    oidc_name_claim: str = "email"
    oidc_groups_claim: str = "groups"
    oidc_reviewer_groups: _Names = frozenset()
    oidc_admin_groups: _Names = frozenset()
    oidc_reviewer_users: _Users = frozenset()
    oidc_admin_users: _Users = frozenset()
    oidc_agent_groups: _Names = frozenset()
    oidc_agent_users: _Users = frozenset()
    oidc_agent_redirects: Annotated[_Names, AfterValidator(_origins)] = frozenset()
    """Where an MCP host may receive its sign-in, besides the person's own computer."""
    oidc_tenant: str = DEFAULT_TENANT
    oidc_tenant_claim: str | None = None

    lease: Duration = timedelta(seconds=10)
    """A sender renews its claim three times in this long, so one slow write does not lose it."""
    grace: Duration = timedelta(seconds=5)
    """Allows for a request still on the wire, and for clocks that differ between hosts."""
    sweep_interval: Duration = timedelta(seconds=1)

    @model_validator(mode="after")
    def _single_sign_on_is_whole(self) -> Self:
        people = self.oidc_reviewer_groups | self.oidc_admin_groups | self.oidc_reviewer_users | self.oidc_admin_users
        if self.oidc_issuer and not (self.oidc_client_id and people):
            raise ValueError(
                "SAYSO_OIDC_ISSUER needs SAYSO_OIDC_CLIENT_ID, and one of SAYSO_OIDC_REVIEWER_GROUPS, "
                "SAYSO_OIDC_ADMIN_GROUPS, SAYSO_OIDC_REVIEWER_USERS and SAYSO_OIDC_ADMIN_USERS"
            )
        if "openid" not in self.oidc_scope.split():
            raise ValueError("SAYSO_OIDC_SCOPE must include openid")
        return self

    @model_validator(mode="after")
    def _planner_stays_local(self) -> Self:
        if self.planner_model.lower() not in ("", "none") and (refusal := self.refusal_of_provider(self.planner_model)):
            raise ValueError(f"SAYSO_PLANNER_MODEL: {refusal}")
        return self

    def refusal_of_provider(self, model: str) -> str | None:
        """Says why a model's provider may not be used, if it may not."""
        if model.startswith(LOCAL_MODEL) and not self.model_url:
            return f"The model {model} needs its server's address in SAYSO_MODEL_URL."
        if self.model_url and not re.fullmatch(f"{LOCAL_MODEL}.+", model):
            return f"The model {model} is not allowed here, because SAYSO_MODEL_URL is set. Write {LOCAL_MODEL}NAME."
        return None


def load_settings(**given: Any) -> Settings:
    """The environment, under what the command line gave."""
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        faults = (
            "".join(f"SAYSO_{name}: ".upper() for name in fault["loc"][:1]) + fault["msg"] for fault in error.errors()
        )
        raise Invalid("\n".join(faults).replace("Value error, ", "")) from None
