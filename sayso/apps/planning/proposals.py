"""What a request does: it opens a call, or it repeats, completes or corrects one that stands."""

from collections.abc import Mapping

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Profile
from sayso.apps.planning.conflicts import conflicts, revised_by, same_matter, subject_of, words_beside
from sayso.apps.planning.context import IN_MIND, Context, quote_of, reopened
from sayso.apps.planning.english import PREPOSITIONS
from sayso.apps.planning.reading import Reading
from sayso.apps.planning.requests import Request
from sayso.apps.planning.retractions import withdraw_replaced
from sayso.apps.planning.talk import Held, Tracked

_JOINING = PREPOSITIONS | {"oh", "and", "plus", "the", "please"}


def propose(context: Context, request: Request, reading: Reading, answered: Tracked | None) -> Tracked:
    profile, source = request.profile, context.drafter.source(reading, 0, request.span)
    given = context.drafter.own_values(profile, source)
    correcting = reading.refuses or reading.has(cues.CORRECTION, request.span)
    instead = reading.has(cues.INSTEAD, request.span)
    # "Give it to Peter instead" needs the last call's other values. A request that is whole may be about anything,
    # and one vendor's price is not another's.
    missing = {slot.kind for slot in profile.slots if slot.required and slot.id not in given}
    correcting |= instead and bool(missing) and "money" not in missing
    relative = bool(context.drafter.differences(profile, source))
    correcting |= relative or (reading is context.now and bool(context.correction))
    another = reading.has(cues.ANOTHER, request.span) and not relative
    # A thing has one budget, but it can be booked twice.
    replacing = not another and (correcting or instead or context.catalog.does(profile).effect == "change")
    revised = revised_by(profile, given, context.current, correcting=correcting or instead) if replacing else None
    correcting |= revised is not None
    target = revised or _meant(context, profile, given, correcting=correcting and not relative, another=another)
    if answered and answered.call.tool == profile.tool.name and not another:
        target = answered
    if target and not correcting and (target.agreed or target.settled) and not conflicts(target.held, given):
        return context.tracker.note(target)
    tracked = reopened(target) if target else context.tracker.blank(profile.tool)
    tracked = context.drafter.filled(tracked, source, context.calls, overwrite=True, fading=0.15)
    start, end = max(request.asking[0], request.span[0]), min(request.asking[1], request.span[1])
    cue = quote_of(reading, reading.sentence_at(start)[0] if request.offered else start, end)
    tracked = context.drafter.written(tracked, cue=cue)
    kept = [context.keep(one) for one in ([tracked] if target else context.drafter.one_each(tracked, source))]
    if not target:
        withdraw_replaced(context, reading, request)
    return kept[-1]


def _meant(
    context: Context, profile: Profile, given: Mapping[str, Held], *, correcting: bool, another: bool
) -> Tracked | None:
    """The call that a request repeats, completes or corrects. None if it asks for a new one."""
    same_tool = [one for one in context.current if one.call.tool == profile.tool.name]
    for tracked in same_tool:
        recent = context.idle(tracked) <= IN_MIND
        shares = any(name in tracked.held for name in given)
        unfinished = tracked is same_tool[0] and not (tracked.settled or tracked.agreed) and _is_unsure(tracked)
        if not conflicts(tracked.held, given) and (shares or unfinished or (recent and not another)):
            return tracked
    if another or not same_tool or context.idle(latest := same_tool[0]) > IN_MIND:
        return None
    asked_for_more = context.last and (context.last.checks or (_is_unsure(latest) and context.last.questions))
    # "Actually, refund order 12" corrects only the call that was just asked for, and only in one respect.
    corrects = correcting and latest is context.referents.just_said(0) and same_matter(profile, latest.held, given)
    corrects = corrects and context.referents.concerns(latest, context.now)
    return latest if corrects or latest.failed or asked_for_more else None


def is_reply(context: Context, request: Request) -> bool:
    """Whoever serves a request reads it back, and says how it went. Neither asks for another call."""
    now, latest = context.now, next(iter(context.calls), None)
    if latest is None or latest.asker == now.turn.speaker:
        return False
    same = context.profile(latest) is request.profile and not now.has(cues.ANOTHER, request.span)
    return now.checks or (same and latest.agreed and context.idle(latest) == 1)


def repeat(context: Context) -> bool:
    """ "And another for Omar" asks for the last call again. So does "And Omar.", where its tool needs no more."""
    last, now = context.focus(), context.now
    if not last or context.idle(last) > 2 or now.refuses or now.corrected_at >= 0:
        return False
    profile, alike = context.profile(last), now.has(cues.LIKEWISE)
    if not alike and (last.call.missing or not now.has(cues.ADDING)):
        return False
    given = context.drafter.own_values(profile, context.drafter.source(now, 0 if alike else 0.4))
    needed, beside = {slot.id for slot in profile.slots if slot.required}, words_beside(now, given)
    if alike:
        wanted = conflicts(last.held, given) and not context.referents.strays(last, now, beside)
    else:
        whole = needed <= given.keys() and all(token.low in _JOINING for token in beside)
        wanted = whole and conflicts(last.held, subject_of(profile, given))
    if wanted:
        held = {name: one for name, one in last.held.items() if name in needed} | given
        context.keep(context.drafter.written(context.tracker.blank(profile.tool), held, quote_of(now, *context.whole)))
    return wanted


def _is_unsure(tracked: Tracked) -> bool:
    return bool(tracked.call.missing) or any(one.assumed for one in tracked.held.values())
