"""Removing a run's contents. Its steps, tokens, cost and outcome stay."""

from sqlalchemy import ColumnElement, exists, select, update
from sqlalchemy.orm import Session

from sayso.apps.runs.tables import Run, RunStep
from sayso.core.tables import Action, Redaction

QUOTES_REDACTED_ACTION = exists().where(Action.run_id == Run.id, Action.redaction != Redaction.NONE)
"""A model can repeat a value anywhere in any spelling, so such a run loses all of its contents."""


def due(tx: Session, condition: ColumnElement[bool]) -> list[str]:
    return list(tx.scalars(select(Run.id).where(Run.ended_at.is_not(None), ~Run.redacted, condition).limit(200)))


def empty(tx: Session, run_ids: list[str]) -> None:
    steps = update(RunStep).where(RunStep.run_id.in_(run_ids))
    tx.execute(steps.values(text=None, arguments=None, result=None, messages=None))
    tx.execute(update(Run).where(Run.id.in_(run_ids)).values(task="", output=None, error=None, redacted=True))
