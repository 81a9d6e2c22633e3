from fastapi import APIRouter

from api.context import Admin, AppServices, Person
from sayso.core.tables import Action
from sayso.features.trust.suggestions import accepting, rounds, views

router = APIRouter(prefix="/suggestions", tags=["trust"])


@router.get("")
async def list_suggestions(services: AppServices, person: Person) -> views.Suggestions:
    """Conditions under which people approve an agent's calls unchanged, or always reject them, with the evidence."""
    policy = services.policy
    await rounds.catch_up(services.db, policy, Action.tenant == person.tenant)
    return await services.db.read(views.suggestions, policy, person.tenant)


@router.post("/{id}/accept")
async def accept_suggestion(services: AppServices, admin: Admin, id: str) -> views.AcceptedView:
    """It holds from the agent's next call. It is a 409 if the verdicts up to now do not support it."""
    policy = services.policy
    await rounds.catch_up(services.db, policy, Action.tenant == admin.tenant)
    return await services.db.write(accepting.accept, policy, admin, id)


@router.delete("/{id}", status_code=204)
async def revoke_suggestion(services: AppServices, admin: Admin, id: str) -> None:
    """Take back a suggestion that was accepted."""
    await services.db.write(accepting.revoke, services.policy, admin, id)
