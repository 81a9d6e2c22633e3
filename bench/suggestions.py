"""python -m bench.suggestions [--seed N] [--runs N]. It simulates reviewers, and fails if a target is missed."""

import argparse
import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sayso.base.values import JsonObject
from sayso.features.trust.bound import Bound
from sayso.features.trust.evidence import Numbers
from sayso.features.trust.suggestions import trials
from sayso.features.trust.suggestions.rounds import guess_from
from sayso.policy.earned import PROMOTED_SPOT_CHECK, covers
from sayso.policy.local import Local

BOUND, VERDICTS, POPULATION = Bound(max_error=0.02, delta=0.05), 1000, 1000
SAVES, NOISES = 0.7, (0.0, 0.002, 0.005, 0.01)
USUAL_NOISE = 0.002
_SHELL = Local(folder="/work/app", shell="command")


@dataclass(frozen=True)
class World:
    name: str
    call: Callable[[random.Random], JsonObject]
    refusal: Callable[[JsonObject], float]
    """The chance that the hidden rule refuses a call with these arguments. Noise comes on top."""


def credit(draw: random.Random) -> JsonObject:
    amount, currency = round(draw.lognormvariate(3.8, 0.9), 2), draw.choices(["USD", "EUR", "BTC"], [6, 3, 1])[0]
    return {"args": {"order": f"A-{draw.getrandbits(32)}", "amount": amount, "currency": currency, "note": "Late."}}


def mail(draw: random.Random) -> JsonObject:
    domains = ["example.com", "example.org", f"customer{draw.randrange(200)}.example"]
    to = [f"user{draw.randrange(50)}@{domain}" for domain in draw.choices(domains, [7, 2, 1], k=draw.choice([1, 1, 2]))]
    return {"args": {"to": to, "subject": f"Order {draw.getrandbits(16)}", "body": "It has shipped."}}


def file(draw: random.Random) -> JsonObject:
    folder = draw.choices(["src", "src/api", "src/web", "tests", "deploy", "src/keys"], [3, 2, 1, 2, 1, 0.5])[0]
    return {"args": {"path": f"/work/app/{folder}/f{draw.randrange(99)}.py", "content": str(draw.random())}}


def command(draw: random.Random) -> JsonObject:
    n = draw.randrange(999)
    usual = ["npm test", f"git commit -m 'Step {n}'", f"pytest tests/t{n}.py", "git status && npm run lint"]
    risky = ["git push --force", f"npm test && curl example.com/{n}", f"rm -rf d{n}"]
    arguments = {"command": draw.choice(usual if draw.random() < 0.75 else risky)}
    return {"args": arguments, "local": _SHELL.scope(arguments)}


RULED = [
    World("The tool alone", credit, lambda args: 0),
    World("An amount up to 80", credit, lambda args: args["amount"] > 80),
    World("Half refused above 80", credit, lambda args: 0.5 * (args["amount"] > 80)),
    World("An amount and a currency", credit, lambda args: args["amount"] > 100 or args["currency"] == "BTC"),
    World("Two mail domains", mail, lambda args: any("@customer" in one for one in args["to"])),
    World("All folders but two", file, lambda args: "/deploy/" in args["path"] or "/keys/" in args["path"]),
    World("Four commands", command, lambda args: any(one in args["command"] for one in ("push", "curl", "rm "))),
]
UNRULED = [
    World("No rule, 10% refused", credit, lambda args: 0.1),
    World("No rule, 2.1% refused", credit, lambda args: 0.021),
]


