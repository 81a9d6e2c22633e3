"""`sayso slack`: setting up the Slack app."""

import json
from typing import Annotated

import typer

app = typer.Typer(help="Set up deciding in Slack.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def manifest(
    url: Annotated[str | None, typer.Option(help="Sayso's public address. Without it, Socket Mode is used.")] = None,
) -> None:
    """Print the manifest from which Slack creates the app."""
    from sayso.features.slack.manifest import manifest as manifest_for

    print(json.dumps(manifest_for(url), indent=2))
