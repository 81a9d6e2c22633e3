"""`sayso simulate`: what another policy would have done."""

from pathlib import Path
from typing import Annotated

import typer

from cli.options import AsJson, DataOrDatabase, duration
from cli.output import counted, print_table, visible
from sayso.base.errors import shorten
from sayso.base.values import storable

_REGRETS_SHOWN = 50


def simulate(
    config: Annotated[Path, typer.Option("--config", "-c", help="The new policy.")],
    since: Annotated[str | None, typer.Option(help="Only the actions of this last stretch, such as 30d.")] = None,
    tenant: Annotated[str | None, typer.Option(help="Only this tenant's actions.")] = None,
    as_json: AsJson = False,
    data: DataOrDatabase = None,
) -> None:
    """Replay the action log under another policy, and show what would change. Nothing is sent."""
    from cli.data import database
    from sayso.base.clock import now
    from sayso.core.policies import load_policy
    from sayso.features.servers import added
    from sayso.features.trust import replay

    start = None if since is None else now() - duration("--since", since)
    policy = load_policy(config)
    with database(data, create=False) as db:
        policy = policy.with_upstreams(db.read_now(added.stored))
        result = replay.simulate(db, policy, tenant and storable(tenant), start)
    if as_json:
        print(result.model_dump_json(indent=2))
        return

    left_out = f" {result.redacted:,} more are redacted, and were left out." if result.redacted else ""
    print(f"Replayed {counted(result.replayed, 'action')}, with the agents' settings as they are today.{left_out}")
    print(f"Reviews: {result.reviews_before:,} then, {result.reviews_after:,} under {visible(str(config))}.\n")
    shifts = [[shift.action_type, shift.before, shift.after, shift.count] for shift in result.changes]
    print_table(["TYPE", "THEN", "NOW", "ACTIONS"], shifts, "No action would go another way.")
    if regrets := result.would_have_run:
        print(f"\n{counted(len(regrets), 'action')} that people found wrong would now have run as proposed:\n")
        rows = [
            [one.id, one.agent, one.action_type, one.confidence, one.verdict, one.note and shorten(one.note, 80)]
            for one in regrets
        ]
        print_table(["ID", "AGENT", "TYPE", "CONFIDENCE", "VERDICT", "NOTE"], rows[-_REGRETS_SHOWN:], "")
        if len(rows) > _REGRETS_SHOWN:
            print(f"These are the latest {_REGRETS_SHOWN}. --json has them all.")
    elif result.changes:
        print("\nNo action that people found wrong would now have run.")
