"""A suggestion as lines of a policy."""

import textwrap
from collections.abc import Sequence

import yaml

from sayso.base.values import JsonObject
from sayso.features.trust.conditions.learning import Condition
from sayso.policy.model import ActionType

_SET = "# Set these keys of the action type. They hold for every agent and model.\n"
_OTHERS_WAIT = "# Any other call of the type then waits, whatever its confidence and despite any standing approval.\n"
_WITH_ACCEPTED = "# They take in this agent's other accepted suggestions, which the rule would otherwise stop.\n"


def denying(name: str, spec: ActionType, condition: Condition) -> str:
    said = " and ".join(condition.main or ["it is like the calls that people rejected"])
    return _SET + _lines(name, spec, {}, {"when": condition.when, "then": "deny", "reason": f"Not where {said}."})


def allowing(name: str, spec: ActionType, tests: Sequence[str], spot_check: float) -> str:
    rule = {"when": f"!({' || '.join(tests)})", "then": "review"}
    rule["reason"] = "This is unlike the calls that may run by themselves."
    settings = {"auto_execute": True, "threshold": 0, "spot_check": spot_check}
    return _SET + _OTHERS_WAIT + (_WITH_ACCEPTED if tests[1:] else "") + _lines(name, spec, settings, rule)


def _lines(name: str, spec: ActionType, settings: JsonObject, rule: JsonObject) -> str:
    rules = [*(one.model_dump(mode="json", exclude_unset=True) for one in spec.rules), rule]
    text = yaml.safe_dump({name: settings | {"rules": rules}}, sort_keys=False, allow_unicode=True, width=2**20)
    return f"actions:\n{textwrap.indent(text, '  ')}"
