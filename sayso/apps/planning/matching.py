"""Compares some words with the tools. No measure names a tool, so what is learned from them holds for any."""

from collections.abc import Sequence
from itertools import pairwise, permutations

import numpy as np

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog, Profile
from sayso.apps.planning.classifier import chances, spoken
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.embedding import Vectors
from sayso.apps.planning.english import CONTRARY, FUNCTION_WORDS, TALK, VERBS, split_name, stem, stems
from sayso.apps.planning.mentions import Mention, outside
from sayso.apps.planning.reading import Reading, Span

_CANDIDATES = 5
_MOST_WORDS = 12
_MAKING = stems("create add make send post place set book schedule submit issue record")
_LIKELY_ENOUGH = 0.32
"""In cross-validation, this gave a proposal for about 3% of the remarks that asked for nothing."""


def tool_for(span: Span, reading: Reading, before: Sequence[Reading], drafter: Drafter) -> Profile | None:
    """The tool that these words ask for."""
    catalog, text = drafter.catalog, reading.text[span[0] : reading.dictated_from(span)]
    predicted = catalog.predict(text)
    if predicted.acts["request"] + predicted.acts["retraction"] < _LIKELY_ENOUGH or not _parted(reading, span)[1]:
        return None
    profiles, rows = compared(span, reading, before, drafter)
    chance, said = chances(with_margins(rows), catalog.weights), set(map(stem, spoken(text)))
    said |= stems("create task" if cues.REMINDING.search(text) else "")
    # A request in the tool's own words must not depend on the rest of the sentence.
    chance += (1 - chance) * [bool(said & one.synonyms) * (0.45 if said & one.head else 0.1) for one in profiles]
    chance *= [_asking(text, one, catalog) for one in profiles]
    best = profiles[chance.argmax()]
    given = drafter.own_values(best, drafter.source(reading, 0, span))
    needed = [slot.id in given for slot in best.slots if slot.required]
    if chance.max() + 0.1 * (len(needed) > 2 and all(needed)) < _LIKELY_ENOUGH:
        return None
    # Words that name neither the deed nor its object must clearly ask, give the values and answer nothing.
    vague = needed.count(False) + bool(before and before[-1].open_questions) > 1
    vague |= predicted.acts["request"] < 0.6 and len(given) < 2
    return None if vague and not said & (best.synonyms | best.head) else best


def _asking(text: str, profile: Profile, catalog: Catalog) -> float:
    """The probability that the words are a request at all, or 0 if this tool would do the opposite of what they say."""
    said, does = catalog.predict(text), catalog.does(profile)
    own_verbs, denied = profile.verbs & set(map(stem, spoken(text))), set(map(stem, cues.DENIED.findall(text)))
    unwanted = own_verbs & denied or (denied and does.effect == "add" and not own_verbs)
    if unwanted or said.opposition(does) > 0.6 or _is_contrary(text, profile, catalog):
        return 0
    # "Email Ana" sends an email, but "order lunch" refunds no order.
    if not (own_verbs or profile.verbs & _MAKING) and stem(spoken(text)[0]) in profile.nouns & VERBS:
        return 0
    # "Cancel it" may take a request back. With none to take back, it is one.
    return said.acts["request"] + said.acts["retraction"] * bool(own_verbs and does.effect == "remove")


def _is_contrary(text: str, profile: Profile, catalog: Catalog) -> bool:
    """The model sees little difference between "invite" and "uninvite", or between "close" and "reopen"."""
    words, effect = [stem(one) for one in spoken(text) if one not in FUNCTION_WORDS], catalog.does(profile).effect
    for verb in (verb for word, verb in cues.UNDONE.findall(text) if stem(word) not in profile.nouns | profile.verbs):
        if stem(verb) in profile.verbs or (stem(verb) in VERBS and catalog.predict(verb).effect == effect):
            return True
    if profile.verbs.isdisjoint(words):
        return any(profile.verbs & one and other & set(words) - profile.nouns for one, other in permutations(CONTRARY))
    # "Cancel the refund" cancels no order.
    objects = {word for verb, word in pairwise(words) if verb in profile.verbs} - profile.vocabulary
    tools = catalog.profiles.values() if effect == "remove" else ()
    return any(objects & (one.verbs - _MAKING if one.head & profile.head else one.verbs | one.head) for one in tools)


def with_margins(rows: Vectors) -> Vectors:
    """Adds how far each tool is behind the best, by each measure."""
    return np.hstack([rows, rows - rows.max(axis=0)])


