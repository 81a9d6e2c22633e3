from fastapi import APIRouter
from sqlalchemy.orm import Session

from api.context import AppServices, Person
from sayso.base.errors import Invalid, suggest
from sayso.base.wire import Page
from sayso.core.review import Change, ShownStep
from sayso.features.budgets import accounts
from sayso.features.budgets.accounts import BudgetView
from sayso.features.standing import approvals
from sayso.features.standing.approvals import NewStanding, StandingView
from sayso.features.standing.tables import StandingApproval
from sayso.features.stops import stopping
from sayso.features.stops.stopping import NewStop, StopView
from sayso.policy.model import CALLER

router = APIRouter(tags=["controls"])


class StandingRequest(NewStanding):
    approve: ShownStep | None = None
    """An inbox item to approve with it. Both happen, or neither."""


@router.get("/stops")
async def list_stops(services: AppServices, person: Person) -> Page[StopView]:
    return Page(items=list(map(StopView.model_validate, await services.db.read(stopping.in_force, person.tenant))))


@router.post("/stops", status_code=201)
async def stop(services: AppServices, person: Person, wanted: NewStop) -> StopView:
    """Once this answers, nothing that it covers is claimed. What is cleared to run waits as `queued`."""
    upstreams = [*services.upstreams.of_tenant(person.tenant), CALLER]
    if wanted.upstream and wanted.upstream not in upstreams:
        raise Invalid(f"There is no upstream {wanted.upstream!r}.{suggest(wanted.upstream, upstreams)}")
    return StopView.model_validate(await services.db.write(stopping.stop, person, wanted, services.policy.version))


@router.delete("/stops/{id}", status_code=204)
async def resume(services: AppServices, person: Person, id: str) -> None:
    """For whoever stopped it, and admins. What waited goes through every check, and runs."""
    await services.db.write(stopping.resume, person, id, services.policy.version)


@router.get("/standing-approvals")
async def list_standing_approvals(services: AppServices, person: Person) -> Page[StandingView]:
    """Those that are in force and have uses left."""
    return Page(items=list(map(StandingView.model_validate, await services.db.read(approvals.in_force, person.tenant))))


@router.post("/standing-approvals", status_code=201)
async def grant_standing_approval(services: AppServices, person: Person, new: StandingRequest) -> StandingView:
    """Let new calls run whatever their confidence. It lifts no compliance block, rule or budget."""
    granted: list[StandingApproval] = []

    def grant(tx: Session) -> None:
        granted.append(approvals.grant(tx, person, services.policy, new))

    if new.approve:
        await services.core.reviews.decide(
            person, new.approve.id, Change(status="approved", revision=new.approve.revision), grant
        )
    else:
        await services.db.write(grant)
    return StandingView.model_validate(granted[0])


@router.delete("/standing-approvals/{id}", status_code=204)
async def revoke_standing_approval(services: AppServices, person: Person, id: str) -> None:
    """Any reviewer can."""
    await services.db.write(approvals.revoke, person, services.policy, id)


@router.get("/budgets")
async def list_budgets(services: AppServices, person: Person) -> Page[BudgetView]:
    """The policy's budgets, and how much of each is spent."""
    return Page(items=await services.db.read(accounts.describe, services.policy, person.tenant))
