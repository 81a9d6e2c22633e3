"""The policy of a run, and the jobs that a seed gives its agents and reviewers."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeVar, get_args

from bench.chaos.evidence import Gate, Intent, Json

T = TypeVar("T")
Plan = Literal["approve", "edit", "amend", "reject", "cancel", "ignore"]
"""`edit` changes the arguments and approves them. `amend` only changes them."""
Accident = Literal["request dropped", "reply dropped", "request delayed", "reply delayed", "call declined"]
Error = Literal[
    "429 before the effect",
    "400 after the effect",
    "404 on a live session",
    "-32000 after the effect",
    "-32602 after the effect",
    "0 after the effect",
    "23 after the effect",
    "error after the effect",
]
Mishap = Accident | Error
Moment = Literal["before the proposal", "while it waits"]

LEASE, TIMEOUT, GRACE, SHORT_LIFE = 3, 4, 3, 3
"""In seconds."""
ACCIDENTS: tuple[Accident, ...] = get_args(Accident)
ERRORS: tuple[Error, ...] = get_args(Error)
MISHAPS: tuple[Mishap, ...] = (*ACCIDENTS, *ERRORS)
RECORDS = [f"record-{number}" for number in range(16)]
ORDERS = [f"order-{number}" for number in range(8)]
MOMENTS: tuple[Moment, ...] = get_args(Moment)

_ABOUT = {"ref": "args.ref"}
_TYPES: dict[str, Json] = {
    "NOTE": {"tool": "add_note", "tier": 1},
    "REFUND": {
        "tool": "refund",
        "rules": [{"when": "args.amount > 500", "then": "review"}, {"when": "args.amount > 50000", "then": "deny"}],
    },
    "OFFER": {"tool": "make_offer", "tier": 3, "expires_after": f"{SHORT_LIFE}s"},
    "PAYOUT": {"tool": "pay_out", "tier": 3, "approvals": 2},
    "UPDATE": {
        "tool": "update_record",
        # The read names its action, so that the ledger can tell whose pre-check it was.
        "pre_check": {"tool": "get_record", "arguments": {"id": "args.id", **_ABOUT}, "watch": ["result.value"]},
        "record": "args.id",
    },
    # It has no pre-check and no `record`. Its agent reads the order first, and nothing else guards it.
    "ORDER": {"tool": "update_order"},
    "CHARGE": {"tool": "charge", "idempotency_argument": "key"},
    "FLAG": {"tool": "set_flag", "idempotent": True},
    "EMAIL": {"tool": "send_email", "verify": {"tool": "was_sent", "arguments": _ABOUT, "found_when": "result.sent"}},
}
TOOL_OF: dict[str, str] = {name: spec["tool"] for name, spec in _TYPES.items()}
IN_SESSIONS = {"add_note", "refund", "charge"}
"""The tools of a second upstream, which speaks the 2025 protocol. The others are served in the 2026 one."""

_MIX: dict[Gate, dict[str, int]] = {
    "run": {"NOTE": 2, "REFUND": 2, "UPDATE": 2, "ORDER": 1, "CHARGE": 1, "FLAG": 1, "EMAIL": 1},
    "review": {"REFUND": 3, "UPDATE": 3, "ORDER": 3, "CHARGE": 1, "FLAG": 1, "EMAIL": 1, "OFFER": 1, "PAYOUT": 2},
    "deny": {"REFUND": 1},
    "content": {"BRIEF": 1},
}
_STEPS: list[tuple[str, Gate]] = [("UPDATE", "review"), ("UPDATE", "run"), ("NOTE", "run"), ("REFUND", "review")]
_GROUP_EVERY, _GROUP_SIZE = 15, 3
"""The last three of every fifteen jobs are one group, on a record of its own."""
_PAIR_AT = 5
"""This job of the fifteen waits, and the next is its agent's own write. They have an order to themselves."""
_PLANS: Counter[Plan] = Counter({"approve": 6, "edit": 2, "reject": 1, "cancel": 1})


@dataclass(frozen=True)
class Job:
    intent: Intent
    action_type: str
    confidence: float
    over_mcp: bool
    plan: Plan
    rival: Plan | None
    """What a second reviewer does at the same moment."""
    thinks_for: float
    follows_up: bool
    """A person retries, reopens or resolves it if it ends badly."""
    mishap: Mishap | None
    """What befalls its first write."""
    hangs_up_after: float | None
    outside_write: Moment | None
    header: str | None
    """Its `Sayso-Session`."""
    checks_card: bool
    """Its reviewer has the record read again, and approves over a change that this shows."""
    own_write: Moment | None = None
    """When the next job, which is a write of the same session to the same record, is seen through."""


def policy(ledger_url: str) -> str:
    actions = {
        name: {"tier": 2, "timeout": f"{TIMEOUT}s"} | spec | {"tool": f"{_upstream_of(spec['tool'])}.{spec['tool']}"}
        for name, spec in _TYPES.items()
    }
    content = {"BRIEF": {"strategy": "none"}}
    upstreams = {"ledger": {"url": ledger_url}, "sessions": {"url": f"{ledger_url}?sessions"}}
    return json.dumps({"upstreams": upstreams, "actions": actions | content})


