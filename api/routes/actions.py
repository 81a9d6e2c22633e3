from collections.abc import Sequence
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field, model_validator

from api.context import Agent, Anyone, AppServices, Person, Wait, ZoneName, departure
from sayso.app import Services
from sayso.base.errors import Invalid
from sayso.base.values import Json
from sayso.base.wire import Label, Page, Strict, Wire
from sayso.core import queries
from sayso.core.admission import Admitted
from sayso.core.caller import Caller
from sayso.core.caller_runs import Claiming, Report
from sayso.core.events import log
from sayso.core.proposal import Proposal
from sayso.core.queries import Filters, Listing
from sayso.core.repeats import note_told
from sayso.core.tables import Action
from sayso.core.views import ActionView, EventView, event_views
from sayso.core.waiting import is_agents_turn, is_closed
from sayso.features.statistics import export
from sayso.features.statistics.choices import Choices, choices

router = APIRouter(prefix="/actions", tags=["actions"])

IdempotencyKey = Annotated[
    Label | None, Header(description="A repeat returns the first action, and is a 409 if the call differs.")
]
Group = Annotated[Label | None, Header(alias="Sayso-Group", description="The `groupId` of proposals that give none.")]


class Batch(Strict):
    """A bare list of proposals is taken too."""

    items: list[Proposal] = Field(max_length=100)
    group_id: Label | None = None
    """Makes the batch one group, whose calls run in order."""

    @model_validator(mode="before")
    @classmethod
    def _bare_list(cls, value: Json) -> Json:
        return {"items": value} if isinstance(value, list) else value


class Checked(Wire):
    passes: bool
    """It only reads, and the policy has no objection. Otherwise, propose it."""


class Claimed(ActionView):
    claim_id: str
    """Give it with the report."""


class Export(Filters):
    format: Literal["csv", "json"] = "csv"
    time_zone: ZoneName = "UTC"
    """An IANA name, such as Europe/Paris. The CSV's times are in it, each with its offset."""


@router.post("", status_code=201, responses={200: {"model": ActionView, "description": "A repeat."}})
async def propose(
    services: AppServices,
    agent: Agent,
    proposal: Proposal,
    request: Request,
    response: Response,
    idempotency_key: IdempotencyKey = None,
    group: Group = None,
) -> ActionView:
    """Propose a call or deliver content. A call that may run by itself has run by the time this answers."""
    if idempotency_key and proposal.idempotency_key not in (None, idempotency_key):
        raise Invalid("The Idempotency-Key header and `idempotencyKey` differ. Send one of them.")
    proposal.idempotency_key = idempotency_key or proposal.idempotency_key
    proposal.group_id = proposal.group_id or group
    async with departure(request) as gone:
        [taken] = await services.core.submitter.propose(agent, [proposal], gone)
    if taken.repeat:
        response.status_code = 200
    return (await _replies(services, agent, [taken]))[0]


@router.post("/batch", status_code=201)
async def propose_batch(
    services: AppServices,
    agent: Agent,
    batch: Batch,
    request: Request,
    idempotency_key: IdempotencyKey = None,
    group: Group = None,
) -> Page[ActionView]:
    """Propose several. All are stored, or none is. The answer has one action for each, in order."""
    for index, proposal in enumerate(batch.items if idempotency_key else ()):
        proposal.idempotency_key = proposal.idempotency_key or f"{idempotency_key}#{index}"
    for proposal in batch.items:
        proposal.group_id = proposal.group_id or batch.group_id or group
    async with departure(request) as gone:
        taken = await services.core.submitter.propose(agent, batch.items, gone)
    return Page(items=await _replies(services, agent, taken))


@router.post("/check")
async def check_call(services: AppServices, agent: Agent, proposal: Proposal) -> Checked:
    """Ask whether a call of `caller.NAME` needs to be proposed at all. Nothing is stored."""
    return Checked(passes=await services.core.submitter.passes(agent, proposal))


async def _replies(services: Services, agent: Caller, taken: Sequence[Admitted]) -> list[ActionView]:
    notice = await services.core.sessions.notice_for(agent.origin)
    return [services.views.of(agent, one.action, repeat=one.repeat, notice=notice) for one in taken]


@router.get("")
async def list_actions(services: AppServices, caller: Anyone, listing: Annotated[Listing, Query()]) -> Page[ActionView]:
    """The action log, newest first. An agent sees only its own."""
    actions, cursor = await services.db.read(queries.page, caller, listing, inbox=False)
    await _tell(services, caller, actions)
    return Page(items=[services.views.of(caller, action) for action in actions], next_cursor=cursor)


@router.get(
    "/export", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}, "application/json": {}}}}
)
async def export_actions(
    services: AppServices, person: Person, wanted: Annotated[Export, Query()]
) -> StreamingResponse:
    """Every action that matches, as one file."""
    actions = export.matching(services.db, services.views, person, wanted)
    download = {"Content-Disposition": f'attachment; filename="sayso-actions.{wanted.format}"'}
    if wanted.format == "json":
        return StreamingResponse(export.as_json(actions), media_type="application/json", headers=download)
    return StreamingResponse(
        export.as_csv(actions, ZoneInfo(wanted.time_zone)), media_type="text/csv", headers=download
    )


@router.get("/choices")
async def list_log_choices(services: AppServices, person: Person) -> Choices:
    """The agents and the kinds of call that the log can be filtered by."""
    return await services.db.read(choices, person, services.policy)


@router.get("/{id}")
async def get_action(services: AppServices, caller: Anyone, id: str, request: Request, wait: Wait = 0) -> ActionView:
    """With `wait`, it answers as soon as the action is no longer pending, queued or executing, or you can claim it."""
    done = is_agents_turn if caller.is_agent else is_closed
    action = await services.core.waiter.until(await services.db.read(queries.get, caller, id), done, wait)
    if not await request.is_disconnected():
        await _tell(services, caller, [action])
    return services.views.of(caller, action)


@router.get("/{id}/events")
async def list_action_events(services: AppServices, caller: Anyone, id: str) -> Page[EventView]:
    """Everything that happened to the action, oldest first."""
    action = await services.db.read(queries.get, caller, id)
    events = await services.db.read(log.of_action, action.id)
    await _tell(services, caller, [action])
    return Page(items=event_views(caller, events))


@router.post("/{id}/cancel")
async def cancel_action(services: AppServices, agent: Agent, id: str) -> ActionView:
    """Withdraw one of your own actions that has not been sent."""
    return services.views.of(agent, await services.core.recovery.cancel(agent, id))


@router.post("/{id}/claim")
async def claim_action(services: AppServices, agent: Agent, id: str, claiming: Claiming | None = None) -> Claimed:
    """Take a queued call of `caller.NAME`, to run it with these `arguments`. This succeeds once, and is else a 409."""
    action = await services.core.caller_runs.claim(agent, id, claiming or Claiming())
    return Claimed(**dict(services.views.of(agent, action)), claim_id=action.claim_id or "")


@router.post("/{id}/report")
async def report_action(services: AppServices, agent: Agent, id: str, report: Report) -> ActionView:
    """Say how a claimed call ended. The same report can be sent again, and a late one settles an `unknown`."""
    return services.views.of(agent, await services.core.caller_runs.report(agent, id, report))


async def _tell(services: Services, caller: Caller, actions: Sequence[Action]) -> None:
    if caller.is_agent:
        await note_told(services.db, actions)
