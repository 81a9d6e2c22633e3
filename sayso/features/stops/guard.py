"""Nothing that a stop covers is claimed."""

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from sayso.core.ports import Guard
from sayso.core.tables import Action
from sayso.db.statements import rows
from sayso.features.stops.tables import Stop
from sayso.policy.model import ToolName

_IN_FORCE = select(Stop.scope, Stop.target, Stop.name, Stop.stopped_by).filter_by(tenant=bindparam("tenant"))


class StopGuard(Guard):
    def blocker(self, tx: Session, action: Action) -> str | None:
        for stop in rows(tx, _IN_FORCE, tenant=action.tenant):
            upstream = ToolName.parse(action.tool or "").upstream
            if stop.target == {"tenant": action.tenant, "agent": action.agent_id, "upstream": upstream}[stop.scope]:
                what = "everything" if stop.scope == "tenant" else f"the {stop.scope} {stop.name}"
                if stop.scope == "upstream" and action.run_by_caller:
                    what = "the tools that agents run themselves"
                return f"{stop.stopped_by} has stopped {what}."
        return None
