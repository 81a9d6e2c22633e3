"""Putting a stored action through the gate again: when it is edited, reopened, or about to be sent."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.orm import Session

from sayso.base.errors import Invalid
from sayso.base.offload import runner_for
from sayso.base.values import JsonObject, is_small
from sayso.core.caller import Caller
from sayso.core.identity.tokens import agent_by_id, is_active
from sayso.core.policies import LivePolicy
from sayso.core.ports import Candidate, Guards
from sayso.core.precheck import Reader
from sayso.core.repeats import fingerprint, rejected_before
from sayso.core.tables import Action
from sayso.core.transitions import Changes
from sayso.db.database import Database
from sayso.policy.context import Context
from sayso.policy.gate import Facts, decide, validate_arguments
from sayso.policy.model import CALLER, ToolName
from sayso.upstreams.caller import caller_tool
from sayso.upstreams.masks import MASK_FORMS
from sayso.upstreams.pool import Upstreams, UpstreamTool


def facts_of(agent: Caller, tool: UpstreamTool | None = None, missing: Sequence[str] = ()) -> Facts:
    """What the gate needs to know about who is calling, and what. Only a conversation's draft may lack arguments."""
    caller = Facts(playbook=agent.playbook, grant=agent.grant, overheard=agent.conversation_id is not None)
    return caller if tool is None else _with_tool(caller, tool, missing)


def _with_tool(facts: Facts, tool: UpstreamTool, missing: Sequence[str]) -> Facts:
    schema = tool.definition.input_schema
    if facts.overheard and missing:
        schema = {key: value for key, value in schema.items() if key not in ("required", "dependentRequired")}
    return replace(
        facts,
        schema=schema,
        read_only_hint=tool.read_only_hint,
        masks=MASK_FORMS if tool.masks.possible else (),
        unaccepted=tool.unaccepted,
        misfit=tool.misfit,
    )


def missing_arguments(tool: UpstreamTool, given: Sequence[str]) -> tuple[str, ...]:
    """Returns the required arguments that a draft with these ones lacks."""
    schema = tool.definition.input_schema
    with_others = schema.get("dependentRequired") or {}
    needed = [*schema.get("required", ()), *(name for one in given for name in with_others.get(one, ()))]
    return tuple(dict.fromkeys(name for name in needed if name not in given))


def contexts_of(action: Action) -> list[Context]:
    return list(map(Context.model_validate, action.contexts or ()))


def keeping(contexts: Sequence[Context]) -> Changes:
    return {"contexts": [context.model_dump(mode="json") for context in contexts] or None}


async def with_contexts(candidate: Candidate, contexts: Sequence[Context]) -> Candidate:
    if not contexts:
        return candidate
    run = runner_for(candidate.call.arguments, *(context.value for context in contexts))
    return await run(candidate.with_facts, contexts=contexts)


class Judge:
    def __init__(
        self, db: Database, policies: LivePolicy, upstreams: Upstreams, reader: Reader, guards: Guards
    ) -> None:
        self._db, self._policies, self._upstreams, self._reader, self._guards = db, policies, upstreams, reader, guards

    async def tool_of(self, action: Action, *, fresh: bool = False) -> UpstreamTool:
        name, origin = ToolName.parse(action.tool or ""), action.origin
        if action.run_by_caller:
            return caller_tool(name, action.definition, self._upstreams.masks_of(action.tenant, origin.worker))
        return await self._upstreams.get(action.tenant, name, origin, fresh=fresh)

    async def again(
        self, action: Action, edit: JsonObject | None = None, *, fresh: bool = False, missing: Sequence[str] = ()
    ) -> Candidate:
        """Judges by today's policy, scope and schema. Raises `Invalid` if the tool is gone or the arguments do not fit.

        `fresh` asks the upstream for the tool's schema, and does not rely on its last listing.
        """
        tool = await self.tool_of(action, fresh=fresh)
        arguments = (action.arguments or {}) if edit is None else edit
        call, policy = replace(action.call, arguments=arguments), self._policies.current
        if action.run_by_caller and not policy.runs_at_caller(tool.name):
            raise Invalid(f"The policy now has an upstream called {CALLER}, so no caller can run {tool.name}.")
        run, of_tool = runner_for(arguments), _with_tool(Facts(overheard=bool(action.conversation_id)), tool, missing)
        of_tool = await run(validate_arguments, call, of_tool)
        identity = await run(fingerprint, policy, action.tenant, action.works_for, call)

        def look_up(tx: Session) -> Candidate:
            agent = agent_by_id(tx, action.agent_id)
            facts = replace(
                of_tool,
                playbook=agent.playbook,
                grant=replace(agent.grant, halted=None),  # A pause holds what is open, and does not deny it.
                agent_active=is_active(tx, action.agent_id),
                rejected_before=rejected_before(tx, identity),
            )
            candidate = Candidate(action, policy, tool, call, facts, decide(policy, call, facts), agent.version)
            for guard in self._guards.of(action):
                candidate = guard.on_rejudging(tx, candidate)
            return candidate

        # Adding up a budget, or judging large arguments, is too slow for the event loop.
        quick = is_small(arguments) and not (policy.budgets or action.local)
        candidate = await (self._db.read_inline if quick else self._db.read)(look_up)
        if not action.deferred:  # An automatic call's context was read a moment ago.
            return await with_contexts(candidate, contexts_of(action))
        return await with_contexts(
            candidate, await self._reader.contexts(action.origin, policy, call, candidate.verdict)
        )
