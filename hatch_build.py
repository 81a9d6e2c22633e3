"""Builds the dashboard into `api/static`, so that a wheel or a git install has it.

The package build runs it as a hook, and `make` runs it as a script.
"""

import os
import re
import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
_OLDEST_NODE = (20, 19)
"""What Vite needs."""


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
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":  # in a checkout, `make` rebuilds it when its source changes
            npm(ROOT / "web", "run", "build")


if __name__ == "__main__":
    import sys

    try:
        npm(ROOT / sys.argv[1], *sys.argv[2:])
    except subprocess.CalledProcessError as failed:
        sys.exit(failed.returncode)
