"""Starting a program so that it can be ended with all that it starts, and so that none of it outlives this process.

On Windows that takes a job object, and elsewhere a process group and the reaper.
"""

import errno
import os
import shutil
import signal
import subprocess
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import TextIO, cast

import anyio
from anyio.abc import Process
from mcp.os.win32 import utilities as windows

from sayso.upstreams import reaper

if sys.platform == "win32":

    async def start(command: list[str], env: dict[str, str], cwd: Path) -> Process:
        # Windows itself would search by this process's PATH and folder, and would not find `npx`, which is `npx.cmd`.
        folder, name = os.path.split(command[0])
        search = str(cwd / folder) if folder else {key.upper(): value for key, value in env.items()}.get("PATH")
        if not (program := shutil.which(name, path=search)):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), command[0])
        try:
            child = await windows.create_windows_process(program, command[1:], env, cast(TextIO, subprocess.PIPE), cwd)
        except OSError as error:  # It does not say which file it is about.
            raise OSError(error.errno, error.strerror, program if cwd.is_dir() else str(cwd)) from None
        return cast(Process, child)

    def watching(child: Process) -> AbstractContextManager[None]:
        return nullcontext()  # Windows closes the job when this process dies.

    def end(child: Process, *, by_force: bool) -> bool:
        """Closing the job kills all that is in it. Windows has no gentler way."""
        windows.close_process_job(child)
        with suppress(OSError):
            child.kill()  # in case Windows refused it a job
        return True

else:

    async def start(command: list[str], env: dict[str, str], cwd: Path) -> Process:
        return await anyio.open_process(command, env=env, cwd=cwd, start_new_session=True)

    def watching(child: Process) -> AbstractContextManager[None]:
        return reaper.watching(child.pid)

    def end(child: Process, *, by_force: bool) -> bool:
        """False if nothing was left to end."""
        try:
            os.killpg(child.pid, signal.SIGKILL if by_force else signal.SIGTERM)
        except (ProcessLookupError, PermissionError):
            return False
        return True
