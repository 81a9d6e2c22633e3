"""A user's Temporal workflow that proposes an action and waits for its outcome."""

import asyncio
import sys
from uuid import uuid4

import pytest
from temporalio import activity
from temporalio.client import Client, WorkflowFailureError
from temporalio.worker import Worker

from examples.temporal_workflow import Refund, outcome_of, propose_refund
from tests.examples.refund import EXAMPLES, REFUND, approve_the_refund
from tests.support.marks import on_one_store
from tests.support.processes import Process
from tests.support.waiting import eventually

pytestmark = on_one_store


def run_workflow(temporal, *arguments, propose=propose_refund):
    async def run():
        client, name = await Client.connect(temporal.address), uuid4().hex
        async with Worker(client, task_queue=name, workflows=[Refund], activities=[propose, outcome_of]):
            return await client.execute_workflow(Refund.run, args=arguments, id=name, task_queue=name)

    return asyncio.run(run())


def test_it_waits_with_no_limit_and_no_growth_of_its_history(env, sayso, temporal, reviewer, ledger, tmp_path):
    command = [sys.executable, EXAMPLES / "temporal_workflow.py"]
    handle = sayso.run(Client.connect(temporal.address)).get_workflow_handle("refund-A-17")

    def at_attempt(number):
        seen = sayso.run(handle.describe()).raw_description
        waits = [one for one in seen.pending_activities if one.activity_type.name == "outcome_of"]
        return seen if waits and waits[0].attempt >= number else None

    with Process(command, tmp_path / "log", env=env | {"TEMPORAL_ADDRESS": temporal.address}) as program:
        eventually(reviewer.inbox)
        early, later = eventually(lambda: at_attempt(1)), eventually(lambda: at_attempt(2))
        assert early.workflow_execution_info.history_length == later.workflow_execution_info.history_length
        [waiting] = later.pending_activities
        assert (waiting.maximum_attempts, waiting.HasField("expiration_time")) == (0, False)
        approve_the_refund(reviewer, ledger)
        assert program.popen.wait(60) == 0, program.output
        assert "executed" in program.output.splitlines()
    assert ledger.calls == [("refund", REFUND)]


def test_an_activity_that_is_retried_after_its_refund_ran_does_not_refund_again(env, sayso, temporal, ledger):
    # Sayso knows a repeat of a waiting call even with no key. Only the key protects one that ran by itself.
    sayso.use_policy(REFUND={"tier": 1})
    proposed = []

    @activity.defn(name="propose_refund")
    async def loses_its_first_answer(order: str, amount: int):
        proposed.append(await propose_refund(order, amount))
        if len(proposed) == 1:
            raise ConnectionError
        return proposed[-1]

    assert run_workflow(temporal, "A-17", 50, propose=loses_its_first_answer) == "executed"
    assert proposed == [proposed[0]] * 2
    assert ledger.calls == [("refund", REFUND)]


def test_a_proposal_that_sayso_refuses_fails_the_workflow_and_is_not_retried(env, temporal):
    with pytest.raises(WorkflowFailureError) as failed:
        run_workflow(temporal, "A\0", 50)
    assert failed.value.cause.cause.type == "Invalid"
