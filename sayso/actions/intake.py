"""From a proposal to a stored action: through the gate, and on to the inbox or the upstream."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

from sqlalchemy.orm import Session

from sayso.actions.admission import Prepared, Taken, admit, in_batch
from sayso.actions.describing import label_of
from sayso.actions.judging import contexts_for, facts_of, keep_contexts
from sayso.actions.proposal import Proposal
from sayso.actions.repeats import find_repeat, fingerprint, is_step_of_its_own, note_told
from sayso.actions.states import State
from sayso.actions.waiting import is_at_rest, wait_until
from sayso.clock import now
from sayso.errors import Conflict, Invalid, SaysoError, suggest
from sayso.execution.immediate import REQUEST_SECONDS, run_now
from sayso.execution.precheck import take_baseline
from sayso.execution.wake import wake
from sayso.identity.caller import Caller, Role
from sayso.offload import runner_for
from sayso.policy.budgets import charges_of
from sayso.policy.gate import Call, Outcome, Reason, decide, past_schema
from sayso.policy.model import Policy, ToolName
from sayso.runtime import Runtime
from sayso.store.tables import Action
from sayso.telemetry import current_trace
from sayso.upstreams.destination import destination_of
from sayso.upstreams.pool import UpstreamTool
from sayso.values import check_value

_START_SECONDS = 1
"""How long the agent's answer waits for a workflow to start. The action is already safe in the store."""
_UNDO = Reason(code="undo", message="It undoes an earlier action, so a person must approve it.")


async def propose(
    rt: Runtime, agent: Caller, proposals: Sequence[Proposal], gone: asyncio.Event, undoing: Action | None = None
) -> list[Taken]:
    """Store all of the proposals or none, then run those that may run at once, in order.

    `gone` is set when the agent stops waiting.
    """
    agent.require(Role.AGENT)
    prepared = []
    for index, proposal in enumerate(proposals):
        with in_batch(index, len(proposals)):
            prepared.append(await prepare(rt, agent, proposal, undoing))

    # Once the rows are committed they must be run or woken, though the request is cancelled meanwhile.
    work = rt.background.spawn(_store_and_start(rt, prepared, gone))
    try:
        taken = await asyncio.shield(work)
    except asyncio.CancelledError:
        gone.set()
        raise
    if isinstance(taken, SaysoError):
        raise taken
    return taken


async def _store_and_start(
    rt: Runtime, prepared: list[Taken | Prepared], gone: asyncio.Event
) -> list[Taken] | SaysoError:
    try:
        taken = await rt.db.write(admit, prepared)
    except SaysoError as error:
        return error
    new = [one for one in taken if not one.repeat]
    starting = [
        rt.background.spawn(wake(rt, one.action))
        for one in new
        if one.action.deferred and rt.driver.may_start_for(one.action.agent_id)
    ]
    automatic = [one for one in new if one.action.execution_status is State.QUEUED]
    latest = {action.id: action for action in await run_now(rt, automatic, gone)} if automatic else {}
    if starting:
        await asyncio.wait(starting, timeout=_START_SECONDS)

    async def outcome(one: Taken) -> Taken:
        action = latest.get(one.action.id, one.action)
        if one.repeat and not action.deferred:  # the first call is still running, and its result is the answer
            action = await wait_until(rt, action, is_at_rest, REQUEST_SECONDS)
        return replace(one, action=action)

    outcomes = list(await asyncio.gather(*map(outcome, taken)))
    if not gone.is_set():
        await note_told(rt.db, (one.action for one in outcomes))
    return outcomes


