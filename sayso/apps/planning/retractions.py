"""Taking a call back: "forget that", "cancel the bakery"."""

from collections.abc import Sequence

from sayso.apps.planning import cues
from sayso.apps.planning.conflicts import conflicts, subject_of, words_beside
from sayso.apps.planning.context import Context, quote_of
from sayso.apps.planning.english import PREPOSITIONS, VERBS
from sayso.apps.planning.mentions import tokenize
from sayso.apps.planning.reading import Reading, Span
from sayso.apps.planning.referents import content
from sayso.apps.planning.requests import Request
from sayso.apps.planning.talk import Tracked


def withdraw(context: Context, requests: Sequence[Request]) -> int:
    """Take back what the turn takes back. Returns where the rest of the turn begins, or 0."""
    for sentence in context.now.sentences if context.current and not context.now.has(cues.FAILURE) else []:
        clauses = context.now.clauses(sentence)[:6]
        for span in context.doing("retraction", clauses) or context.doing("retraction", [sentence]) or clauses[-1:]:
            if (target := _retracted(context, span)) and not any(_prevails(context, one, span) for one in requests):
                if _gives_another_value(context, target, (span[1], context.whole[1])):
                    context.correction = span[0], context.whole[1]
                    return 0
                take_back(context, target, sentence[0], span[1])
                return span[1]
    return 0


def _retracted(context: Context, span: Span) -> Tracked | None:
    """ "Forget that" takes back the last call. "Cancel the bakery" takes back the one that would book it."""
    now, referents = context.now, context.referents
    predicted = context.catalog.predict_in(now, span)
    explicit = now.has(cues.RETRACTING, span)
    retracts = predicted.acts["retraction"] > (0.25 if explicit else 0.5) and predicted.acts["request"] < 0.5
    removes = predicted.acts["retraction"] + predicted.acts["request"] > 0.7 and predicted.effect == "remove"
    reason = cues.REASON.search(now.text, span[0] + 6, span[1])
    about = span[0], reason.start() if reason else span[1]
    target = referents.named(content(now.between(*about))) if retracts or removes else None
    if target and (not retracts or VERBS & {one.stem for one in now.between(*about)[:2]}):
        # "Cancel the florist" says nothing of a task to call the florist.
        worded = any(slot.kind == "text" and slot.required for slot in context.profile(target).slots)
        by_kind = content(now.between(*about)) & context.profile(target).nouns
        target = target if (retracts or context.effect(target) == "add") and (by_kind or not worded) else None
    elif retracts:
        target = target or referents.just_said(span[0])
    if target is None or referents.foreign(target, about):
        return None
    if now.has(cues.KEEPING, span) and context.effect(target) != "remove":
        return None
    # The model alone never withdraws a call, and a bare "not" may only report how an agreed one went.
    if not explicit and (target.agreed or not now.has(cues.NEGATION, span)):
        return None
    # "Yes, cancel it" repeats a request to cancel something.
    repeats = {one.stem for one in now.between(*span)} & context.profile(target).verbs
    return None if repeats and not now.has(cues.NEGATION, span) and context.effect(target) == "remove" else target


def _prevails(context: Context, request: Request, span: Span) -> bool:
    """ "Cancel that order too" is for the tool that cancels orders, and takes nothing back."""
    here = request.asking[0] < span[1] and span[0] < request.asking[1]
    named = {one.stem for one in context.now.between(*span)} & request.profile.head
    return here and bool(named) and not context.now.has(cues.NEGATION, span)


def _gives_another_value(context: Context, tracked: Tracked, rest: Span) -> bool:
    """After "scratch that", another value means that the call itself is still wanted."""
    if tracked.earlier and context.now.has(cues.UNDOING, rest):
        return True
    given = context.drafter.values_for(tracked, context.drafter.source(context.now, 0, rest))
    preferred = context.now.has(cues.PREFERRING, rest)
    if words_beside(context.now, given, rest) and (preferred or context.doing("correction", [rest])):
        return bool(given)
    # A name alone may be that of whoever is spoken to.
    given = {name: one for name, one in given.items() if not one.worded}
    bare = all(one.low in PREPOSITIONS for one in words_beside(context.now, given, rest))
    return bare and conflicts(tracked.held, given)


def withdraw_replaced(context: Context, reading: Reading, request: Request) -> None:
    """ "Invite Mia instead of Laura" takes back the call of the same tool that is about Laura."""
    phrase = cues.INSTEAD_OF.search(reading.text, *request.span)
    if not (phrase and reading is context.now and (said := content(reading.between(*phrase.span())))):
        return
    named = [
        tracked
        for tracked in context.current[1:]
        if context.profile(tracked) is request.profile
        if any(said <= content(tokenize(str(one.value))) for one in subject_of(request.profile, tracked.held).values())
    ]
    if len(named) == 1:
        take_back(context, named[0], *phrase.span())


def take_back(context: Context, tracked: Tracked, start: int, end: int) -> None:
    quote = quote_of(context.now, start, end)
    reasoning = f"Taken back with \u201c{quote.text[:200]}\u201d."
    context.tracker.withdraw(tracked.call.key, evidence=(*tracked.call.evidence, quote), reasoning=reasoning)
