"""From a proposal to a stored action: through the gate, and on to the inbox or the upstream."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from uuid import uuid4

from sqlalchemy.orm import Session

from sayso.actions.describing import describe
from sayso.actions.judging import facts_of
from sayso.actions.proposal import Proposal
from sayso.actions.repeats import find_repeat, fingerprint, rejected_before
from sayso.actions.states import Kind, State, Status, Urgency
from sayso.actions.transitions import begin
from sayso.actions.waiting import is_at_rest, wait_until
from sayso.clock import now
from sayso.errors import Invalid, SaysoError, suggest
from sayso.execution.immediate import REQUEST_SECONDS, run_now
from sayso.execution.precheck import take_baseline
from sayso.execution.wake import wake
from sayso.identity.caller import Caller, Role
from sayso.policy.gate import Call, Facts, Outcome, Verdict, decide
from sayso.policy.model import Policy, ToolName
from sayso.runtime import Runtime
from sayso.store.database import serialise
from sayso.store.tables import Action
from sayso.telemetry import current_trace
from sayso.trust import sampling
from sayso.upstreams.pool import UpstreamTool
from sayso.values import check_value

_START_SECONDS = 1
"""How long the agent's answer waits for a workflow to start. The action is already safe in the store."""

_ARRIVES_AS: dict[Outcome, tuple[State, Kind | None, Urgency]] = {
    Outcome.PASS: (State.QUEUED, None, Urgency.LOW),
    Outcome.RUN: (State.QUEUED, None, Urgency.LOW),
    Outcome.DELIVER: (State.NOT_APPLICABLE, Kind.CONTENT, Urgency.LOW),
    Outcome.DRAFT: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.REVIEW: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.HIGH),
    Outcome.ASK: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.REQUIRE_REVIEW: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.HIGH),
    Outcome.SKIP: (State.SKIPPED, None, Urgency.LOW),
    Outcome.DENY: (State.DENIED, None, Urgency.LOW),
}


@dataclass(frozen=True)
class Taken:
    action: Action
    repeat: bool
    """The call had been made before, and `action` is that one."""


@dataclass(frozen=True)
class _Prepared:
    action: Action
    dedupe_for: timedelta | None


async def propose(rt: Runtime, agent: Caller, proposals: Sequence[Proposal], gone: asyncio.Event) -> list[Taken]:
    """Store all of the proposals or none, then run those that may run at once, in order.

    `gone` is set when the agent stops waiting.
    """
    agent.require(Role.AGENT)
    prepared = []
    for index, proposal in enumerate(proposals):
        try:
            prepared.append(await _prepare(rt, agent, proposal))
        except SaysoError as error:
            if len(proposals) == 1:
                raise
            raise type(error)(f"Proposal {index}: {error} None of the batch was stored.") from None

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
    rt: Runtime, prepared: list[Taken | _Prepared], gone: asyncio.Event
) -> list[Taken] | SaysoError:
    try:
        taken = await rt.db.write(_admit, prepared)
    except SaysoError as error:
        return error
    new = [one.action for one in taken if not one.repeat]
    starting = [rt.background.spawn(wake(rt, action)) for action in new if action.deferred]
    automatic = [action for action in new if action.execution_status is State.QUEUED]
    latest = {action.id: action for action in await run_now(rt, automatic, gone)} if automatic else {}
    if starting:
        await asyncio.wait(starting, timeout=_START_SECONDS)

    async def outcome(one: Taken) -> Taken:
        action = latest.get(one.action.id, one.action)
        if one.repeat and not action.deferred:  # the first call is still running, and its result is the answer
            action = await wait_until(rt, action, is_at_rest, REQUEST_SECONDS)
        return replace(one, action=action)

    return list(await asyncio.gather(*map(outcome, taken)))


async def _prepare(rt: Runtime, agent: Caller, proposal: Proposal) -> Taken | _Prepared:
    """Everything that needs no lock, and with it every remote call."""
    check_value(proposal.arguments, "The arguments", rt.settings.max_payload_bytes)
    check_value(proposal.content, "The content", rt.settings.max_payload_bytes)
    policy, action_id = rt.policy, str(uuid4())
    tool = await _tool_of(rt, policy, agent, proposal)
    facts = facts_of(agent, tool)
    if tool:
        arguments = (proposal.arguments or {}) | dict.fromkeys(policy.idempotency_arguments(tool.name), action_id)
    else:
        arguments = proposal.content if isinstance(proposal.content, dict) else {"text": proposal.content}
    call = Call(tool.name if tool else None, arguments, proposal.confidence, proposal.action_type)
    identity = fingerprint(policy, agent.tenant, call)
    verdict, model = decide(policy, call, facts), proposal.model or agent.model
    if tool:
        tool.request_for(arguments)  # what HTTP cannot carry is refused now, and not after its approval

    def look_back(tx: Session) -> Action | Facts:
        earlier = find_repeat(tx, agent.id, proposal.idempotency_key, identity, verdict.spec.dedupe_for)
        return earlier or replace(
            facts,
            rejected_before=rejected_before(tx, identity),
            trust=sampling.for_new_call(tx, agent.id, model, identity, verdict),
        )

    if isinstance(found := await rt.db.read(look_back), Action):
        return Taken(found, repeat=True)
    if found != facts:
        verdict = decide(policy, call, found)

    action = _new_action(agent, proposal, call, verdict)
    action.id, action.fingerprint, action.policy_version = action_id, identity, policy.version
    action.sample = sampling.sample_of(agent.id, model, call.confidence, verdict)
    if tool and not action.execution_status.is_settled:
        action.baseline = await take_baseline(rt, agent.tenant, tool.name, verdict.spec, arguments)
    describe(action, verdict.spec, arguments)
    return _Prepared(action, verdict.spec.dedupe_for)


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


def _new_action(agent: Caller, proposal: Proposal, call: Call, verdict: Verdict) -> Action:
    state, kind, urgency = _ARRIVES_AS[verdict.outcome]
    moment = now()
    return Action(
        tenant=agent.tenant,
        agent_id=agent.id,
        agent_name=agent.name,
        playbook=agent.playbook,
        run_id=agent.run_id,
        action_type=verdict.action_type,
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
        reason=verdict.reason,
        error=verdict.reason.message if state is State.DENIED else None,
        kind=kind,
        status=Status.PENDING if kind else None,
        urgency=Urgency.HIGH if kind is Kind.CONTENT and verdict.reason.code == "rule" else urgency,
        draft=verdict.outcome is Outcome.DRAFT,
        fyi=verdict.spec.fyi,
        execution_status=state,
        deferred=state is State.PENDING_APPROVAL,
        created_at=moment,
        updated_at=moment,
        lifetime=verdict.spec.expires_after,
        expires_at=None if state.is_settled else moment + verdict.spec.expires_after,
        settled_at=moment if state.is_settled else None,
    )


def _admit(tx: Session, prepared: list[Taken | _Prepared]) -> list[Taken]:
    """Looking for a repeat and inserting the action are one step."""
    new = [one.action for one in prepared if isinstance(one, _Prepared)]
    keys = [f"key {action.agent_id} {action.idempotency_key}" for action in new if action.idempotency_key]
    serialise(tx, *keys, *(action.fingerprint for action in new))
    return [one if isinstance(one, Taken) else _insert(tx, one) for one in prepared]


def _insert(tx: Session, prepared: _Prepared) -> Taken:
    action = prepared.action
    if earlier := find_repeat(tx, action.agent_id, action.idempotency_key, action.fingerprint, prepared.dedupe_for):
        return Taken(earlier, repeat=True)
    return Taken(begin(tx, action), repeat=False)
