from pathlib import Path

from filelock import FileLock

import hatch_build


class Node:
    """Node, and the packages of tests/node."""

    folder = Path(__file__).parents[1] / "node"
    filesystem_server = folder / "node_modules" / ".bin" / "mcp-server-filesystem"
    playwright_server = folder / "node_modules" / ".bin" / "playwright-mcp"

    def __init__(self):
        with FileLock(self.folder / ".install.lock"):  # the workers of one test run share the folder
            hatch_build.npm(self.folder)
        self.env = {"PATH": hatch_build.node_environment()["PATH"]}
