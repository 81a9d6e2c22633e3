"""A baseline: the textbook workflow's activities, worker and routes, in one process as in `sayso up`."""

import json
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any
from uuid import uuid4

from fastapi import Body, FastAPI
from temporalio import activity
from temporalio.client import Client
from temporalio.worker import Worker

from bench.speed.textbook_workflow import Approval
from bench.speed.wire import mcp_client, serve
from cli.serving import run_until_signalled
from sayso.core.temporal.contract import workflow_id

_QUEUE = "approvals"
_ACTIVITY_THREADS = 100
"""As many as a worker's default number of activities at once."""


class Log:
    def __init__(self, path: str) -> None:
        self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE log (id, state, data)")

    @activity.defn
    def record(self, state: str, data: Any) -> None:
        self._db.execute("INSERT INTO log VALUES (?, ?, ?)", (activity.info().workflow_id, state, json.dumps(data)))


def routes(temporal: Client) -> FastAPI:
    """They have the paths and the fields of Sayso's, so that one client drives both."""
    app = FastAPI()

    @app.post("/v1/actions", status_code=201)
    async def propose(arguments: Annotated[dict[str, Any], Body(embed=True)]) -> dict[str, str]:
        id = str(uuid4())
        await temporal.start_workflow(Approval.run, arguments, id=workflow_id(id), task_queue=_QUEUE)
        return {"id": id, "executionStatus": "pending_approval"}

    @app.patch("/v1/inbox/{id}")
    async def decide(id: str, status: Annotated[str, Body(embed=True)]) -> dict[str, str]:
        handle = temporal.get_workflow_handle_for(Approval.run, workflow_id(id))
        await handle.signal(Approval.decide, status)
        return {"id": id, "executionStatus": await handle.result()}

    return app


async def main(upstream: str, temporal_address: str, database: str) -> None:
    temporal = await Client.connect(temporal_address)
    async with mcp_client(upstream) as tools:

        @activity.defn
        async def call_tool(arguments: dict[str, Any]) -> dict[str, Any]:
            return (await tools.session.call_tool("write", arguments)).model_dump(mode="json")

        async with Worker(
            temporal,
            task_queue=_QUEUE,
            workflows=[Approval],
            activities=[Log(database).record, call_tool],
            activity_executor=ThreadPoolExecutor(_ACTIVITY_THREADS),
        ):
            await serve(routes(temporal))


if __name__ == "__main__":
    run_until_signalled(main(*sys.argv[1:]))