def _upstream_of(tool: str) -> str:
    return "sessions" if tool in IN_SESSIONS else "ledger"


def dealt(random: Random, deck: Sequence[T]) -> Iterator[T]:
    """One shuffle of the deck after another, so that a short run meets every card too."""
    while True:
        yield from random.sample(deck, len(deck))


def jobs(seed: int, count: int) -> list[Job]:
    random = Random(f"jobs {seed}")
    mix = dealt(random, [(name, gate) for gate, shares in _MIX.items() for name in Counter(shares).elements()])
    plans: Iterator[Plan] = dealt(random, list(_PLANS.elements()))
    offers: Iterator[Plan] = dealt(random, ["ignore", "approve"])
    rivals: Iterator[Plan | None] = dealt(random, [*[None] * 9, "approve", "amend", "reject"])
    mishaps = dealt(random, [*[None] * 25, *ACCIDENTS])
    hang_ups, outside_writes = dealt(random, [*[False] * 14, True]), dealt(random, [False, False, True])

    steps = dealt(random, _STEPS)
    step_plans: Iterator[Plan] = dealt(random, ["approve", "approve", "approve", "reject"])

    outside_moments, own_moments = dealt(random, MOMENTS), dealt(random, MOMENTS)
    own_gates: Iterator[Gate] = dealt(random, ["run", "run", "review"])

    of_errors = Random(f"errors {seed}")
    first_errors = [error for _ in range(2) for error in of_errors.sample(ERRORS, len(ERRORS))]
    later_errors = dealt(of_errors, [*[None] * 56, *ERRORS])

    def error_for(action_type: str, gate: Gate, group: str | None) -> Error | None:
        """The first rounds go to calls that are sure to be sent, and that have no second guard against a repeat."""
        plain = action_type in ("NOTE", "REFUND") and not group
        if plain and gate == "run" and first_errors:
            return first_errors.pop()
        error = next(later_errors)
        if error == "404 on a live session" and TOOL_OF[action_type] not in IN_SESSIONS:
            return None
        # After half of a write, what a pre-check or a group should make of the record is not defined.
        return None if error == "error after the effect" and not plain else error

    def job(number: int) -> Job:
        ref, step = f"job-{number}", number % _GROUP_EVERY - (_GROUP_EVERY - _GROUP_SIZE)
        group = f"group-{number // _GROUP_EVERY}" if step >= 0 else None
        in_pair = number % _GROUP_EVERY - _PAIR_AT
        pair = f"pair-{number // _GROUP_EVERY}" if in_pair in (0, 1) else None
        gate: Gate
        if pair:
            action_type, gate = "ORDER", next(own_gates) if in_pair else "review"
        else:
            action_type, gate = next(steps if group else mix)
        shared = {"UPDATE": RECORDS, "ORDER": ORDERS}.get(action_type)
        record = group or pair or random.choice(shared) if shared else None
        session = pair or ref if action_type == "ORDER" else None
        # A sure agent's refund is held by a rule, and any other call by its low confidence.
        by_rule = action_type == "REFUND" and gate != "run" and random.random() < 0.5
        amount = random.randint(1, 400) + (60000 if gate == "deny" else 1000 if by_rule else 0)
        arguments: Json = {"ref": ref, "id": record, "value": ref} if record else {"ref": ref, "amount": amount}
        expiring = action_type == "OFFER"
        plan = next(step_plans if group else offers if expiring else plans) if gate == "review" else "approve"
        outside_moment: Moment = next(outside_moments) if session else "while it waits"
        return Job(
            Intent(
                ref,
                gate,
                arguments,
                record,
                may_repeat=action_type == "FLAG",
                verifiable=action_type == "EMAIL",
                approvals=_TYPES.get(action_type, {}).get("approvals", 1),
                group=group,
                after=tuple(f"job-{earlier}" for earlier in range(number - step, number)),
                session=session,
            ),
            action_type,
            confidence=1 if gate == "run" or by_rule else 0.5,
            over_mcp=gate != "content" and random.random() < 0.5,
            plan="approve" if pair else plan,
            rival=next(rivals) if gate == "review" and plan != "ignore" and not group else None,
            thinks_for=random.uniform(SHORT_LIFE - 1, SHORT_LIFE) if expiring else random.uniform(0, 1),
            follows_up=random.random() < 0.6 or bool(group),  # an `unknown` left alone holds its group for good
            mishap=next(mishaps) or error_for(action_type, gate, group) if gate in ("run", "review") else None,
            hangs_up_after=random.uniform(0.005, 0.1) if next(hang_ups) else None,
            outside_write=outside_moment if record and not (pair and in_pair) and next(outside_writes) else None,
            # Nobody else writes to a pair's order through Sayso, so every second pair can do without the header.
            header=None if pair and number // _GROUP_EVERY % 2 else session,
            checks_card=bool(session) and random.random() < 0.3,
            own_write=next(own_moments) if in_pair == 0 and number + 1 < count else None,
        )

    return list(map(job, range(count)))
