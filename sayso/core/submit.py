"""From a proposal to a stored action: through the gate, and on to the inbox or the upstream."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from sayso.base.clock import now
from sayso.base.errors import Invalid, suggest
from sayso.base.offload import runner_for
from sayso.base.telemetry import current_trace
from sayso.base.values import JsonObject, check_value
from sayso.core.admission import Admission, Admitted, in_batch
from sayso.core.automatic import REQUEST_SECONDS, AutomaticCalls
from sayso.core.caller import Caller, Role
from sayso.core.describing import label_of
from sayso.core.judge import facts_of, keeping, with_contexts
from sayso.core.policies import LivePolicy
from sayso.core.ports import Candidate, Waker
from sayso.core.precheck import Reader, callers_reading
from sayso.core.proposal import Proposal
from sayso.core.repeats import fingerprint, note_told, stored_key
from sayso.core.repository import new_action
from sayso.core.waiting import Waiter, is_at_rest
from sayso.db.database import Database
from sayso.policy.gate import Call, Outcome, decide, validate_arguments
from sayso.policy.grant import Grant
from sayso.policy.inlining import MAX_SCHEMA_BYTES, without_references
from sayso.policy.model import CALLER, Policy, ToolName
from sayso.upstreams.caller import caller_tool
from sayso.upstreams.context import NOBODY, Listener, Origin, forwarded_meta
from sayso.upstreams.pool import Upstreams, UpstreamTool


class Submitter:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        upstreams: Upstreams,
        reader: Reader,
        admission: Admission,
        automatic: AutomaticCalls,
        waker: Waker,
        waiter: Waiter,
        max_bytes: int,
        protected: Sequence[str],
    ) -> None:
        """`protected` are the places that hold this process's own policy and data."""
        self._db, self._policies, self._upstreams, self._reader = db, policies, upstreams, reader
        self._admission, self._automatic, self._waker, self._waiter = admission, automatic, waker, waiter
        self._max_bytes, self._protected = max_bytes, protected

    async def propose(
        self, agent: Caller, proposals: Sequence[Proposal], gone: asyncio.Event, host: Listener = NOBODY
    ) -> list[Admitted]:
        """Store all of the proposals or none, then run those that may run at once, in order.

        `gone` is set when the agent stops waiting. `host` hears from the upstream of a call that runs at once.
        """
        agent.require(Role.AGENT)
        prepared = []
        for index, proposal in enumerate(proposals):
            with in_batch(index, len(proposals)):
                prepared.append(await self.prepare(agent, proposal))
        return await self.submit(prepared, gone, host)

    async def submit(
        self, prepared: Sequence[Admitted | Candidate], gone: asyncio.Event, host: Listener = NOBODY
    ) -> list[Admitted]:
        admitted = await self._automatic.admit_and_run(prepared, gone, host)
        await self._waker.start([one.action for one in admitted if not one.repeat and one.action.version == 1])
        if any(one.repeat for one in admitted):
            admitted = await asyncio.gather(*map(self._answer, admitted))
        if not gone.is_set():
            await note_told(self._db, (one.action for one in admitted))
        return admitted

    async def _answer(self, one: Admitted) -> Admitted:
        """If the first call is still running, its result is the answer to a repeat."""
        if one.repeat and not one.action.deferred:
            return Admitted(await self._waiter.until(one.action, is_at_rest, REQUEST_SECONDS), repeat=True)
        return one

    async def prepare(
        self, agent: Caller, proposal: Proposal, missing: Sequence[str] = (), origin: Origin | None = None
    ) -> Admitted | Candidate:
        """Does all that needs no lock, and with it every remote call.

        With `missing`, it is a conversation's draft. With `origin`, it is sent in other sessions than the agent's own.
        """
        origin = origin or replace(agent.origin, meta=forwarded_meta(proposal.meta))
        value, what = (
            (proposal.arguments, "The arguments") if proposal.content is None else (proposal.content, "The content")
        )
        await (run := runner_for(value, proposal.reading))(check_value, value, what, self._max_bytes)
        if proposal.expects_to_run_it:
            proposal = await run(self._checked_for_caller, proposal)
        policy = self._policies.current
        tool = await self._tool_of(policy, origin, agent.grant, proposal)
        _require_same_runner(policy, agent, proposal, tool)
        if tool:
            await self._require_accounts(policy, origin, tool.name)
        candidate = await run(_judged, policy, agent, origin, proposal, tool, missing)
        verdict, call = candidate.verdict, candidate.call
        if not (agent.conversation_id or any(policy.actions[name].reads_first for name in verdict.types)):
            return candidate

        # Admission finds every repeat. One that is found here needs no read, so it is answered during an outage.
        if earlier := await self._db.read(self._admission.certain_repeat, candidate):
            return Admitted(earlier, repeat=True)
        candidate = await with_contexts(candidate, await self._reader.contexts(origin, policy, call, verdict))
        read, verdict = keeping(candidate.facts.contexts), candidate.verdict
        if tool and verdict.spec.pre_check and not missing and verdict.outcome is not Outcome.DENY:
            read["baseline"] = await self._reader.baseline(origin, tool.name, verdict.spec, call.arguments)
        return candidate.with_changes(read | {"action_type": verdict.action_type})

    async def passes(self, agent: Caller, proposal: Proposal) -> bool:
        """Whether a call that its caller runs only reads, and the policy has nothing to say to it. Nothing is kept."""
        agent.require(Role.AGENT)
        policy, run = self._policies.current, runner_for(proposal.arguments, proposal.reading)
        await run(check_value, proposal.arguments, "The arguments", self._max_bytes)
        proposal = await run(self._checked_for_caller, proposal)
        _require_same_runner(
            policy, agent, proposal, tool := await self._tool_of(policy, agent.origin, agent.grant, proposal)
        )
        if not (tool and policy.runs_at_caller(tool.name)):
            raise Invalid(f"Only a call of `{CALLER}.NAME` can be checked. Propose any other.")
        call = Call(tool.name, proposal.arguments or {}, local=proposal.local)
        return (await run(decide, policy, call, facts_of(agent, tool))).outcome is Outcome.PASS

    def _checked_for_caller(self, proposal: Proposal) -> Proposal:
        check_value(proposal.reading, "The reading", self._max_bytes)
        check_value(proposal.input_schema, "`inputSchema`", MAX_SCHEMA_BYTES)
        schema, local = proposal.input_schema and without_references(proposal.input_schema), proposal.local
        local = local and local.model_copy(update={"protected": [*local.protected, *self._protected]})
        return proposal.model_copy(update={"input_schema": schema, "local": local})

    async def _require_accounts(self, policy: Policy, origin: Origin, tool: ToolName) -> None:
        """These reads are made later, when nobody can tell any more which token or run proposed the call."""
        for spec in policy.types_of(tool).values():
            for read in (spec.context, spec.verify):
                if read and policy.upstreams[(name := policy.tool_of(read, tool)).upstream].per_user:
                    await self._upstreams.get(origin.tenant, name, origin)

    async def _tool_of(self, policy: Policy, origin: Origin, grant: Grant, proposal: Proposal) -> UpstreamTool | None:
        """Content has no tool."""
        name, named = proposal.action_type, None
        if proposal.tool:
            qualified = ToolName.parse(proposal.tool)
            if qualified.name and qualified.upstream in policy.upstreams:
                named = await self._upstreams.get(origin.tenant, qualified, origin)
            elif qualified.name and policy.runs_at_caller(qualified):
                named = self._callers(origin, qualified, proposal)
            else:
                named = await self._upstreams.find(origin.tenant, proposal.tool, origin, grant)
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
        if not named and policy.runs_at_caller(ToolName.parse(typed or "")):
            return self._callers(origin, ToolName.parse(typed or ""), proposal)
        return named or await self._upstreams.get(origin.tenant, ToolName.parse(typed or ""), origin)

    def _callers(self, origin: Origin, name: ToolName, proposal: Proposal) -> UpstreamTool:
        return caller_tool(name, _definition(proposal), self._upstreams.masks_of(origin.tenant, origin.worker))


