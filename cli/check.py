"""`sayso check`: a policy against the environment and the live upstreams."""

import asyncio
from collections import Counter
from pathlib import Path

import typer

from cli.data import load_credentials
from cli.output import counted, visible
from cli.probe import probe, quiet_logs, stored_accounts
from sayso.base.settings import load_settings
from sayso.core.policies import read_policy_file
from sayso.features.notifications import transports
from sayso.features.slack.checking import check_slack
from sayso.features.vetting.checking import findings_of, probe_all
from sayso.policy.parse import PolicyError, locate, parse_policy


def run_check(config: Path, data: Path | None) -> None:
    source = read_policy_file(config)
    try:
        policy = parse_policy(source, str(config))
    except PolicyError as error:
        lines = [("error", problem) for problem in error.problems]
        lines.append(("note", "the upstreams are checked once the file is valid."))
    else:
        quiet_logs()
        load_credentials(data)
        folder = config.absolute().parent
        with stored_accounts(data) as accounts:
            probes = asyncio.run(
                probe_all(
                    policy, lambda where, upstream: probe(where.upstream, upstream, folder, accounts, where.owner)
                )
            )
        for (name, tenant), found in probes.items():
            if not (tenant or found.problem):
                print(f"{name}: {counted(len(found.tools), 'tool')}")
        at = locate(source, str(config))
        of_slack = asyncio.run(check_slack(policy, load_settings().slack_api_url)) if policy.slack else []
        lines = [
            ("error" if finding.level == "down" else finding.level, at(finding.place, finding.message))
            for finding in (*findings_of(policy, probes, transports.check), *of_slack)
        ]
    for level, text in lines:
        print(f"{level}: {visible(text)}")
    counts = Counter(level for level, _ in lines)
    print(f"{counted(counts['error'], 'error')}, {counted(counts['warning'], 'warning')}.")
    if counts["error"]:
        raise typer.Exit(1)