def compared(
    span: Span, reading: Reading, before: Sequence[Reading], drafter: Drafter
) -> tuple[list[Profile], Vectors]:
    """The nearest tools, with a row of measures for each."""
    catalog = drafter.catalog
    start, end = span[0], reading.dictated_from(span)
    text = reading.text[start:end]
    predicted = catalog.predict(text)
    values, bare = _parted(reading, (start, end))
    words = [word for word in bare if word not in FUNCTION_WORDS][:_MOST_WORDS]
    subject = [word for word in words if stem(word) not in TALK | VERBS]
    whole, without_values, opening = (catalog.likeness(" ".join(some)) for some in (spoken(text), bare, words[:3]))
    mapped, topic = catalog.vectors @ predicted.summary, catalog.topic(before)
    meaning = catalog.embedder.embed([" ".join(spoken(text))])[0] + predicted.summary
    elsewhere = catalog.weights.others @ meaning / np.linalg.norm(meaning)
    likeliest = np.exp(20 * (elsewhere - elsewhere.max())) @ catalog.weights.others
    familiar = catalog.vectors @ likeliest / np.linalg.norm(likeliest)
    answering = bool(before and before[-1].questions)
    shared = [min(len(subject), 4), not subject, reading.has(cues.POINTING, (start, end)), answering, elsewhere.max()]
    source = drafter.source(reading, 0, span)
    profiles, rows = [], []
    for profile, at in catalog.nearest(whole + without_values + 3 * mapped + 0.5 * topic, _CANDIDATES):
        does = catalog.does(profile)
        given, changes = drafter.own_values(profile, source), drafter.differences(profile, source)
        taken = [(one.quote.start, one.quote.end) for one in given.values() if one.quote]
        taken += [(one.start, one.end) for one in changes]
        needed = [slot.id in given or bool(changes) for slot in profile.slots if slot.required]
        unplaced = [one for one in values if not any(one.overlaps(*place) for place in taken)]
        profiles.append(profile)
        rows.append(
            [
                *(one[at] for one in (whole, without_values, mapped, topic, opening)),
                topic[at] * (not subject),
                *shared,
                familiar[at],
                familiar[at] * elsewhere.max(),
                *_word_by_word(words, subject, profile, catalog),
                sum(chance * does.effects[name] for name, chance in predicted.effects.items()),
                predicted.opposition(does),
                sum(needed) / len(needed) if needed else 0.5,
                np.clip(needed.count(False) - 1, 0, 3) * (not profile.synonyms & set(map(stem, words))),
                min(sum(min(one.fit, 3) for one in given.values() if one.fit > 1), 6),
                min(len(unplaced), 2),
                any(one.kind == "money" for one in unplaced),
            ]
        )
    return profiles, np.array(rows, np.float32)


def _parted(reading: Reading, span: Span) -> tuple[list[Mention], list[str]]:
    """The values, and the other words."""
    values = [one for one in reading.values if one.overlaps(*span)]
    return values, [token.low for token in outside(reading.between(*span), values) if token.is_word]


def _word_by_word(words: list[str], subject: list[str], profile: Profile, catalog: Catalog) -> list[float]:
    """One telling word is lost in the embedding of a long sentence, as "espresso" or "Uber" would be."""
    told = [word for word in split_name(profile.summary) if word not in FUNCTION_WORDS][:_MOST_WORDS]
    nouns = [word for word in told if stem(word) not in profile.verbs]
    fields = [word for slot in profile.slots for word in split_name(slot.path[-1])]
    known = told + (profile.options + fields)[:40]

    def nearest(these: list[str], those: list[str]) -> Vectors:
        likeness = catalog.embedder.embed(these) @ catalog.embedder.embed(those).T
        return np.asarray(likeness.max(axis=1, initial=0.2)) if these else np.full(1, 0.2, np.float32)

    said = set(map(stem, words))
    return [
        nearest(nouns, words).max(),
        nearest(nouns[:1], words[:4]).max(),
        nearest(told[:1], words[:3]).max(),
        nearest(told, words).mean(),
        nearest(subject, known).max(),
        nearest(subject[:2], known).mean(),
        nearest(subject[:1], nouns).max(),
        nearest([" ".join(subject[:4])], [" ".join(nouns)]).max(),
        nearest(words[:1], told[:1]).max(),
        bool(said & profile.nouns),
        bool(said & profile.synonyms),
        bool(said & profile.slot_words),
    ]