def _definition(proposal: Proposal) -> JsonObject:
    return {"description": proposal.description, "inputSchema": proposal.input_schema}


def _require_same_runner(policy: Policy, agent: Caller, proposal: Proposal, tool: UpstreamTool | None) -> None:
    """If Sayso and the agent disagreed on who runs a call, it would run twice or never."""
    if tool and policy.runs_at_caller(tool.name):
        if agent.run_id or agent.conversation_id:
            raise Invalid(f"{tool.name} is run by its caller, which a hosted agent or a conversation cannot do.")
    elif proposal.expects_to_run_it:
        taken = " That name belongs to an upstream of this policy." if CALLER in policy.upstreams else ""
        raise Invalid(
            f"`inputSchema`, `description`, `reading` and `local` are only for a tool `{CALLER}.NAME` that you run "
            f"yourself.{taken}"
        )


def _judged(
    policy: Policy, agent: Caller, origin: Origin, proposal: Proposal, tool: UpstreamTool | None, missing: Sequence[str]
) -> Candidate:
    """The gate's first verdict, which knows nothing yet of what the store holds."""
    action_id, at = str(uuid4()), now()
    if tool:
        arguments = (proposal.arguments or {}) | dict.fromkeys(policy.idempotency_arguments(tool.name), action_id)
    else:
        arguments = proposal.content if isinstance(proposal.content, dict) else {"text": proposal.content}
    call = Call(tool.name if tool else None, arguments, proposal.confidence, proposal.action_type, proposal.local)
    verdict = decide(policy, call, facts := validate_arguments(call, facts_of(agent, tool, missing)))
    if tool and not missing:
        tool.request_for(arguments)  # What HTTP cannot carry is refused now, and not after its approval.
    account = agent.works_for if tool and tool.connection.upstream.per_user else None
    by_caller = tool is not None and policy.runs_at_caller(tool.name)
    action = new_action(
        id=action_id,
        tenant=agent.tenant,
        agent_id=agent.id,
        agent_name=agent.name,
        works_for=agent.works_for,
        account=account,
        personal_read=account is not None and verdict.outcome is Outcome.PASS,
        playbook=agent.playbook,
        run_id=agent.run_id,
        session=agent.session,
        session_key=origin.session_key,
        meta=origin.meta if tool and not tool.connection.upstream.openapi else None,
        conversation_id=agent.conversation_id,
        missing=list(missing) or None,
        action_type=verdict.action_type,
        tool=str(tool.name) if tool else None,
        destination=tool.connection.destination if tool else None,
        arguments=arguments if tool else None,
        run_by_caller=by_caller,
        definition=_definition(proposal) if by_caller else None,
        local=proposal.local,
        baseline=callers_reading(tool.name, verdict.spec, proposal.reading) if tool else None,
        content=proposal.content,
        confidence=proposal.confidence,
        reasoning=proposal.reasoning,
        subject_id=proposal.subject_id,
        target_user_id=proposal.target_user_id,
        group_id=proposal.group_id or label_of(verdict.spec.group, arguments),
        idempotency_key=stored_key(agent, proposal.idempotency_key),
        fingerprint=fingerprint(policy, agent.tenant, agent.works_for, call),
        policy_version=policy.version,
        trace=current_trace(),
        created_at=at,
        updated_at=at,
    )
    return Candidate(action, policy, tool, call, facts, verdict, agent.version, proposal.model or agent.model)
