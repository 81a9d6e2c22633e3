"""Putting a stored action through the gate again: when it is edited, reopened, or about to be sent."""

from dataclasses import dataclass, replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.actions.repeats import fingerprint, rejected_before
from sayso.identity.caller import Caller
from sayso.identity.tokens import as_caller, is_active
from sayso.policy.gate import Call, Facts, Verdict, decide
from sayso.policy.model import ToolName
from sayso.runtime import Runtime
from sayso.store.tables import Action, Agent, Vote
from sayso.trust import sampling
from sayso.upstreams.pool import UpstreamTool
from sayso.values import JsonObject


@dataclass(frozen=True)
class Judged:
    tool: UpstreamTool
    verdict: Verdict
    approved: bool
    """A person has approved the action's present revision."""
    agent_version: int


def facts_of(agent: Caller, tool: UpstreamTool | None = None) -> Facts:
    """What the gate needs to know about who is calling, and what."""
    schema, reads = (tool.definition.input_schema, tool.read_only_hint) if tool else ({}, False)
    return Facts(schema, reads, agent.playbook, agent.grant)


async def judge_again(rt: Runtime, action: Action, edit: JsonObject | None = None, *, fresh: bool = False) -> Judged:
    """By today's policy, scope and tool schema. Raises `Invalid` if the tool is gone or the arguments do not fit it."""
    tool = await rt.upstreams.get(action.tenant, ToolName.parse(action.tool or ""), fresh=fresh)
    call = Call(tool.name, (action.arguments or {}) if edit is None else edit, action.confidence, action.action_type)
    identity = fingerprint(rt.policy, action.tenant, call)

    def look_up(tx: Session) -> tuple[Facts, bool, int]:
        vote = tx.scalar(select(Vote.principal_id).filter_by(action_id=action.id, revision=action.revision).limit(1))
        agent = tx.get_one(Agent, action.agent_id)
        caller = as_caller(agent)
        facts = replace(
            facts_of(caller, tool),
            grant=replace(caller.grant, halted=None),  # a pause holds what is open, and does not deny it
            agent_active=is_active(tx, action.agent_id),
            rejected_before=rejected_before(tx, identity),
            trust=sampling.for_stored_call(tx, action),
        )
        return facts, vote is not None, agent.version

    facts, approved, agent_version = await rt.db.read(look_up)
    return Judged(tool, decide(rt.policy, call, facts), approved, agent_version)
