from fastapi import APIRouter

from api.context import Person, Rt
from sayso.policy.summary import PolicyView, describe_policy
from sayso.upstreams.survey import UpstreamView, survey
from sayso.wire import Page

router = APIRouter(tags=["policy"])


@router.get("/policy")
async def get_policy(rt: Rt, _: Person) -> PolicyView:
    """The action types and playbooks in force."""
    return describe_policy(rt.policy, rt.policy_problem)


@router.get("/upstreams")
async def list_upstreams(rt: Rt, person: Person) -> Page[UpstreamView]:
    """Each upstream's health and tools, as of now. Addresses and credentials are never shown."""
    return Page(items=await survey(rt.policy, rt.upstreams, person.tenant))
