"""Making a process signal itself at an exact point in its work."""

import inspect
import os
import signal
from dataclasses import dataclass, replace
from functools import wraps

from sqlalchemy import event

from tests.support import launcher

TRIPPED = "the tripwire was reached"


@dataclass(frozen=True)
class Tripwire:
    """Fires once: `before` or `after` the function or, for a transaction, once it is `committed`.

    A transaction's function returns before its commit, so `after` is in the middle of the transaction.
    """

    when: str
    target: str
    given: str | None = None
    """Only a call with this among its arguments counts."""
    sends: signal.Signals | None = signal.SIGKILL

    def pausing(self):
        return replace(self, sends=signal.SIGSTOP)

    def __call__(self):
        launcher.replace(self.target, self._wrap)

    def _wrap(self, original):
        unfired = [True]

        def reach(point, arguments):
            if point == self.when and (self.given is None or self.given in arguments) and unfired:
                unfired.clear()
                os.write(2, f"{TRIPPED}\n".encode())
                if self.sends:
                    signal.raise_signal(self.sends)  # to this thread, which so cannot run on for a moment

        @wraps(original)
        def plain(*arguments, **named):
            reach("before", arguments)
            result = original(*arguments, **named)
            reach("after", arguments)
            if self.when == "committed":
                event.listen(arguments[0], "after_commit", lambda _: reach("committed", arguments))
            return result

        @wraps(original)
        async def awaiting(*arguments, **named):
            reach("before", arguments)
            result = await original(*arguments, **named)
            reach("after", arguments)
            return result

        return awaiting if inspect.iscoroutinefunction(original) else plain


ADMIT = "sayso.actions.intake:admit"
DECIDE = "sayso.actions.decisions:_commit"
START_WORKFLOW = "sayso.temporal.driver:Driver.start"
MARK_WOKEN = "sayso.execution.wake:_mark_woken"
ADOPT = "sayso.execution.sweep:_adopt"
LAPSE = "sayso.execution.claims:lapse"
ACTIVITY = "activities.actions:advance"
TAKE_TURN = "sayso.execution.attempt:_take_turn"
PRE_CHECK = "sayso.execution.attempt:_pre_check"
CLAIM = "sayso.execution.claims:commit"
SEND = "mcp:ClientSession.call_tool"
RECORD = "sayso.execution.claims:record"
