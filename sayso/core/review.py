"""A reviewer's verdict on an inbox item."""

from collections.abc import Callable, Sequence
from typing import Literal, Self

from pydantic import Field, model_validator
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden, Invalid, SaysoError
from sayso.base.values import JsonObject
from sayso.base.wire import Label, Prose, Strict
from sayso.core import blockers, notes, queries
from sayso.core.caller import Caller, Role
from sayso.core.edits import Edit, Editor
from sayso.core.events import log
from sayso.core.ports import Executor, Waker, executor_for
from sayso.core.recover import Recovery
from sayso.core.repeats import identities
from sayso.core.repository import ActionRepository, lock, update_action
from sayso.core.reviewers import routing, votes
from sayso.core.sessions.records import has_only_been_warned
from sayso.core.states import Kind, State, Status, Step
from sayso.core.tables import Action
from sayso.core.transitions import Changes
from sayso.db.database import Database, advisory_lock
from sayso.policy.model import ToolName
from sayso.upstreams.pool import Upstreams


class Change(Strict):
    status: Literal["approved", "rejected", "reviewed", "dismissed"] | None = None
    """`approved` or `rejected` for a decision. `reviewed` or `dismissed` for a notice or content."""
    arguments: JsonObject | None = None
    """Replaces the arguments whole. With `approved`, the edit is what is approved."""
    note: Prose | None = None
    """The agent reads it."""
    revision: int = Field(1, strict=True)
    """The revision that the reviewer saw."""
    against: Label | None = None
    """The `state` of the item's latest check. It approves over the changes shown there, and serves a stale item too."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.status is None and self.arguments is None and self.note is None:
            raise ValueError("give a `status`, `arguments` or a `note`")
        if self.arguments is not None and self.status not in (None, "approved"):
            raise ValueError(f"an item cannot be edited and {self.status} at once")
        if self.against and (self.status != "approved" or self.arguments is not None):
            raise ValueError("`against` goes with `status: approved`, and with no edit")
        return self


class ShownStep(Strict):
    id: Label
    revision: int = Field(strict=True)


class Reviews:
    def __init__(
        self,
        db: Database,
        actions: ActionRepository,
        editor: Editor,
        recovery: Recovery,
        executors: Sequence[Executor],
        upstreams: Upstreams,
        waker: Waker,
    ) -> None:
        self._db, self._actions, self._editor, self._executors = db, actions, editor, executors
        self._recovery, self._upstreams, self._waker = recovery, upstreams, waker

    async def decide(
        self, person: Caller, action_id: str, change: Change, together_with: Callable[[Session], None] | None = None
    ) -> Action:
        """Commit the decision, then signal the workflow. `together_with` is committed with it, or neither is."""
        person.require(Role.REVIEWER, Role.ADMIN)
        seen = await self._db.read_inline(queries.get_item, person, action_id)
        if seen.administrative and not person.is_admin:
            raise Forbidden("Only an admin can decide a change to Sayso's own settings.")
        if seen.administrative and change.arguments is not None:
            raise Invalid("This request cannot be edited. Reject it, and make the change yourself.")
        if "revision" not in change.model_fields_set and await self._db.read_inline(has_only_been_warned, seen):
            change = change.model_copy(update={"revision": seen.revision})  # The call is still the one proposed.
        _check(seen, change)
        edit = None if change.arguments is None else await self._editor.prepare(seen, change.arguments)
        rebase = await self._recovery.rebasing(person, seen, change.against) if change.against else None

        def commit(tx: Session) -> Action:
            if rebase:  # An identical proposal then comes wholly before this or wholly after.
                advisory_lock(tx, *identities(seen))
            action = self._commit(tx, person, seen, change, edit, rebase)
            if together_with and action.status is not Status.EXPIRED:
                together_with(tx)
            return action

        action = await self._db.write(commit)
        if action.version != seen.version:
            self._waker.wake_soon(action)
        if action.status is Status.EXPIRED:
            raise Conflict("The item expired before this decision, and nothing ran. Reopen it to decide.")
        return action

    async def decide_many(self, person: Caller, changes: Sequence[tuple[str, Change]]) -> list[Action | SaysoError]:
        """Each has its own result, and one refusal stops no other."""
        results = await self._db.read(lambda tx: [_item_or_refusal(tx, person, id) for id, _ in changes])
        found = [(index, one) for index, one in enumerate(results) if isinstance(one, Action)]
        # Rejecting a step gives those behind it a new revision, so rejections go first, and the last step first of all.
        found.sort(key=lambda one: -one[1].seq if changes[one[0]][1].status == "rejected" else 0)
        for index, seen in found:
            try:
                _refuse_among_others(seen, change := changes[index][1])
                results[index] = await self.decide(person, seen.id, change)
            except SaysoError as error:
                results[index] = error
        return results

    async def decide_group(
        self,
        person: Caller,
        group_key: str,
        steps: Sequence[ShownStep],
        verdict: Literal["approved", "rejected"],
        note: str | None,
    ) -> list[Action]:
        """Decides all of the steps or none. One that was proposed after the reviewer looked goes on waiting."""
        person.require(Role.REVIEWER, Role.ADMIN)
        shown = {step.id: step.revision for step in steps}

        def decide(tx: Session, member: Action) -> Action:
            try:
                if member.group_key != group_key:
                    raise Invalid("It is not a step of this group.")
                change = Change(status=verdict, revision=shown.get(member.id, 0), note=note)
                _refuse_among_others(member, change)
                if (decided := self._commit(tx, person, member, change)).status is Status.EXPIRED:
                    raise Conflict("It has expired.")
            except SaysoError as error:
                plain = f"No step was {verdict}, because of one of them. {error.for_people}"
                raise type(error)(f"Step {member.id}: {error} No step was {verdict}.", plain=plain) from None
            return decided

        def commit(tx: Session) -> list[Action]:
            members = sorted((queries.get_item(tx, person, id) for id in shown), key=lambda member: member.seq)
            if verdict == "approved":
                return [decide(tx, member) for member in members]
            # Rejecting a step gives those behind it a new revision, so the last goes first. Locks go oldest first.
            locked = [lock(tx, member.id) for member in members]
            return [decide(tx, member) for member in reversed(locked)][::-1]

        members = await self._db.write(commit)
        for member in members:
            self._waker.wake_soon(member)
        return members

    def _commit(
        self,
        tx: Session,
        person: Caller,
        seen: Action,
        change: Change,
        edit: Edit | None = None,
        rebase: Callable[[Session, Action], None] | None = None,
    ) -> Action:
        """If the decision comes too late, the expiry is what is committed."""
        if seen.administrative:
            blockers.block_claims(tx, seen.tenant)
        _check(action := lock(tx, seen.id), change)
        routing.authorize_reviewer(tx, person, action)
        if self._actions.expire_if_overdue(tx, action):
            return action
        if rebase:
            rebase(tx, action)
            routing.authorize_reviewer(tx, person, action)  # The policy may now name other reviewers.
        if edit:
            self._editor.apply(tx, action, edit, person)
        # Nobody can approve overwriting a value that they have not been shown.
        status = None if edit and edit.needs_new_review else change.status
        if status == "approved":
            return self._approve(tx, person, action, change.note)
        noted = notes.adding(action, person.name, status or "noted", change.note)
        if status == "rejected":
            rejected = noted | _decided_by(person)
            said = {"note": change.note, "via": person.via}
            return self._actions.transition(tx, action, Step.REJECTED, person.name, rejected, **said)
        if status:
            noted |= _decided_by(person) | {"status": Status(status), "attention_since": None}
        if status or change.note is not None:
            log.append(tx, update_action(tx, action, noted), status or "noted", person.name, note=change.note)
        return action

    def _approve(self, tx: Session, person: Caller, action: Action, note: str | None) -> Action:
        if action.missing:
            raise Invalid(f"This draft lacks {' and '.join(action.missing)}. Edit it to complete it, then approve.")
        voters = votes.cast(tx, person, action)
        in_name_of = name if (name := voters.get(person.name)) != person.name else None
        said = {"note": note, "inNameOf": in_name_of, "via": person.via}
        if (missing := action.review.approvals - len(voters)) > 0:
            if voters != action.voters:
                log.append(tx, action, "voted", person.name, missing=missing, **said)
            elif note:
                log.append(tx, action, "noted", person.name, note=note)
            return update_action(tx, action, {"voters": voters} | notes.adding(action, person.name, "voted", note))
        changes = {"voters": voters} | _decided_by(person) | notes.adding(action, person.name, Step.APPROVED, note)
        upstream = self._upstreams.of_tenant(action.tenant).get(ToolName.parse(action.tool or "").upstream)
        if upstream and action.destination is None:  # The first release did not store it.
            changes["destination"] = upstream.destination
        self._actions.transition(tx, action, Step.APPROVED, person.name, changes, **said)
        if action.administrative:
            executor_for(self._executors, action, None).finish_in(tx, self._actions, action, None)
        return action


def _decided_by(person: Caller) -> Changes:
    return {"decided_by": person.name, "decided_at": now()}


def _item_or_refusal(tx: Session, person: Caller, action_id: str) -> Action | SaysoError:
    try:
        return queries.get_item(tx, person, action_id)
    except SaysoError as error:
        return error


def _refuse_among_others(action: Action, change: Change) -> None:
    if change.status == "approved" and action.warnings and action.execution_status is State.PENDING_APPROVAL:
        raise Conflict(" ".join([*action.warnings.values(), "It must be approved by itself."]))


def _check(action: Action, change: Change) -> None:
    deciding = change.status in ("approved", "rejected") or change.arguments is not None
    if action.kind is Kind.DECISIONAL and change.status in ("reviewed", "dismissed"):
        raise Invalid("This item needs a decision: its status can be approved or rejected.")
    revives = change.against is not None and action.execution_status is State.STALE
    if action.kind is not Kind.DECISIONAL and deciding and not revives:
        raise Invalid("This item has nothing to approve or edit: its status can be reviewed or dismissed.")
    if action.status is not Status.PENDING and not revives:
        by = f" by {action.decided_by}" if action.decided_by else ""
        raise Conflict(f"The item is already {action.status}{by}.")
    if change.revision != action.revision:
        raise Conflict(
            f"The item is at revision {action.revision}, not {change.revision}. Read it again, and send that revision.",
            plain="This has changed since you saw it. Open it to see the change, and then decide.",
        )
    if change.status and action.execution_status is State.UNKNOWN:
        raise Conflict(
            "Nobody knows yet whether this call happened. Resolve it first.",
            plain="Nobody knows yet whether this happened. Open it, and answer that first.",
        )
