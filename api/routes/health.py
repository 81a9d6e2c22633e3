import asyncio
import logging
import secrets
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from api.context import AppServices, admit, bearer_token
from api.problems import DOCUMENTED
from sayso.base.errors import Unavailable
from sayso.base.wire import Wire
from sayso.core.caller import Role
from sayso.db.database import Database
from sayso.db.probe import WriteProbe

log = logging.getLogger(__name__)
router = APIRouter(tags=["operations"])

_PROBE_SECONDS = 2


class Health(Wire):
    status: Literal["ok"] = "ok"


class Readiness(Wire):
    status: Literal["ok", "degraded", "unavailable"]
    database: bool
    temporal: bool


@router.get("/healthz")
async def healthz() -> Health:
    """The process is alive."""
    return Health()


@router.get("/readyz", responses={503: {"model": Readiness, "description": "Send it no traffic."}})
async def readyz(services: AppServices, request: Request, response: Response) -> Readiness:
    """Without Temporal it is `degraded` and still ready: calls and decisions are taken, and approved ones wait."""
    probing = _takes_writes(services.db, request.app.state.write_probe)
    database, temporal = await asyncio.gather(probing, services.driver.is_up(_PROBE_SECONDS))
    if not database or services.stopping.is_set():
        response.status_code = 503
        return Readiness(status="unavailable", database=database, temporal=temporal)
    return Readiness(status="ok" if temporal else "degraded", database=database, temporal=temporal)


@router.get(
    "/metrics", response_class=PlainTextResponse, responses=DOCUMENTED, openapi_extra={"security": [{"token": []}]}
)
async def metrics(services: AppServices, request: Request) -> Response:
    """For Prometheus. SAYSO_METRICS_TOKEN, which can do nothing else, sees every tenant. A person sees their own."""
    scraper = services.settings.metrics_token.get_secret_value().strip() if services.settings.metrics_token else ""
    if scraper and secrets.compare_digest((bearer_token(request) or "").encode(), scraper.encode()):
        tenant = None
    else:
        tenant = (await admit(services, request, Role.REVIEWER, Role.ADMIN)).tenant
    return Response(await services.metrics.render(tenant), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _takes_writes(db: Database, probe: WriteProbe) -> bool:
    try:
        await asyncio.wait_for(db.read(probe.check), _PROBE_SECONDS)
    except (Unavailable, TimeoutError) as error:
        log.warning("not ready: %s", str(error) or f"The database did not answer in {_PROBE_SECONDS} s.")
        return False
    return True
