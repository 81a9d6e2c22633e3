"""The policy that most tests run under, in front of the ledger."""

import json
from hashlib import sha256

from sayso.policy.model import Policy

PRE_CHECK = {
    "tool": "get_record",
    "arguments": {"id": "args.id"},
    "watch": "written",
    "absent_when": 'error.contains("not found")',
}
QUICK_RETRY = {"maximum_attempts": 3, "initial_interval": "20ms"}
ACTIONS = {
    "NOTE": {"tool": "ledger.add_note", "tier": 1},
    "EMAIL": {"tool": "ledger.send_email", "tier": 2, "fallback": "draft", "subject": "args.to"},
    "RECEIPT": {"tool": "ledger.issue_receipt", "tier": 2},
    "REFUND": {
        "tool": "ledger.refund",
        "tier": 2,
        "subject": "args.order",
        "failed_when": 'text.startsWith("Error")',
        "rules": [{"when": "args.amount > 500", "then": "review"}, {"when": "args.amount > 50000", "then": "deny"}],
    },
    "UPDATE": {"tool": "ledger.update_record", "tier": 2, "subject": "args.id", "pre_check": PRE_CHECK},
    "BRIEF": {"strategy": "none"},
}
PLAYBOOKS = {"mail": {"EMAIL": {"threshold": 0.85}, "BRIEF": {}}}


def policy_text(
    ledger_url, *, upstreams=None, tenants=None, playbooks=PLAYBOOKS, budgets=None, notifications=None, **types
):
    """Each keyword is an action type, whose keys are laid over its usual ones. JSON is YAML."""
    actions = {name: ACTIONS.get(name, {}) | types.get(name, {}) for name in ACTIONS | types}
    upstreams = {"ledger": {"url": ledger_url}} | (upstreams or {})
    rest = {"playbooks": playbooks, "budgets": budgets, "notifications": notifications, "tenants": tenants}
    return json.dumps({"upstreams": upstreams, "actions": actions} | rest)


def parsed(text):
    """The policy in this JSON. The reader of YAML has tests of its own, and takes far longer."""
    policy = Policy.model_validate(json.loads(text), context={"version": sha256(text.encode()).hexdigest()[:16]})
    assert not policy.broken_references()
    return policy
