from fastapi import APIRouter

from api.context import Admin, AppServices, Person
from sayso.apps.agent_center import uses
from sayso.base.wire import Page
from sayso.features.servers import added
from sayso.features.trust.levels import earned
from sayso.features.vetting.upstreams import Acceptance
from sayso.gateway.status import UpstreamView, upstream_status
from sayso.policy.summary import PolicyView, describe_policy
from sayso.upstreams.pool import CALL_MAX_AGE

router = APIRouter(tags=["policy"])


@router.get("/policy")
async def get_policy(services: AppServices, person: Person) -> PolicyView:
    """The action types and playbooks in force, and the promotions and demotions that depart from them."""
    for connection in (upstreams := services.upstreams.of_tenant(person.tenant)).values():
        await connection.refresh(CALL_MAX_AGE, 0)  # This serves the next request, and does not wait.
    misfits = [message for name in upstreams for message in services.upstreams.misfits(person.tenant, name)]
    return describe_policy(
        services.policy,
        services.policy_file.problem,
        misfits,
        await services.db.read(earned, services.policy, person.tenant),
    )


@router.get("/upstreams")
async def list_upstreams(services: AppServices, person: Person) -> Page[UpstreamView]:
    """Each upstream's health and tools, as of now. Addresses and credentials are never shown."""
    return Page(items=await upstream_status(services.policies, services.upstreams, person))


@router.post("/upstreams", status_code=201)
async def add_upstream(services: AppServices, admin: Admin, new: added.NewServer) -> UpstreamView:
    """Add an MCP server for your tenant. The policy gives its tools no types, so its writes are tier 3.

    It is a 409 if one of its tools would have the name of another upstream's. Give it a `prefix` then.
    """
    return await _status_of(services, admin, await services.servers.add(admin, new, services.settings.server_hosts))


@router.patch("/upstreams/{name}")
async def change_upstream(services: AppServices, admin: Admin, name: str, change: added.ServerChange) -> UpstreamView:
    """Change a server that was added here. Its agents keep it, and no approval follows it to another address."""
    await services.servers.change(admin, name, change, services.settings.server_hosts)
    return await _status_of(services, admin, name)


@router.get("/upstreams/{name}/uses")
async def get_upstream_uses(services: AppServices, admin: Admin, name: str) -> uses.Uses:
    """What has a server that was added here."""
    return await services.db.read(uses.of_server, admin, name)


async def _status_of(services: AppServices, admin: Admin, name: str) -> UpstreamView:
    upstreams = await upstream_status(services.policies, services.upstreams, admin)
    return next(upstream for upstream in upstreams if upstream.name == name)


@router.post("/upstreams/{name}/accept", status_code=204)
async def accept_tools(services: AppServices, admin: Admin, name: str, acceptance: Acceptance) -> None:
    """Let new or changed tools count as reads, for your tenant. If one has changed again, none is accepted."""
    await services.upstreams.accept(admin, name, acceptance.tools)


@router.delete("/upstreams/{name}", status_code=204)
async def remove_upstream(services: AppServices, admin: Admin, name: str) -> None:
    """Remove a server that was added here, also from whatever has it. Its waiting actions no longer run."""
    await services.servers.remove(admin, name)
