"""A reviewer's verdict on an inbox item."""

from collections.abc import Callable, Sequence
from typing import Literal, Self

from pydantic import Field, model_validator
from sqlalchemy.orm import Session

from sayso.actions import notes, queries
from sayso.actions.edits import Edit, apply_edit, prepare_edit
from sayso.actions.states import Kind, State, Status, Step
from sayso.actions.transitions import expire_if_overdue, lock, move
from sayso.agents import elevation
from sayso.clock import now
from sayso.errors import Conflict, Forbidden, Invalid, SaysoError
from sayso.events import log
from sayso.execution import holds
from sayso.execution.wake import wake
from sayso.identity.caller import Caller, Role
from sayso.policy.model import ToolName
from sayso.review import routing, votes
from sayso.runtime import Runtime
from sayso.store.tables import Action
from sayso.trust import promotion, report
from sayso.upstreams.destination import destination_of
from sayso.values import JsonObject
from sayso.wire import Label, Prose, Strict

_CARRY_OUT = {elevation.REQUEST: elevation.carry_out, report.REQUEST: promotion.carry_out}


class Change(Strict):
    status: Literal["approved", "rejected", "reviewed", "dismissed"] | None = None
    """`approved` or `rejected` for a decision. `reviewed` or `dismissed` for a notice or content."""
    arguments: JsonObject | None = None
    """Replaces the arguments whole. With `approved`, the edit is what is approved."""
    note: Prose | None = None
    """The agent reads it."""
    revision: int = Field(1, strict=True)
    """The revision that the reviewer saw."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.status is None and self.arguments is None and self.note is None:
            raise ValueError("give a `status`, `arguments` or a `note`")
        if self.arguments is not None and self.status not in (None, "approved"):
            raise ValueError(f"an item cannot be edited and {self.status} at once")
        return self


class ShownStep(Strict):
    id: Label
    revision: int = Field(strict=True)


async def decide_item(
    rt: Runtime, person: Caller, action_id: str, change: Change, together_with: Callable[[Session], None] | None = None
) -> Action:
    """Commit the decision, then forward it to the workflow. `together_with` is committed with it, or neither is."""
    person.require(Role.REVIEWER, Role.ADMIN)
    seen = await rt.db.look(queries.get_item, person, action_id)
    if seen.administrative and not person.is_admin:
        raise Forbidden("Only an admin can decide a change to Sayso's own settings.")
    if seen.administrative and change.arguments is not None:
        raise Invalid("This request cannot be edited. Reject it, and make the change yourself.")
    _check(seen, change)
    edit = None if change.arguments is None else await prepare_edit(rt, seen, change.arguments)
    upstream = rt.upstreams.of_tenant(seen.tenant).get(ToolName.parse(seen.tool or "").upstream)

    def commit(tx: Session) -> tuple[Action, bool]:
        action, in_time = _commit(tx, person, seen, change, edit)
        if upstream and action.destination is None:  # it was stored before Sayso kept one
            action.destination = destination_of(upstream.upstream)
        if in_time and together_with:
            together_with(tx)
        return action, in_time

    action, in_time = await rt.db.write(commit)
    if action.version != seen.version:
        rt.background.spawn(wake(rt, action))
    if not in_time:
        raise Conflict("The item expired before this decision, and nothing ran. Reopen it to decide.")
    return action


async def decide_items(rt: Runtime, person: Caller, changes: Sequence[tuple[str, Change]]) -> list[Action | SaysoError]:
    """Each has its own result, and one refusal stops no other."""

    def look(tx: Session) -> list[Action | SaysoError]:
        return [_item_or_refusal(tx, person, action_id) for action_id, _ in changes]

    results = await rt.db.read(look)
    found = [(index, one) for index, one in enumerate(results) if isinstance(one, Action)]
    # Rejecting a step gives those behind it a new revision, so rejections go first, and the last step first of all.
    for index, seen in sorted(found, key=lambda one: -one[1].seq if changes[one[0]][1].status == "rejected" else 0):
        try:
            _refuse_among_others(seen, change := changes[index][1])
            results[index] = await decide_item(rt, person, seen.id, change)
        except SaysoError as error:
            results[index] = error
    return results


def _item_or_refusal(tx: Session, person: Caller, action_id: str) -> Action | SaysoError:
    try:
        return queries.get_item(tx, person, action_id)
    except SaysoError as error:
        return error


def _refuse_among_others(action: Action, change: Change) -> None:
    if change.status == "approved" and action.warnings and action.execution_status is State.PENDING_APPROVAL:
        raise Conflict(" ".join([*action.warnings.values(), "It must be approved by itself."]))


async def approve_steps(
    rt: Runtime, person: Caller, group_key: str, steps: list[ShownStep], note: str | None
) -> list[Action]:
    """In one transaction. A step that was proposed after the reviewer looked is not among them, and goes on waiting."""

    def commit(tx: Session) -> list[Action]:
        shown = {step.id: step.revision for step in steps}
        members = sorted((queries.get_item(tx, person, id) for id in shown), key=lambda member: member.seq)
        for member in members:
            try:
                if member.group_key != group_key:
                    raise Invalid("It is not a step of this group.")
                change = Change(status="approved", revision=shown.get(member.id, 0), note=note)
                _refuse_among_others(member, change)
                if not _commit(tx, person, member, change, None)[1]:
                    raise Conflict("It has expired.")
            except SaysoError as error:
                raise type(error)(f"Step {member.id}: {error} No step was approved.") from None
        return members

    members = await rt.db.write(commit)
    for member in members:
        rt.background.spawn(wake(rt, member))
    return members


def _check(action: Action, change: Change) -> None:
    deciding = change.status in ("approved", "rejected") or change.arguments is not None
    if action.kind is Kind.DECISIONAL and change.status in ("reviewed", "dismissed"):
        raise Invalid("This item needs a decision: its status can be approved or rejected.")
    if action.kind is not Kind.DECISIONAL and deciding:
        raise Invalid("This item has nothing to approve or edit: its status can be reviewed or dismissed.")
    if action.status is not Status.PENDING:
        by = f" by {action.decided_by}" if action.decided_by else ""
        raise Conflict(f"The item is already {action.status}{by}.")
    if change.revision != action.revision:
        raise Conflict(
            f"The item is at revision {action.revision}, not {change.revision}. Read it again, and send that revision."
        )
    if change.status and action.execution_status is State.UNKNOWN:
        raise Conflict("Nobody knows yet whether this call happened. Resolve it first.")


def _commit(tx: Session, person: Caller, seen: Action, change: Change, edit: Edit | None) -> tuple[Action, bool]:
    """Also returns whether the decision came in time. If not, the expiry is what is committed."""
    if seen.administrative:
        holds.bar_claims(tx, seen.tenant)
    action = lock(tx, seen.id)
    _check(action, change)
    routing.seats(tx, person, action)
    if expire_if_overdue(tx, action):
        return action, False
    if edit:
        apply_edit(tx, action, edit, person)
    # Nobody can approve overwriting a value that they have not been shown.
    status = None if edit and edit.needs_another_look else change.status

    in_name_of = None
    if status == "approved":
        if action.missing:
            raise Invalid(f"This draft lacks {' and '.join(action.missing)}. Edit it to complete it, then approve.")
        is_new = votes.cast(tx, person, action)
        in_name_of = name if (name := action.voters.get(person.name)) != person.name else None
        if missing := votes.missing(action):
            notes.add(action, person.name, "voted", change.note)
            if is_new:
                log.append(tx, action, "voted", person.name, note=change.note, missing=missing, inNameOf=in_name_of)
            elif change.note:
                log.append(tx, action, "noted", person.name, note=change.note)
            return action, True
    notes.add(action, person.name, status or "noted", change.note)
    if status:
        action.decided_by, action.decided_at = person.name, now()
    if status == "approved":
        move(tx, action, Step.APPROVED, person.name, note=change.note, inNameOf=in_name_of)
        if action.administrative:
            _CARRY_OUT[ToolName.parse(action.tool or "").name](tx, action)
    elif status == "rejected":
        move(tx, action, Step.REJECTED, person.name, note=change.note)
    elif status:
        action.status, action.attention_since = Status(status), None
        log.append(tx, action, status, person.name, note=change.note)
    elif change.note is not None:
        log.append(tx, action, "noted", person.name, note=change.note)
    return action, True