async def prepare(
    rt: Runtime, agent: Caller, proposal: Proposal, undoing: Action | None = None, missing: Sequence[str] = ()
) -> Taken | Prepared:
    """Everything that needs no lock, and with it every remote call. With `missing`, it is a conversation's draft."""
    for value, what in ((proposal.arguments, "The arguments"), (proposal.content, "The content")):
        await runner_for(value)(check_value, value, what, rt.settings.max_payload_bytes)
    policy, action_id = rt.policy, str(uuid4())
    tool = await _tool_of(rt, policy, agent, proposal)
    facts = replace(facts_of(agent, tool, missing), asks=_UNDO if undoing else None)
    if tool:
        arguments = (proposal.arguments or {}) | dict.fromkeys(policy.idempotency_arguments(tool.name), action_id)
    else:
        arguments = proposal.content if isinstance(proposal.content, dict) else {"text": proposal.content}
    call = Call(tool.name if tool else None, arguments, proposal.confidence, proposal.action_type)
    run = runner_for(arguments)
    facts = await run(past_schema, call, facts)
    verdict = await run(decide, policy, call, facts)
    if tool and not missing:
        await run(tool.request_for, arguments)  # what HTTP cannot carry is refused now, and not after its approval
    action = _new_action(agent, proposal, call)
    action.id, action.policy_version = action_id, policy.version
    action.fingerprint = await run(fingerprint, policy, agent.tenant, call)

    # Admission finds every repeat. One that is found here needs no read, and is answered while its upstream is down.
    action.group_id = action.group_id or label_of(verdict.spec.group, arguments)
    may_read = any(spec.pre_check or spec.context for spec in map(policy.actions.__getitem__, verdict.types))
    if (may_read or agent.conversation_id or undoing) and (
        earlier := await rt.db.read(_certain_repeat, action, verdict.spec.dedupe_for)
    ):
        return Taken(earlier, repeat=True)
    if contexts := await contexts_for(rt, agent.tenant, call, verdict, policy):
        facts = replace(facts, contexts=contexts)
        verdict = await runner_for(arguments, *(one.value for one in contexts))(decide, policy, call, facts)

    action.action_type, action.missing = verdict.action_type, list(missing) or None
    action.destination = destination_of(tool.connection.upstream) if tool else None
    if tool and not missing and verdict.outcome is not Outcome.DENY:
        action.baseline = await take_baseline(rt, agent.tenant, tool.name, verdict.spec, arguments)
    if undoing:
        _link_undo(action, undoing)
    keep_contexts(action, contexts)
    charges = await run(charges_of, policy, verdict.types, arguments, agent.tenant, agent.id)
    model, most = proposal.model or agent.model, rt.settings.max_waiting
    return Prepared(action, agent.version, policy, tool, call, facts, verdict, charges, model, most)


def _certain_repeat(tx: Session, new: Action, dedupe_for: timedelta | None) -> Action | None:
    earlier = find_repeat(tx, new, dedupe_for)
    return None if earlier and is_step_of_its_own(tx, new, earlier, dedupe_for) else earlier


async def _tool_of(rt: Runtime, policy: Policy, agent: Caller, proposal: Proposal) -> UpstreamTool | None:
    """None for content."""
    name, named = proposal.action_type, None
    if proposal.tool:
        qualified = ToolName.parse(proposal.tool)
        if qualified.name and qualified.upstream in policy.upstreams:
            named = await rt.upstreams.get(agent.tenant, qualified)
        else:
            named = await rt.upstreams.find(agent.tenant, proposal.tool)
    if name and name not in policy.actions:
        raise Invalid(f"The policy has no action type {name!r}.{suggest(name, policy.actions)}")
    typed = policy.actions[name].tool if name else None
    if name and named and typed != str(named.name):
        raise Invalid(f"{name} is {f'a call of {typed}' if typed else 'content'}, not a call of {named.name}.")
    if not named and not typed:
        if proposal.content is None:
            raise Invalid(f"{name} is content, so give `content`.")
        return None
    if proposal.content is not None:
        raise Invalid(f"{name or proposal.tool} calls a tool, so give `arguments`, not `content`.")
    return named or await rt.upstreams.get(agent.tenant, ToolName.parse(typed or ""))


def _new_action(agent: Caller, proposal: Proposal, call: Call) -> Action:
    moment = now()
    return Action(
        tenant=agent.tenant,
        agent_id=agent.id,
        agent_name=agent.name,
        playbook=agent.playbook,
        run_id=agent.run_id,
        conversation_id=agent.conversation_id,
        tool=str(call.tool) if call.tool else None,
        arguments=call.arguments if call.tool else None,
        content=proposal.content,
        confidence=proposal.confidence,
        reasoning=proposal.reasoning,
        subject_id=proposal.subject_id,
        target_user_id=proposal.target_user_id,
        group_id=proposal.group_id,
        idempotency_key=proposal.idempotency_key,
        trace=current_trace(),
        created_at=moment,
        updated_at=moment,
    )


def _link_undo(action: Action, original: Action) -> None:
    action.undoes, left, found = original.id, original.undo_baseline, action.baseline
    if (found or original.baseline) and not (found and left and left.covers(found.target)):
        raise Conflict("Sayso could not read what this action left behind, so an undo might overwrite later work.")
    if found and left and not left.agrees_with(found):
        raise Conflict("The record has changed since this action ran, so an undo would overwrite later work.")
