"""Turns that ask for nothing new, and give a call a value or change one."""

from sayso.apps.planning import cues
from sayso.apps.planning.conflicts import conflicts, same_matter, words_beside
from sayso.apps.planning.context import Context, quote_of, reopened
from sayso.apps.planning.differences import differences
from sayso.apps.planning.english import VERBS
from sayso.apps.planning.reading import Span
from sayso.apps.planning.referents import content
from sayso.apps.planning.talk import Tracked


def follow_up(context: Context, answered: Tracked | None) -> None:
    """A turn that asks for nothing new may still give a value, or change one."""
    now, focus, correcting = context.now, context.focus(), bool(context.correction)
    retrying = bool(focus and focus.failed and focus.asker == now.turn.speaker)
    tracked = answered or (_corrected(context, context.correction) if context.correction and not retrying else focus)
    if tracked is None or (answered and answered.agreed and not correcting and not now.has(cues.BUT)):
        return
    closed, invited = tracked.agreed or tracked.settled, retrying or bool(answered)
    if (closed and not (correcting or invited)) or (tracked.failed and not retrying):
        return
    if not correcting and (now.checks or (now.questions == now.sentences and not now.has(cues.PROPOSING))):
        if now.questions and not closed and context.idle(tracked) <= 2:
            context.tracker.note(tracked)
        return
    replying = bool(context.last and context.last.questions) or invited
    weight = 0 if correcting else -0.2 if replying else -0.8 if context.idle(tracked) <= 1 else -1.1
    if not (replying or correcting):
        beside = words_beside(now, context.drafter.values_for(tracked, context.drafter.source(now)))
        weight -= 0.45 * min(context.referents.strays(tracked, now, beside), 3) ** 2
    source = context.drafter.source(now, weight)
    revised = context.drafter.filled(
        reopened(tracked), source, context.calls, overwrite=correcting or invited, fading=9
    )
    if revised.call.arguments == tracked.call.arguments and revised.held.keys() == tracked.held.keys():
        return
    if invited or _does_no_harm(context, tracked, revised, replying=replying):
        cue = quote_of(now, *context.correction) if context.correction else None
        context.keep(context.drafter.written(revised, cue=cue))


def _corrected(context: Context, correction: Span) -> Tracked | None:
    """The call that a correction names, or else the one just asked for. Its new value names none."""
    referents, now = context.referents, context.now
    # "Refund her 15 instead" says what to do, and not which refund.
    opening = next((one for one in now.tokens if content([one])), None)
    if named := referents.named(content([one for one in now.tokens if one is not opening or one.stem not in VERBS])):
        given = context.drafter.values_for(named, context.drafter.source(now))
        new = {name: one for name, one in given.items() if len(given) == 1 or conflicts(named.held, {name: one})}
        if referents.named(content(words_beside(now, {name: one for name, one in new.items() if not one.worded}))):
            return named
    return referents.just_said(correction[0])


def _does_no_harm(context: Context, old: Tracked, new: Tracked, *, replying: bool) -> bool:
    """Only a correction replaces a value, and only from a clause that is about nothing else."""
    referents, given = context.referents, {name: one for name, one in new.held.items() if one != old.held.get(name)}
    places = [one.quote.start for one in given.values() if one.quote and one.quote.turn == context.now.turn.number]
    clauses = [one for one in context.now.clauses(context.whole) if any(one[0] <= at < one[1] for at in places)]
    beside = [words_beside(context.now, given, one) for one in clauses]
    if not context.correction:
        about = old in (referents.just_said(min(places, default=0)), referents.named(content(context.now.tokens)))
        others = referents.strays(old, context.now, [one for some in beside for one in some if one.text.istitle()])
        return (replying or (about and not others)) and not conflicts(old.held, given)
    allowed = referents.named(content(words_beside(context.now, given))) is old
    strays = (referents.strays(old, context.now, some) for some in beside)
    return same_matter(context.profile(old), old.held, given) and max(strays, default=0) <= allowed


def amendment(context: Context) -> Span | None:
    """ "Move the florist task to Friday" and "move it to Friday" correct a call, where no tool changes tasks."""
    for span in context.now.sentences:
        predicted = context.catalog.predict_in(context.now, span)
        relative = any(span[0] <= one.start < span[1] for one in differences(context.now))
        asks = predicted.acts["request"] + relative * predicted.acts["correction"] > 0.5
        if asks and (relative or (predicted.effect == "change" and _is_about_a_call(context, span))):
            return span
    return None


def _is_about_a_call(context: Context, span: Span) -> bool:
    return context.now.has(cues.POINTING, span) or bool(context.referents.named(content(context.now.between(*span))))


def undo(context: Context) -> bool:
    """ "Change it back" names no value, and means those before the last correction."""
    if not context.now.has(cues.UNDOING) or not (tracked := context.referents.just_said(0)) or not tracked.earlier:
        return False
    given = context.drafter.own_values(context.profile(tracked), context.drafter.source(context.now))
    if any(not one.worded for one in given.values()):
        return False
    cue = quote_of(context.now, *context.whole)
    context.keep(context.drafter.written(reopened(tracked), tracked.held | tracked.earlier[-1], cue))
    return True
