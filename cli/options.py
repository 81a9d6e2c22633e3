"""Options that several commands share."""

from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from sayso.base.errors import Invalid

DEFAULT_CONFIG = Path("sayso.yaml")
DEFAULT_DATA = Path(".sayso")
DEFAULT_PORT = 8400

Config = Annotated[Path, typer.Option("--config", "-c", envvar="SAYSO_CONFIG", help="The policy file.")]
Data = Annotated[Path, typer.Option("--data", envvar="SAYSO_DATA", help="The folder that holds the state.")]
DataOrDatabase = Annotated[
    Path | None,
    typer.Option("--data", envvar="SAYSO_DATA", help="The folder of `sayso up`. Else SAYSO_DATABASE_URL, else .sayso."),
]
Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help=f"The API's port. By default {DEFAULT_PORT}, or a free one.")
]
Url = Annotated[str | None, typer.Option(envvar="SAYSO_URL", help="Sayso's address. By default, that of `sayso up`.")]
Token = Annotated[str | None, typer.Option(envvar="SAYSO_TOKEN", help="From `sayso token create`.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def duration(option: str, text: str) -> timedelta:
    from sayso.base.durations import parse_duration

    try:
        return parse_duration(text)
    except ValueError as error:
        raise Invalid(f"{option}: {error}.") from None
