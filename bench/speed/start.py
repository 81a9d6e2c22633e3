"""How soon the command answers, against a Python that does nothing."""

import asyncio
import subprocess
import sys
from functools import partial
from pathlib import Path

from bench.speed.sizes import Sizes
from bench.speed.table import Row, Target
from bench.speed.timing import interleave, p50


def measure(folder: Path, sizes: Sizes) -> list[Row]:
    async def run(command: list[str]) -> None:
        subprocess.run(command, cwd=folder, capture_output=True, check=True)

    async def turn(command: list[str]) -> float:
        return await p50(partial(run, command), sizes.requests)

    sayso, python = [str(Path(sys.executable).with_name("sayso")), "--help"], [sys.executable, "-c", "pass"]
    times = asyncio.run(interleave(sizes.rounds, turn, sayso, python))
    return [Row("`sayso --help`, p50", "ms", Target(20), *times, "`python -c pass`")]