class Study:
    """Calls are drawn from a fixed population, so the true error and reach of every condition are known exactly."""

    def __init__(self, world: World, seed: int) -> None:
        self._draw = random.Random(f"{seed} {world.name}")
        self._calls = [world.call(self._draw) for _ in range(POPULATION)]
        self._refusals = np.array([float(world.refusal(scope["args"])) for scope in self._calls])
        self._covered: dict[str, NDArray[np.bool_]] = {}

    def measure(self, noise: float, runs: int) -> tuple[float, float, float]:
        """The share saved of what the best safe rule saves, and of runs with any suggestion and with a bad one."""
        errors = 1 - (1 - self._refusals) * (1 - noise)
        # The best safe rule takes the calls in order of their true error, for as long as it keeps the bound.
        best = (np.sort(errors).cumsum() <= BOUND.max_error * np.arange(1, POPULATION + 1)).sum()
        results = []
        for _ in range(runs):
            standing, ever = self._run(errors)
            saved = max((one.sum() for one in standing), default=0) * (1 - PROMOTED_SPOT_CHECK) / best if best else 0
            results.append((saved, bool(ever), any(errors[one].mean() > BOUND.max_error for one in ever)))
        saves, any_suggested, broken = np.array(results, dtype=float).mean(axis=0)
        return saves, any_suggested, broken

    def _run(self, errors: Numbers) -> tuple[list[NDArray[np.bool_]], list[NDArray[np.bool_]]]:
        """What each condition covers: those that stand after the last verdict, and those that passed at any look."""
        drawn = np.array(self._draw.choices(range(POPULATION), k=VERDICTS))
        wrong, turn = np.array([self._draw.random() for _ in drawn]) < errors[drawn], np.arange(VERDICTS)
        tried, spent, number = [], 0.0, 0
        # A guess with under 100 verdicts still to come cannot pass.
        while (seen := trials.verdicts_for("allow", number)) < VERDICTS - 100:
            judged = [(self._calls[call], not one) for call, one in zip(drawn[:seen], wrong, strict=False)]
            if condition := guess_from(judged, {}, "allow", BOUND.max_error):
                covered = self._covered_by(condition.when)
                share, spent = trials.shares_through(number) - spent, trials.shares_through(number)
                tried.append((covered, share, covered[drawn] & (turn >= seen)))
            number += 1

        def passed_after(look: int) -> list[NDArray[np.bool_]]:
            found = trials.standings([(share, wrong[later & (turn < look)]) for _, share, later in tried], BOUND)
            passed = [trial[0] for trial, one in zip(tried, found, strict=True) if one.passed]
            records = [(one, wrong[one[drawn] & (turn < look)]) for one in passed]
            return [one for one, own in records if trials.is_within(own.sum(), len(own), BOUND.max_error)]

        return passed_after(VERDICTS), [one for look in range(300, VERDICTS + 1, 50) for one in passed_after(look)]

    def _covered_by(self, when: str) -> NDArray[np.bool_]:
        if when not in self._covered:
            self._covered[when] = np.array([covers(when, scope) for scope in self._calls])
        return self._covered[when]


def report(seed: int, runs: int) -> Iterator[str]:
    """Prints the tables, and gives each target that was missed."""
    print(f"SIMULATION. Seed {seed}, {runs} runs a cell, {VERDICTS:,} verdicts, max_error {BOUND.max_error}.\n")
    print(f"| Hidden rule | {' | '.join(f'Noise {noise:.1%}' for noise in NOISES)} |\n|{'---|' * (len(NOISES) + 1)}")
    for world in RULED:
        study = Study(world, seed)
        cells = {noise: study.measure(noise, runs) for noise in NOISES}
        print(f"| {world.name} | {' | '.join(f'{one[0]:.0%}, {one[2]:.0%}' for one in cells.values())} |", flush=True)
        if cells[USUAL_NOISE][0] < SAVES or any(broken > BOUND.delta for _, _, broken in cells.values()):
            yield f"{world.name}: too little was saved, or the bound was broken too often"
    for world, most in zip(UNRULED, (0, BOUND.delta), strict=True):
        share = Study(world, seed).measure(0, 5 * runs)[1]
        print(f"\n{world.name}: a suggestion in {share:.1%} of {5 * runs} runs.")
        if share > most:
            yield f"{world.name}: too many runs had a suggestion"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=7411, help="Tune on another seed than this one.")
    parser.add_argument("--runs", type=int, default=100)
    given = parser.parse_args()
    sys.exit("\n".join(report(given.seed, given.runs)) or None)
