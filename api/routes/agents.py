from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query

from api.context import AppServices, Person
from sayso.apps.agent_center import figures, views
from sayso.apps.agent_center.access import AccessList, access_list
from sayso.apps.agent_center.views import AgentListing, AgentPage, AgentView
from sayso.base.clock import now
from sayso.base.errors import Conflict
from sayso.base.wire import Wire
from sayso.core.agent_settings import Schedule
from sayso.features.agents import changes, webhooks
from sayso.features.agents.changes import AgentChange, NewAgent

router = APIRouter(prefix="/agents", tags=["agents"])

_SUGGESTED_MODELS = ["anthropic:claude-sonnet-5-5", "anthropic:claude-haiku-5-5", "anthropic:claude-opus-5-5"]


class Options(Wire):
    models: list[str]
    only_these_models: bool
    """If false, they are suggestions, and any of Pydantic AI's can be named."""
    scripts: list[str]


class SchedulePreview(Wire):
    in_words: str
    next_run_at: datetime | None


class WebhookSecret(Wire):
    secret: str
    """Shown this once. Only its hash is stored."""
    path: str


@router.get("")
async def list_agents(services: AppServices, person: Person, listing: Annotated[AgentListing, Query()]) -> AgentPage:
    return await services.db.read(views.page, person, listing)


@router.post("", status_code=201)
async def create_agent(services: AppServices, person: Person, new: NewAgent) -> AgentView:
    """Elevated access that a non-admin asks for is left out, and waits for an admin as `accessRequestId`."""
    return await services.db.read(views.one, person, (await services.agents.create(person, new)).id)


@router.get("/center")
async def get_agent_center(services: AppServices, person: Person) -> figures.Center:
    """Figures over all of the tenant's agents."""
    return await services.db.read(figures.center, person, services.policy)


@router.get("/options")
async def get_agent_options(services: AppServices, _: Person) -> Options:
    """What a hosted agent can run on."""
    settings, scripts = services.settings, list(services.agents.hosting.scripts)
    offered = sorted(settings.models) or [*_SUGGESTED_MODELS, settings.planner_model]
    models = [name for name in dict.fromkeys(offered) if ":" in name and not settings.refusal_of_provider(name)]
    return Options(models=models, only_these_models=bool(settings.models), scripts=scripts)


@router.post("/schedule-preview")
async def preview_schedule(_: Person, schedule: Schedule) -> SchedulePreview:
    """What a schedule means. Nothing is stored."""
    return SchedulePreview(in_words=schedule.in_words(), next_run_at=schedule.next_after(now()))


@router.get("/{id}")
async def get_agent(services: AppServices, person: Person, id: str) -> AgentView:
    return await services.db.read(views.one, person, id)


@router.patch("/{id}")
async def change_agent(services: AppServices, person: Person, id: str, change: AgentChange) -> AgentView:
    """For its owner and admins. A narrower grant applies to the agent's waiting actions too."""
    return await services.db.read(views.one, person, (await services.agents.change(person, id, change)).id)


@router.delete("/{id}", status_code=204)
async def delete_agent(services: AppServices, person: Person, id: str) -> None:
    """Delete a draft. Any other agent is archived instead, by its `status`."""
    await services.db.write(changes.delete_draft, person, id)


@router.post("/{id}/pause")
async def pause_agent(services: AppServices, person: Person, id: str) -> AgentView:
    """Any reviewer can. From now on it can do nothing, and its approved actions wait as `queued`."""
    return await change_agent(services, person, id, AgentChange(status="paused"))


@router.post("/{id}/resume")
async def resume_agent(services: AppServices, person: Person, id: str) -> AgentView:
    """For its owner and admins."""
    if (status := (await get_agent(services, person, id)).status) in ("draft", "archived"):
        what, first = ("a draft", "Enable") if status == "draft" else (status, "Restore")
        raise Conflict(f"The agent is {what}, and not paused. {first} it instead, by changing its status.")
    return await change_agent(services, person, id, AgentChange(status="idle"))


@router.get("/{id}/access")
async def get_agent_access(
    services: AppServices, person: Person, id: str, as_if_enabled: Annotated[bool, Query(alias="asIfEnabled")] = False
) -> AccessList:
    """Every tool as running by itself, asking first or forbidden. A draft is always shown as if it were enabled."""
    return await access_list(services.db, services.policy, services.upstreams, person, id, as_if_enabled=as_if_enabled)


@router.post("/{id}/webhook-secret", status_code=201)
async def create_webhook_secret(services: AppServices, person: Person, id: str) -> WebhookSecret:
    """Make the secret for the agent's webhook, in place of any earlier one."""
    return WebhookSecret(
        secret=await services.db.write(webhooks.new_secret, person, id), path=f"/v1/agents/{id}/webhook"
    )
