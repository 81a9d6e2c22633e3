"""What a person would be refused, so that a screen need not offer it. Each answer comes from the check that refuses."""

from collections.abc import Callable

from fastapi import APIRouter
from sqlalchemy.orm import Session

from api.context import AppServices, Person
from sayso.base.errors import SaysoError
from sayso.base.wire import Wire
from sayso.core import queries
from sayso.core.caller import Role
from sayso.core.reviewers import routing, votes
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.features.standing.approvals import check_more_like

router = APIRouter(tags=["inbox"])


class Refusals(Wire):
    """Why you would be refused each of these, in a reviewer's words. Null where no obstacle is known."""

    approve: str | None = None
    """For an action that waits for approval."""
    allow_more: str | None = None
    """Approving it with a standing approval."""
    recover: str | None = None
    """Retrying a failed action, or reopening a stale or expired one."""
    correct: str | None = None
    """For a failed action, once it is known that its tool did nothing."""
    hold: str | None = None
    """Not a refusal: why the call would be put on hold if it were approved or retried now."""


@router.get("/actions/{id}/refusals")
async def get_refusals(services: AppServices, person: Person, id: str) -> Refusals:
    """What you could not do with the action as it stands, and why. No upstream is asked."""
    action, recovery = await services.db.read_inline(queries.get, person, id), services.core.recovery

    def why_not(tx: Session, check: Callable[[Session, Action], object]) -> str | None:
        try:
            routing.authorize_reviewer(tx, person, action)
            check(tx, action)
        except SaysoError as error:
            return error.for_people
        return None

    def approve(tx: Session, action: Action) -> None:
        if action.administrative:
            person.require(Role.ADMIN)
        votes.cast(tx, person, action)

    def allow_more(tx: Session, action: Action) -> None:
        approve(tx, action)
        check_more_like(tx, person, services.policy, action)

    def correct(tx: Session, action: Action) -> None:
        services.correcting.check(tx, action.with_changes({"may_have_partly_run": False}))

    def hold(tx: Session) -> str | None:
        """A step's wait for the one before it is left out, as that is what a group is for."""
        return services.core.guards.blocker(tx, action.with_changes({"group_key": None}))

    def look(tx: Session) -> Refusals:
        match action.execution_status:
            case State.PENDING_APPROVAL:
                return Refusals(approve=why_not(tx, approve), allow_more=why_not(tx, allow_more), hold=hold(tx))
            case State.FAILED:
                recover = why_not(tx, recovery.check_retry)
                return Refusals(recover=recover, correct=why_not(tx, correct), hold=None if recover else hold(tx))
            case State.STALE | State.EXPIRED:
                return Refusals(recover=why_not(tx, recovery.check_reopen))
        return Refusals()

    # Asking whether a step of a group has been overtaken locks the steps behind it.
    locks = action.group_key is not None and action.execution_status.is_settled
    return await (services.db.write if locks else services.db.read)(look)
