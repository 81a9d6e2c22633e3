"""What a route needs from its request: the services, who is calling, and whether they are still there."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Annotated, Any
from zoneinfo import available_timezones

from fastapi import Depends, Query, Request
from fastapi.requests import HTTPConnection
from fastapi.security import APIKeyCookie, HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from pydantic import AfterValidator

from api.problems import SignInNeeded
from sayso.app import Services
from sayso.base.background import running
from sayso.base.errors import Forbidden, Invalid, NotFound, Unauthenticated
from sayso.base.wire import Label
from sayso.core.caller import Caller, Role, TokenKind
from sayso.core.identity.host_sign_ins import ACCESS_PREFIX, authenticate_host
from sayso.core.identity.oidc import Provider
from sayso.core.identity.sessions import csrf_token
from sayso.core.identity.tokens import authenticate

COOKIE = "sayso_session"
CSRF_HEADER = "Sayso-CSRF"
SESSION_HEADER = "Sayso-Session"
RESOURCE_METADATA_PATH = "/.well-known/oauth-protected-resource"
_LONGEST_SESSION = 256

_bearer = HTTPBearer(auto_error=False, scheme_name="token")
_cookie = APIKeyCookie(name=COOKIE, auto_error=False, scheme_name="dashboard")


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


AppServices = Annotated[Services, Depends(_services)]


def base_url(services: Services, request: Request) -> str:
    return (services.settings.public_url or str(request.base_url)).rstrip("/")


def oidc_provider(request: Request) -> Provider:
    provider: Provider | None = request.app.state.oidc
    if provider is None:
        raise NotFound("Single sign-on is not set up. Set SAYSO_OIDC_ISSUER.")
    return provider


def require_own_page(request: Request) -> None:
    if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
        raise Forbidden("Another site cannot sign you in.")


async def admit(services: Services, request: Request, *roles: Role) -> Caller:
    try:
        caller = await identify(services, request)
    except Unauthenticated as error:
        if not (services.settings.oidc_issuer and _is_for_mcp(request)):
            raise
        metadata_url = f"{base_url(services, request)}{RESOURCE_METADATA_PATH}/mcp"
        if bearer_token(request):
            raise SignInNeeded(str(error), metadata_url, had_token=True) from None
        raise SignInNeeded("Sign in with OAuth, or send a token as `Authorization: Bearer`.", metadata_url) from None
    request.app.state.rate_limit.count(caller)
    caller.require(*roles)
    if caller.is_agent and (session := request.headers.get(SESSION_HEADER)):
        if len(session) > _LONGEST_SESSION:
            raise Invalid(f"The {SESSION_HEADER} header must not be longer than {_LONGEST_SESSION} characters.")
        return replace(caller, session=session)
    return caller


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, token = get_authorization_scheme_param(request.headers.get("Authorization"))
    return token.strip() if scheme.lower() == "bearer" else None


async def identify(services: Services, request: HTTPConnection) -> Caller:
    """A WebSocket that comes with the cookie must have its Origin checked too."""
    if token := bearer_token(request):
        if not token.startswith(ACCESS_PREFIX):
            return await services.db.read_inline(authenticate, token)
        if not _is_for_mcp(request):
            raise Unauthenticated("This token was issued for /mcp alone. `sayso token create` makes one for the API.")
        return await services.db.read_inline(authenticate_host, token)
    if not (session := request.cookies.get(COOKIE)):
        raise Unauthenticated(
            "Send a token, as `Authorization: Bearer <token>`. `sayso token create` makes one.", plain="Sign in first."
        )
    try:
        caller = await services.db.read_inline(authenticate, session, TokenKind.SESSION)
    except Unauthenticated:
        raise Unauthenticated("Your session has ended. Sign in again.") from None
    proof = request.headers.get(CSRF_HEADER, "").encode()
    reads = request.scope.get("method", "GET") in ("GET", "HEAD")
    if not reads and not secrets.compare_digest(proof, csrf_token(session).encode()):
        raise Forbidden(
            f"A request signed by the cookie needs the {CSRF_HEADER} header, from GET /v1/session.",
            plain="There was a new sign-in in another window, so nothing was changed. Check your name, and try again.",
        )
    return caller


def _is_for_mcp(request: HTTPConnection) -> bool:
    return bool(request.scope["path"] == f"{request.scope.get('root_path', '')}/mcp")


def _caller(*roles: Role) -> Callable[..., Coroutine[Any, Any, Caller]]:
    # The two schemes are dependencies so that the OpenAPI document names them.
    async def dependency(
        services: AppServices,
        request: Request,
        _b: Annotated[object, Depends(_bearer)],
        _c: Annotated[object, Depends(_cookie)],
    ) -> Caller:
        return await admit(services, request, *roles)

    return dependency


Anyone = Annotated[Caller, Depends(_caller(*Role))]
Agent = Annotated[Caller, Depends(_caller(Role.AGENT))]
Person = Annotated[Caller, Depends(_caller(Role.REVIEWER, Role.ADMIN))]
Admin = Annotated[Caller, Depends(_caller(Role.ADMIN))]

Wait = Annotated[float, Query(ge=0, le=300, description="Seconds to wait for the outcome.")]

_ZONES = available_timezones()


def _known_zone(name: str) -> str:
    if name not in _ZONES:
        raise ValueError(f"must be an IANA name, such as Europe/Paris; got {name!r}")
    return name


ZoneName = Annotated[Label, AfterValidator(_known_zone)]


@asynccontextmanager
async def departure(request: Request, gone: asyncio.Event | None = None) -> AsyncIterator[asyncio.Event]:
    """An event that is set if the client hangs up. The request's body must have been read."""
    event = gone or asyncio.Event()

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        event.set()

    async with running(watch()):
        yield event
