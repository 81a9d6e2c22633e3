"""An item's reads, in words for a terminal."""

import json
from typing import Any

from sayso.base.errors import shorten

_LONGEST_VALUE = 2000
"""`--json` gives each value whole."""
_GUARDED_BY = {
    "pre_check": "The policy's pre-check guards this call.",
    "caller": "What its agent read. Only the agent can read that again, which it does when it comes to run the call.",
    "nothing": "No read guards this call, so it runs even if its record has changed.",
    "turned_off": "No read guards this call, as its type has `pre_check: none`.",
}


def describe_reads(view: dict[str, Any]) -> dict[str, str | None]:
    """The lines to print under each label."""
    reads = {read["id"]: read for read in view["items"]}
    nowhere = "nothing that the agent read" if view["complete"] else "nothing that was kept of what the agent read"
    changed = [
        f"{change['field'] or 'the result'} in {change['tool']}: {_text(change['before'])} -> {_text(change['now'])}"
        for change in view["changes"]
    ]
    if view["state"]:
        changed.append(f"To approve the call on the record as it is now, add --against {view['state']}")
    guarding = [_call(read) for read in view["items"] if read["guards"]]
    lines = {
        "guarded by": [_GUARDED_BY[view["guardedBy"]]] if view["guardedBy"] in _GUARDED_BY else guarding,
        "not checked": [view["error"]] if view["error"] else [],
        "changed": changed,
        "replaces": [f"{'.'.join(one['path'])}: {_text(one['value'])}" for one in view["present"]],
        "sources": [
            f"{one['value']} is in {_call(reads[one['readId']]) if one['readId'] else nowhere}"
            for one in view["sources"]
        ],
        "before": _steps(view["items"], view["actionsBefore"]),
        "since": _steps(view["readsSince"], view["actionsSince"]),
    }
    return {label: "\n".join(texts) or None for label, texts in lines.items()}


def _steps(reads: list[dict[str, Any]], actions: list[dict[str, Any]]) -> list[str]:
    steps = [
        (one["at"], f"{_call(one)} gave {_text(one['result']) if one['kept'] else 'too much to keep'}") for one in reads
    ]
    steps += [(one["at"], f"{one['title']} {_text(one['arguments'])}: {one['executionStatus']}") for one in actions]
    return [f"{at[:19]}Z {text}" for at, text in sorted(steps)]


def _call(read: dict[str, Any]) -> str:
    return f"{read['tool']} {_text(read['arguments'])}"


def _text(value: object) -> str:
    return shorten(json.dumps(value, ensure_ascii=False), _LONGEST_VALUE)
