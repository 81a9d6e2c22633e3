"""Signing people in through an OpenID Connect provider, with their groups mapped to roles."""

from dataclasses import dataclass
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from joserfc.errors import JoseError

from sayso.base.errors import Forbidden, Unauthenticated, Unavailable, shorten
from sayso.base.settings import Settings
from sayso.base.values import JsonObject
from sayso.core.caller import Role
from sayso.upstreams.secrets import remember

_DISCOVERY = "/.well-known/openid-configuration"
_NO_USABLE_ANSWER = (httpx2.HTTPError, httpx2.InvalidURL, ValueError, TypeError, LookupError, RuntimeError)


@dataclass(frozen=True)
class Flow:
    """What ties a callback to the browser that began the sign-in. That browser keeps it in a cookie."""

    state: str
    nonce: str
    code_verifier: str


@dataclass(frozen=True)
class Identity:
    tenant: str
    name: str
    role: Role


class Provider:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        issuer = str(settings.oidc_issuer).strip().removesuffix(_DISCOVERY).rstrip("/")
        secret = settings.oidc_client_secret.get_secret_value().strip() if settings.oidc_client_secret else None
        remember(secret or "")
        self._client: Any = OAuth().register(
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=secret,
            server_metadata_url=issuer + _DISCOVERY,
            client_kwargs={"scope": settings.oidc_scope, "code_challenge_method": "S256", "timeout": 10},
        )

    async def begin(self, callback_url: str) -> tuple[str, Flow]:
        """Where to send the browser."""
        try:
            begun = await self._client.create_authorization_url(callback_url)
        except (AuthlibBaseError, *_NO_USABLE_ANSWER) as error:
            raise _unreachable(error) from None
        return begun["url"], Flow(begun["state"], begun["nonce"], begun["code_verifier"])

    async def finish(self, callback_url: str, code: str, flow: Flow) -> Identity:
        try:
            token = await self._client.fetch_access_token(callback_url, code=code, code_verifier=flow.code_verifier)
            claims = await self._client.parse_id_token(token, nonce=flow.nonce)
        except (AuthlibBaseError, JoseError) as error:
            raise Unauthenticated(f"The provider's answer was not accepted: {shorten(str(error))}") from None
        except _NO_USABLE_ANSWER as error:
            raise _unreachable(error) from None
        return identity_of(dict(claims or {}), self._settings)


def identity_of(claims: JsonObject, settings: Settings) -> Identity:
    def claim(name: str) -> str:
        if not isinstance(value := claims.get(name), str) or not value:
            raise Unauthenticated(f"The provider's ID token has no {name!r} claim.")
        return value

    name = claim(settings.oidc_name_claim)
    if settings.oidc_name_claim == "email":
        if claims.get("email_verified") in (False, "false"):
            raise Forbidden(f"The provider has not verified the address {name}.")
        name = name.lower()  # Otherwise one person could count as two.
    listed = claims.get(settings.oidc_groups_claim)
    groups = {str(group) for group in listed} if isinstance(listed, list) else {str(listed)} if listed else set()
    for role, granted in ((Role.ADMIN, settings.oidc_admin_groups), (Role.REVIEWER, settings.oidc_reviewer_groups)):
        if groups & granted:
            tenant = claim(settings.oidc_tenant_claim) if settings.oidc_tenant_claim else settings.oidc_tenant
            return Identity(tenant, name, role)
    hint = "" if groups else f" The ID token has no {settings.oidc_groups_claim!r} claim, or an empty one."
    raise Forbidden(f"{name} is in no group that may use Sayso.{hint}")


def _unreachable(error: Exception) -> Unavailable:
    return Unavailable(f"The sign-in provider did not answer as expected ({type(error).__name__}).")
