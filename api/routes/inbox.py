from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from api.context import AppServices, Person, Wait
from api.problems import Problem, problem_of
from sayso.app import Services
from sayso.base.errors import NotFound, SaysoError
from sayso.base.values import JsonObject
from sayso.base.wire import Label, Page, Prose, Strict, Wire
from sayso.core import queries, questions
from sayso.core.caller import Caller
from sayso.core.queries import Filters, Listing
from sayso.core.review import Change
from sayso.core.states import IN_FLIGHT
from sayso.core.tables import Action
from sayso.core.views import ActionView
from sayso.core.waiting import is_at_rest
from sayso.features.statistics import figures

router = APIRouter(prefix="/inbox", tags=["inbox"])

_MAY_BE_RUNNING: dict[int | str, JsonObject] = {
    202: {"model": ActionView, "description": "Recorded, and still queued or executing when the wait ended."}
}


class Resolution(Strict):
    happened: bool = Field(strict=True)
    note: Prose | None = None


class ItemChange(Change):
    id: Label


class BulkChange(Wire):
    items: list[ItemChange] = Field(max_length=100)


class BulkResult(Wire):
    """Either the item after its decision, or why the decision was refused."""

    id: str
    item: ActionView | None = None
    problem: Problem | None = None


class ToolDefinition(Wire):
    description: str | None
    input_schema: JsonObject
    filled_by_sayso: list[str]
    """Arguments that an edit cannot change."""


@router.get("")
async def list_inbox(services: AppServices, person: Person, listing: Annotated[Listing, Query()]) -> Page[ActionView]:
    """Inbox items, most urgent first. Filter by `status=pending` for those that wait for a person."""
    actions, cursor = await services.db.read(queries.page, person, listing, inbox=True)
    return Page(items=[services.views.of(person, action) for action in actions], next_cursor=cursor)


@router.get("/counts")
async def count_inbox(
    services: AppServices, person: Person, filters: Annotated[Filters, Query()]
) -> figures.InboxCounts:
    """How many pending items of each kind match the filters."""
    return await services.db.read(figures.inbox_counts, person, filters)


@router.post("/decisions")
async def decide_many(services: AppServices, person: Person, changes: BulkChange, wait: Wait = 10) -> Page[BulkResult]:
    """Decide the items named, at the revisions named. Each has its own result, and one refusal stops no other.

    An item with `decideAlone` cannot be approved here.
    """
    decided = await services.core.reviews.decide_many(person, [(change.id, change) for change in changes.items])
    settled = iter(await services.core.waiter.in_order([one for one in decided if isinstance(one, Action)], wait))

    def result(change: ItemChange, outcome: Action | SaysoError) -> BulkResult:
        if isinstance(outcome, SaysoError):
            return BulkResult(id=change.id, problem=problem_of(outcome))
        return BulkResult(id=change.id, item=services.views.of(person, next(settled)))

    return Page(items=list(map(result, changes.items, decided)))


@router.get("/{id}")
async def get_item(services: AppServices, person: Person, id: str) -> ActionView:
    return services.views.of(person, await services.db.read(queries.get_item, person, id))


@router.get("/{id}/tool")
async def get_item_tool(services: AppServices, person: Person, id: str) -> ToolDefinition:
    """The upstream's definition of the item's tool, which an edit must fit."""
    action = await services.db.read(queries.get_item, person, id)
    if action.tool is None:
        raise NotFound("This item is content, which has no tool.")
    tool = await services.core.judge.tool_of(action)
    return ToolDefinition(
        description=tool.definition.description,
        input_schema=tool.definition.input_schema,
        filled_by_sayso=sorted(services.policy.idempotency_arguments(tool.name)),
    )


@router.patch("/{id}", responses=_MAY_BE_RUNNING)
async def decide(
    services: AppServices, person: Person, id: str, change: Change, response: Response, wait: Wait = 10
) -> ActionView:
    """Approve, reject or edit a decision, or mark a notice or content. A wrong `revision` is a 409.

    While more people must approve, the item stays `pending`, and `approvalsMissing` says how many.
    """
    return await _outcome(services, person, await services.core.reviews.decide(person, id, change), wait, response)


@router.post("/{id}/retry", responses=_MAY_BE_RUNNING)
async def retry(services: AppServices, person: Person, id: str, response: Response, wait: Wait = 10) -> ActionView:
    """Send a failed action again, through every check."""
    return await _outcome(services, person, await services.core.recovery.retry(person, id), wait, response)


@router.post("/{id}/answer", responses=_MAY_BE_RUNNING)
async def answer(
    services: AppServices, person: Person, id: str, given: questions.Response, response: Response, wait: Wait = 10
) -> ActionView:
    """Answer the item's `question`. The attempt that asked it goes on, and may ask another."""
    action = await services.db.write(questions.answer, person, id, given)
    return await _outcome(services, person, action, wait, response)


@router.post("/{id}/reopen")
async def reopen(services: AppServices, person: Person, id: str) -> ActionView:
    """Put a stale or expired action up for decision again, on a new baseline and at a new revision."""
    return services.views.of(person, await services.core.recovery.reopen(person, id))


@router.post("/{id}/resolve")
async def resolve(services: AppServices, person: Person, id: str, resolution: Resolution) -> ActionView:
    """Say whether an `unknown` call happened. That it did not is a 409 while it can still land.

    For a `failed` call with `mayHavePartlyRun`, `happened: false` records that the tool did none of its work.
    """
    return services.views.of(
        person, await services.core.recovery.resolve(person, id, happened=resolution.happened, note=resolution.note)
    )


@router.post("/{id}/acknowledge")
async def acknowledge(services: AppServices, person: Person, id: str) -> ActionView:
    """Leave an action that did not run as it is. It no longer needs attention, and can still be retried or reopened."""
    return services.views.of(person, await services.core.recovery.acknowledge(person, id))


async def _outcome(services: Services, person: Caller, action: Action, wait: float, reply: Response) -> ActionView:
    action = await services.core.waiter.until(action, is_at_rest, wait)
    if action.execution_status in IN_FLIGHT and not action.run_by_caller:
        reply.status_code = 202
    return services.views.of(person, action)
