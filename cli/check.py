"""`sayso check`: a policy against the environment and the live upstreams."""

import asyncio
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import typer

from cli.output import counted, visible
from cli.probe import Probe, probe, quiet_logs
from sayso.errors import Invalid
from sayso.gateway.own_tools import NAMES
from sayso.notifications import transports
from sayso.policy.addresses import Upstream
from sayso.policy.findings import Finding, Place, missing_variables, silent_skips, variables_of
from sayso.policy.fit import misfits
from sayso.policy.model import Policy
from sayso.policy.parse import PolicyError, locate, parse_policy
from sayso.runtime import read_policy_file

_Probes = dict[str | None, dict[str, Probe]]
"""By tenant, then upstream. None has the upstreams' own addresses."""


def run_check(config: Path) -> None:
    source = read_policy_file(config)
    try:
        policy = parse_policy(source, str(config))
    except PolicyError as error:
        lines = [("error", problem) for problem in error.problems]
        lines.append(("note", "the upstreams are checked once the file is valid."))
    else:
        quiet_logs()
        probes = asyncio.run(_probe_all(policy, config.absolute().parent))
        for name, found in probes[None].items():
            if not found.problem:
                print(f"{name}: {counted(len(found.tools), 'tool')}")
        findings = [*missing_variables(policy, os.environ), *_against(policy, probes), *silent_skips(policy)]
        findings += _unusable_channels(policy)
        at = locate(source, str(config))
        lines = [(finding.level, at(finding.place, finding.message)) for finding in dict.fromkeys(findings)]
    for level, text in lines:
        print(f"{level}: {visible(text)}")
    counts = Counter(level for level, _ in lines)
    print(f"{counted(counts['error'], 'error')}, {counted(counts['warning'], 'warning')}.")
    if counts["error"]:
        raise typer.Exit(1)


def _unusable_channels(policy: Policy) -> Iterator[Finding]:
    for name, channel in policy.notifications.items():
        try:
            transports.check(name, channel)
        except Invalid as error:
            yield Finding(("notifications", name), str(error).removeprefix(f"notifications.{name}."))


async def _probe_all(policy: Policy, folder: Path) -> _Probes:
    """An address that lacks a variable is not tried, as that has a finding of its own."""
    wanted: dict[str | None, dict[str, Upstream]] = {None: policy.upstreams}
    for tenant, settings in policy.tenants.items():
        wanted[tenant] = {name: policy.upstream_for(name, tenant) for name in settings.upstreams}
    probes: _Probes = {tenant: {} for tenant in wanted}
    few_at_once = asyncio.Semaphore(8)  # each may be a process, and a policy can have hundreds of tenants

    async def one(name: str, upstream: Upstream) -> Probe:
        async with few_at_once:
            return await probe(name, upstream, folder)

    tasks = {
        (tenant, name): asyncio.create_task(one(name, upstream))
        for tenant, upstreams in wanted.items()
        for name, upstream in upstreams.items()
        if all(variable in os.environ for _, variable in variables_of(upstream))
    }
    for (owner, name), task in tasks.items():
        probes[owner][name] = await task
    return probes


def _against(policy: Policy, probes: _Probes) -> Iterator[Finding]:
    common: list[Finding] = []
    for tenant, own in probes.items():
        within: Place = () if tenant is None else ("tenants", tenant)
        for name, found in own.items():
            if found.problem:
                fix = "Start it or correct its address; its tools were not checked."
                yield Finding((*within, "upstreams", name), f"it could not be reached: {found.problem}. {fix}")
            for operation, why in found.left_out.items() if tenant is None else ():
                yield Finding(("upstreams", name, "openapi"), f"{operation} is not a tool, as {why}.", "warning")
        listings = {name: found.facts for name, found in (probes[None] | own).items() if not found.problem}
        findings = list(misfits(policy, listings, NAMES))
        if tenant is None:
            yield from (common := findings)
        else:
            only_here = (finding for finding in findings if finding not in common)
            yield from (replace(one, message=f"for the tenant {tenant}, {one.message}") for one in only_here)
