from typing import Annotated

from fastapi import APIRouter, Query

from api.context import Admin, AppServices, Person
from sayso.base.wire import Label, Page
from sayso.core.views import ActionView
from sayso.features.trust import levels, promotion
from sayso.features.trust.report import TrustRecord, report
from sayso.features.trust.tables import Sample

router = APIRouter(prefix="/trust", tags=["trust"])


@router.get("")
async def get_trust(
    services: AppServices,
    person: Person,
    agent_id: Annotated[Label | None, Query(alias="agentId")] = None,
    action_type: Annotated[Label | None, Query(alias="actionType")] = None,
) -> Page[TrustRecord]:
    """For each agent, model and action type: people's verdicts, and the lowest threshold that they support."""
    wanted = ((Sample.agent_id, agent_id), (Sample.action_type, action_type))
    conditions = [column == value for column, value in wanted if value]
    return Page(items=await services.db.read(report, services.policy, person.tenant, *conditions))


@router.post("/promotions", status_code=201)
async def ask_for_promotion(services: AppServices, person: Person, wanted: promotion.PromotionRequest) -> ActionView:
    """Put the recommended threshold in the inbox, for an admin to decide. It is a 409 if there is an `obstacle`."""
    request = await services.db.write(promotion.ask, services.policy, person, wanted)
    services.core.waker.wake_soon(request)
    return services.views.of(person, request)


@router.delete("/levels/{agent_id}/{action_type}")
async def reset_trust(services: AppServices, admin: Admin, agent_id: str, action_type: str) -> ActionView:
    """Take a promotion back or lift a demotion, so that the policy's threshold holds. Answers with the log's entry."""
    return services.views.of(
        admin, await services.db.write(levels.reset, services.policy, admin, agent_id, action_type)
    )
