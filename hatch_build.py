"""Refuses a system that Sayso cannot run on, and builds the dashboard into `api/static`, so that a wheel has it.

The package build runs it as a hook, and `make` runs it as a script.
"""

import os
import re
import runpy
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging import tags

ROOT = Path(__file__).parent
_OLDEST_NODE = (20, 19)
"""What Vite needs."""
_PYTHONS = {
    "manylinux_2_28_x86_64": (11, 12, 13, 14),
    "manylinux_2_28_aarch64": (11, 12, 13, 14),
    "macosx_11_0_arm64": (11, 12, 13, 14),
    "macosx_11_0_x86_64": (11, 12, 13),
    "win_amd64": (11, 12, 13, 14),
}
"""For each platform of wheels, the versions of Python 3 for which every dependency is built."""
_UNSUPPORTED = """
Sayso cannot be installed on this Python and system ({tag}), as some of its dependencies are not built for them.
It needs Python 3.11 to 3.14, not free-threaded, on Linux with glibc 2.28 or newer (x86-64 or arm64), macOS or Windows
x86-64. On an Intel Mac the newest is 3.13.
To choose a Python: `pipx install --python python3.13 .` or `uv tool install --python 3.13 .`
On another system, use the Dockerfile or WSL."""


def is_supported(usable: Iterable[tags.Tag]) -> bool:
    """`usable` are the tags of the wheels that a Python can install."""
    return any(tag.abi == f"cp3{minor}" for tag in usable for minor in _PYTHONS.get(tag.platform, ()))


def node_environment() -> dict[str, str]:
    """The environment, with a Node that is new enough first on its PATH."""
    programs = runpy.run_path(str(ROOT / "cli" / "programs.py"))
    node = programs["find_program"]("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=True).stdout
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST_NODE or not node.with_name("npm").exists():
        node = programs["install_program"]("node")
    return {**os.environ, "PATH": f"{node.parent}{os.pathsep}{os.environ.get('PATH', '')}"}


def npm(folder: Path, *arguments: str) -> None:
    """Run npm in a folder, after installing its packages if the lock file is newer than they are."""
    environment, installed = node_environment(), folder / "node_modules" / ".package-lock.json"
    program = shutil.which("npm", path=environment["PATH"]) or "npm"  # On Windows it is npm.cmd.
    if not installed.exists() or installed.stat().st_mtime < (folder / "package-lock.json").stat().st_mtime:
        subprocess.run([program, "ci", "--no-audit", "--no-fund"], cwd=folder, env=environment, check=True)
    if arguments:
        subprocess.run([program, *arguments], cwd=folder, env=environment, check=True)


class DashboardHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        """An installer asks this first, so the refusal comes before its own complaint about some package."""
        if not is_supported(tags.sys_tags()):
            sys.exit(_UNSUPPORTED.format(tag=next(iter(tags.sys_tags()))))
        return []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":  # in a checkout, `make` rebuilds it when its source changes
            npm(ROOT / "web", "run", "build")


if __name__ == "__main__":
    try:
        npm(ROOT / sys.argv[1], *sys.argv[2:])
    except subprocess.CalledProcessError as failed:
        sys.exit(failed.returncode)
