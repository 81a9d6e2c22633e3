"""The tools on offer, and how like them some words are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sayso.apps.planning.classifier import Prediction, Weights, deed, predict, spoken, trained, tuned
from sayso.apps.planning.embedding import Embedder, Vectors
from sayso.apps.planning.english import FUNCTION_WORDS, SYNONYMS, VERBS, split_name, stem, with_alike
from sayso.apps.planning.reading import Reading, Span
from sayso.apps.planning.slots import Slot, slots_of
from sayso.apps.planning.talk import Tool

_BY_METHOD = {"post": "create", "put": "update", "patch": "update"}


@dataclass(frozen=True, eq=False)
class Profile:
    tool: Tool
    summary: str
    verbs: frozenset[str]
    nouns: frozenset[str]
    head: frozenset[str]
    """The thing that it acts on, which can serve as a verb: "email her", "remind me"."""

    @cached_property
    def synonyms(self) -> frozenset[str]:
        """Its verbs, and those that say the same."""
        return self.verbs.union(*(group for group in SYNONYMS if group & self.verbs))

    @cached_property
    def slots(self) -> list[Slot]:
        return slots_of(self.tool.input_schema, self.nouns | self.verbs)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.nouns.union(self.verbs, *(slot.described for slot in self.slots))

    @cached_property
    def options(self) -> list[str]:
        listed = (str(one) for slot in self.slots if slot.kind == "choice" for one in slot.schema["enum"])
        return split_name(" ".join(listed))

    @cached_property
    def slot_words(self) -> frozenset[str]:
        return with_alike(frozenset(map(stem, self.options)).union(*(slot.own for slot in self.slots)))

    @cached_property
    def fields(self) -> list[str]:
        return [word for slot in self.slots for word in split_name(slot.path[-1])]

    @cached_property
    def outline(self) -> str:
        """What the tuned embedding reads. The first fields and options tell more of a tool than its summary alone."""
        return " ".join([*spoken(self.summary), "with", *dict.fromkeys(self.fields[:10] + self.options[:8])])


def profile_of(tool: Tool) -> Profile:
    named = [word for word in split_name(tool.name) if not word.isdigit()]
    untagged = re.sub(r"</?\w[^<>]{0,200}>", "", tool.description).strip()
    summary = re.split(r"(?<=[a-z]{2})\.\s|\n", untagged)[0][:200].rstrip(".")
    told = split_name(summary)
    lead = told[:1] if told and told[0] not in FUNCTION_WORDS and "/" not in summary else []
    known = [word for word in named if stem(word) in VERBS and not word.endswith("s")]
    verbs = frozenset(stem(_BY_METHOD.get(word, word)) for word in lead + known[:1] or named[:1])
    nouns = frozenset(stem(word) for word in named + told if word not in FUNCTION_WORDS) - verbs - {"new", "given"}
    head = [stem(word) for word in told or named if stem(word) in nouns][:1]
    return Profile(tool, summary or " ".join(named), verbs, with_alike(nouns), with_alike(frozenset(head)))


class Catalog:
    def __init__(self, tools: Sequence[Tool], embedder: Embedder, weights: Weights | None = None) -> None:
        self.embedder, self.weights = embedder, weights or trained()
        self.profiles = {tool.name: profile_of(tool) for tool in tools}
        self._listed = list(self.profiles.values())
        self.vectors = embedder.embed([profile.summary for profile in self._listed])
        self._tuned = tuned(embedder, self.weights)
        self._served = self._tuned.embed([profile.outline for profile in self._listed])

    def predict(self, text: str) -> Prediction:
        return predict(text, self.embedder, self.weights)

    def predict_in(self, reading: Reading, span: Span) -> Prediction:
        return self.predict(reading.text[slice(*span)])

    def does(self, profile: Profile) -> Prediction:
        return self.predict(deed(profile.summary))

    def likeness(self, text: str) -> Vectors:
        """Of the text to each tool."""
        return np.asarray(self.vectors @ self.embedder.embed([text])[0])

    def serving(self, text: str) -> Vectors:
        """How well each tool serves a request."""
        return np.asarray(self._served @ self._tuned.embed([" ".join(spoken(text))])[0])

    def topic(self, recent: Sequence[Reading]) -> Vectors:
        """How much the last few turns were about each tool."""
        turns = [reading.text for reading in recent[:-9:-1]]
        fading = 0.92 ** np.arange(len(turns), dtype=np.float32)
        return np.asarray((self.vectors @ self.embedder.embed(turns).T * fading).max(axis=1, initial=0))

    def nearest(self, scores: Vectors, count: int) -> list[tuple[Profile, int]]:
        return [(self._listed[at], int(at)) for at in np.argsort(-scores, kind="stable")[:count]]
