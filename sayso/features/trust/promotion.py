"""A promotion: asked for with its evidence, and made when an admin approves."""

from sqlalchemy.orm import Session

from sayso.base.errors import Conflict, NotFound, shorten
from sayso.base.values import JsonObject
from sayso.base.wire import Label, Strict
from sayso.core import administrative, blockers
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller
from sayso.core.identity import records
from sayso.core.tables import Action, Agent
from sayso.features.trust.assessment import percent
from sayso.features.trust.bound import Bound, supported
from sayso.features.trust.evidence import cell_of
from sayso.features.trust.levels import ALL_REVIEWED, set_level
from sayso.features.trust.report import REQUEST, TrustRecord, report
from sayso.features.trust.tables import TrustLevel
from sayso.features.trust.verdicts import histories, of_pair
from sayso.policy.earned import Promotion
from sayso.policy.model import Policy


class PromotionRequest(Strict):
    agent_id: Label
    action_type: Label


def current_record(tx: Session, policy: Policy, tenant: str, agent_id: str, action_type: str) -> TrustRecord | None:
    return next((one for one in report(tx, policy, tenant, of_pair(agent_id, action_type)) if one.current), None)


def ask(tx: Session, policy: Policy, person: Caller, wanted: PromotionRequest) -> Action:
    """Asks an admin to promote the agent to the recommended threshold."""
    blockers.block_claims(tx, person.tenant)
    agent = records.get(tx, person, wanted.agent_id)
    if (record := current_record(tx, policy, person.tenant, agent.id, wanted.action_type)) is None:
        raise NotFound(f"{agent.principal.name} has made no call of the type {shorten(wanted.action_type, 64)!r}.")
    if record.request_id:
        raise Conflict(
            f"This promotion already waits for an admin, as the inbox item {record.request_id}.",
            plain="This promotion already waits for an admin in the inbox.",
        )
    if record.obstacle or record.threshold is None:
        raise Conflict(record.obstacle or "Its record does not support a lower threshold.")
    promotion = Promotion(
        threshold=record.threshold,
        model=record.model,
        tool=policy.actions[record.action_type].tool,
        policy_threshold=record.policy_threshold,
        max_error=record.max_error,
        delta=record.delta,
    )
    arguments = {"agentId": agent.id, "actionType": record.action_type} | promotion.model_dump()
    grounds = _grounds(tx, agent.id, record.action_type, promotion)
    request = Alteration(REQUEST, record.agent, grounds, arguments, _evidence_in_words(record))
    return administrative.ask_admin(tx, person, request, policy.version, _question(record))


def carry_out(tx: Session, request: Action) -> None:
    """An admin has approved. It is stale if the model changed meanwhile, or the evidence no longer holds."""
    asked = request.arguments or {}
    agent, action_type, promotion = (
        tx.get_one(Agent, asked["agentId"]),
        asked["actionType"],
        Promotion.model_validate(asked),
    )
    if administrative.may_proceed(tx, request, _grounds(tx, agent.id, action_type, promotion)):
        set_level(tx, agent, action_type, request, request.decided_by, promotion)


def _grounds(tx: Session, agent_id: str, action_type: str, promotion: Promotion) -> JsonObject:
    level = tx.get(TrustLevel, (agent_id, action_type))
    key, history = max(histories(tx, of_pair(agent_id, action_type)).items(), key=lambda item: item[1].latest)
    passing = supported(history.evidence, Bound(promotion.max_error, promotion.delta))
    today = level.promotion.threshold if level and level.promotion else promotion.policy_threshold
    return {
        "model": key.model,
        "threshold": ALL_REVIEWED if level and level.demoted else today,
        "evidenceHolds": bool(passing[cell_of(promotion.threshold)[0]]),
    }


def _question(record: TrustRecord) -> str:
    """Returns what the admin is asked, with the warnings that they must not overlook."""
    from_up = f"from a confidence of {record.threshold:g} up"
    lines = [f"Only an admin can let {record.agent} run {record.action_type} by itself {from_up}."]
    lines += (f"Warning: {warning.message}" for warning in record.warnings)
    if record.shadow.of_type or record.shadow.of_agent:
        lines.append("Shadow mode is on, so nothing runs by itself until it is turned off.")
    return "\n\n".join(lines)


def _evidence_in_words(record: TrustRecord) -> str:
    return (
        f"People gave {record.verdicts:,} verdicts on these calls, and found {record.wrong:,} wrong. {record.message} "
        f"That would have saved {record.reviews_saved:,} reviews of {record.calls:,} calls, "
        f"with {percent(record.spot_check_if_promoted)} still spot-checked."
    )
