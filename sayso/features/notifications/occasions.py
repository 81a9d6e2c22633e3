"""From events in the log to notifications that wait to be sent."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session, load_only

from sayso.base.clock import now
from sayso.core.events import log
from sayso.core.events.consumers import catch_up
from sayso.core.states import Kind, State, Status, Step
from sayso.core.tables import Action, Event
from sayso.features.notifications.tables import Notification
from sayso.policy.channels import Channel, Occasion
from sayso.policy.review import folded
from sayso.runtime import Runtime

_BY_TYPE = {
    "reminded": Occasion.REMINDED,
    "escalated": Occasion.ESCALATED,
    "reassigned": Occasion.WAITING,
    log.UNHEARD: Occasion.ATTENTION,
}
_MOVES = {"proposed", *Step} - {Step.EDITED, Step.WARNED}
_ABOUT = load_only(
    Action.id, Action.kind, Action.status, Action.administrative, Action.reviewers, Action.target_user_id
)


async def gather(rt: Runtime) -> None:
    await catch_up(rt.db, rt.feed, "notifications", lambda tx, events: _enqueue(tx, events, rt.policy.notifications))


def _enqueue(tx: Session, events: Sequence[Event], channels: Mapping[str, Channel]) -> None:
    if not channels:
        return
    mentioned = select(Action).where(Action.id.in_({event.action_id for event in events})).options(_ABOUT)
    actions = {action.id: action for action in tx.scalars(mentioned)}
    for event in events:
        action = actions[event.action_id]
        people = folded([*(action.reviewers or ()), action.target_user_id or ""])
        for name, channel in channels.items():
            for_them = channel.reviewers is None or people & folded(channel.reviewers)
            in_tenant = channel.tenants is None or event.tenant in channel.tenants
            wanted = [occasion for occasion in _occasions(event, action) if occasion in channel.events]
            if wanted and for_them and in_tenant:
                about = {"position": event.position, "action_id": action.id, "occasion": wanted[0]}
                tx.add(Notification(channel=name, tries=0, due_at=now(), **about))


def _occasions(event: Event, action: Action) -> list[Occasion]:
    """The most pressing first. A channel hears of an event once."""
    state = event.execution_status
    if event.type in _BY_TYPE:
        return [_BY_TYPE[event.type] if state is State.PENDING_APPROVAL else Occasion.ATTENTION]
    if event.type not in _MOVES:
        return []
    announced = action.administrative and action.kind is Kind.INFORMATIONAL
    lapsed = (
        state in (State.DENIED, State.EXPIRED) and action.status is not Status.EXPIRED
    )  # it had been cleared to run
    troubled = action.kind is not None and (lapsed or state in (State.FAILED, State.STALE, State.UNKNOWN))
    holds = {
        Occasion.WAITING: state is State.PENDING_APPROVAL,
        Occasion.ATTENTION: announced or troubled,
        Occasion.DELIVERED: state is State.NOT_APPLICABLE,
        Occasion.ENDED: state.is_settled and state is not State.NOT_APPLICABLE and not action.administrative,
    }
    return [occasion for occasion, applies in holds.items() if applies]
