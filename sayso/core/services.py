"""The core's services, wired to each other. Only what builds a process, and its transports, may take all of them."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import make_url

from sayso.base.background import Background
from sayso.base.settings import Settings
from sayso.core.admission import Admission
from sayso.core.automatic import AutomaticCalls
from sayso.core.caller_runs import CallerRuns
from sayso.core.claims import Claims
from sayso.core.edits import Editor
from sayso.core.events.feed import Feed
from sayso.core.execute import Execution
from sayso.core.judge import Judge
from sayso.core.peers import Peers
from sayso.core.policies import LivePolicy
from sayso.core.ports import Executor, Guards, Waker
from sayso.core.precheck import Reader
from sayso.core.recheck import Rechecks
from sayso.core.recover import Recovery
from sayso.core.repository import ActionRepository
from sayso.core.review import Reviews
from sayso.core.send import Sender
from sayso.core.sessions.records import Records
from sayso.core.sessions.sessions import Sessions
from sayso.core.steps import WorkflowSteps
from sayso.core.submit import Submitter
from sayso.core.sweep import Sweep
from sayso.core.trail.guarding import Guarding
from sayso.core.trail.recorder import Recorder
from sayso.core.waiting import Waiter
from sayso.db.database import Database
from sayso.upstreams.pool import Upstreams


class Core:
    def __init__(
        self,
        settings: Settings,
        db: Database,
        policies: LivePolicy,
        upstreams: Upstreams,
        feed: Feed,
        waker: Waker,
        guards: Guards,
        executors: Sequence[Executor],
        background: Background,
        stopping: asyncio.Event,
    ) -> None:
        max_bytes = settings.max_payload_bytes
        self.waker, self.guards = waker, guards
        self.actions = actions = ActionRepository([guards])
        self.waiter = waiter = Waiter(db, feed, stopping)
        self.peers = peers = Peers(db, background, settings.lease)
        session_rows = Records(actions, settings.session_idle, settings.session_after_write)
        self.sessions = sessions = Sessions(db, upstreams, peers, session_rows, background)
        reader = Reader(policies, upstreams)
        self.recorder = recorder = Recorder(db, background)
        guarding = Guarding(db, upstreams, reader, recorder)
        self.judge = judge = Judge(db, policies, upstreams, reader, guards)

        self.claims = claims = Claims(actions, guards, executors, settings.lease, settings.grace)
        sender = Sender(db, claims, waker, background)
        execution = Execution(
            db, policies, actions, guards, judge, reader, guarding, claims, sender, sessions, waiter, background
        )
        self.steps = WorkflowSteps(db, policies, judge, actions, execution, reader)
        self.sweep = Sweep(db, claims, waker)

        self.admission = admission = Admission(guards, claims, recorder, settings.max_waiting)
        automatic = AutomaticCalls(db, admission, execution, sender, guarding, waker, waiter, background)
        self.submitter = Submitter(
            db, policies, upstreams, reader, admission, automatic, waker, waiter, max_bytes, _own_places(settings)
        )
        self.caller_runs = CallerRuns(db, policies, judge, reader, claims, execution, waker, max_bytes)

        self.editor = Editor(actions, policies, judge, reader, guarding, max_bytes)
        self.recovery = Recovery(db, actions, guards, judge, reader, guarding, waker)
        self.reviews = Reviews(db, actions, self.editor, self.recovery, executors, upstreams, waker)
        self.rechecks = Rechecks(db, policies, reader, guarding)


def _own_places(settings: Settings) -> list[str]:
    """The policy file, and the folder of a SQLite database, each as it is named and with its links resolved."""
    url = make_url(settings.database_url.get_secret_value()) if settings.database_url else None
    data = [Path(url.database).parent] if url and url.database and url.get_backend_name() == "sqlite" else []
    return sorted({str(form) for place in (settings.config, *data) for form in (place.absolute(), place.resolve())})
