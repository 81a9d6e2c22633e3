"""What a run prints, and whether it passes."""

from collections import Counter
from collections.abc import Mapping

from bench.chaos.checker import check
from bench.chaos.evidence import Evidence
from bench.chaos.faults import KINDS
from bench.chaos.run import Outcome
from bench.chaos.workload import MISHAPS, MOMENTS

_FAULTS = [*map(" ".join, KINDS), *MISHAPS, "agent hung up", "competing reviewers", "outside write"]
_FAULTS += [f"own write {moment}" for moment in MOMENTS]
_STATES = ["executed", "rejected", "cancelled", "denied", "expired", "stale", "failed", "unknown", "not_applicable"]
_EXAMPLES = 10


def report(outcome: Outcome) -> bool:
    evidence, broken = outcome.evidence, check(outcome.evidence)
    ended = Counter(action["executionStatus"] for action in evidence.final)
    _table("Actions by final state", dict.fromkeys(_STATES, 0) | ended)
    _table("Faults injected", {kind: outcome.injected[kind] for kind in _FAULTS})
    _table("Calls that only their agent's read could guard", _read_guarded(evidence))
    _table("Broken promises", {promise: len(refs) for promise, refs in broken.items()})

    problems = {promise: [f"{ref}: {how}" for ref, how in refs.items()] for promise, refs in broken.items()}
    problems |= {"trouble": outcome.troubles, "not exercised": _gaps(outcome, ended)}
    for heading, lines in problems.items():
        for line in lines[:_EXAMPLES]:
            print(f"{heading}: {line}")
        if len(lines) > _EXAMPLES:
            print(f"{heading}: and {len(lines) - _EXAMPLES} more")
    return not any(problems.values())


def _read_guarded(evidence: Evidence) -> dict[str, int]:
    """Counts the calls that had to wait and have no pre-check. A process that is killed can lose an agent's read."""
    refs = {intent.ref for intent in evidence.intents if intent.session and intent.gate == "review"}
    unguarded = {one.ref for one in evidence.exchanges if (one.saw or {}).get("guardedBy") == "nothing"}
    counts = dict.fromkeys(("ran", "stale at once", "stale at sending", "ended otherwise"), 0)
    for action in evidence.final:
        if (action["arguments"] or {}).get("ref") in refs - unguarded:
            stale = "stale at sending" if action["kind"] else "stale at once"
            counts[{"executed": "ran", "stale": stale}.get(action["executionStatus"], "ended otherwise")] += 1
    return counts | {"shown as not guarded": len(unguarded)}


def _gaps(outcome: Outcome, ended: Counter[str]) -> list[str]:
    """Five zeros mean nothing if nothing went wrong, or nothing ran."""
    met = {one.told["executionStatus"] for one in outcome.evidence.exchanges if one.told}
    gaps = [f"no fault of the kind '{kind}'" for kind in _FAULTS if not outcome.injected[kind]]
    gaps += [f"no action was ever {state}" for state in _STATES if state not in met]
    ran = {entry.ref for entry in outcome.evidence.ledger if entry.kind == "write"}
    intents = [intent for intent in outcome.evidence.intents if intent.ref in ran]
    if not any(intent.approvals > 1 for intent in intents):
        gaps.append("no action ran on two approvals")
    if not any(ran.intersection(intent.after) for intent in intents):
        gaps.append("no member of a group ran after another")
    guarded = _read_guarded(outcome.evidence)
    if not guarded["ran"] or not guarded["stale at once"] + guarded["stale at sending"]:
        gaps.append("no call that its agent's read guards ran, or none was stopped")
    if 10 * guarded["shown as not guarded"] > sum(guarded.values()):
        gaps.append("more than a tenth of the calls that a read should guard were not guarded")
    if 3 * ended["executed"] < len(outcome.evidence.intents):
        gaps.append("fewer than a third of the actions ran")
    return gaps


def _table(title: str, counts: Mapping[str, int]) -> None:
    print(f"{title}: {sum(counts.values())}")
    for name, count in counts.items():
        print(f"  {name:<30}{count:>6}")
