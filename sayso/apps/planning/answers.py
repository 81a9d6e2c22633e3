"""A yes or a no to an offer or a read-back, and word that an agreed call failed."""

from collections.abc import Mapping, Sequence

from sayso.apps.planning import cues
from sayso.apps.planning.conflicts import conflicts, subject_of, words_beside
from sayso.apps.planning.context import IN_MIND, Context, quote_of, reopened
from sayso.apps.planning.proposals import propose
from sayso.apps.planning.reading import Reading
from sayso.apps.planning.referents import content
from sayso.apps.planning.requests import Request
from sayso.apps.planning.retractions import take_back
from sayso.apps.planning.talk import Held, Tracked


def answer(context: Context) -> Tracked | None:
    """A yes or a no to what someone just offered or read back."""
    last, now = context.last, context.now
    if last is None or (last.turn.speaker == now.turn.speaker and not (now.agrees or now.refuses)):
        return None
    correcting = now.refuses or now.corrected_at >= 0 or bool(context.correction and not now.agrees)
    if (
        (last.open_questions and not last.checks)
        or last.has(cues.LOOKING_BACK)
        or not (now.agrees or correcting or last.checks or last.has(cues.RESTATING))
    ):
        return None
    offers = context.requests(last)
    if _declined(context, offers):
        return None
    tracked = _read_back(context, last, offers)
    if tracked is None:
        accepted = [propose(context, one, last, None) for one in offers if one.offered and now.agrees]
        return accepted[-1] if accepted else None
    if correcting or not now.agrees:
        revised = context.drafter.filled(
            tracked, context.drafter.source(now, 0 if correcting else -0.8), context.calls, overwrite=True, fading=9
        )
        if revised.call.arguments != tracked.call.arguments:
            return context.keep(revised)
        if correcting or not last.checks:
            return context.keep(tracked) if tracked.call.key else None
    tracked = tracked.model_copy(update={"agreed": not tracked.call.missing, "asker": now.turn.speaker})
    return context.keep(context.drafter.written(tracked, cue=quote_of(now, *now.sentences[0])))


def _declined(context: Context, offers: Sequence[Request]) -> bool:
    """ "Shall I go ahead and book?" "Not now." takes back the call that was being put together."""
    focus, now = context.focus(), context.now
    if not (focus and now.refuses and context.last) or focus.agreed or context.last.checks or now.corrected_at >= 0:
        return False
    profile = context.profile(focus)
    if not any(one.offered and one.profile is profile for one in offers):
        return False
    offered, given = (
        context.drafter.own_values(profile, context.drafter.source(one, -0.5)) for one in (context.last, now)
    )
    if given or offered.keys() - focus.held.keys() or conflicts(focus.held, offered):
        return False
    take_back(context, focus, *now.sentences[0])
    return True


def _read_back(context: Context, last: Reading, offers: Sequence[Request]) -> Tracked | None:
    """The call as the last turn states it, if that turn does state one."""
    source = context.drafter.source(last, 0.5)
    topic, like = context.catalog.topic(context.window[:-1]), context.catalog.likeness(last.text)
    asked = [one.profile for one in offers]
    near = dict(context.catalog.nearest(topic + like, len(context.catalog.profiles)))
    under_way = [one for one in context.calls if _under_way(context, one, last)]
    suggesting = bool(last.questions) and not last.has(cues.PROPOSING)
    manner = 1.5 if last.checks else 0.6 if last.has(cues.RESTATING) else 0.4 * suggesting
    manner += 0.7 * context.now.has(cues.CONFIRMING) - 0.5 * context.now.checks
    lately = {token.stem for reading in context.window[-10:] for token in reading.tokens}
    best, best_score = None, 0.0
    for profile in dict.fromkeys([*map(context.profile, under_way[:2]), *asked, *list(near)[:3]]):
        pending = next((one for one in under_way if one.call.tool == profile.tool.name), None)
        given = context.drafter.own_values(profile, source)
        pending = None if pending and _is_aside(context, pending, last, given) else pending
        fresh = any(one.call.tool == profile.tool.name and context.idle(one) <= 3 for one in context.calls)
        if not given or (not pending and (manner <= 0 or (fresh and not last.checks))):
            continue
        needed = [slot for slot in profile.slots if slot.required]
        covered = sum(slot.id in given for slot in needed) / len(needed) if needed else 1
        score = (
            manner
            + (0 if not pending else 1.0 if context.idle(pending) <= IN_MIND else 0.4)
            + 0.5 * (profile in asked)
            + 1.1 * covered
            + 0.05 * min(sum(min(one.fit, 2.5) for one in given.values()), 10)
            + 1.5 * float(like[near[profile]])
            + 1.0 * float(topic[near[profile]])
            - 2.6
        )
        if not pending and profile not in asked and not profile.synonyms & lately:
            # Nobody has said what to do. "That's order 12?" checks a number, and cancels nothing.
            score -= 0.3 if len(given) > 1 and context.catalog.does(profile).effect != "remove" else 9
        if (not pending and len(given) < 2 and covered < 1 and profile not in asked) or score <= best_score:
            continue
        tracked = reopened(pending) if pending else context.tracker.blank(profile.tool)
        tracked = context.drafter.filled(tracked, source, context.calls, overwrite=True, fading=0.04)
        if (score := score - 0.5 * min(len(tracked.call.missing), 2) * (not pending)) > best_score:
            cue = None if pending else quote_of(last, 0, len(last.text))
            best, best_score = context.drafter.written(tracked, cue=cue), score
    return best


def _is_aside(context: Context, tracked: Tracked, last: Reading, given: Mapping[str, Held]) -> bool:
    """ "Is the gym open at 6?" gives another value, but neither checks this call nor offers to change it."""
    subject = conflicts(tracked.held, subject_of(context.profile(tracked), given))
    if last.checks or last.has(cues.RESTATING) or last.has(cues.OFFER):
        return subject and last.has(cues.ANOTHER)
    bare = last.questions and not content(words_beside(last, given))
    return subject or (not bare and conflicts(tracked.held, given))


def _under_way(context: Context, tracked: Tracked, last: Reading) -> bool:
    """Whether the last turn could be reading this call back."""
    idle = context.idle(tracked)
    if tracked.asker == last.turn.speaker and not (last.checks or context.now.has(cues.CONFIRMING)):
        return False
    latest = next(one for one in context.calls if one.call.tool == tracked.call.tool)
    asked_anew = latest.asker == last.turn.speaker and context.idle(latest) == 1
    if latest is not tracked and asked_anew:
        return False
    if tracked.failed:
        return idle <= IN_MIND
    if not context.referents.concerns(tracked, last):
        return False
    if tracked.agreed or tracked.settled:
        return last.checks and idle <= 2
    return idle <= 4 * IN_MIND


def note_failure(context: Context) -> None:
    focus = context.focus()
    if focus and focus.agreed and context.idle(focus) == 1 and context.now.has(cues.FAILURE):
        failed = focus.model_copy(update={"failed": True})
        context.tracker.note(failed if focus.settled else context.drafter.written(failed))
