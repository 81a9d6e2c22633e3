"""The chaos checker, on evidence made for it: each count can be above zero, and lawful races leave all at zero."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bench.chaos.checker import check
from bench.chaos.evidence import Entry, Evidence, Exchange, Intent

ARGUMENTS = {"ref": "a", "id": "loan", "value": "June"}
INTENT = Intent("a", "review", ARGUMENTS, record="loan")
PENDING = {
    "id": "1",
    "arguments": ARGUMENTS,
    "executionStatus": "pending_approval",
    "revision": 1,
    "baseline": {"values": {"value": "May"}},
    "needsAttention": False,
}
QUEUED = PENDING | {"executionStatus": "queued", "status": "approved", "decidedBy": "first"}
EXECUTED = QUEUED | {"executionStatus": "executed", "result": {"receipt": 7}}
FAILED = QUEUED | {"executionStatus": "failed"}
UNKNOWN = QUEUED | {"executionStatus": "unknown", "needsAttention": True}

PROPOSAL = Exchange("a", "propose", "agent", 0, 2, PENDING)
BASELINE = Entry(1, "read", "a", record="loan", value="May")
APPROVAL = Exchange("a", "approve", "first", 10, 11, QUEUED, saw=PENDING)
PRE_CHECK = replace(BASELINE, at=20)
WRITE = Entry(30, "write", "a", ARGUMENTS, "loan", "June", receipt=7)
HALF = replace(WRITE, tool_error="It gave up.")
RETRY = Exchange("a", "retry", "first", 35, 36, QUEUED)


def broken(intent=INTENT, ledger=(BASELINE, PRE_CHECK, WRITE), said=(APPROVAL,), final=(EXECUTED,)):
    """The promises broken by a story that is, but for what is given, of one approved and pre-checked write."""
    found = check(Evidence([intent], sorted(ledger, key=lambda entry: entry.at), [PROPOSAL, *said], list(final)))
    return {promise for promise, refs in found.items() if refs}


def also(*entries):
    return {"ledger": (BASELINE, PRE_CHECK, WRITE, *entries)}


def told(action, at):
    return Exchange("a", "look", "agent", at, at + 1, action)


def outside(at):
    return Entry(at, "outside", record="loan", value="July")


LAWFUL = {
    "an approved write": {},
    "an approval whose reply was lost": {"said": [replace(APPROVAL, told=None)]},
    "an outside write after the last read": also(outside(25)),
    "an idempotent call sent twice": {
        "intent": replace(INTENT, record=None, may_repeat=True),
        **also(replace(WRITE, at=40)),
    },
    "a failure that a person retried": {
        "said": [APPROVAL, told(FAILED, 12), Exchange("a", "retry", "first", 14, 15, QUEUED)]
    },
    "a tool's error after its write": {
        "ledger": [BASELINE, PRE_CHECK, HALF],
        "final": [FAILED | {"error": "It gave up."}],
    },
    "a person's retry after that": {
        "intent": replace(INTENT, record=None),
        "ledger": [HALF, replace(WRITE, at=40)],
        "said": [APPROVAL, RETRY],
    },
    "an unknown that happened": {"final": [UNKNOWN]},
    "an unknown that did not": {"final": [UNKNOWN], "ledger": [BASELINE, PRE_CHECK]},
}
BREACHES = {
    "unapproved": {
        "no approval": {"said": []},
        "a refused approval": {"said": [replace(APPROVAL, told=None, refused=True)]},
        "an approval after the write": {"said": [replace(APPROVAL, asked_at=31, ended_at=32)]},
        "other arguments": {"said": [replace(APPROVAL, saw=PENDING | {"arguments": ARGUMENTS | {"value": "July"}})]},
        "a denied call": {"intent": replace(INTENT, gate="deny")},
        "a write that nobody proposed": also(Entry(50, "write", "b", {"ref": "b"})),
    },
    "repeated": {
        "two effects": {"intent": replace(INTENT, record=None), **also(replace(WRITE, at=40))},
        "a resend after a tool's error": {"ledger": [HALF, replace(WRITE, at=40)]},
        "a retry of what had run whole": {"ledger": [WRITE, replace(WRITE, at=40)], "said": [APPROVAL, RETRY]},
        "two actions under one key": {"final": [EXECUTED, EXECUTED | {"id": "2"}]},
    },
    "stale": {
        "an outside write before the last read": also(outside(15)),
        "another action's write after the last read": also(replace(outside(25), kind="write", ref="b")),
        "no pre-check": {"ledger": [BASELINE, WRITE]},
        "a pre-check before the approval": {"ledger": [BASELINE, replace(PRE_CHECK, at=5), WRITE]},
        "an automatic call whose baseline moved": {
            "intent": replace(INTENT, gate="run"),
            "said": [],
            "ledger": [BASELINE, outside(5), *(replace(BASELINE, at=at, value="July") for at in (6, 20)), WRITE],
            "final": [EXECUTED | {"baseline": {"values": {"value": "July"}}}],
        },
    },
    "lost": {
        "not in the log": {"final": []},
        "never run": {"final": [QUEUED], "ledger": [BASELINE]},
        "a forgotten decision": {"final": [EXECUTED | {"decidedBy": "second"}]},
        "another id": {"final": [EXECUTED | {"id": "2"}]},
        "an unknown that nobody is shown": {"final": [UNKNOWN | {"needsAttention": False}]},
        "an effect that verify missed": {"intent": replace(INTENT, verifiable=True), "final": [UNKNOWN]},
    },
    "misreported": {
        "executed with no effect": {"ledger": [BASELINE, PRE_CHECK]},
        "executed too soon": {"said": [APPROVAL, told(EXECUTED, 12)]},
        "failed with an effect": {"final": [FAILED]},
        "failed in other words than the tool's": {"ledger": [HALF], "final": [FAILED | {"error": "It did not run."}]},
        "failed, and then run": {"said": [APPROVAL, told(FAILED, 12)]},
        "pending after it ran": {"said": [APPROVAL, told(PENDING, 40)]},
        "another result": {"final": [EXECUTED | {"result": {"receipt": 8}}]},
        "other arguments": {"final": [EXECUTED | {"arguments": ARGUMENTS | {"value": "July"}}]},
        "two winners": {"said": [APPROVAL, replace(APPROVAL, who="second")]},
        "stale for no reason": {"final": [QUEUED | {"executionStatus": "stale"}], "ledger": [BASELINE, PRE_CHECK]},
    },
}


@pytest.mark.parametrize("story", LAWFUL.values(), ids=LAWFUL)
def test_what_the_promises_allow_is_not_counted(story):
    assert broken(**story) == set()


@pytest.mark.parametrize(("promise", "case"), [(promise, case) for promise in BREACHES for case in BREACHES[promise]])
def test_each_breach_is_counted(promise, case):
    assert promise in broken(**BREACHES[promise][case])


def test_the_checker_imports_nothing_of_saysos():
    script = "import sys, bench.chaos.checker; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True).split()
    assert not {name.partition(".")[0] for name in loaded} & {"sayso", "api", "cli", "workflows", "activities"}


def test_a_quorum_needs_different_people():
    pair, vote = replace(INTENT, approvals=2), PENDING | {"status": "pending", "approvedBy": ["second"]}
    voted = Exchange("a", "approve", "second", 5, 6, vote, saw=PENDING)
    final = [EXECUTED | {"approvedBy": ["second", "first"]}]
    assert broken(pair, said=[voted, APPROVAL], final=final) == set()
    assert broken(pair, said=[replace(voted, who="first"), APPROVAL], final=final) == {"unapproved"}
    assert broken(pair, said=[voted, APPROVAL], final=[EXECUTED | {"approvedBy": ["first"]}]) == {"lost"}


@pytest.mark.parametrize(
    ("first_ran_at", "rejected_at", "expected"),
    [(15, None, set()), (40, None, {"unapproved"}), (None, 5, set()), (None, 15, {"unapproved"})],
)
def test_a_member_runs_after_those_before_it_or_on_a_later_approval(first_ran_at, rejected_at, expected):
    first, ledger, said = Intent("0", "run", {"ref": "0"}), [BASELINE, PRE_CHECK, WRITE], [PROPOSAL, APPROVAL]
    if first_ran_at:
        ledger.append(Entry(first_ran_at, "write", "0", first.arguments))
    else:
        said.append(
            Exchange("0", "reject", "first", rejected_at, rejected_at, {"executionStatus": "rejected"}, saw=PENDING)
        )
    found = check(Evidence([first, replace(INTENT, after=("0",))], ledger, said, [EXECUTED]))
    assert {promise for promise, refs in found.items() if "a" in refs} == expected


def read(at, value):
    """Without a pre-check, a read does not name its action."""
    return Entry(at, "read", record="loan", value=value)


def written(ref, at):
    return Entry(at, "write", ref, {"ref": ref}, "loan", ref)


def approval(**saw):
    return replace(APPROVAL, saw=PENDING | {"baseline": None, "guardedBy": "reads"} | saw)


RIVALS_APPROVAL = replace(approval(arguments={"ref": "rival"}), ref="rival")
REOPENING = Exchange("a", "reopen", "first", 6, 8, PENDING)
CHANGED = [outside(5), read(20, "July")]
READ_GUARDED = {
    "an unchanged record": (False, [read(20, "May")], [approval()]),
    "no read after the approval": (True, [read(5, "May")], [approval()]),
    "an outside write before the proposal": (True, [outside(0.5), read(1, "July"), read(20, "July")], [approval()]),
    "an outside write while it waited": (True, CHANGED, [approval()]),
    "an outside write after the check": (False, [read(20, "May"), outside(25)], [approval()]),
    "another session's write": (True, [written("automatic", 5), read(20, "automatic")], [approval()]),
    "an automatic write after the check": (False, [read(20, "May"), written("automatic", 25)], [approval()]),
    "a guarded write after the check": (True, [read(20, "May"), written("rival", 25)], [approval(), RIVALS_APPROVAL]),
    "its own write": (False, [written("own", 5), read(20, "own")], [approval()]),
    "an outside write after its own": (True, [written("own", 3), read(4, "own"), *CHANGED], [approval()]),
    "the same, with no read between them": (True, [written("own", 3), *CHANGED], [approval()]),
    "an outside write that was read before its own": (
        True,
        [outside(3), read(4, "July"), written("own", 5), read(6, "own"), read(20, "own")],
        [approval()],
    ),
    "one between the reads around its own": (False, [written("own", 3), read(6, "July"), *CHANGED], [approval()]),
    "a change that was approved over": (False, CHANGED, [approval(approvedOver="July")]),
    "a change after that which was approved over": (True, CHANGED, [approval(approvedOver="May")]),
    "a change before it was reopened": (False, [read(7, "July"), *CHANGED], [REOPENING, approval()]),
    "a change after it was reopened": (True, [read(7, "May"), outside(9), read(20, "July")], [REOPENING, approval()]),
    "a card that said that nothing guards it": (False, CHANGED, [approval(guardedBy="nothing")]),
}


@pytest.mark.parametrize(("is_stale", "ledger", "said"), READ_GUARDED.values(), ids=READ_GUARDED)
def test_a_write_that_only_its_agents_read_guards_is_stale_if_it_overwrote_what_nobody_saw(is_stale, ledger, said):
    sessions = {"own": "mine", "automatic": "second", "rival": "third"}
    intents = [Intent(ref, "run", {"ref": ref}, "loan", session=session) for ref, session in sessions.items()]
    intents.append(replace(INTENT, session="mine"))
    ledger = sorted([read(0, "May"), *ledger, WRITE], key=lambda entry: entry.at)
    found = check(Evidence(intents, ledger, [PROPOSAL, *said], [EXECUTED], agent_read={"a": "May"}))
    assert ("a" in found["stale"]) is is_stale


def test_approving_a_stale_item_over_its_change_is_a_new_decision():
    stale = QUEUED | {"executionStatus": "stale"}
    again = replace(approval(executionStatus="stale", approvedOver="July"), asked_at=16, ended_at=17)
    ledger = [read(0, "May"), read(12, "July"), *CHANGED, WRITE]
    assert broken(replace(INTENT, session="mine"), ledger, [approval(), told(stale, 13), again]) == set()
