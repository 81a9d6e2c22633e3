"""Removing a run's contents. Its steps, tokens, cost and outcome stay."""

from datetime import timedelta

from sqlalchemy import exists, select, update
from sqlalchemy.orm import Session

from sayso.apps.runs.tables import Run, RunStep
from sayso.base.clock import now
from sayso.core.tables import Action, Redaction

_QUOTES_REDACTED_ACTION = exists().where(Action.run_id == Run.id, Action.redaction != Redaction.NONE)
"""A model can repeat a value anywhere in any spelling, so such a run loses all of its contents."""


def due(tx: Session, retention: timedelta | None) -> list[tuple[str]]:
    reason = _QUOTES_REDACTED_ACTION | (Run.ended_at < now() - retention) if retention else _QUOTES_REDACTED_ACTION
    return [
        (id,) for id in tx.scalars(select(Run.id).where(Run.ended_at.is_not(None), ~Run.redacted, reason).limit(200))
    ]


def empty(tx: Session, run_id: str) -> None:
    tx.execute(update(RunStep).filter_by(run_id=run_id).values(text=None, arguments=None, result=None, messages=None))
    tx.execute(update(Run).filter_by(id=run_id).values(task="", output=None, error=None, redacted=True))
