"""Programs that Sayso runs: from PATH, or else installed once from conda-forge.

The package's build hook loads this file by itself, so it imports nothing of Sayso's.
"""

import asyncio
import shutil
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

PACKAGES = {
    "temporal": "temporalio-cli=1.7",
    "node": "nodejs=22",
    "initdb": "postgresql=17",
    "redis-server": "redis-server=8",
    "docker-compose": "docker-compose=5",
    "jq": "jq=1",
}


class MissingProgram(Exception):
    pass


def find_program(name: str) -> Path:
    found = shutil.which(name)
    return Path(found) if found else install_program(name)


def install_program(name: str) -> Path:
    spec = PACKAGES[name]
    prefix = user_cache_path("sayso", ensure_exists=True) / spec.replace("=", "-")
    finished = prefix / ".installed"
    with FileLock(f"{prefix}.lock"):
        if not finished.exists():
            print(f"Installing {spec} from conda-forge, once, into {prefix}", file=sys.stderr)
            try:
                asyncio.run(_install(spec, prefix))
            except Exception as error:
                raise MissingProgram(f"Could not install {spec}: {error}. Put `{name}` on PATH instead.") from error
            finished.touch()
    if sys.platform == "win32":
        return (prefix if name == "node" else prefix / "Library" / "bin") / f"{name}.exe"
    return prefix / "bin" / name


async def _install(spec: str, prefix: Path) -> None:
    import rattler

    records = await rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=sys.stderr.isatty())
