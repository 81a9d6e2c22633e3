"""Claims and their reports, on disk: each event is a process of its own, and Sayso may be down when a tool ends."""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cli.hook import stored
from cli.hook.api import Api, Refused, Unreachable
from cli.hook.hosts.base import Host
from cli.hook.values import Claim, JsonObject, Outcome

MAX_OUTPUT = 4000
"""Sayso keeps this many characters of an error, and a result is cut to the same."""
_CUT = "\n[...]\n"
_SEND_SECONDS = 4
"""Reports must not use up the time that the call at hand needs. What is left is sent by the next run."""
_KEEP_SECONDS = 7 * 24 * 3600
"""A host that was killed sends no last event, and Sayso has long since called its claims unknown."""
_FINAL_REFUSALS = (404, 409, 413, 422)
_NEVER_HEARD = "The host never said how this call ended. It may have been refused, interrupted, or run."


class Claims:
    def __init__(self, host: Host, api: Api, session: str) -> None:
        self._host, self._api, self._session = host, api, session
        # Only the agent that made a claim can report it.
        self._folder = stored.folder() / "claims" / f"{host.name}-{hashlib.sha256(api.token.encode()).hexdigest()[:16]}"

    def add(self, action: JsonObject, event: JsonObject, notice: str) -> Claim:
        call, details = self._host.call_id(event), self._host.details(event)
        claim = Claim(
            action["claimId"], action["id"], self._session, call, event["tool_name"], time.time(), notice, details
        )
        self._save(claim)
        return claim

    def find(self, event: JsonObject) -> Claim | None:
        call = self._host.call_id(event)
        return max((claim for claim in self._open() if claim.call == call), key=lambda claim: claim.at, default=None)

    def tool_ended(self, claim: Claim, event: JsonObject) -> None:
        # A reviewer who let an agent read a secret has not asked for a copy in the log.
        outcome = self._host.outcome(event, claim)
        if self._host.tool(event).reads and not outcome.failed:
            outcome = Outcome("It was read. The contents are not kept.")
        if self._host.event_is_final(claim):
            self.finish(claim, outcome)
        else:
            self._save(claim._replace(output=_cut(outcome.text)))

    def turn_ended(self, event: JsonObject, *, is_last: bool) -> None:
        self._look_up_outcomes()
        for claim in self._open():
            if claim.output is not None:
                self.finish(claim, Outcome(claim.output))
            elif is_last or not (claim.is_unknown or self._host.is_running(event, claim)):
                self._keep_report(claim, "unknown", {"error": _NEVER_HEARD, "unknown": True})
                if is_last:
                    self._path(claim, "claim").unlink(missing_ok=True)
                else:
                    self._save(claim._replace(is_unknown=True))

    def finish(self, claim: Claim, outcome: Outcome) -> None:
        self._keep_report(claim, "outcome", {"error" if outcome.failed else "result": _cut(outcome.text)})
        self._path(claim, "claim").unlink(missing_ok=True)

    def send_reports(self) -> None:
        """Sends those of every session. By their names, a claim's outcome goes before a report that it is unknown."""
        self._look_up_outcomes()
        stop = time.monotonic() + _SEND_SECONDS
        for path, report in self._read("*.report"):
            try:
                self._api.post(f"/{report.pop('action')}/report", report, _SEND_SECONDS)
            except Unreachable:
                return
            except Refused as refusal:
                if refusal.status not in _FINAL_REFUSALS:
                    return
            path.unlink(missing_ok=True)
            if time.monotonic() > stop:
                return

    def _look_up_outcomes(self) -> None:
        for claim in self._open():
            if outcome := self._host.recorded_outcome(claim):
                self.finish(claim, outcome)

    def _open(self) -> list[Claim]:
        return [Claim(**saved) for _, saved in self._read("*.claim") if saved["session"] == self._session]

    def _read(self, pattern: str) -> Iterator[tuple[Path, JsonObject]]:
        for path in sorted(self._folder.glob(pattern)):
            with suppress(FileNotFoundError, ValueError):  # another run has dealt with it, or a power cut emptied it
                if path.stat().st_mtime < time.time() - _KEEP_SECONDS:
                    path.unlink()
                yield path, json.loads(path.read_bytes())

    def _save(self, claim: Claim) -> None:
        stored.write_private(self._path(claim, "claim"), json.dumps(claim._asdict()))

    def _keep_report(self, claim: Claim, kind: str, report: JsonObject) -> None:
        body = {"action": claim.action, "claimId": claim.id} | report
        stored.write_private(self._path(claim, f"{kind}.report"), json.dumps(body))

    def _path(self, claim: Claim, suffix: str) -> Path:
        return self._folder / f"{claim.id}.{suffix}"


def _cut(text: str) -> str:
    """The start says what ran, and the end how it went."""
    half = (MAX_OUTPUT - len(_CUT)) // 2
    return text if len(text) <= MAX_OUTPUT else text[:half] + _CUT + text[-half:]
