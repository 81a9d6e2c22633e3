"""A reviewer's change to an action's arguments. It is validated and judged like a proposal."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from sayso.actions.describing import describe
from sayso.actions.judging import judge_again, keep_contexts
from sayso.actions.repeats import fingerprint
from sayso.actions.states import Step, Urgency
from sayso.actions.transitions import move
from sayso.errors import Invalid
from sayso.execution.precheck import take_baseline, target_of
from sayso.identity.caller import Caller
from sayso.policy.context import Context
from sayso.policy.gate import Call, Outcome, Verdict
from sayso.policy.model import ActionType, ToolName
from sayso.policy.watch import Reading, depends_on_arguments
from sayso.review import routing
from sayso.runtime import Runtime
from sayso.store.tables import Action
from sayso.values import JsonObject, check_value, same


@dataclass(frozen=True)
class Edit:
    arguments: JsonObject
    verdict: Verdict
    contexts: list[Context]
    fingerprint: str
    policy_version: str
    baseline: Reading | None
    needs_another_look: bool
    """It reaches a record or field that had no baseline, so the reviewer has not seen what it would overwrite."""


async def prepare_edit(rt: Runtime, action: Action, arguments: JsonObject) -> Edit | None:
    """None if the arguments are those that the action already has."""
    check_value(arguments, "The arguments", rt.settings.max_payload_bytes)
    tool = ToolName.parse(action.tool or "")
    arguments = arguments | dict.fromkeys(rt.policy.idempotency_arguments(tool), action.id)
    if same(arguments, action.arguments):
        return None
    judged = await judge_again(rt, action, arguments)
    judged.tool.request_for(arguments)
    verdict = judged.verdict
    if verdict.outcome is Outcome.DENY:
        raise Invalid(f"The edit is not allowed, and nothing was changed. {verdict.reason.message}")
    baseline, is_new = await _baseline(rt, action, tool, verdict.spec, arguments)
    identity = fingerprint(rt.policy, action.tenant, Call(tool, arguments))
    return Edit(arguments, verdict, judged.contexts, identity, rt.policy.version, baseline, is_new)


def apply_edit(tx: Session, action: Action, edit: Edit, person: Caller) -> None:
    before, verdict = action.arguments, edit.verdict
    if action.original_arguments is None:
        action.original_arguments = before
    action.arguments, action.edited_fingerprint, action.baseline = edit.arguments, edit.fingerprint, edit.baseline
    action.action_type, action.policy_version = verdict.action_type, edit.policy_version
    # An edit never runs by itself, so a milder verdict leaves the reason why the action stopped here.
    if verdict.outcome is Outcome.REQUIRE_REVIEW:
        action.reason, action.draft, action.urgency = verdict.reason, False, Urgency.HIGH
    describe(action, verdict.spec, edit.arguments)
    keep_contexts(action, edit.contexts)
    routing.route(tx, action, verdict.review)
    move(tx, action, Step.EDITED, person.name, before=before, after=edit.arguments)


async def _baseline(
    rt: Runtime, action: Action, tool: ToolName, spec: ActionType, arguments: JsonObject
) -> tuple[Reading | None, bool]:
    """The baseline of the edited call, and whether any of it is new."""
    if spec.pre_check is None:
        return None, False
    old, target = action.baseline, target_of(rt, tool, spec.pre_check, arguments)
    if depends_on_arguments(target) or (old and not old.is_of_record(target)):
        old = None
    if old and old.covers(target):
        return old, False
    new = await take_baseline(rt, action.tenant, tool, spec, arguments)
    if old and new:
        # What was already watched keeps its first value, so that an edit cannot hide a change.
        values = None if old.values is None else (new.values or {}) | old.values
        watch = list(dict.fromkeys([*old.target.watch, *target.watch]))
        new = Reading(target=target.model_copy(update={"watch": watch}), values=values, taken_at=old.taken_at)
    return new, True
