"""Guards that a run can do without, to show that the checker notices. Each is taken out of the launched processes."""

import asyncio
from typing import Any

from sayso.execution.claims import Ending
from sayso.upstreams.replies import NoAnswer, Refused
from tests.support.launcher import replace


def _any_revision(check: Any) -> Any:
    return lambda action, change: check(action, change.model_copy(update={"revision": action.revision}))


def _silence_is_failure(record: Any) -> Any:
    def guessing(tx: Any, claim: Any, ending: Any, **named: Any) -> Any:
        return record(tx, claim, Ending(ending.why) if isinstance(ending, NoAnswer) else ending, **named)

    return guessing


def _any_error_is_a_refusal(_: Any) -> Any:
    return lambda error, exchange, why, **named: Refused(why, worth_retrying=True)


GUARDS: dict[str, tuple[str, Any]] = {
    "revision": ("sayso.actions.decisions:_check", _any_revision),
    "send-once": ("sayso.execution.attempt:_resendable", lambda _: lambda action, judged: True),
    "pre-check": ("sayso.policy.watch:Reading.agrees_with", lambda _: lambda baseline, later: True),
    "turns": ("sayso.execution.turns:record_of", lambda _: lambda policy, action, spec: None),
    "sweep": ("worker:keep_sweeping", lambda _: lambda rt: asyncio.sleep(0)),
    "unknown": ("sayso.execution.claims:record", _silence_is_failure),
    "errors": ("sayso.upstreams.server:classify", _any_error_is_a_refusal),
}


def take_out(guard: str) -> None:
    replace(*GUARDS[guard])
