"""An admin accepts a suggestion, or revokes one. Each is an entry in the log, and begins a new round."""

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, NotFound, shorten
from sayso.base.values import storable
from sayso.core import administrative, blockers
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller
from sayso.features.trust.in_force import IN_FORCE
from sayso.features.trust.levels import Position
from sayso.features.trust.suggestions import views
from sayso.features.trust.suggestions.evidence import trials_of
from sayso.features.trust.suggestions.rounds import rounds_of
from sayso.features.trust.tables import CoveredCall, Suggestion
from sayso.features.trust.verdicts import of_pair
from sayso.policy.model import Policy


def accept(tx: Session, policy: Policy, admin: Caller, id: str) -> views.AcceptedView:
    one, position = _locked(tx, policy, admin, id)
    if one.accepted_at and not one.ended_at:
        return views.accepted_view(tx, policy, one)
    rounds = rounds_of(tx, policy, of_pair(one.agent_id, one.action_type))
    trial = next((trial for round in rounds for trial in trials_of(tx, round) if trial.guess.id == one.id), None)
    if trial is None:
        raise Conflict("The agent, its policy or its accepted suggestions have changed since this was suggested.")
    shown = views.view_of(tx, policy, position, trial, [])
    if shown.obstacle or not trial.has_passed:
        raise Conflict(shown.obstacle or "The verdicts do not support this suggestion. Look at the list again.")
    one.max_error, one.delta, one.evidence = shown.max_error, shown.delta, shown.message
    one.accepted_by, one.accepted_at = admin.name, now()
    _log(tx, policy, admin, "accept_suggestion", one, position)
    guesses = select(Suggestion.id).filter_by(agent_id=one.agent_id, action_type=one.action_type, denies=one.denies)
    tx.execute(delete(CoveredCall).where(CoveredCall.suggestion_id.in_(guesses)))
    return views.accepted_view(tx, policy, one)


def revoke(tx: Session, policy: Policy, admin: Caller, id: str) -> None:
    """A call that it let through, and that has not been claimed, goes to review.

    Those that were earned while it was in force end with it. They may cover its calls, and have no evidence on them.
    """
    one, position = _locked(tx, policy, admin, id)
    if one.accepted_at is None:
        raise Conflict("This suggestion has not been accepted.")
    if one.ended_at is not None:
        return
    alike = select(Suggestion).filter_by(agent_id=one.agent_id, action_type=one.action_type, denies=one.denies)
    later = tx.scalars(alike.where(IN_FORCE, Suggestion.round > one.round).order_by(Suggestion.round))
    for ending in [one, *(other for other in later if one.denies or other.model == one.model)]:
        ending.ended_at = now()
        _log(tx, policy, admin, "revoke_suggestion", ending, position)


def _locked(tx: Session, policy: Policy, admin: Caller, id: str) -> tuple[Suggestion, Position]:
    blockers.block_claims(tx, admin.tenant)
    if (one := tx.get(Suggestion, storable(id))) and one.condition:
        position = Position.of(tx, policy, one.agent_id, one.action_type)
        if position.agent.principal.tenant == admin.tenant:
            return one, position
    raise NotFound(f"There is no suggestion {shorten(id, 60)!r}.")


def _log(tx: Session, policy: Policy, admin: Caller, name: str, one: Suggestion, position: Position) -> None:
    said = {
        "suggestionId": one.id,
        "agentId": one.agent_id,
        "actionType": one.action_type,
        "effect": "deny" if one.denies else "allow",
        "when": one.condition and one.condition.when,
    }
    change = Alteration(name, position.agent.principal.name, {}, said, one.evidence)
    one.changed_after = administrative.log_done(tx, admin, change, policy.version).seq
    position.agent.version += 1  # A call that was judged before this is judged again before it is sent.
