"""The FastAPI application."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from starlette.routing import Route, WebSocketRoute

from api import authorization_server, stream
from api.mcp.endpoint import McpEndpoint
from api.middleware import BodyLimit, SecurityHeaders
from api.problems import DOCUMENTED, Problem, handle_errors
from api.public_path import PublicPath, path_of
from api.routes import (
    accounts,
    actions,
    agents,
    controls,
    conversations,
    events,
    health,
    inbox,
    invitations,
    library,
    memory,
    overview,
    policy,
    reads,
    refusals,
    review,
    runs,
    session,
    single_sign_on,
    slack,
    suggestions,
    tokens,
    trust,
)
from sayso import __version__
from sayso.app import Services
from sayso.base.values import JsonObject
from sayso.core.identity.oidc import Provider
from sayso.core.identity.rates import RateLimit
from sayso.db.probe import WriteProbe

_DASHBOARD = Path(__file__).parent / "static"
_DESCRIPTION = (
    "Agents propose actions, people decide them in the inbox, and each runs once. JSON is camelCase, lists are "
    "`{items, nextCursor}`, and errors are RFC 9457 problem documents. Agents that speak MCP connect to `/mcp`."
)


class RestApi(FastAPI):
    """The routes alone, which is all that the OpenAPI document needs."""

    def __init__(self) -> None:
        super().__init__(
            title="Sayso",
            version=__version__,
            description=_DESCRIPTION,
            docs_url=None,
            redoc_url=None,
            telemetry={"logs": False, "operation_spans": False, "auto_configure": False},
            generate_unique_id_function=lambda route: route.name,
        )
        for part in (
            actions,
            inbox,
            reads,
            review,
            refusals,
            controls,
            agents,
            runs,
            library,
            memory,
            conversations,
            events,
            overview,
            policy,
            accounts,
            trust,
            suggestions,
            tokens,
            invitations,
            session,
            single_sign_on,
            slack,
        ):
            self.include_router(part.router, prefix="/v1", responses=DOCUMENTED)
        self.include_router(health.router)
        self.include_router(authorization_server.router)
        handle_errors(self)

    def openapi(self) -> JsonObject:
        document = super().openapi()
        document["components"]["schemas"]["Problem"] = Problem.model_json_schema(mode="serialization")
        return document


def create_app(services: Services) -> FastAPI:
    # JSON on the wire can be longer than the value that it holds, by its escapes and its envelope.
    max_body_bytes = 2 * services.settings.max_payload_bytes + 64 * 1024
    mcp = McpEndpoint(services, max_body_bytes)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await services.metrics.start()
        async with mcp.running(), services.conversations.running(services.supervisor, services.settings.sweep_interval):
            yield

    app = RestApi()
    app.state.services = services
    app.state.write_probe = WriteProbe()
    app.state.rate_limit = RateLimit(services.settings.rate_limit)
    app.state.oidc = Provider(services.settings) if services.settings.oidc_issuer else None
    app.router.lifespan_context = lifespan
    app.router.routes.insert(0, Route("/mcp", mcp))  # a mount would answer 307
    app.router.routes.insert(0, WebSocketRoute(stream.PATH, stream.stream))
    if (_DASHBOARD / "index.html").is_file():  # a build that is under way has made the folder, and not yet this
        # Python asks Windows's registry, where other programs leave types with which a browser refuses these files.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        app.frontend("/", directory=_DASHBOARD, fallback="index.html")
    app.add_middleware(BodyLimit, max_bytes=max_body_bytes)
    app.add_middleware(SecurityHeaders)
    if path := path_of(services.settings.public_url):
        app.add_middleware(PublicPath, path=path)
    return app
