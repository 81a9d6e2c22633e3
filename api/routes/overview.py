from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Query

from api.context import AppServices, Person, ZoneName
from sayso.features.statistics import figures

router = APIRouter(tags=["overview"])


@router.get("/overview")
async def get_overview(
    services: AppServices,
    person: Person,
    days: Annotated[int, Query(ge=1, le=90, description="One day is counted by the hour, more by the day.")] = 7,
    time_zone: Annotated[ZoneName, Query(alias="timeZone", description="An IANA name, such as Europe/Paris.")] = "UTC",
) -> figures.Overview:
    """Volume by outcome over time, the share that ran by itself, time to decision, and what needs attention."""
    return await services.db.read(figures.overview, person, days, ZoneInfo(time_zone))
