"""Putting a stored action through the gate again: when it is edited, reopened, or about to be sent."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.actions.repeats import fingerprint, rejected_before
from sayso.identity.tokens import is_active
from sayso.policy.gate import Call, Facts, Verdict, decide
from sayso.policy.model import ToolName
from sayso.runtime import Runtime
from sayso.store.tables import Action, Principal, Vote
from sayso.upstreams.pool import UpstreamTool
from sayso.values import JsonObject


@dataclass(frozen=True)
class Judged:
    tool: UpstreamTool
    verdict: Verdict
    approved: bool
    """A person has approved the action's present revision."""


async def judge_again(rt: Runtime, action: Action, edit: JsonObject | None = None, *, fresh: bool = False) -> Judged:
    """By today's policy, scope and tool schema. Raises `Invalid` if the tool is gone or the arguments do not fit it."""
    tool = await rt.upstreams.get(action.tenant, ToolName.parse(action.tool or ""), fresh=fresh)
    call = Call(tool.name, (action.arguments or {}) if edit is None else edit, action.confidence, action.action_type)
    identity = fingerprint(rt.policy, action.tenant, call)

    def look_up(tx: Session) -> tuple[Facts, bool]:
        vote = tx.scalar(select(Vote.principal_id).filter_by(action_id=action.id, revision=action.revision).limit(1))
        facts = Facts(
            schema=tool.definition.input_schema,
            read_only_hint=tool.read_only_hint,
            playbook=tx.get_one(Principal, action.agent_id).playbook,
            agent_active=is_active(tx, action.agent_id),
            rejected_before=rejected_before(tx, identity),
        )
        return facts, vote is not None

    facts, approved = await rt.db.read(look_up)
    return Judged(tool, decide(rt.policy, call, facts), approved)
