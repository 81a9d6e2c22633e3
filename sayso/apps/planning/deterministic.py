"""The planner that needs no language model. It follows requests, answers, read-backs and corrections turn by turn."""

from collections.abc import Sequence

from sayso.apps.planning.answers import answer, note_failure
from sayso.apps.planning.catalog import Catalog
from sayso.apps.planning.context import Context
from sayso.apps.planning.corrections import amendment, follow_up, undo
from sayso.apps.planning.proposals import is_reply, propose, repeat
from sayso.apps.planning.retractions import withdraw
from sayso.apps.planning.talk import Memory, State, Step, Utterance
from sayso.apps.planning.tracking import Tracker


def plan_turn(catalog: Catalog, state: State, turn: Utterance, memories: Sequence[Memory]) -> Step:
    if not (catalog.profiles and turn.text.strip()):
        return Tracker(state, turn).step()
    context = Context(catalog, state, turn, memories)
    requests = [one for one in context.requests(context.now) if not one.offered]
    retracted_until = withdraw(context, requests)
    note_failure(context)
    answered = None if retracted_until else answer(context)
    requests = [one for one in requests if one.asking[0] >= retracted_until or one.asking[1] > retracted_until + 2]
    for request in requests:
        if answered or not is_reply(context, request):
            propose(context, request, context.now, answered)
    if not (requests or retracted_until or undo(context) or repeat(context)):
        context.correction = context.correction or amendment(context)
        follow_up(context, answered)
    return context.tracker.step()
