"""What the model is told of an action."""

import json

from cli.hook.values import JsonObject

_LATER = "Make exactly the same call again later, in the same folder, to pick up the verdict."
_NO_DETOUR = "Do not try to reach the same end in another way."
_BY_STATE = {
    "pending_approval": f"It is waiting for a person's approval in Sayso. {_LATER} {_NO_DETOUR}",
    "queued": "Sayso has cleared it, but could not hand it over in time. Make exactly the same call again.",
    "held": "It is held in Sayso. {held} " + _LATER,
    "executing": "An identical call is still running. Make this one again when that has ended.",
    "executed": "An identical call has run already, and Sayso's policy does not let it be repeated yet.",
    "rejected": "A person rejected it in Sayso.{note} " + _NO_DETOUR,
    "denied": "Sayso's policy denies it. {why} " + _NO_DETOUR,
    "stale": "It is stale: what it was based on has changed since it was proposed. Read that again, and call anew.",
    "expired": "It expired in Sayso before it was approved and run. Make it again if it is still needed.",
    "cancelled": "It was cancelled in Sayso.{note} Make it again only if it is still needed.",
    "unknown": (
        "An identical call was let through earlier, and its outcome is unknown. Check whether it took effect, "
        "and ask the user to settle it in Sayso's inbox. Until then it cannot be repeated."
    ),
}


def why_not(action: JsonObject) -> str:
    state = "held" if action["executionStatus"] == "queued" and action["held"] else action["executionStatus"]
    why = action["error"] or action["reason"]["message"]
    text = _BY_STATE.get(state, "It is {state} in Sayso. {why}")
    return f"{text.format(state=state, why=why, held=action['held'], note=_note(action))} (Action {action['id']})"


def call_as_edited(action: JsonObject) -> str:
    return (
        f"A person approved it in Sayso with other arguments.{_note(action)} "
        f"To run it, call the same tool with exactly these: {_arguments(action)}"
    )


def notice(action: JsonObject, *, edited: bool) -> str:
    if edited:
        return f"A person edited this call in Sayso.{_note(action)} It ran with these arguments: {_arguments(action)}"
    return f"A person approved this call in Sayso.{_note(action)}" if action["note"] and action["decidedBy"] else ""


def _note(action: JsonObject) -> str:
    return f" Their note: {json.dumps(action['note'], ensure_ascii=False)}" if action["note"] else ""


def _arguments(action: JsonObject) -> str:
    return json.dumps(action["arguments"], ensure_ascii=False)
