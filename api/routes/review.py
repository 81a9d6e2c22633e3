from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field, StringConstraints

from api.context import AppServices, Person, Wait
from sayso.base.values import JsonObject
from sayso.base.wire import Page, Prose, Strict
from sayso.core import colleagues
from sayso.core.colleagues import Away, Colleagues, Reassignment
from sayso.core.review import ShownStep
from sayso.core.views import ActionView
from sayso.features.groups.members import MOST_OPEN

router = APIRouter(tags=["inbox"])


class Comment(Strict):
    text: Annotated[Prose, StringConstraints(pattern=r"\S")]


class Remark(Strict):
    note: Prose | None = None


class Correction(Strict):
    arguments: JsonObject
    """Replaces the arguments whole."""


class GroupApproval(Remark):
    steps: list[ShownStep] = Field(min_length=1, max_length=MOST_OPEN)


@router.post("/groups/{id}/approve")
async def approve_group(
    services: AppServices, person: Person, id: str, given: GroupApproval, wait: Wait = 10
) -> Page[ActionView]:
    """Approve the steps named, at the revisions named: all of them, or none. `id` is their `groupKey`.

    A step with `decideAlone` cannot be among them.
    """
    actions = await services.core.reviews.decide_group(person, id, given.steps, "approved", given.note)
    return Page(
        items=[services.views.of(person, action) for action in await services.core.waiter.in_order(actions, wait)]
    )


@router.post("/groups/{id}/reject")
async def reject_group(services: AppServices, person: Person, id: str, given: GroupApproval) -> Page[ActionView]:
    """Reject the steps named, at the revisions named: all of them, or none. `id` is their `groupKey`."""
    actions = await services.core.reviews.decide_group(person, id, given.steps, "rejected", given.note)
    return Page(items=[services.views.of(person, action) for action in actions])


@router.post("/inbox/{id}/correct", status_code=201)
async def correct_action(services: AppServices, person: Person, id: str, given: Correction) -> ActionView:
    """Propose a corrected copy of a failed action. The copy waits for approval, and the first can never be retried.

    It is a 409 while `mayHavePartlyRun`. If the tool did nothing, resolve the action with `happened: false` first.
    """
    return services.views.of(person, await services.correcting.correct(person, id, given.arguments))


@router.post("/inbox/{id}/undo", status_code=201, responses={200: {"model": ActionView, "description": "A repeat."}})
async def undo_action(
    services: AppServices, person: Person, id: str, response: Response, given: Remark | None = None
) -> ActionView:
    """Propose the call that undoes an executed action. A 409 if its record has changed since."""
    taken = await services.undoing.undo(person, id, given.note if given else None)
    if taken.repeat:
        response.status_code = 200
    return services.views.of(person, taken.action, repeat=taken.repeat)


@router.post("/inbox/{id}/reassign")
async def reassign(services: AppServices, person: Person, id: str, wanted: Reassignment) -> ActionView:
    """Make it someone else's. Only an admin can choose beyond the reviewers that the policy names."""
    return services.views.of(person, await services.db.write(colleagues.reassign, person, id, wanted))


@router.post("/inbox/{id}/comments", status_code=204)
async def comment(services: AppServices, person: Person, id: str, given: Comment) -> None:
    """It becomes a `commented` event of the action, which its agent is not shown."""
    await services.db.write(colleagues.comment, person, id, given.text)


@router.get("/colleagues")
async def get_colleagues(services: AppServices, person: Person) -> Colleagues:
    return await services.db.read(colleagues.describe, person)


@router.put("/away")
async def go_away(services: AppServices, person: Person, away: Away) -> Colleagues:
    """Until then, the delegate sees your items as theirs and may decide them in your name."""
    return await services.db.write(colleagues.set_away, person, away, services.policy.version)


@router.delete("/away")
async def come_back(services: AppServices, person: Person) -> Colleagues:
    return await services.db.write(colleagues.set_away, person, None, services.policy.version)
