"""Only the repository writes an action, and only as it was read."""

import re
from pathlib import Path

import pytest

from sayso.core.repository import lock, update_action
from sayso.core.states import Step
from sayso.core.tables import Action
from tests.core.harness import refund

ROOT = Path(__file__).parents[2]
WRITES_ACTIONS = re.compile(
    r"\b(insert|update|delete)\(\s*(Action|_TABLE)\b|\bAction\.__table__|\b(UPDATE|INSERT INTO|DELETE FROM) actions\b"
)


async def test_an_action_cannot_be_assigned_to(sayso):
    action = await sayso.propose(refund())
    for one in (action, await sayso.db.read(lambda tx: tx.get(Action, action.seq))):
        with pytest.raises(TypeError, match="Only the repository"):
            one.execution_status = "queued"


async def test_a_write_from_an_outdated_reading_is_refused(sayso):
    outdated = sayso.row(await sayso.propose(refund()))
    await sayso.decide(outdated, "rejected")
    with pytest.raises(RuntimeError, match="changed since it was read"):
        await sayso.db.write(sayso.core.actions.transition, outdated, Step.APPROVED)
    with pytest.raises(RuntimeError, match="changed since it was read"):
        await sayso.db.write(update_action, outdated, {"held": "Because."})
    assert (sayso.state(outdated), sayso.events(outdated)) == ("rejected", ["proposed", "rejected"])


async def test_a_step_and_its_event_are_committed_together_or_not_at_all(sayso):
    def approve_and_fail(tx):
        sayso.core.actions.transition(tx, lock(tx, action.id), Step.APPROVED)
        raise LookupError

    action = await sayso.propose(refund())
    with pytest.raises(LookupError):
        await sayso.db.write(approve_and_fail)
    assert (sayso.state(action), sayso.events(action)) == ("pending_approval", ["proposed"])


async def test_what_a_write_returns_is_what_it_stored(sayso):
    approved = await sayso.decide(await sayso.propose(refund()), "approved", note="Fine.")
    assert vars(approved) == vars(sayso.row(approved))


def test_no_other_source_file_writes_the_table():
    folders = ("sayso", "api", "cli", "activities", "workflows")
    sources = [ROOT / "worker.py", *(path for folder in folders for path in (ROOT / folder).rglob("*.py"))]
    writers = [path for path in sources if "migrations" not in path.parts and WRITES_ACTIONS.search(path.read_text())]
    assert writers == [ROOT / "sayso/core/repository.py"]
