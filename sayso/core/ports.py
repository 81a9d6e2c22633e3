"""How features attach to the core. `sayso/app.py` lists them, and the core imports none.

The third port, the consumer, is in `sayso/core/events/consumers.py`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, Protocol, Self

from sqlalchemy.orm import Session

from sayso.core.repository import ActionRepository
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.core.trail.guarding import Attached
from sayso.core.transitions import Changes
from sayso.policy.gate import Call, Facts, Verdict, decide
from sayso.policy.model import Policy
from sayso.upstreams.context import CallContext
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.replies import Reply


@dataclass(frozen=True)
class Candidate:
    """A call with the gate's verdict on it, on its way to being stored or sent."""

    action: Action
    policy: Policy
    tool: UpstreamTool | None
    """Content has no tool."""
    call: Call
    facts: Facts
    verdict: Verdict
    agent_version: int
    """The version of the agent's settings that it was judged under."""
    model: str | None = None
    """The model that made a new call."""
    reads: Attached | None = None
    """What a new call takes along from its agent's trail, once it is known that it has to wait."""
    author: str | None = None
    """The person who wrote a new call in its agent's place."""

    @property
    def approved(self) -> bool:
        """Whether the action's present revision has all the approvals that it needs."""
        return self.verdict.review.is_met_by(self.action.review, len(self.action.voters))

    def with_facts(self, **more: Any) -> Self:
        """The candidate as the gate judges it once it knows these facts too."""
        if all(getattr(self.facts, name) == value for name, value in more.items()):
            return self
        facts = replace(self.facts, **more)
        return replace(self, facts=facts, verdict=decide(self.policy, self.call, facts))

    def with_changes(self, changes: Changes) -> Self:
        """Changes an action that is not stored yet."""
        return replace(self, action=self.action.with_changes(changes))


class SendWatcher(Protocol):
    """Reads records just before and just after a send, while the sender holds their locks."""

    async def records(self) -> Iterable[str]:
        """The records to lock beside the action's own."""

    async def before(self) -> None: ...

    async def after(self, sent: Action) -> Callable[[Session], None]:
        """Runs after a success. What it returns is committed only if every lock is still held."""


class Guard:
    """A feature's say over actions. Methods that take `tx` run in the core's transaction, in the order of `app.py`."""

    def applies_to(self, action: Action) -> bool:
        """It must answer without SQL. The other methods are called only for actions that it applies to."""
        return action.tool is not None and not action.administrative

    def locks(self, candidate: Candidate) -> Iterable[str]:
        """The names to lock before the call is admitted or claimed."""
        return ()

    def is_new_call(self, tx: Session, action: Action, identical: Action) -> bool:
        """Whether a call that looks like a repeat may be meant a second time. A person then decides it."""
        return False

    def on_arrival(self, tx: Session, candidate: Candidate) -> Candidate:
        """Adds facts about a new call, and changes to its row."""
        return candidate

    def on_stored(self, tx: Session, candidate: Candidate) -> None:
        """Runs once the new action has its row."""

    def on_rejudging(self, tx: Session, candidate: Candidate) -> Candidate:
        """Adds facts about a stored call. It must not write."""
        return candidate

    def blocker(self, tx: Session, action: Action) -> str | None:
        """Why the queued action may not be claimed for now."""
        return None

    def on_held(self, tx: Session, action: Action, reason: str) -> None:
        """Runs when any guard's `blocker` begins to hold the action."""

    def allows_claim(self, tx: Session, candidate: Candidate) -> bool:
        """Whether the facts that it added still hold. If not, the call is judged again."""
        return True

    def on_claimed(self, tx: Session, candidate: Candidate) -> None:
        """Runs in the transaction that claims the call."""

    def send_watcher(self, candidate: Candidate) -> SendWatcher | None:
        return None

    def after_transition(self, tx: Session, actions: ActionRepository, action: Action, before: State) -> None:
        """Runs after each change of state."""

    def before_recovery(self, tx: Session, action: Action) -> None:
        """Raises `Conflict` if the action may no longer be retried or reopened."""

    def after_restore(self, tx: Session) -> None:
        """Withdraws whatever the feature cannot trust once the database has gone back in time."""


class Guards:
    def __init__(self, *guards: Guard) -> None:
        self.all = guards

    def of(self, action: Action) -> Iterator[Guard]:
        return (guard for guard in self.all if guard.applies_to(action))

    def locks(self, candidate: Candidate) -> list[str]:
        return [name for guard in self.of(candidate.action) for name in guard.locks(candidate)]

    def blocker(self, tx: Session, action: Action) -> str | None:
        return next(filter(None, (guard.blocker(tx, action) for guard in self.of(action))), None)

    def send_watchers(self, candidate: Candidate) -> list[SendWatcher]:
        return [watcher for guard in self.of(candidate.action) if (watcher := guard.send_watcher(candidate))]

    def after_transition(self, tx: Session, actions: ActionRepository, action: Action, before: State) -> None:
        for guard in self.of(action):
            guard.after_transition(tx, actions, action, before)


class Executor:
    """Carries out the calls that it accepts: either within the claiming transaction, or by sending them after it."""

    def accepts(self, action: Action, tool: UpstreamTool | None) -> bool:
        raise NotImplementedError

    def finish_in(self, tx: Session, actions: ActionRepository, action: Action, tool: UpstreamTool | None) -> bool:
        """Ends the queued action in this transaction and returns True, if there is nothing to send."""
        return False

    async def send(
        self, action: Action, tool: UpstreamTool, timeout: timedelta, may_send: Callable[[], bool], context: CallContext
    ) -> Reply:
        """Sends one request, once. `may_send` must be asked at the last moment."""
        raise NotImplementedError


def executor_for(executors: Sequence[Executor], action: Action, tool: UpstreamTool | None) -> Executor:
    return next(executor for executor in executors if executor.accepts(action, tool))


class Waker(Protocol):
    """Tells the workflows of deferred actions to read their rows. If that fails, the sweep does it later."""

    async def wake(self, action: Action) -> bool:
        """Returns False if the workflow could not be told, which delays the action and does not lose it."""

    def wake_soon(self, action: Action) -> None:
        """Wakes it in the background."""

    async def start(self, actions: Sequence[Action]) -> None:
        """Starts the workflows of new inbox items, or leaves them to the sweep."""
