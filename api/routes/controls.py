from fastapi import APIRouter
from sqlalchemy.orm import Session

from api.context import Person, Rt
from sayso.base.errors import Invalid, suggest
from sayso.base.wire import Page
from sayso.core.review import Change, ShownStep
from sayso.features.budgets import accounts as budgets
from sayso.features.budgets.accounts import BudgetView
from sayso.features.standing import approvals as standing
from sayso.features.standing.approvals import NewStanding, StandingView
from sayso.features.standing.tables import StandingApproval
from sayso.features.stops import switch as stops
from sayso.features.stops.switch import NewStop, StopView

router = APIRouter(tags=["controls"])


class StandingRequest(NewStanding):
    approve: ShownStep | None = None
    """An inbox item to approve with it. Both happen, or neither."""


@router.get("/stops")
async def list_stops(rt: Rt, person: Person) -> Page[StopView]:
    return Page(items=list(map(StopView.model_validate, await rt.db.read(stops.in_force, person.tenant))))


@router.post("/stops", status_code=201)
async def stop(rt: Rt, person: Person, wanted: NewStop) -> StopView:
    """Once this answers, nothing that it covers is claimed. What is cleared to run waits as `queued`."""
    upstreams = rt.upstreams.of_tenant(person.tenant)
    if wanted.upstream and wanted.upstream not in upstreams:
        raise Invalid(f"There is no upstream {wanted.upstream!r}.{suggest(wanted.upstream, upstreams)}")
    return StopView.model_validate(await rt.db.write(stops.stop, person, wanted, rt.policy.version))


@router.delete("/stops/{id}", status_code=204)
async def resume(rt: Rt, person: Person, id: str) -> None:
    """For whoever stopped it, and admins. What waited goes through every check, and runs."""
    await rt.db.write(stops.resume, person, id, rt.policy.version)


@router.get("/standing-approvals")
async def list_standing_approvals(rt: Rt, person: Person) -> Page[StandingView]:
    """Those that are in force and have uses left."""
    return Page(items=list(map(StandingView.model_validate, await rt.db.read(standing.in_force, person.tenant))))


@router.post("/standing-approvals", status_code=201)
async def grant_standing_approval(rt: Rt, person: Person, new: StandingRequest) -> StandingView:
    """Let new calls run whatever their confidence. It lifts no compliance block, rule or budget."""
    granted: list[StandingApproval] = []

    def grant(tx: Session) -> None:
        granted.append(standing.grant(tx, person, rt.policy, new))

    if new.approve:
        await rt.core.reviews.decide(
            person, new.approve.id, Change(status="approved", revision=new.approve.revision), grant
        )
    else:
        await rt.db.write(grant)
    return StandingView.model_validate(granted[0])


@router.delete("/standing-approvals/{id}", status_code=204)
async def revoke_standing_approval(rt: Rt, person: Person, id: str) -> None:
    """Any reviewer can."""
    await rt.db.write(standing.revoke, person, rt.policy, id)


@router.get("/budgets")
async def list_budgets(rt: Rt, person: Person) -> Page[BudgetView]:
    """The policy's budgets, and how much of each is spent."""
    return Page(items=await rt.db.read(budgets.describe, rt.policy, person.tenant))
