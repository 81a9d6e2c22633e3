"""Asking an upstream once what it is and which tools it has."""

import logging
from dataclasses import dataclass, field
from pathlib import Path

from mcp import types
from pydantic import ValidationError

from sayso.errors import Invalid
from sayso.logs import configure_logs
from sayso.policy.addresses import Upstream
from sayso.policy.fit import ToolFacts
from sayso.settings import load_settings
from sayso.upstreams.pool import connection_to
from sayso.upstreams.secrets import resolve
from sayso.upstreams.shapes import facts_about


@dataclass(frozen=True)
class Probe:
    problem: str | None = None
    server_name: str | None = None
    tools: dict[str, types.Tool] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)

    @property
    def facts(self) -> dict[str, ToolFacts]:
        return facts_about(self.tools)


def quiet_logs() -> None:
    """A command that probes reports each failure itself, so the log would only say it twice."""
    configure_logs(settings := load_settings())
    if settings.log_level != "debug":
        logging.disable()


async def probe(name: str, upstream: Upstream, folder: Path) -> Probe:
    """`folder` is the policy file's."""
    max_bytes = load_settings().max_payload_bytes
    try:
        connection = connection_to(name, resolve(upstream, name), folder, max_bytes)
    except Invalid as error:
        return Probe(str(error).rstrip("."))
    except ValidationError:
        return Probe("its address is empty or not valid once the environment is filled in")
    try:
        await connection.refresh(0)
    finally:
        await connection.close()
    return Probe(connection.problem, connection.server_name, connection.tools or {}, connection.left_out)
