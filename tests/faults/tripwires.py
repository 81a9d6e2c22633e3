"""Making a process signal itself at an exact point in its work."""

import inspect
import os
import signal
from dataclasses import dataclass, replace
from functools import wraps

from sqlalchemy import event
from sqlalchemy.orm import Session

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
    """Only a call with this among its arguments counts, or with a request for the tool of this name."""
    sends: signal.Signals | None = signal.SIGKILL

    def pausing(self):
        return replace(self, sends=signal.SIGSTOP)

    def __call__(self):
        launcher.replace(self.target, self._wrap)

    def _wrap(self, original):
        unfired = [True]

        def reach(point, arguments):
            named = [one.get("name") if isinstance(one, dict) else one for one in arguments]
            if point == self.when and (self.given is None or self.given in named) and unfired:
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
                tx = next(argument for argument in arguments if isinstance(argument, Session))
                tx.connection()  # A transaction that only ran compiled statements would commit without its session.
                event.listen(tx, "after_commit", lambda _: reach("committed", arguments))
            return result

        @wraps(original)
        async def awaiting(*arguments, **named):
            reach("before", arguments)
            result = await original(*arguments, **named)
            reach("after", arguments)
            return result

        return awaiting if inspect.iscoroutinefunction(original) else plain


ADMIT = "sayso.core.admission:Admission.admit"
ADMIT_AND_CLAIM = "sayso.core.admission:Admission.admit_and_claim"
DECIDE = "sayso.core.review:Reviews._commit"
START_WORKFLOW = "sayso.core.temporal.driver:Driver.start"
MARK_WOKEN = "sayso.core.temporal.waker:_mark_woken"
ADOPT = "sayso.core.sweep:_OTHERS._lease"
LAPSE = "sayso.core.claims:Claims.lapse"
ACTIVITY = "sayso.core.steps:WorkflowSteps.execute"
TAKE_TURN = "sayso.core.claims:Claims.lock_records"
PRE_CHECK = "sayso.core.execute:Execution._pre_check"
CLAIM = "sayso.core.claims:Claims.commit_locked"
SEND = "sayso.upstreams.server:perform"
RECORD = "sayso.core.claims:Claims.record"
