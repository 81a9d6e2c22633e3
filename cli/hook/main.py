"""One run of the hook. Hosts let a tool run when its hook fails or is late, so this always answers, and in time."""

import json
import math
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from cli.hook import stored
from cli.hook.api import Api
from cli.hook.calls import Call
from cli.hook.claims import Claims
from cli.hook.gate import Gate
from cli.hook.hosts import HOSTS
from cli.hook.hosts.base import Host
from cli.hook.values import Denied, JsonObject, Moment

MAX_WAIT = 570
"""With the margin, this is within the timeout that `sayso connect` gives the host."""
MARGIN = 10
"""The seconds that a run may take beyond its wait for a verdict."""
_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGBREAK")


def run_hook(words: list[str]) -> NoReturn:
    """`words` are the command's arguments."""
    host = next((HOSTS[word] for word in words if word in HOSTS), None)
    if host is None:
        print(f"error: `sayso hook` needs a host, which is one of {', '.join(HOSTS)}.", file=sys.stderr)
        sys.exit(2)  # There is no telling which answer is wanted, and every host takes this status as a denial.
    run = _Run(host, [word for word in words if word != host.name])
    try:
        print(json.dumps(run.answer()), flush=True)
    except OSError:
        run.abandon()
    os._exit(0)  # The working thread may still be blocked in a read.


class _Run:
    def __init__(self, host: Host, options: list[str]) -> None:
        self._host, self._options = host, options
        self._started = time.monotonic()
        self._deadline = self._started + MARGIN
        self._moment = Moment.BEFORE
        self._gate: Gate | None = None
        self._answer: JsonObject | None = None
        self._signal: str | None = None

    def answer(self) -> JsonObject:
        """The work is done on another thread, so that nothing it waits for can hold up the answer."""
        for name in _SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note_signal)
        worker = threading.Thread(target=self._work, daemon=True)
        worker.start()
        while worker.is_alive() and not self._signal and time.monotonic() < self._deadline:
            worker.join(0.1)
        if self._answer is not None and not self._signal:
            return self._answer
        self.abandon()
        cause = (
            f"was stopped by {self._signal}" if self._signal else "ran out of time, waiting for its event or for Sayso"
        )
        return self._refusal(f"Sayso's hook {cause}. Make the same call again, and tell the user if this goes on.")

    def abandon(self) -> None:
        if self._gate:
            with suppress(OSError):
                self._gate.abandon()

    def _note_signal(self, number: int, _frame: object) -> None:
        self._signal = signal.Signals(number).name

    def _work(self) -> None:
        try:
            self._answer = self._handle(self._read_event())
        except Denied as denial:
            self._answer = self._refusal(str(denial))
        except Exception as error:
            self._answer = self._refusal(f"Sayso's hook failed with {type(error).__name__}: {error}. Tell the user.")

    def _refusal(self, reason: str) -> JsonObject:
        """After a tool there is nothing left to deny, and a denial at a turn's end would make the model go on."""
        if self._moment is Moment.BEFORE:
            return self._host.deny(f"This call has not run. {reason}".encode(errors="replace").decode())
        print(reason, file=sys.stderr, flush=True)
        return {}

    def _read_event(self) -> JsonObject:
        try:
            event = json.loads(sys.stdin.buffer.read())
        except ValueError:
            event = None
        if not isinstance(event, dict):
            raise _unreadable("it is not a JSON object")
        if (name := event.get("hook_event_name")) is not None:
            if name not in self._host.events:
                raise _unreadable(f"{self._host.name} has no {name!r} that the hook knows")
            self._moment = self._host.events[name]
        if self._moment in (Moment.BEFORE, Moment.AFTER):
            for field, kind in (("tool_name", str), ("tool_input", dict), ("cwd", str)):
                if not isinstance(event.get(field), kind):
                    raise _unreadable(f"it has no proper `{field}`")
            if not Path(event["cwd"]).is_absolute():
                raise _unreadable("its `cwd` is not an absolute path")
        return event

    def _handle(self, event: JsonObject) -> JsonObject:
        host, moment, wait = self._host, self._moment, self._wait()
        if moment in (Moment.BEFORE, Moment.AFTER) and host.is_exempt(event):
            return {}
        try:
            saved = stored.load(host.name)
        except ValueError as error:
            raise Denied(f"Tell the user: {error}") from None
        api = Api(host.name, saved)
        claims = Claims(host, api, str(event.get("session_id")))
        if moment is Moment.BEFORE:
            self._deadline += wait
            self._gate = Gate(api, claims, self._started + wait, self._deadline)
            cleared = self._gate.decide(Call(host, event), saved)
            return host.allow(cleared) if cleared else {}
        claim = None
        if moment is not Moment.AFTER:
            claims.turn_ended(event, is_last=moment is Moment.SESSION_END)
        elif claim := claims.find(event):
            claims.tool_ended(claim, event)
        claims.send_reports()
        return host.after(claim.notice) if claim else {}

    def _wait(self) -> float:
        match [part for option in self._options for part in option.split("=", 1)]:
            case []:
                return self._host.default_wait
            case ["--wait", text]:
                with suppress(ValueError):
                    if 0 <= (seconds := float(text)) < math.inf:
                        return min(seconds, MAX_WAIT)
        raise Denied(
            f"Sayso's hook takes only `--wait SECONDS`, and was given `{' '.join(self._options)}`. "
            "Ask the user to mend that in the host's settings."
        )


def _unreadable(cause: str) -> Denied:
    return Denied(f"Sayso's hook could not read the host's event: {cause}. Ask the user to run `sayso connect`.")
