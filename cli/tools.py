"""`sayso tools`: the reads that are new or have changed, and accepting them."""

from typing import Annotated

import typer

from cli.options import DEFAULT_CONFIG, AsJson, Config, DataOrDatabase
from sayso.base.tenants import DEFAULT_TENANT

app = typer.Typer(
    help="See and accept tools that are new or have changed.", no_args_is_help=True, rich_markup_mode=None
)

Name = Annotated[str | None, typer.Argument(metavar="[UPSTREAM[.TOOL]]", help="By default, all.")]
AllTenants = Annotated[bool, typer.Option("--all-tenants", help="For every tenant, in place of --tenant.")]


@app.command("list")
def list_(
    name: Name = None,
    tenant: str = DEFAULT_TENANT,
    all_tenants: AllTenants = False,
    data: DataOrDatabase = None,
    config: Config = DEFAULT_CONFIG,
    as_json: AsJson = False,
) -> None:
    """Show how each tool that awaits an admin differs from the one that Sayso knew."""
    from cli.tool_changes import run_list

    run_list(data, config, name, None if all_tenants else tenant, as_json=as_json)


@app.command()
def accept(
    name: Name = None,
    digest: Annotated[str | None, typer.Option(help="From `sayso tools list`. With it, nothing is asked.")] = None,
    tenant: str = DEFAULT_TENANT,
    all_tenants: AllTenants = False,
    data: DataOrDatabase = None,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """Show the differences, ask, and let exactly those versions count as reads."""
    from cli.tool_changes import run_accept

    run_accept(data, config, name, None if all_tenants else tenant, digest)
