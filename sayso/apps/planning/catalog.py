"""The tools on offer, and which of them some words are about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sayso.apps.planning.embedding import Embedder, Vectors
from sayso.apps.planning.english import (
    ACTS,
    DETERMINERS,
    FUNCTION_WORDS,
    LIGHT_VERBS,
    LOOKING,
    NOT_MAKING,
    PREPOSITIONS,
    TALK,
    VERBS,
    split_name,
    stem,
    with_alike,
)
from sayso.apps.planning.mentions import Token
from sayso.apps.planning.reading import Ask, Reading
from sayso.apps.planning.slots import Slot, slots_of
from sayso.apps.planning.talk import Tool

_BY_METHOD = {"post": "create", "put": "update", "patch": "update"}
# A verb that belongs to several acts has its first sense when it names a tool.
_SENSES = {"set": ("create", "change"), "make": ("create", "book"), "send": ("send",), "move": ("change",)}
_ALSO = {"book": "create", "invite": "create", "assign": "change", "finish": "change"}


@dataclass(frozen=True, eq=False)
class Profile:
    tool: Tool
    summary: str
    verbs: frozenset[str]
    acts: frozenset[str]
    nouns: frozenset[str]
    head: frozenset[str]
    """The thing that it acts on, which can serve as a verb: "email her", "remind me"."""

    @cached_property
    def slots(self) -> list[Slot]:
        return slots_of(self.tool.input_schema, self.nouns | self.verbs)

    @cached_property
    def telling_verbs(self) -> frozenset[str]:
        return self.verbs | frozenset[str]().union(*(ACTS[act] for act in self.acts)) - LIGHT_VERBS

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.nouns.union(self.verbs, *(slot.described for slot in self.slots))

    @cached_property
    def slot_words(self) -> frozenset[str]:
        options = (str(one) for slot in self.slots if slot.kind == "choice" for one in slot.schema["enum"])
        return with_alike(frozenset(map(stem, split_name(" ".join(options)))).union(*(slot.own for slot in self.slots)))


@dataclass(frozen=True)
class Match:
    profile: Profile
    score: float
    """Above 0 for a tool that is meant. Just below, the values in the request decide."""


def _profile(tool: Tool) -> Profile:
    named = [word for word in split_name(tool.name) if not word.isdigit()]
    summary = re.split(r"(?<=[a-z]{2})\.\s|\n", re.sub(r"</?\w[^<>]{0,200}>", "", tool.description).strip())[0][
        :200
    ].rstrip(".")
    told = split_name(summary)
    lead = told[:1] if told and told[0] not in FUNCTION_WORDS and "/" not in summary else []
    known = [word for word in named if stem(word) in VERBS and not word.endswith("s")]
    verbs = frozenset(stem(_BY_METHOD.get(word, word)) for word in lead + known[:1] or named[:1])
    acts = {act for verb in verbs for act in _SENSES.get(verb) or [act for act in ACTS if verb in ACTS[act]][:1]}
    nouns = frozenset(stem(word) for word in named + told if word not in FUNCTION_WORDS) - verbs - {"new", "given"}
    head = [stem(word) for word in told or named if stem(word) in nouns][:1]
    return Profile(
        tool, summary or " ".join(named), verbs, frozenset(acts), with_alike(nouns), with_alike(frozenset(head))
    )


class Catalog:
    def __init__(self, tools: Sequence[Tool], embedder: Embedder) -> None:
        self.embedder = embedder
        self.profiles = {tool.name: _profile(tool) for tool in tools}
        self._listed = list(self.profiles.values())
        self._verbs = VERBS.union(LIGHT_VERBS, *(profile.verbs | profile.head for profile in self._listed))
        self._vectors = embedder.embed([profile.summary for profile in self._listed])

    def likeness(self, text: str) -> Vectors:
        """Of the text to each tool."""
        return np.asarray(self._vectors @ self.embedder.embed([text])[0])

    def topic(self, recent: Sequence[Reading]) -> Vectors:
        """How much the last few turns were about each tool."""
        turns = [reading.text for reading in recent[:-9:-1]]
        fading = 0.92 ** np.arange(len(turns), dtype=np.float32)
        return np.asarray((self._vectors @ self.embedder.embed(turns).T * fading).max(axis=1, initial=0))

    def nearest(self, scores: Vectors, count: int) -> list[tuple[Profile, int]]:
        return [(self._listed[at], int(at)) for at in np.argsort(-scores, kind="stable")[:count]]

    def knows(self, ask: Ask) -> bool:
        return ask.verb is None or ask.verb.stem in self._verbs

    def asked_by(self, ask: Ask, reading: Reading, before: Sequence[Reading]) -> list[Match]:
        """The tools that a request could be for, best first."""
        tokens = reading.between(ask.start, ask.end)[:30]
        verb = ask.verb.stem if ask.verb else None
        if not tokens or not self.knows(ask):
            return []
        rest = [token for token in tokens if token != ask.verb]
        values = [one for one in reading.mentions if one.kind != "text" and (one.kind != "name" or one.quality > 0)]
        common = [
            token for token in rest if token.is_word and not any(one.overlaps(token.start, token.end) for one in values)
        ]
        said = {token.stem for token in common if token.low not in FUNCTION_WORDS}
        direct = _direct_object(rest, common)
        pointed = not direct and not (rest and rest[0].low in PREPOSITIONS)
        bare = " ".join(token.low for token in filter(None, [ask.verb, *common]))
        like = np.maximum(self.likeness(reading.text[ask.start : tokens[-1].end]), self.likeness(bare))
        topic = self.topic([*before, reading])
        matches = []
        near = [
            (one, at, doing) for one, at in self.nearest(like + 0.3 * topic, 40) if (doing := _doing(verb, direct, one))
        ]
        acted_on = any(one.head.intersection(direct) for one, _, _ in near)
        for profile, at, doing in near:
            named = bool(profile.nouns & {*said, verb} or profile.verbs.intersection(direct))
            detail = bool(said & profile.slot_words)
            foreign = (
                bool(set(direct) - TALK)
                and not set(direct) & (profile.vocabulary | profile.slot_words | VERBS)
                and any(token.low in DETERMINERS for token in rest[:2])
            )
            if verb in LIGHT_VERBS and not (named or detail):
                doing -= 0.1
            elif verb in profile.telling_verbs and pointed:
                doing += 0.2
            if pointed and not (named or detail):
                # "Book it" says little, and what the talk was about says the rest.
                doing -= 1.2 * (max(float(topic[other]) for _, other, _ in near) - float(topic[at]))
            if profile.head.intersection(direct):
                doing += 0.1
            elif acted_on:
                doing -= 0.25
            elif not (named or detail or pointed):
                doing -= 0.1
            score = doing + float(like[at] + 0.4 * topic[at]) + 0.25 * named + 0.15 * detail - 0.25 * foreign - 0.85
            matches.append(Match(profile, score))
        return sorted((one for one in matches if one.score > -0.3), key=lambda match: -match.score)[:4]


def _direct_object(rest: Sequence[Token], common: Sequence[Token]) -> list[str]:
    """Its stems, when it is a common noun: "book a flight" is not about hotels, whatever came before."""
    direct: list[str] = []
    for at, token in enumerate(rest):
        particle = at == 0 and token.low in ("up", "in", "out")
        ends = token.low in FUNCTION_WORDS if direct else token.low in PREPOSITIONS or token.low in ("it", "and")
        if not token.is_word or (ends and not particle):
            break
        if token in common and token.low not in FUNCTION_WORDS:
            direct.append(token.stem)
    return direct


def _doing(verb: str | None, direct: Sequence[str], profile: Profile) -> float:
    """How well a request's verb says what the tool does. At 0 it says something else."""
    acts = {act for act in ACTS if verb in ACTS[act]}
    if verb in profile.verbs:
        return 0.25 if verb in LIGHT_VERBS else 0.45
    if verb is None or verb in LIGHT_VERBS:
        if verb != "give" and any(noun in profile.telling_verbs for noun in direct):
            return 0.4
        if verb and verb not in NOT_MAKING and profile.acts & {"create", "book"} and profile.head.intersection(direct):
            return 0.3
        if verb is None:
            return 0.1 if profile.verbs & LIGHT_VERBS and set(direct) & profile.nouns else 0
    if verb in LOOKING:
        return 0
    if verb in profile.head and profile.acts & {"create", "send", "book"} and verb not in LIGHT_VERBS | ACTS["book"]:
        return 0.55
    if acts & profile.acts:
        return 0.2 if verb in LIGHT_VERBS else 0.35
    near = {_ALSO.get(act) for act in profile.acts} & acts or {_ALSO.get(act) for act in acts} & profile.acts
    return 0.15 if near or (not profile.acts and verb in LIGHT_VERBS and set(direct) & profile.nouns) else 0
