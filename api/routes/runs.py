from typing import Annotated

from fastapi import APIRouter, Body, Depends, Header, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from api.context import AppServices, Person
from sayso.apps.runs.control import Launch
from sayso.apps.runs.launch import Estimate, QuickLaunch
from sayso.apps.runs.states import RunState, Trigger
from sayso.apps.runs.traces import Trace, TraceListing
from sayso.base.values import Json
from sayso.base.wire import Label, Page, Prose, Strict, Wire
from sayso.features.agents import webhooks

router = APIRouter(tags=["runs"])

IdempotencyKey = Annotated[Label | None, Header(description="A repeat returns the first run.")]
_secret = HTTPBearer(auto_error=False, scheme_name="webhookSecret")


class NewRun(Strict):
    task: Prose | None = None
    """By default, to work on its goal."""
    workspace_id: Label | None = None
    """Needed if the agent has several."""


class Started(Wire):
    id: str


@router.post("/agents/{id}/run", status_code=201)
async def run_agent(
    services: AppServices, person: Person, id: str, new: NewRun | None = None, idempotency_key: IdempotencyKey = None
) -> Trace:
    """Start a run of a hosted agent. It goes on in the background."""
    new = new or NewRun()
    given = Launch(Trigger.PERSON, new.task, new.workspace_id, person.name, idempotency_key)
    return await get_run(services, person, (await services.runs.start_for(person, id, given)).id)


@router.post("/agents/{id}/webhook", status_code=202)
async def trigger_agent(
    services: AppServices,
    id: str,
    request: Request,
    secret: Annotated[HTTPAuthorizationCredentials | None, Depends(_secret)],
    payload: Annotated[Json, Body()] = None,
    workspace_id: Annotated[Label | None, Query(alias="workspaceId")] = None,
    idempotency_key: IdempotencyKey = None,
) -> Started:
    """Start a run from another system, with the agent's webhook secret. The agent is given the body as data."""
    sender = await services.db.read(webhooks.sender, id, secret.credentials.strip() if secret else "")
    request.app.state.rate_limit.count(sender)
    task = webhooks.as_task(payload.decode(errors="replace") if isinstance(payload, bytes) else payload)
    return Started(
        id=(await services.runs.start(id, Launch(Trigger.WEBHOOK, task, workspace_id, key=idempotency_key))).id
    )


@router.get("/agents/{id}/traces")
async def list_traces(
    services: AppServices, person: Person, id: str, listing: Annotated[TraceListing, Query()]
) -> Page[Trace]:
    """The agent's runs, newest first."""
    return await services.db.read(services.traces.page, person, id, listing)


@router.post("/runs/estimate")
async def estimate_run(services: AppServices, person: Person, asked: QuickLaunch) -> Estimate:
    """What `POST /v1/runs` with the same body is likely to cost. Nothing is started."""
    return await services.launcher.estimate(person, asked)


@router.post("/runs", status_code=201)
async def launch_run(
    services: AppServices, person: Person, asked: QuickLaunch, idempotency_key: IdempotencyKey = None
) -> Trace:
    """Give a task to a saved agent or a persona."""
    return await get_run(services, person, (await services.launcher.launch(person, asked, idempotency_key)).id)


@router.get("/runs/{id}")
async def get_run(services: AppServices, person: Person, id: str) -> Trace:
    return await services.db.read(services.traces.one, person, id)


@router.post("/runs/{id}/pause")
async def pause_run(services: AppServices, person: Person, id: str) -> Trace:
    """It makes no further call until resumed. Those that it has proposed can be approved, and wait as `queued`."""
    return await get_run(services, person, (await services.runs.set_state(person, id, RunState.PAUSED)).id)


@router.post("/runs/{id}/resume")
async def resume_run(services: AppServices, person: Person, id: str) -> Trace:
    return await get_run(services, person, (await services.runs.set_state(person, id, RunState.RUNNING)).id)


@router.post("/runs/{id}/stop")
async def stop_run(services: AppServices, person: Person, id: str) -> Trace:
    """End the run, and withdraw its calls that have not been sent."""
    return await get_run(services, person, (await services.runs.set_state(person, id, RunState.STOPPED)).id)
