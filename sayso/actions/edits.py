"""A change to an action's arguments, by a reviewer or by its conversation. It is judged like a proposal."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from sayso.actions.describing import describe, words_of
from sayso.actions.judging import judge_again, keep_contexts
from sayso.actions.repeats import fingerprint
from sayso.actions.states import Step, Urgency
from sayso.actions.transitions import move
from sayso.errors import Invalid
from sayso.events import log
from sayso.execution.precheck import take_baseline, target_of
from sayso.identity.caller import Caller
from sayso.offload import runner_for
from sayso.policy.context import Context
from sayso.policy.gate import Call, Outcome, Verdict
from sayso.policy.model import ActionType, ToolName
from sayso.policy.watch import Reading, depends_on_arguments
from sayso.review import routing
from sayso.runtime import Runtime
from sayso.store import search
from sayso.store.tables import Action
from sayso.values import JsonObject, check_value, same


@dataclass(frozen=True)
class Edit:
    arguments: JsonObject
    verdict: Verdict
    contexts: Sequence[Context]
    fingerprint: str
    policy_version: str
    baseline: Reading | None
    needs_another_look: bool
    """It reaches a record or field that had no baseline, so the reviewer has not seen what it would overwrite."""
    missing: Sequence[str]


async def prepare_edit(rt: Runtime, action: Action, arguments: JsonObject, missing: Sequence[str] = ()) -> Edit | None:
    """None if the arguments are those that the action already has."""
    await runner_for(arguments)(check_value, arguments, "The arguments", rt.settings.max_payload_bytes)
    tool = ToolName.parse(action.tool or "")
    arguments = arguments | dict.fromkeys(rt.policy.idempotency_arguments(tool), action.id)
    if same(arguments, action.arguments):
        return None
    judged = await judge_again(rt, action, arguments, missing=missing)
    if not missing:
        judged.tool.request_for(arguments)
    verdict = judged.verdict
    if verdict.outcome is Outcome.DENY:
        raise Invalid(f"The edit is not allowed, and nothing was changed. {verdict.reason.message}")
    baseline, is_new = (None, False) if missing else await _baseline(rt, action, tool, verdict.spec, arguments)
    identity = await runner_for(arguments)(fingerprint, rt.policy, action.tenant, Call(tool, arguments))
    return Edit(arguments, verdict, judged.contexts, identity, rt.policy.version, baseline, is_new, missing)


def apply_edit(tx: Session, action: Action, edit: Edit, by: Caller) -> None:
    """By a conversation it is a revision, which replaces the proposal as though it had been made so."""
    before, verdict, revised = action.arguments, edit.verdict, by.conversation_id is not None
    if revised or action.missing:
        action.reason = verdict.reason
    if revised:
        action.fingerprint = edit.fingerprint
    else:
        action.edited_fingerprint = edit.fingerprint
        action.original_arguments = before if action.original_arguments is None else action.original_arguments
    action.arguments, action.baseline, action.missing = edit.arguments, edit.baseline, list(edit.missing) or None
    action.action_type, action.policy_version = verdict.action_type, edit.policy_version
    # An edit never runs by itself, so a milder verdict leaves the reason why the action stopped here.
    if verdict.outcome is Outcome.REQUIRE_REVIEW:
        action.reason, action.draft, action.urgency = verdict.reason, False, Urgency.HIGH
    describe(action, verdict.spec, edit.arguments)
    search.replace(tx, action.seq, words_of(action, verdict.spec.title))
    keep_contexts(action, edit.contexts)
    routed_to = action.reviewers
    routing.route(tx, action, verdict.review)
    if action.reviewers and action.reviewers != routed_to:
        log.append(tx, action, "reassigned", to=", ".join(action.reviewers))
    said = {"confidence": action.confidence, "reasoning": action.reasoning} if revised else {}
    move(tx, action, Step.REVISED if revised else Step.EDITED, by.name, before=before, after=edit.arguments, **said)


async def _baseline(
    rt: Runtime, action: Action, tool: ToolName, spec: ActionType, arguments: JsonObject
) -> tuple[Reading | None, bool]:
    """The baseline of the edited call, and whether any of it is new."""
    if spec.pre_check is None:
        return None, False
    old, target = action.baseline, target_of(rt, tool, spec.pre_check, arguments)
    if depends_on_arguments(target) or (old and not old.is_of_record(target)):
        old = None
    old = old and old.without_further_reads_beyond(target)
    if old and old.covers(target):
        return old, False
    new = await take_baseline(rt, action.tenant, tool, spec, arguments)
    if old and new:
        # What was already watched keeps its first value, so that an edit cannot hide a change.
        values = None if old.values is None else (new.values or {}) | old.values
        watch = list(dict.fromkeys([*old.target.watch, *target.watch]))
        new = Reading(target=target.model_copy(update={"watch": watch}), values=values, taken_at=old.taken_at)
    return new, True
