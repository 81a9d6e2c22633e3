"""Resolves Sayso's dependencies for each system and Python, and fails if the README or the build says otherwise."""

import asyncio
import os
import re
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

import rattler
from packaging.tags import cpython_tags
from rattler.exceptions import SolverError

from cli.programs import PACKAGES
from hatch_build import ROOT, is_supported

MINORS = range(11, 16)
_UV = Path(sys.executable).with_name("uv")


@dataclass(frozen=True)
class System:
    name: str
    """As the README has it."""
    uv: str
    wheel: str
    conda: str | None = None
    macos: str = ""


SYSTEMS = [
    System("Linux x86-64", "x86_64-manylinux_2_28", "manylinux_2_28_x86_64", "linux-64"),
    System("Linux arm64", "aarch64-manylinux_2_28", "manylinux_2_28_aarch64", "linux-aarch64"),
    System("macOS on Apple silicon", "aarch64-apple-darwin", "macosx_11_0_arm64", "osx-arm64", macos="14.0"),
    System("macOS on Intel", "x86_64-apple-darwin", "macosx_11_0_x86_64", "osx-64", macos="13.0"),
    System("Windows x86-64", "x86_64-pc-windows-msvc", "win_amd64", "win-64"),
    System("Windows on Arm", "aarch64-pc-windows-msvc", "win_arm64"),
    System("Alpine x86-64", "x86_64-unknown-linux-musl", "musllinux_1_2_x86_64"),
    System("Alpine arm64", "aarch64-unknown-linux-musl", "musllinux_1_2_aarch64"),
]


class Unresolved(Exception):
    pass


def resolve(requirements: list[str], system: System, minor: int, *options: str) -> list[str]:
    command = [str(_UV), "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate", *options]
    command += ["--python", sys.executable, "--python-platform", system.uv, "--python-version", f"3.{minor}"]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": system.macos} if system.macos else None
    done = subprocess.run(command, input="\n".join(requirements), env=environment, capture_output=True, text=True)
    if "No solution found" in done.stderr:
        raise Unresolved(" ".join(done.stderr.split()).partition("Because ")[2].partition(" and ")[0])
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout.split()


def installs(system: System, minor: int) -> bool:
    """Whether every package comes as a wheel, both pinned and unpinned."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    requirements = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    try:
        resolve(requirements, system, minor, "--only-binary", ":all:", "-c", str(ROOT / "constraints.txt"))
        # An installer takes the newest release even if it must compile it, so those are the ones that need wheels.
        resolve(resolve(requirements, system, minor), system, minor, "--only-binary", ":all:")
    except Unresolved as error:
        print(f"  3.{minor}: {error}")
        return False
    return True


def listed(readme: Path, system: System) -> list[int]:
    row = re.search(rf"(?m)^\|.*{re.escape(system.name)}.*?\| 3\.(\d+) to 3\.(\d+) \|", readme.read_text("utf-8"))
    return list(range(int(row[1]), int(row[2]) + 1)) if row else []


def accepted_by_build(system: System) -> list[int]:
    return [minor for minor in MINORS if is_supported(cpython_tags((3, minor), [f"cp3{minor}"], [system.wheel]))]


async def conda_has(spec: str, system: System) -> bool:
    present = {"__unix": "0", "__linux": "4.18", "__glibc": "2.28", "__osx": system.macos or "0", "__win": "10"}
    virtual = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in present.items()
    ]
    try:
        await rattler.solve(
            ["conda-forge"], [spec], platforms=[rattler.Subdir(str(system.conda)), "noarch"], virtual_packages=virtual
        )
    except SolverError:
        return False
    return True


def main() -> None:
    differences = []
    for system in SYSTEMS:
        print(system.name, flush=True)
        found = [minor for minor in MINORS if installs(system, minor)]
        print(f"  installs on: {_versions(found)}")
        claims = {"README.md": listed(ROOT / "README.md", system), "hatch_build.py": accepted_by_build(system)}
        differences += [
            f"{system.name} installs on {_versions(found)}, but {file} says {_versions(claimed)}."
            for file, claimed in claims.items()
            if claimed != found
        ]
        if system.conda:  # A program that is missing fails nothing, since one on PATH does as well.
            for spec in (PACKAGES["temporal"], PACKAGES["node"]):
                print(f"  {spec}: {'on' if asyncio.run(conda_has(spec, system)) else 'NOT on'} conda-forge")
    if differences:
        sys.exit("\n".join(differences))


def _versions(minors: list[int]) -> str:
    return ", ".join(f"3.{minor}" for minor in minors) or "none"


if __name__ == "__main__":
    main()
