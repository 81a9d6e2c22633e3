from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from api.context import AppServices, Person
from sayso.base.errors import TooLarge
from sayso.base.wire import Label, Page, Strict
from sayso.features.slack import links
from sayso.features.slack.links import SlackCode, SlackLinkView

router = APIRouter(prefix="/slack", tags=["slack"])

_LARGEST_EVENT = 256 * 1024
"""A press carries its message. Anyone can send here, and the body is parsed before its signature is checked."""


class SlackLinks(Page[SlackLinkView]):
    enabled: bool
    """The policy has `slack`."""


class SlackLinkRequest(Strict):
    request: Label
    """The secret from the address that Slack gave."""


@router.get("/links")
async def list_slack_links(services: AppServices, person: Person) -> SlackLinks:
    """The Slack account whose presses count as yours. An admin sees everyone's."""
    return SlackLinks(items=await services.db.read(links.listed, person), enabled=services.policy.slack is not None)


@router.post("/codes")
async def create_slack_code(services: AppServices, person: Person, asked: SlackLinkRequest) -> SlackCode:
    """Nothing is linked until the Slack account that asked sends the command."""
    return await services.db.write(links.show_code, person, asked.request)


@router.delete("/links/{slackUser}", status_code=204)
async def unlink_slack(
    services: AppServices, person: Person, slack_user: Annotated[Label, Path(alias="slackUser")]
) -> None:
    """An admin can end anyone's link."""
    await services.db.write(links.unlink, person, slack_user, services.policy.version)


@router.post("/events", include_in_schema=False)
async def hear_from_slack(services: AppServices, request: Request) -> Response:
    if len(body := await request.body()) > _LARGEST_EVENT:
        raise TooLarge(f"A request from Slack must not be larger than {_LARGEST_EVENT:,} bytes.")
    answer = await services.slack.answer(body, request.headers)
    return Response(answer, media_type="application/json" if answer else None)
