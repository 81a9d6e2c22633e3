import asyncio
import os
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.common import RetryPolicy, WorkflowIDConflictPolicy
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory
from temporalio.worker import Worker

with workflow.unsafe.imports_passed_through():
    from sayso_client import AsyncSayso

ATTEMPT = timedelta(minutes=1)
RETRY = RetryPolicy(
    maximum_interval=timedelta(minutes=1),
    non_retryable_error_types=["Invalid", "TooLarge", "Forbidden", "Conflict", "NotFound"],
)


@activity.defn
async def propose_refund(order: str, amount: int) -> str:
    key = activity.info().workflow_id  # the same on every attempt, so a retry gets the first action back
    async with AsyncSayso() as sayso:
        action = await sayso.propose("REFUND", {"order": order, "amount": amount}, idempotency_key=key)
    return action.id


@activity.defn
async def outcome_of(action_id: str) -> str:
    async with AsyncSayso() as sayso:
        action = await sayso.get(action_id)
    if action.is_open:  # Temporal asks again later. Retries add nothing to the history, and hold no worker.
        raise ApplicationError(f"Still {action.execution_status}.", category=ApplicationErrorCategory.BENIGN)
    return action.execution_status


@workflow.defn
class Refund:
    @workflow.run
    async def run(self, order: str, amount: int) -> str:
        action_id = await workflow.execute_activity(
            propose_refund, args=[order, amount], start_to_close_timeout=ATTEMPT, retry_policy=RETRY
        )
        return await workflow.execute_activity(
            outcome_of, action_id, start_to_close_timeout=ATTEMPT, retry_policy=RETRY
        )


async def main() -> None:
    temporal = await Client.connect(os.environ.get("TEMPORAL_ADDRESS", "127.0.0.1:7233"))
    async with Worker(temporal, task_queue="refunds", workflows=[Refund], activities=[propose_refund, outcome_of]):
        outcome = await temporal.execute_workflow(
            Refund.run,
            args=["A-17", 50],
            id="refund-A-17",
            task_queue="refunds",
            id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
        )
    print(outcome)


if __name__ == "__main__":
    asyncio.run(main())
