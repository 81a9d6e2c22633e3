"""python -m bench.remarks.train ERRANDS DIALOGUES: writes the weights of the planner's classifier."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated
from warnings import catch_warnings

import numpy as np
import typer
from scipy.sparse import csr_matrix, vstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.neural_network import MLPClassifier

from bench.remarks import encoder, sets
from bench.remarks.sets import TODAY, Remark
from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog
from sayso.apps.planning.classifier import ACTS, EFFECTS, WEIGHTS_FILE, Weights, deed, features, predict
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.embedding import Vectors, local_embedder
from sayso.apps.planning.english import VERBS, stem
from sayso.apps.planning.matching import compared, with_margins
from sayso.apps.planning.reading import read
from sayso.apps.planning.talk import State, Tool, Utterance

_OPENINGS = ("Okay,", "Oh, and", "Yes,", "So yeah,", "Great, thanks,", "Actually,", "Anyway,", "Right, um,", "Also")
_FRAMES = ("You can", "Go ahead and", "I want to", "I'd like you to", "I need to", "We should", "Would you")
_PROMISES = "right away", "for you now", "straight away", "for you"
_DUTIES = ("Don't forget to", "Remind me to", "Remember to", "Someone needs to", "One of us has to")
_NEGATIONS = ("Don't", "Please do not", "Let's not", "No need to", "We shouldn't", "Never")
_NETWORKS = 4
_UNSET = np.zeros(0, np.float32)


def main(
    errands: Annotated[Path, typer.Argument(exists=True, help="SLURP's requests: dev.jsonl and openapi.json.")],
    dialogues: Annotated[Path, typer.Argument(exists=True, help="The booking dialogues, in the same two files.")],
) -> None:
    remarks = tuning(errands, dialogues)
    weights = with_tool_model(sentence_models(remarks), list(tool_examples(remarks)))
    save(weights)
    print(f"Trained on {len(remarks):,} remarks, and wrote {WEIGHTS_FILE}.")


def save(weights: Weights) -> None:
    arrays = {name: one for name, one in vars(weights).items() if name != "adapter"} | dict(weights.adapter)
    np.savez_compressed(WEIGHTS_FILE, allow_pickle=False, **{name: np.float16(one) for name, one in arrays.items()})


def tuning(errands: Path, dialogues: Path) -> list[Remark]:
    chance = random.Random(0)
    booking = {one.text: one for one in sets.bookings(dialogues)}.values()
    written = [*sets.written("tuning"), *sets.replies()]
    # Any remark may open with a filler, and may follow talk on the same subject.
    opened = [replace(one, text=f"{chance.choice(_OPENINGS)} {one.text}") for one in written if chance.random() < 0.2]
    written = [
        replace(one, before=(chance.choice(written[max(0, at - 30) : at + 30]).text,))
        if not one.before and chance.random() < 0.4
        else one
        for at, one in enumerate(written)
    ]
    orders = [one for one in written if one.tool and stem(one.text.split()[0]) in VERBS]
    framed = [replace(one, text=f"{chance.choice(_FRAMES)} {one.text}") for one in orders if chance.random() < 0.2]
    framed += [replace(one, text=f"I'll {one.text} {chance.choice(_PROMISES)}") for one in chance.sample(orders, 80)]
    task = next(one for one in written if one.tool and one.tool.name == "createTask")
    elsewhere = chance.sample([one for one in orders if one.setting != task.setting], 120)
    framed += [replace(task, text=f"{chance.choice(_DUTIES)} {one.text.lower()}", before=()) for one in elsewhere]
    # "Don't book the band" takes a request back, and "don't cancel it" asks for nothing.
    negated = [
        Remark(f"{chance.choice(_NEGATIONS)} {one.text}", "retraction" if one.effect == "add" else "talk")
        for one in orders
        if chance.random() < 0.25
    ]
    # Most requests that no tool serves are about something else altogether.
    astray = [
        replace(one, text=other.text, tool=None, effect=None, before=())
        for one, other in zip(chance.sample(orders, 500), chance.sample(orders, 500), strict=True)
        if other.tool and _likeness(other.tool, one.tools) < 0.35
    ]
    # The planner also judges single clauses.
    talk = [one.text for one in (*written, *booking) if one.act == "talk" and chance.random() < 0.4]
    clauses = [Remark(part, "talk") for text in talk for part in cues.CLAUSE.split(text)[1:] if " " in part]
    return [*written, *opened, *framed, *negated, *astray, *clauses, *sets.errands(errands, held_out=False), *booking]


def _likeness(tool: Tool, others: Sequence[Tool]) -> float:
    summary, *rest = local_embedder().embed([one.description for one in (tool, *others)])
    return float(max(summary @ one for one in rest))


def sentence_models(remarks: Sequence[Remark]) -> Weights:
    served = [(one.text, one.tool.description, one.effect) for one in remarks if one.tool]
    effects = {text: EFFECTS.index(effect) for said, told, effect in served if effect for text in (said, deed(told))}
    acts = {one.text: ACTS.index(one.act) for one in remarks if one.act}
    adapter = encoder.tuned([one for one in remarks if one.act == "request" and one.tools])
    return Weights(_logistic(acts), _logistic(effects), _UNSET, _UNSET, adapter)


@cache
def _row(text: str) -> csr_matrix:
    return csr_matrix(features(text, local_embedder()))


def _logistic(labels: Mapping[str, int]) -> Vectors:
    model = LogisticRegression(C=5, tol=1e-3, class_weight="balanced")
    model.fit(vstack([_row(text) for text in labels]), list(labels.values()))
    return np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)


def tool_examples(remarks: Sequence[Remark]) -> Iterator[tuple[Remark, Vectors, list[bool]]]:
    """The requests, and the remarks that pass for one, as measured by models that saw nothing of their setting."""
    groups = [one.setting or one.text for one in remarks]
    for learned, measured in GroupKFold(2).split(remarks, groups=groups):
        weights = sentence_models([remarks[at] for at in learned])
        catalogs: dict[tuple[str, ...], Catalog] = {}
        for remark in (remarks[at] for at in measured if remarks[at].tools):
            if not remark.tool and predict(remark.text, local_embedder(), weights).act != "request":
                continue
            if (key := (remark.setting, *(tool.name for tool in remark.tools))) not in catalogs:
                catalogs[key] = Catalog(remark.tools, local_embedder(), weights)
            said = enumerate([*remark.before, remark.text])
            *before, now = (read(Utterance(number=at, speaker="", text=text), TODAY) for at, text in said)
            drafter = Drafter(catalogs[key], [*before, now], (), State(today=TODAY))
            profiles, rows = compared((0, len(now.text)), now, before, drafter)
            yield remark, rows, [one.tool == remark.tool for one in profiles]


def with_tool_model(weights: Weights, examples: Sequence[tuple[Remark, Vectors, list[bool]]]) -> Weights:
    """Some requests are also given without their tool, or with just one, so that it learns when none serves."""
    tables = [(rows, np.array(right)) for _, rows, right in examples]
    several = [(rows, right) for rows, right in tables if right.any() and not right.all()]
    tables += [(rows[~right], right[~right]) for rows, right in several[::3]]
    tables += [(rows[right], right[right]) for rows, right in several[1::6]]
    tables += [(rows[~right][-1:], right[~right][-1:]) for rows, right in several[2::6]]
    rows, labels = np.vstack([with_margins(rows) for rows, _ in tables]), np.concatenate([one for _, one in tables])
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-3
    # One network is erratic on remarks unlike any that it saw. Several side by side are one wider network.
    networks = [
        MLPClassifier([12], "tanh", solver="lbfgs", alpha=20, max_iter=150, random_state=seed)
        for seed in range(_NETWORKS)
    ]
    with catch_warnings(action="ignore", category=ConvergenceWarning):  # stopping early is meant
        fitted = [one.fit((rows - mean) / spread, labels) for one in networks]
    hidden = np.hstack([one.coefs_[0] for one in fitted]) / spread[:, None]
    bias = np.concatenate([one.intercepts_[0] for one in fitted]) - mean @ hidden
    output = np.append([one.coefs_[1] for one in fitted], sum(one.intercepts_[1] for one in fitted))
    return replace(weights, hidden=np.vstack([hidden, bias]), output=output / _NETWORKS)


if __name__ == "__main__":
    typer.run(main)
