"""Compares some words with the tools. No measure names a tool, so what is learned from them holds for any."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, permutations

import numpy as np

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog, Profile
from sayso.apps.planning.classifier import chances, spoken
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.embedding import Vectors
from sayso.apps.planning.english import CONTRARY, DETERMINERS, FUNCTION_WORDS, TALK, VERBS, split_name, stem, stems
from sayso.apps.planning.mentions import Mention, outside
from sayso.apps.planning.reading import Reading, Span

_CANDIDATES = 5
_MOST_WORDS = 12
_MAKING = stems("create add make send post place set book schedule submit issue record")
_LIKELY_ENOUGH = 0.3
"""In cross-validation, this gave a proposal for about 4% of the remarks that asked for nothing."""


def tool_for(span: Span, reading: Reading, before: Sequence[Reading], drafter: Drafter) -> Profile | None:
    """The tool that these words ask for."""
    catalog, text = drafter.catalog, reading.text[span[0] : reading.dictated_from(span)]
    predicted, bare = catalog.predict(text), _parted(reading, (span[0], span[0] + len(text)))[1]
    if predicted.acts["request"] + predicted.acts["retraction"] < _LIKELY_ENOUGH or not bare:
        return None
    profiles, rows = compared(span, reading, before, drafter)
    chance = chances(with_margins(rows), catalog.weights)
    # A tool's own verb with nothing but values, as in "book Blue Notes", leaves the embedding little to go by.
    last = next((word for word in reversed(bare) if word not in FUNCTION_WORDS and word != "instead"), "")
    chance += (1 - chance) * [0.3 * (_has_its_verb(text, one) and _has_its_verb(last, one)) for one in profiles]
    chance *= [_asking(text, one, catalog) for one in profiles]
    if chance.max() < _LIKELY_ENOUGH:
        return None
    best = profiles[chance.argmax()]
    given = drafter.own_values(best, drafter.source(reading, 0, span))
    # Words that name neither the deed nor its object must clearly ask, give the values and answer nothing.
    missing = sum(slot.required and slot.id not in given for slot in best.slots)
    vague = missing + bool(before and before[-1].open_questions) > 1
    vague |= predicted.acts["request"] < 0.6 and len(given) < 2
    said = set(map(stem, spoken(text)))
    # "Drop it" and "take 100 off" give a tool that removes things nothing to remove.
    aimless = missing and not given and catalog.does(best).effect == "remove" and not said & (best.verbs | best.nouns)
    return None if aimless or (vague and not said & (best.synonyms | best.head)) else best


def _asking(text: str, profile: Profile, catalog: Catalog) -> float:
    """The probability that the words are a request at all, or 0 if this tool would do the opposite of what they say."""
    said, does = catalog.predict(text), catalog.does(profile)
    own_verbs, denied = profile.verbs & set(map(stem, spoken(text))), set(map(stem, cues.DENIED.findall(text)))
    unwanted = own_verbs & denied or (denied and does.effect == "add" and not own_verbs)
    opposed = said.opposition(does) > 0.6 and not _has_its_verb(text, profile)
    barred = does.effect == "add" and set(map(stem, cues.BARRING.findall(text))) - profile.nouns
    if unwanted or opposed or barred or _is_contrary(text, profile, catalog):
        return 0
    # "Email Ana" sends an email, but "order lunch" refunds no order.
    if not (own_verbs or profile.verbs & _MAKING) and stem(spoken(text)[0]) in profile.nouns & VERBS:
        return 0
    # "Cancel it" may take a request back. With none to take back, it is one.
    return said.acts["request"] + said.acts["retraction"] * bool(own_verbs and does.effect == "remove")


def _has_its_verb(text: str, profile: Profile) -> bool:
    """Only the first verb counts, since "refund" is none in "cancel the refund"."""
    verbs = profile.verbs | (profile.head & VERBS if profile.verbs & _MAKING else set())
    return next((one for one in map(stem, spoken(text)) if one in VERBS or one in verbs), None) in verbs


def _is_contrary(text: str, profile: Profile, catalog: Catalog) -> bool:
    """The model sees little difference between "invite" and "uninvite", or between "close" and "reopen"."""
    words, effect = [stem(one) for one in spoken(text) if one not in FUNCTION_WORDS], catalog.does(profile).effect
    for verb in (verb for word, verb in cues.UNDONE.findall(text) if stem(word) not in profile.nouns | profile.verbs):
        if stem(verb) in profile.verbs or (stem(verb) in VERBS and catalog.predict(verb).effect == effect):
            return True
    if profile.verbs.isdisjoint(words):
        sides = (pair for both in CONTRARY for pair in permutations(both))
        return any(profile.verbs & one and other & _deeds(text) - profile.nouns for one, other in sides)
    # "Cancel the refund" cancels no order.
    objects = {word for verb, word in pairwise(words) if verb in profile.verbs} - profile.vocabulary
    tools = catalog.profiles.values() if effect == "remove" else ()
    return any(objects & (one.verbs - _MAKING if one.head & profile.head else one.verbs | one.head) for one in tools)


def _deeds(text: str) -> set[str]:
    """ "We charged her twice" says why a refund is due, and asks for no charge."""
    pairs = pairwise(["", *spoken(text)])
    return {stem(word) for lead, word in pairs if lead not in DETERMINERS and not word.endswith(("ed", "s"))}


def with_margins(rows: Vectors) -> Vectors:
    """Adds how far each tool is behind the best, by each measure."""
    return np.hstack([rows, rows - rows.max(axis=0)])


def compared(
    span: Span, reading: Reading, before: Sequence[Reading], drafter: Drafter
) -> tuple[list[Profile], Vectors]:
    """The nearest tools, with a row of measures for each."""
    catalog = drafter.catalog
    start, end = span[0], reading.dictated_from(span)
    text = cues.INSTEAD.sub("", reading.text[start:end])
    predicted = catalog.predict(text)
    values, bare = _parted(reading, (start, end))
    words = [word for word in bare if word not in FUNCTION_WORDS][:_MOST_WORDS]
    subject = [word for word in words if stem(word) not in TALK | VERBS]
    whole, without_values = (catalog.likeness(" ".join(some)) for some in (spoken(text), bare))
    serving, topic = catalog.serving(text), catalog.topic(before)
    shared = [min(len(subject), 4), not subject, bool(before and before[-1].questions)]
    source = drafter.source(reading, 0, span)
    profiles, rows = [], []
    for profile, at in catalog.nearest(whole + without_values + 3 * serving + 0.5 * topic, _CANDIDATES):
        does = catalog.does(profile)
        given, changes = drafter.own_values(profile, source), drafter.differences(profile, source)
        taken = [(one.quote.start, one.quote.end) for one in given.values() if one.quote]
        taken += [(one.start, one.end) for one in changes]
        needed = [slot.id in given or bool(changes) for slot in profile.slots if slot.required]
        unplaced = [one for one in values if not any(one.overlaps(*place) for place in taken)]
        profiles.append(profile)
        rows.append(
            [
                *(one[at] for one in (whole, without_values, serving, topic)),
                *shared,
                _has_its_verb(text, profile),
                *_word_by_word(words, subject, profile, catalog),
                sum(chance * does.effects[name] for name, chance in predicted.effects.items()),
                predicted.opposition(does),
                sum(needed) / len(needed) if needed else 0.5,
                np.clip(needed.count(False) - 1, 0, 3) * (not profile.synonyms & set(map(stem, words))),
                min(sum(min(one.fit, 3) for one in given.values() if one.fit > 1), 6),
                min(len(unplaced), 2),
            ]
        )
    return profiles, np.array(rows, np.float32)


def _parted(reading: Reading, span: Span) -> tuple[list[Mention], list[str]]:
    """The values, and the other words. Those that the speaker took back are left out."""
    values = [one for one in reading.values if one.overlaps(*span)]
    spans = [replace(one, start=reading.slips.get(one.start, one.start)) for one in values]
    return values, [token.low for token in outside(reading.between(*span), spans) if token.is_word]


def _word_by_word(words: list[str], subject: list[str], profile: Profile, catalog: Catalog) -> list[float]:
    """One telling word is lost in the embedding of a long sentence, as "espresso" or "Uber" would be."""
    told = [word for word in split_name(profile.summary) if word not in FUNCTION_WORDS][:_MOST_WORDS]
    nouns = [word for word in told if stem(word) not in profile.verbs]
    known = told + (profile.options + profile.fields)[:40]

    def nearest(these: list[str], those: list[str]) -> Vectors:
        likeness = catalog.embedder.embed(these) @ catalog.embedder.embed(those).T
        return np.asarray(likeness.max(axis=1, initial=0.2)) if these else np.full(1, 0.2, np.float32)

    said = set(map(stem, words))
    return [
        nearest(nouns, words).max(),
        nearest(told, words).mean(),
        nearest(subject, known).max(),
        bool(said & profile.nouns),
        bool(said & profile.synonyms),
        bool(said & profile.slot_words),
    ]
