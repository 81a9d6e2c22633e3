"""A loop that dies takes its process with it, rather than leave one that looks well and does half its work."""

import asyncio
import subprocess
import sys
from contextlib import closing

import pytest

from sayso.base.background import Loop, Supervisor
from sayso.base.errors import Unavailable
from sayso.db.database import Database
from sayso.db.schema import migrate

WITH_A_BROKEN_FEED = """
from cli.main import main
from sayso.core.events.feed import Feed

async def follow(self, position):
    raise KeyError("the cause")

Feed.follow = follow
main()
"""


async def raises():
    raise KeyError("the cause")


async def returns():
    pass


async def is_cancelled():
    raise asyncio.CancelledError


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("work", "cause"), [(raises, "raised KeyError"), (returns, "returned"), (is_cancelled, "was cancelled")]
)
async def test_a_loop_that_ends_in_any_way_stops_the_process(work, cause, caplog):
    supervisor = Supervisor(stopping := asyncio.Event())
    async with supervisor.running(Loop("sweeping", work), Loop("waiting", asyncio.Event().wait)):
        await stopping.wait()
    with pytest.raises(Unavailable, match=f"sweeping {cause}"):
        supervisor.raise_if_failed()
    assert [record.levelname for record in caplog.records] == ["CRITICAL"]


@pytest.mark.anyio
async def test_neither_a_failed_step_nor_a_shutdown_is_a_death():
    supervisor, steps = Supervisor(stopping := asyncio.Event()), asyncio.Semaphore(0)

    async def step():
        steps.release()
        raise Unavailable("The database is down.")

    async with supervisor.running(Loop.every(0, step, "sweeping")):
        for _ in range(3):
            await steps.acquire()
    assert not stopping.is_set()
    supervisor.raise_if_failed()


@pytest.mark.parametrize("command", [["api", "--port", "0"], ["worker"]], ids=["api", "worker"])
def test_a_process_whose_loop_dies_says_why_and_exits_with_an_error(command, temporal, tmp_path):
    with closing(Database(url := f"sqlite:///{tmp_path}/sayso.db")) as db:
        db.write_now(migrate)
    (tmp_path / "sayso.yaml").write_text("upstreams: {}")
    environment = {"SAYSO_DATABASE_URL": url, "TEMPORAL_ADDRESS": temporal.address, "HOME": str(tmp_path)}
    program = [sys.executable, "-c", WITH_A_BROKEN_FEED, *command]
    ended = subprocess.run(program, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=90)
    assert "background task for following the log raised KeyError" in ended.stderr
    assert "KeyError at <string>" in ended.stderr  # The log has the place, and no text that may hold contents.
    assert ended.returncode == 1
