"""Before a tool: proposing the call, waiting for its verdict, and claiming it."""

import json
import threading
import time

from cli.hook import reasons, stored
from cli.hook.api import Api, Refused
from cli.hook.calls import Call
from cli.hook.claims import Claims
from cli.hook.values import Claim, Cleared, Denied, JsonObject, Outcome

_CLAIM_SECONDS = 3
"""With less time than this left, nothing is claimed: the approval would be spent on a call that is then denied."""
_PAUSE_SECONDS = 0.25
_WAIT_SECONDS = {"pending_approval": 60, "queued": 60, "executing": 2}
"""How long one request waits in each open state. A running call's end may show only in the host's records."""
_NOT_RUN = "The call did not run: its hook was stopped before it could let the call through."


class Gate:
    def __init__(self, api: Api, claims: Claims, wait_until: float, deadline: float) -> None:
        self._api, self._claims, self._wait_until, self._deadline = api, claims, wait_until, deadline
        self._claiming = threading.Lock()
        self._claim: Claim | None = None

    def decide(self, call: Call, saved: stored.Stored | None) -> Cleared | None:
        """Returns None for no objection, and raises `Denied` for a call that must not run."""
        self._claims.send_reports()
        if call.event.get("parent_tool_use_id") and self._claims.find(call.event):
            return None  # Codex asks again about the patch in a command that has just been cleared.
        proposal = call.proposal(saved)
        if (call.tool.reads or call.shell) and self._api.post("/check", proposal)["passes"] is True:
            return None
        while True:
            action = self._api.post("", proposal | {"reading": call.reading()})
            if cleared := self._follow(call, action):
                return cleared

    def abandon(self) -> None:
        """The host will get a denial whatever happens now, so a claim must not be made, or left standing."""
        if self._claiming.acquire(timeout=1) and self._claim:
            self._claims.finish(self._claim, Outcome(_NOT_RUN, failed=True))

    def _follow(self, call: Call, action: JsonObject) -> Cleared | None:
        """Returns None when the action turned out to be an identical call's, and that has ended."""
        was_anothers = False
        while (state := action["executionStatus"]) in _WAIT_SECONDS:
            if state == "queued" and not action["held"]:
                if cleared := self._try_claim(call, action):
                    return cleared
                time.sleep(_PAUSE_SECONDS)
            elif state == "executing":
                was_anothers = True
                self._claims.send_reports()
            left = max(0, self._wait_until - time.monotonic())
            if left or state == "queued":
                action = self._api.get(action["id"], min(left, _WAIT_SECONDS[state]))
            if not left:
                raise Denied(reasons.why_not(action))
            was_anothers |= action["executionStatus"] == "executed"
        if was_anothers and state in ("executed", "failed"):
            return None
        raise Denied(reasons.why_not(action))

    def _try_claim(self, call: Call, action: JsonObject) -> Cleared | None:
        is_edited = _canonical(action["arguments"]) != _canonical(call.arguments)
        if is_edited and not call.host.can_apply(call.event, action["arguments"]):
            raise Denied(reasons.call_as_edited(action))
        approved, notice = call.edited(action["arguments"]), reasons.notice(action, edited=is_edited)
        body = {"revision": action["revision"], "reading": approved.reading(), "paths": approved.paths()}
        with self._claiming:
            if (left := self._deadline - time.monotonic()) < _CLAIM_SECONDS:
                raise Denied(reasons.why_not(action))
            try:
                claimed = self._api.post(f"/{action['id']}/claim", body, left - 1)
            except Refused as refusal:
                if refusal.status != 409:
                    raise
                return None
            try:
                self._claim = self._claims.add(claimed, approved.event, notice)
            except OSError as error:
                why = f"Sayso's hook could not keep its claim: {error}."
                self._api.post(f"/{action['id']}/report", {"claimId": claimed["claimId"], "error": why})
                raise Denied(f"{why} Ask the user to mend that.") from None
        return Cleared(approved.event["tool_input"] if is_edited else None, notice)


def _canonical(arguments: JsonObject) -> str:
    """As Python values, `true` and `1` would be equal."""
    return json.dumps(arguments, sort_keys=True)
