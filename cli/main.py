"""The `sayso` command. Each command imports what it needs when it runs, so that `--help` stays quick."""

import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, cast

import typer

from cli import audit, inbox, invite, login, simulate, slack, suggestions, tokens, tools, trust
from cli.options import (
    DEFAULT_CONFIG,
    DEFAULT_DATA,
    DEFAULT_PORT,
    Config,
    Data,
    DataOrDatabase,
    Port,
    Token,
    Url,
)
from sayso import __version__
from sayso.base.errors import SaysoError
from sayso.base.tenants import DEFAULT_TENANT

app = typer.Typer(
    help="Sayso stands between AI agents and their MCP tools. Safe calls run at once; the rest wait for a person.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(tokens.app, name="token")
app.add_typer(inbox.app, name="inbox")
app.add_typer(tools.app, name="tools")
app.add_typer(suggestions.app, name="suggestions")
app.add_typer(audit.app, name="audit")
app.add_typer(slack.app, name="slack")

Host = Annotated[str, typer.Option(envvar="SAYSO_HOST", help="The address to listen on.")]


def _print_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command()
def demo(
    once: Annotated[bool, typer.Option("--once", help="Tell the story in the terminal, check it, and exit.")] = False,
    data: Annotated[Path | None, typer.Option(help="Keep the state here. By default it is thrown away.")] = None,
    port: Port = None,
) -> None:
    """Run the whole product on a sample lending desk."""
    from cli.demo import run_demo

    run_demo(data, port, once=once)


@app.command()
def up(config: Config = DEFAULT_CONFIG, data: Data = DEFAULT_DATA, port: Port = None) -> None:
    """Run the API, a worker, Temporal and SQLite on this machine."""
    from cli.stack import run_up

    run_up(config, data, port)


Hosts = Annotated[
    list[str] | None,
    typer.Argument(metavar="[HOST]...", help="claude-code, codex, gemini, opencode, cursor, vscode or claude-desktop."),
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


@app.command()
def connect(
    hosts: Hosts = None,
    yes: Yes = False,
    tracked: Annotated[bool, typer.Option("--tracked", help="Also edit a project's files that are in git.")] = False,
    config: Annotated[
        Path | None,
        typer.Option("--config", "-c", envvar="SAYSO_CONFIG", help="By default that of the last time, or sayso.yaml."),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(envvar="SAYSO_DATA", help="By default that of the last time, or .sayso.")
    ] = None,
) -> None:
    """Put Sayso in front of the tools of the agent hosts on this machine, or of those named."""
    from cli.connect.connecting import run_connect

    run_connect(hosts or [], config, data, yes=yes, tracked=tracked)


@app.command()
def disconnect(hosts: Hosts = None, yes: Yes = False) -> None:
    """Undo `sayso connect`, for every connected host or for those named."""
    from cli.connect.disconnecting import run_disconnect

    run_disconnect(hosts or [], yes=yes)


@app.command()
def init(
    source: Annotated[Path, typer.Option("--from", help="An MCP client's file, with `mcpServers` in it.")],
    config: Annotated[Path, typer.Option("--config", "-c", help="Where to write the policy.")] = DEFAULT_CONFIG,
    force: Annotated[bool, typer.Option("--force", help="Replace the policy if it exists.")] = False,
    group: Annotated[bool, typer.Option("--group", help="Run each agent's writes in the order proposed.")] = False,
    sign_in: Annotated[
        bool | None, typer.Option(help="Sign in to the servers that ask for it. By default, a terminal is asked.")
    ] = None,
    data: DataOrDatabase = None,
) -> None:
    """Write a starter policy in which every write waits for review."""
    from cli.init import run_init

    run_init(source, config, data, force=force, group=group, sign_in=sign_in)


@app.command()
def check(
    config: Config = DEFAULT_CONFIG,
    tests: Annotated[Path | None, typer.Option(help="Run these examples instead. It needs no upstream.")] = None,
    data: DataOrDatabase = None,
) -> None:
    """Check a policy against the live upstreams, or against your own examples."""
    if tests:
        from cli.examples import run_examples

        run_examples(config, tests)
    else:
        from cli.check import run_check

        run_check(config, data)


app.command()(invite.invite)
app.command()(login.login)
app.command()(login.logout)
app.command()(trust.trust)
app.command()(simulate.simulate)


Agent = Annotated[str | None, typer.Option(help="Only this agent.")]
Upstream = Annotated[str | None, typer.Option(help="Only this upstream.")]


@app.command()
def stop(
    agent: Agent = None,
    upstream: Upstream = None,
    tenant: str = DEFAULT_TENANT,
    note: Annotated[str | None, typer.Option(help="Why, for whoever finds it stopped.")] = None,
    data: DataOrDatabase = None,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """Send nothing more for an agent, an upstream or the whole tenant. Approved actions wait."""
    from cli.stops import run_stop

    run_stop(data, config, tenant, {"agent": agent, "upstream": upstream, "note": note})


@app.command()
def resume(
    agent: Agent = None, upstream: Upstream = None, tenant: str = DEFAULT_TENANT, data: DataOrDatabase = None
) -> None:
    """Take back a `sayso stop`."""
    from cli.stops import run_resume

    run_resume(data, tenant, {"agent": agent, "upstream": upstream})


@app.command()
def plan(
    file: Annotated[
        Path, typer.Argument(help="Conversations as JSON lines, or a text, Word, WebVTT or SRT transcript.")
    ],
    openapi: Annotated[Path, typer.Option(help="The OpenAPI document whose operations can be proposed.")],
    today: Annotated[str | None, typer.Option(help="The day of the talk, where the file gives none.")] = None,
    model: Annotated[bool, typer.Option(help="Ask the model, if one is configured.")] = True,
    evidence: Annotated[bool, typer.Option("--evidence", help="Add each call's quotes and reasoning.")] = False,
) -> None:
    """Print the calls that some talk asks for. Nothing is sent or stored."""
    from cli.plan import run_plan

    run_plan(file, openapi, today, model=model, evidence=evidence)


@app.command()
def api(
    config: Config = DEFAULT_CONFIG,
    host: Host = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, envvar="SAYSO_PORT")] = DEFAULT_PORT,
) -> None:
    """Run the API alone, on SAYSO_DATABASE_URL and Temporal's TEMPORAL_* settings."""
    from cli.parts import run_api

    run_api(config, host, port)


@app.command()
def worker(config: Config = DEFAULT_CONFIG) -> None:
    """Run a worker alone, on SAYSO_DATABASE_URL and Temporal's TEMPORAL_* settings."""
    from cli.parts import run_worker_alone

    run_worker_alone(config)


@app.command()
def migrate(data: DataOrDatabase = None) -> None:
    """Create the database's tables, or bring them up to this version."""
    from cli.data import migrate as run_migrate

    run_migrate(data)


@app.command()
def restored(data: DataOrDatabase = None) -> None:
    """Declare that the database was restored from a backup, so that nothing in it is sent a second time."""
    from cli.data import database
    from sayso.app import build
    from sayso.base.settings import load_settings
    from sayso.features.restores.declare import declare_restore
    from sayso.policy.model import Policy

    with database(data, create=False) as db:
        doubts = db.write_now(declare_restore, build(load_settings(), db, Policy()).core.guards)
    print(f"Actions that were queued or executing, and are now unknown: {doubts.unknown:,}.")
    print(f"Actions that wait, and now say that they may have been decided: {doubts.waiting:,}.")


@app.command()
def stdio(
    url: Url = None,
    token: Token = None,
    data: Data = DEFAULT_DATA,
    host: Annotated[str | None, typer.Option(help="Use only what `sayso connect` stored for this host.")] = None,
) -> None:
    """Bridge to /mcp, for MCP hosts that can only start a command."""
    from cli.bridge import run_bridge, run_host_bridge
    from cli.remote import locate

    if host:
        run_host_bridge(host)
    else:
        run_bridge(*locate(url, token, data, role="agent"))


@app.command()
def hook(
    host: Annotated[str, typer.Argument(help="claude-code, codex, gemini or opencode.")],
    wait: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="How long to wait for a verdict. By default 300; gemini 45.")
    ] = None,
) -> None:
    """Gate a host's own tools. The host runs this, with its event on stdin."""
    from cli.hook.main import run_hook

    run_hook([host] if wait is None else [host, f"--wait={wait}"])


def main() -> None:
    if sys.platform == "win32":  # Output to a pipe or file would be in a code page, which lacks most characters.
        for stream in (sys.stdout, sys.stderr):
            cast(TextIOWrapper, stream).reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except SaysoError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
