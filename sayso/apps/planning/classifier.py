"""The small learned models. `python -m bench.remarks.train` writes their weights."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, get_args
from zlib import crc32

import numpy as np

from sayso.apps.planning.embedding import Adapter, Embedder, Vectors
from sayso.apps.planning.english import FUNCTION_WORDS, VERBS, stem

Act = Literal["request", "correction", "retraction", "assent", "talk"]
Effect = Literal["add", "change", "remove"]
ACTS: tuple[Act, ...] = get_args(Act)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")

_WORDS = 4096


@dataclass(frozen=True, eq=False)
class Weights:
    """The last row of `act`, `effect`, `hidden` and `output` is the bias."""

    act: Vectors
    effect: Vectors
    hidden: Vectors
    output: Vectors
    adapter: Adapter
    """It tunes the embedding, so that a request lies near a tool's outline only if that tool serves it."""


@dataclass(frozen=True)
class Prediction:
    """What some words do, whatever tools there are."""

    acts: dict[Act, float]
    effects: dict[Effect, float]

    @property
    def act(self) -> Act:
        return max(self.acts, key=self.acts.__getitem__)

    @property
    def effect(self) -> Effect:
        return max(self.effects, key=self.effects.__getitem__)

    def opposition(self, other: "Prediction") -> float:
        """The probability that one adds or starts something and the other removes or stops it."""
        return self.effects["add"] * other.effects["remove"] + self.effects["remove"] * other.effects["add"]


@cache
def trained() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        arrays = {name: stored[name].astype(np.float32) for name in stored.files}
    adapter = {name: arrays.pop(name) for name in list(arrays) if name.startswith("/")}
    return Weights(**arrays, adapter=adapter)


@cache
def tuned(embedder: Embedder, weights: Weights) -> Embedder:
    return embedder.with_adapter(weights.adapter)


def spoken(text: str) -> list[str]:
    """The words without capitals or punctuation, so that typed and dictated talk are read alike."""
    return re.findall(r"\w+(?:'\w+)?", text.lower())


def deed(summary: str) -> str:
    """The words that say what a tool does. Later ones mislead, as in "Request time off"."""
    return " ".join(spoken(summary)[:2])


def features(text: str, embedder: Embedder) -> Vectors:
    """An embedding says little of word order, so pairs of words and the sentence's shape are given as well."""
    words = spoken(text)
    said = ["0" if word[0].isdigit() else word for word in words]
    shape = ["^", *(word if word in FUNCTION_WORDS else "V" if _is_verb(word) else "X" for word in said), "$"]
    pairs = [*map(" ".join, pairwise(["^", *said, "$"])), *(f"^{word}" for word in said[:3])]
    shapes = [" ".join(shape[at : at + size]) for size in (2, 3) for at in range(min(len(shape) - 1, 7))]
    whole, opening = embedder.embed([" ".join(words), " ".join(words[:3])])
    counted = _hashed(said, _WORDS), 1.5 * _hashed(pairs, 4 * _WORDS), 1.2 * _hashed(shapes, 2 * _WORDS)
    return np.concatenate([whole, 0.7 * opening, *counted])


def _is_verb(word: str) -> bool:
    return stem(word) in VERBS and not word.endswith(("s", "ed", "ing"))


def _hashed(terms: list[str], size: int) -> Vectors:
    row = np.zeros(size, np.float32)
    row[[crc32(term.encode()) % size for term in terms]] = max(len(terms), 1) ** -0.5
    return row


@lru_cache(maxsize=8192)
def predict(text: str, embedder: Embedder, weights: Weights) -> Prediction:
    row = features(text, embedder)
    acts, effects = (np.exp(_linear(row, layer)) for layer in (weights.act, weights.effect))
    return Prediction(
        dict(zip(ACTS, (acts / acts.sum()).tolist(), strict=True)),
        dict(zip(EFFECTS, (effects / effects.sum()).tolist(), strict=True)),
    )


def chances(rows: Vectors, weights: Weights) -> Vectors:
    """For each row of `matching.compared`, the probability that a request is for that tool."""
    odds = _linear(np.tanh(_linear(rows, weights.hidden)), weights.output)
    return np.asarray(1 / (1 + np.exp(-odds)))


def _linear(rows: Vectors, layer: Vectors) -> Vectors:
    return np.asarray(rows @ layer[:-1] + layer[-1])
