import json

from hypothesis import given
from hypothesis import strategies as st

from sayso.policy.access import Access, access_to
from sayso.policy.gate import Call, Facts, decide
from sayso.policy.grant import Autonomy, Grant
from sayso.policy.model import ToolName
from sayso.policy.parse import parse_policy

TOOL = ToolName("desk", "change")
SHARES = st.sampled_from([0, 0.5, 0.95, 1])
TUNING = {
    "threshold": SHARES,
    "max_confidence": SHARES,
    "fallback": st.sampled_from(["inbox_review", "draft", "skip"]),
}
RULES = st.lists(st.sampled_from([{"when": "args.n > 1", "then": "review"}, {"when": "args.n > 2", "then": "deny"}]))
SETTINGS = TUNING | {"auto_execute": st.booleans(), "compliance_blocked": st.booleans(), "rules": RULES}
GRANTS = st.builds(
    Grant,
    autonomy=st.sampled_from(Autonomy),
    upstreams=st.sampled_from([None, None, frozenset({"desk"}), frozenset()]),
    permissions=st.sampled_from([None, frozenset({"desk.*"}), frozenset({"desk.change"}), frozenset({"desk.x"})]),
    tier_3_tools=st.sampled_from([None, frozenset(), frozenset({"desk.change"})]),
    halted=st.sampled_from([None] * 5 + ["paused"]),
)


@st.composite
def policies(draw):
    types = {}
    for name in draw(st.sets(st.sampled_from("ABC"))):
        settings = draw(st.fixed_dictionaries({"tier": st.integers(1, 3)}, optional=SETTINGS))
        types[name] = settings | {"tool": str(TOOL), "match": draw(st.sampled_from([None, f"args.kind == '{name}'"]))}
    playbook = {name: draw(st.fixed_dictionaries({}, optional=TUNING)) for name in sorted(types) if draw(st.booleans())}
    document = {"upstreams": {"desk": {"url": "http://127.0.0.1:9/"}}, "actions": types, "playbooks": {"P": playbook}}
    return parse_policy(json.dumps(document).encode())


@given(policies(), GRANTS, st.sampled_from([None, "P"]), st.booleans())
def test_the_list_gives_exactly_the_most_that_the_gate_lets_any_call_do(policy, grant, playbook, read_only):
    facts = Facts({}, read_only, playbook, grant)
    calls = [Call(TOOL, {"kind": kind, "n": n}, sure) for kind in "ABCD" for n in (0, 2, 3) for sure in (0, 0.95, 1)]
    assert access_to(policy, TOOL, facts) is Access.of(min(decide(policy, call, facts).outcome for call in calls))
