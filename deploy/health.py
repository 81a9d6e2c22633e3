"""The containers' health checks: `python health.py api` or `python health.py worker`."""

import asyncio
import os
import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

_LONGEST_SILENCE = 150
"""Seconds. An idle worker polls again each minute."""


def api_is_ready() -> bool:
    with closing(HTTPConnection("127.0.0.1", int(os.environ.get("SAYSO_PORT") or 8400))) as api:
        api.request("GET", "/readyz")
        return api.getresponse().status == 200


async def worker_is_polling() -> bool:
    """A worker has no port, so Temporal is asked whether one on this host has come for work lately."""
    from temporalio.api.taskqueue.v1 import TaskQueue
    from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest
    from temporalio.client import Client
    from temporalio.envconfig import ClientConfig

    client = await Client.connect(**ClientConfig.load_client_connect_config())
    queue = TaskQueue(name=os.environ.get("SAYSO_TASK_QUEUE") or "sayso")
    request = DescribeTaskQueueRequest(namespace=client.namespace, task_queue=queue)
    return any(
        poller.identity.endswith(f"@{socket.gethostname()}")
        and time.time() - poller.last_access_time.seconds < _LONGEST_SILENCE
        for poller in (await client.workflow_service.describe_task_queue(request)).pollers
    )


if __name__ == "__main__":
    try:
        healthy = asyncio.run(worker_is_polling()) if sys.argv[1] == "worker" else api_is_ready()
    except Exception as error:
        sys.exit(f"The {sys.argv[1]} could not be checked: {error}")
    sys.exit(None if healthy else f"The {sys.argv[1]} is not ready.")
