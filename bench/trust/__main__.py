"""python -m bench.trust [--seed N] [--runs N]. It fails if a target is missed."""

import argparse
import sys

import numpy as np

from bench.trust.agents import CALIBRATED, DRIFTS, STEADY, WORST_WHEN_SUREST
from bench.trust.study import BOUND, FIXED, SPOT_CHECK, Row, drifting, sampled, steady

VERDICTS, CALLS, LOOKS = 5000, 20_000, 200
TARGET = 0.75
"""Of what the best possible threshold would automate, for the calibrated agent."""


def show(title: str, rows: list[Row]) -> None:
    print(f"\n{title}\n\n| {' | '.join(rows[0])} |\n|{'---|' * len(rows[0])}")
    for row in rows:
        cells = ("-" if cell is None else f"{cell:.1%}" if isinstance(cell, float) else cell for cell in row.values())
        print(f"| {' | '.join(cells)} |", flush=True)


def misses(every_call: list[Row], spot_checked: list[Row]) -> list[str]:
    ours = [row for row in every_call + spot_checked if row["method"] == "Sayso"]
    found = [f"the bound was broken too often: {row}" for row in ours if float(row["ever broken"] or 0) > BOUND.delta]
    if float(ours[0]["of the best"] or 0) < TARGET:
        found.append(f"less than {TARGET:.0%} of the best was automated: {ours[0]}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--runs", type=int, default=1000)
    given = parser.parse_args()
    random, runs = np.random.default_rng(given.seed), given.runs
    print(f"SIMULATION. Seed {given.seed}, {runs:,} runs a row, max_error {BOUND.max_error}, delta {BOUND.delta}.")

    every_call = [row for agent in STEADY for row in steady(agent, random, runs, VERDICTS, VERDICTS // LOOKS)]
    show(f"Every call reviewed: {VERDICTS:,} verdicts, {LOOKS} looks.", every_call)
    agents = (CALIBRATED, WORST_WHEN_SUREST)
    spot_checked = [row for agent in agents for row in sampled(agent, random, runs, CALLS, CALLS // LOOKS)]
    show(f"Threshold {FIXED} with spot_check {SPOT_CHECK}: {CALLS:,} calls, {LOOKS} looks.", spot_checked)
    drifts = [drifting(agent, random, runs, VERDICTS, CALLS) for agent in DRIFTS]
    show(f"Promoted on {VERDICTS:,} verdicts, then {CALLS:,} calls before a drift and as many after.", drifts)
    sys.exit("\n".join(misses(every_call, spot_checked)) or None)


main()
