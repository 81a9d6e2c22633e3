"""Running the planner over cases, and the figures that come of it."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bench.dialogues.cases import Case
from sayso.apps.planning.catalog import Catalog
from sayso.apps.planning.confidence import signals
from sayso.apps.planning.deterministic import plan_turn
from sayso.apps.planning.embedding import local_embedder
from sayso.apps.planning.talk import State, Tracked
from sayso.base.values import JsonObject

Call = tuple[str, frozenset[tuple[str, str]]]
_BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.01)


@dataclass(frozen=True)
class Outcome:
    case: Case
    wanted: set[Call]
    proposed: dict[Call, Tracked]
    """Drafts too, which can have the right tool and never the right arguments."""
    seconds: list[float]


def run(cases: Iterable[Case]) -> Iterator[Outcome]:
    catalogs: dict[tuple[str, ...], Catalog] = {}
    for case in cases:
        if (names := tuple(tool.name for tool in case.tools)) not in catalogs:
            catalogs[names] = Catalog(case.tools, local_embedder())
        state, seconds = State(today=case.recording.today), []
        for turn in case.recording.turns:
            began = time.thread_time()
            state = plan_turn(catalogs[names], state, turn, ()).state
            seconds.append(time.thread_time() - began)
        wanted = {_comparable(case, *call) for call in case.calls if call[0] in case.scored}
        counted = [one for one in state.tracked if one.call.tool in case.scored and not one.call.withdrawn]
        yield Outcome(
            case, wanted, {_comparable(case, one.call.tool, one.call.arguments): one for one in counted}, seconds
        )


def _comparable(case: Case, tool: str, arguments: JsonObject) -> Call:
    fields = next(one.input_schema["properties"] for one in case.tools if one.name == tool)
    defaults = {name: field["default"] for name, field in fields.items() if "default" in field}
    return tool, frozenset((name, str(value).casefold()) for name, value in (defaults | arguments).items())


def report(outcomes: Sequence[Outcome]) -> Iterator[str]:
    wanted, proposed = sum(len(one.wanted) for one in outcomes), sum(len(one.proposed) for one in outcomes)
    yield f"{len(outcomes)} conversations, {wanted} calls wanted, {proposed} proposed"
    sizes = np.array([len(one.wanted) + len(one.proposed) for one in outcomes])
    draws = np.random.default_rng(0).integers(len(outcomes), size=(2000, len(outcomes)))
    for label, hits in (
        ("tool", np.array([(_tools(one.wanted) & _tools(one.proposed)).total() for one in outcomes])),
        ("tool and all arguments", np.array([len(one.wanted & one.proposed.keys()) for one in outcomes])),
    ):
        low, high = np.percentile(2 * hits[draws].sum(1) / np.maximum(sizes[draws].sum(1), 1), [2.5, 97.5])
        yield (
            f"{label}: F1 {2 * hits.sum() / max(sizes.sum(), 1):.3f} (95% interval {low:.2f} to {high:.2f}), "
            f"precision {hits.sum() / max(proposed, 1):.3f}, recall {hits.sum() / max(wanted, 1):.3f}"
        )
    quiet = [one for one in outcomes if not one.wanted]
    complete = sum(any(not tracked.call.missing for tracked in one.proposed.values()) for one in quiet)
    noisy = sum(bool(one.proposed) for one in quiet)
    yield f"asked for nothing: {len(quiet)}, with a proposal {noisy}, with a complete one {complete}"
    yield from _calibration(outcomes)
    median, slow = np.percentile([each for one in outcomes for each in one.seconds], [50, 95]) * 1000
    yield f"processor time a turn: p50 {median:.0f} ms, p95 {slow:.0f} ms"


def _tools(calls: Iterable[Call]) -> Counter[str]:
    return Counter(tool for tool, _ in calls)


def _judged(outcomes: Sequence[Outcome]) -> list[tuple[Tracked, bool]]:
    return [(tracked, call in one.wanted) for one in outcomes for call, tracked in one.proposed.items()]


def _calibration(outcomes: Sequence[Outcome]) -> Iterator[str]:
    if not (judged := _judged(outcomes)):
        return
    said, right = np.array([(tracked.call.confidence, correct) for tracked, correct in judged]).T
    bands = [inside for band in range(1, len(_BANDS)) if (inside := np.digitize(said, _BANDS) == band).any()]
    error = sum(abs((said - right)[inside].sum()) for inside in bands) / len(said)
    brier = ((said - right) ** 2).mean()
    yield f"calibration: expected error {error:.3f}, Brier score {brier:.3f} (a constant gives {right.var():.3f})"
    for inside in bands:
        yield f"  {inside.sum():4} calls at confidence {said[inside].mean():.2f}: {right[inside].mean():.2f} right"


def errors(outcomes: Sequence[Outcome]) -> Iterator[str]:
    for one in outcomes:
        for label, calls in (("missed", one.wanted - one.proposed.keys()), ("extra", one.proposed.keys() - one.wanted)):
            yield from (
                f"{one.case.recording.id} {label} {tool} {dict(sorted(arguments))}" for tool, arguments in calls
            )


def fitted(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """The weights of `sayso.apps.planning.confidence`: logistic regression by Newton's method, with a slight ridge."""
    judged = [one for one in _judged(outcomes) if not one[0].call.missing]
    names = list(signals(judged[0][0]))
    rows = np.array([list(signals(tracked).values()) for tracked, _ in judged], float)
    right, weights, ridge = np.array([correct for _, correct in judged]), np.zeros(len(names)), 0.3
    for _ in range(25):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chance * (1 - chance)) @ rows + ridge * np.eye(len(names))
        weights += np.linalg.solve(curvature, rows.T @ (right - chance) - ridge * weights)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}
