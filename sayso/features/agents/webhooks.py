"""Starting a run from another system. Its secret is a token that can do nothing else."""

import json

from sqlalchemy import update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Unauthenticated
from sayso.base.values import Json, check_value
from sayso.core.caller import Caller, Role, TokenKind
from sayso.core.identity import records
from sayso.core.identity.tokens import authenticate, create_token
from sayso.core.tables import Agent, Token

MAX_BYTES = 100_000
"""A model reads the whole of it."""


def new_secret(tx: Session, person: Caller, agent_id: str) -> str:
    """The old secret stops working."""
    records.require_manager(person, agent := records.get(tx, person, agent_id))
    if not agent.settings.webhook:
        raise Conflict("The agent has no webhook. Turn that on in its settings first.")
    live = update(Token).filter_by(principal_id=agent.id, kind=TokenKind.WEBHOOK, revoked_at=None)
    tx.execute(live.values(revoked_at=now()))
    return create_token(tx, tenant=person.tenant, name=agent.principal.name, role=Role.AGENT, kind=TokenKind.WEBHOOK)[0]


def sender(tx: Session, agent_id: str, secret: str) -> Caller:
    try:
        caller = authenticate(tx, secret, TokenKind.WEBHOOK)
        if caller.id == agent_id and tx.get_one(Agent, agent_id).settings.webhook:
            return caller
    except Unauthenticated:
        pass
    raise Unauthenticated("Send this agent's webhook secret, as `Authorization: Bearer <secret>`.")


def as_task(payload: Json) -> str:
    check_value(payload, "The body", MAX_BYTES)
    return (
        f"Work on your goal. A webhook started this run, with this data:\n\n{json.dumps(payload, ensure_ascii=False)}"
    )
