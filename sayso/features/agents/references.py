"""Checking that what an agent's settings name is real, and is the person's to use."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy.orm import Session

from sayso.base.errors import Forbidden, Invalid, suggest
from sayso.base.settings import Settings
from sayso.base.values import JsonObject
from sayso.core.agent_settings import AgentSettings
from sayso.core.caller import Caller
from sayso.core.identity import library
from sayso.core.identity.library import Team, Workspace
from sayso.features.agents.elevation import Available
from sayso.policy.model import CALLER, ToolName
from sayso.upstreams.pool import Upstreams


@dataclass(frozen=True)
class HostingOptions:
    """What a hosted agent can run on."""

    settings: Settings
    scripts: Collection[str]


def check_model(settings: Settings, model: str | None) -> None:
    if model and settings.models and model not in settings.models:
        raise Invalid(f"The model {model} is not allowed here. Choose one of {', '.join(sorted(settings.models))}.")
    if model and (refusal := settings.refusal_of_provider(model)):
        raise Invalid(refusal)


def check(
    tx: Session,
    hosting: HostingOptions,
    pool: Upstreams,
    available: Available,
    person: Caller,
    old: AgentSettings,
    new: AgentSettings,
) -> None:
    """Only what is new is checked, so that a server that has since gone does not stand in the way of a change."""
    library.require_entries(tx, person.tenant, new)
    _check_groups(tx, person, old, new)
    if new.model != old.model:
        check_model(hosting.settings, new.model)
    if new.script not in (old.script, None, *hosting.scripts):
        raise Invalid(f"There is no built-in agent {new.script!r}.{suggest(new.script or '', hosting.scripts)}")
    if new.hosting == "external" and (new.schedule or new.webhook or new.script):
        raise Invalid("Sayso does not run an external agent, so it can have no schedule, webhook or script.")
    if new.schedule and new.schedule.workspace_id not in (None, *new.workspace_ids):
        raise Invalid("The workspace of its scheduled runs must be one of the agent's own.")

    if (new.mcp_ids is None) != (new.connector_ids is None):
        raise Invalid("Null means every upstream, so give it for both `mcpIds` and `connectorIds`, or for neither.")
    if new.mcp_ids is None and old.mcp_ids is not None and not person.is_admin:
        raise Forbidden("Only an admin can grant every upstream. List those that the agent needs.")
    upstreams, granted = pool.of_tenant(person.tenant), new.grant(None).upstreams
    for name in (granted or set()) - (old.grant(None).upstreams or set()):
        if name not in upstreams and name != CALLER:
            raise Invalid(f"There is no upstream {name!r}.{suggest(name, upstreams)}")
    for name in set(new.mcp_ids or ()) - set(old.mcp_ids or ()):
        if name in upstreams and upstreams[name].upstream.openapi:
            raise Invalid(f"{name} is an OpenAPI service, so it belongs in `connectorIds`.")
    for name in set(new.connector_ids or ()) - set(old.connector_ids or ()):
        if name in upstreams and not upstreams[name].upstream.openapi:
            raise Invalid(f"{name} is an MCP server, so it belongs in `mcpIds`.")
    listed = {str(tool.name) for tool in available.tools}
    for permission in set(new.permissions or ()) - set(old.permissions or ()):
        upstream, tool = ToolName.parse(permission)
        if upstream not in ({*upstreams, CALLER} if granted is None else granted) or not tool:
            raise Invalid(
                f"permissions: {permission!r} must be `upstream.tool` or `upstream.*`, of an upstream that the agent "
                f"has.{suggest(permission, listed)}"
            )
        if tool != "*" and permission not in listed and upstream in upstreams and upstreams[upstream].tools is not None:
            raise Invalid(f"permissions: there is no tool {permission!r}.{suggest(permission, listed)}")


def without_upstream(tools: JsonObject, name: str) -> JsonObject:
    """Takes an agent's settings or a persona, as they are stored."""
    return tools | {
        field: [one for one in tools[field] if ToolName.parse(one).upstream != name]
        for field in ("mcpIds", "permissions", "tier3Tools")
        if tools.get(field)
    }


def _check_groups(tx: Session, person: Caller, old: AgentSettings, new: AgentSettings) -> None:
    """An agent reads its groups' memory, so nobody can put one where they are not themselves."""
    own = library.memberships(tx, person)
    joined: list[tuple[type[library.Item], str | None]] = [(Team, new.team_id)]
    joined += [(Workspace, id) for id in new.workspace_ids]
    for kind, id in joined:
        for group in library.referred(tx, person.tenant, kind, [id]):
            if not person.is_admin and id not in (*own, *old.workspace_ids, old.team_id):
                raise Forbidden(f"You are not a member of the {kind.kind} {group.name}.")
