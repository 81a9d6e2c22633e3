"""A change to an action's arguments, by a reviewer or by its conversation. It is judged like a proposal."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from sayso.base.errors import Invalid
from sayso.base.offload import runner_for
from sayso.base.values import JsonObject, check_value, same
from sayso.core import search
from sayso.core.caller import Caller
from sayso.core.describing import labels, words_of
from sayso.core.events import log
from sayso.core.judge import Judge, keeping, missing_arguments
from sayso.core.policies import LivePolicy
from sayso.core.ports import Candidate
from sayso.core.precheck import Reader, target_of
from sayso.core.repeats import fingerprint
from sayso.core.repository import ActionRepository
from sayso.core.reviewers import routing
from sayso.core.states import Step, Urgency
from sayso.core.tables import Action
from sayso.core.trail import guards
from sayso.core.trail.guarding import Guarding
from sayso.core.trail.guards import GuardingRead
from sayso.core.transitions import Changes
from sayso.policy.gate import Outcome
from sayso.policy.model import ToolName
from sayso.policy.watch import Reading, depends_on_arguments


@dataclass(frozen=True)
class Edit:
    candidate: Candidate
    fingerprint: str
    baseline: Reading | None
    guards: Sequence[GuardingRead]
    needs_new_review: bool
    """It reaches a record or field that had no baseline, so the reviewer has not seen what it would overwrite."""
    missing: Sequence[str]


class Editor:
    def __init__(
        self,
        actions: ActionRepository,
        policies: LivePolicy,
        judge: Judge,
        reader: Reader,
        guarding: Guarding,
        max_bytes: int,
    ) -> None:
        self._actions, self._policies, self._judge, self._reader = actions, policies, judge, reader
        self._guarding, self._max_bytes = guarding, max_bytes

    async def prepare(self, action: Action, arguments: JsonObject, missing: Sequence[str] = ()) -> Edit | None:
        """Returns None if the arguments are those that the action already has. A draft may stay incomplete."""
        run, tool = runner_for(arguments), ToolName.parse(action.tool or "")
        await run(check_value, arguments, "The arguments", self._max_bytes)
        arguments = arguments | dict.fromkeys(self._policies.current.idempotency_arguments(tool), action.id)
        if await run(same, arguments, action.arguments):
            return None
        if action.missing:
            missing = missing_arguments(await self._judge.tool_of(action), list(arguments))
        edited = await self._judge.again(action, arguments, missing=missing)
        if edited.tool and not missing:
            await run(edited.tool.request_for, arguments)
        if edited.verdict.outcome is Outcome.DENY:
            raise Invalid(f"The edit is not allowed, and nothing was changed. {edited.verdict.reason.message}")
        baseline, is_new = (None, False) if missing else await self._baseline(edited, tool)
        guarding, reaches_further = await self._guarding.after_edit(action, edited.verdict.spec, arguments)
        identity = await run(fingerprint, edited.policy, action.tenant, action.works_for, edited.call)
        return Edit(edited, identity, baseline, guarding, is_new or reaches_further, missing)

    def apply(self, tx: Session, action: Action, edit: Edit, by: Caller) -> None:
        """A conversation's edit is a revision, which replaces the proposal as though it had been made so."""
        before, after = action.arguments, edit.candidate.call.arguments
        verdict, revised = edit.candidate.verdict, by.conversation_id is not None
        changes: Changes = {
            "arguments": after,
            "baseline": edit.baseline,
            "missing": list(edit.missing) or None,
            "action_type": verdict.action_type,
            "policy_version": edit.candidate.policy.version,
            "fingerprint" if revised and action.original_arguments is None else "edited_fingerprint": edit.fingerprint,
        }
        if not revised and action.original_arguments is None:
            changes["original_arguments"] = before
        # An edit never runs by itself, so a milder verdict leaves the reason why the action stopped here.
        if verdict.outcome is Outcome.REQUIRE_REVIEW:
            changes |= {"reason": verdict.reason, "draft": False, "urgency": Urgency.HIGH}
        elif revised or action.missing:
            changes["reason"] = verdict.reason
        changes |= labels(action, verdict.spec, after) | keeping(edit.candidate.facts.contexts)
        changes |= routing.route(tx, action.with_changes(changes), verdict.review)
        guards.store_with_reads(tx, action, edit.guards)
        search.replace(tx, action.seq, words_of(action.with_changes(changes), verdict.spec.title))
        if changes["reviewers"] and changes["reviewers"] != action.reviewers:
            log.append(tx, action, "reassigned", to=", ".join(changes["reviewers"]))
        said = {"confidence": action.confidence, "reasoning": action.reasoning} if revised else {}
        step = Step.REVISED if revised else Step.EDITED
        self._actions.transition(tx, action, step, by.name, changes, before=before, after=after, **said)

    async def _baseline(self, edited: Candidate, tool: ToolName) -> tuple[Reading | None, bool]:
        """Returns the baseline of the edited call, and whether any of it is new."""
        action, spec, arguments = edited.action, edited.verdict.spec, edited.call.arguments
        if spec.pre_check is None:
            return (action.baseline if action.has_callers_reading else None), False
        old, target = action.baseline, target_of(edited.policy, tool, spec.pre_check, arguments)
        if depends_on_arguments(target) or (old and not old.is_of_record(target)):
            old = None
        old = old and old.without_further_reads_beyond(target)
        if old and old.covers(target):
            return old, False
        new = await self._reader.baseline(action.origin, tool, spec, arguments)
        if old and new:
            # What was already watched keeps its first value, so that an edit cannot hide a change.
            values = None if old.values is None else (new.values or {}) | old.values
            watch = list(dict.fromkeys([*old.target.watch, *target.watch]))
            new = Reading(target=target.model_copy(update={"watch": watch}), values=values, taken_at=old.taken_at)
        return new, True
