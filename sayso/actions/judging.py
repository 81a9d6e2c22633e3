"""Putting a stored action through the gate again: when it is edited, reopened, or about to be sent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from sayso.actions.repeats import fingerprint, rejected_before
from sayso.controls import budgets, standing
from sayso.execution.precheck import read_contexts
from sayso.identity.caller import Caller
from sayso.identity.tokens import agent_by_id, is_active
from sayso.offload import runner_for
from sayso.policy.budgets import Charge, Overrun, charges_of
from sayso.policy.context import Context
from sayso.policy.gate import Call, Facts, Outcome, Verdict, decide, past_schema
from sayso.policy.model import Policy, ToolName
from sayso.runtime import Runtime
from sayso.store.tables import Action
from sayso.trust import sampling
from sayso.upstreams.masks import MASK_FORMS
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.vetting import doubts_about
from sayso.values import JsonObject


@dataclass(frozen=True)
class Judged:
    policy: Policy
    tool: UpstreamTool
    verdict: Verdict
    approved: bool
    """The action's present revision has all the approvals that it needs."""
    agent_version: int
    contexts: Sequence[Context]
    charges: list[Charge]
    overruns: tuple[Overrun, ...]


def facts_of(agent: Caller, tool: UpstreamTool | None = None, missing: Sequence[str] = ()) -> Facts:
    """What the gate needs to know about who is calling, and what. Only a conversation's draft may lack arguments."""
    schema, reads = (tool.definition.input_schema, tool.read_only_hint) if tool else ({}, False)
    if (overheard := agent.conversation_id is not None) and missing:
        schema = {key: value for key, value in schema.items() if key not in ("required", "dependentRequired")}
    masks = MASK_FORMS if tool and tool.masks.possible else ()
    unaccepted, misfit = doubts_about(tool)
    return Facts(
        schema,
        reads,
        agent.playbook,
        agent.grant,
        overheard=overheard,
        masks=masks,
        unaccepted=unaccepted,
        misfit=misfit,
    )


def contexts_of(action: Action) -> list[Context]:
    return list(map(Context.model_validate, action.contexts or ()))


def keep_contexts(action: Action, contexts: Sequence[Context]) -> None:
    action.contexts = [context.model_dump(mode="json") for context in contexts] or None


async def contexts_for(rt: Runtime, tenant: str, call: Call, verdict: Verdict, policy: Policy) -> list[Context]:
    """Nothing is read for a call that is denied without it."""
    types = () if verdict.outcome is Outcome.DENY else verdict.types
    return await read_contexts(rt, tenant, {name: policy.actions[name] for name in types}, call.arguments)


async def judge_again(
    rt: Runtime, action: Action, edit: JsonObject | None = None, *, fresh: bool = False, missing: Sequence[str] = ()
) -> Judged:
    """By today's policy, scope and tool schema. Raises `Invalid` if the tool is gone or the arguments do not fit it."""
    tool = await rt.upstreams.get(action.tenant, ToolName.parse(action.tool or ""), fresh=fresh)
    call = Call(tool.name, (action.arguments or {}) if edit is None else edit, action.confidence, action.action_type)
    policy, run = rt.policy, runner_for(call.arguments)
    identity = await run(fingerprint, policy, action.tenant, call)

    def look_up(tx: Session) -> tuple[Facts, int]:
        caller = replace(agent_by_id(tx, action.agent_id), conversation_id=action.conversation_id)
        facts = replace(
            facts_of(caller, tool, missing),
            grant=replace(caller.grant, halted=None),  # a pause holds what is open, and does not deny it
            agent_active=is_active(tx, action.agent_id),
            rejected_before=rejected_before(tx, identity),
            trust=sampling.for_stored_call(tx, action),
            standing=standing.type_covered(tx, action),
        )
        return facts, caller.version

    facts, agent_version = await rt.db.look(look_up)
    facts = await run(past_schema, call, facts)
    verdict = await run(decide, policy, call, facts)
    # An automatic call's context was read a moment ago.
    contexts = await contexts_for(rt, action.tenant, call, verdict, policy) if action.deferred else contexts_of(action)
    charges = await run(charges_of, policy, verdict.types, call.arguments, action.tenant, action.agent_id)
    overruns = await rt.db.read(budgets.overruns, charges, action.id) if charges else ()
    if contexts or overruns:
        run = runner_for(call.arguments, *(one.value for one in contexts))
        verdict = await run(decide, policy, call, replace(facts, contexts=contexts, overruns=overruns))
    approved = verdict.review.is_met_by(action.review, len(action.voters))
    return Judged(policy, tool, verdict, approved, agent_version, contexts, charges, overruns)
