"""Probing upstreams from a command."""

import logging
from pathlib import Path

from cli.logs import configure_logs
from sayso.base.settings import load_settings
from sayso.policy.addresses import Upstream
from sayso.upstreams.probe import Probe
from sayso.upstreams.probe import probe as probe_within

__all__ = ["Probe", "probe", "quiet_logs"]


def quiet_logs() -> None:
    """A command that probes reports each failure itself, so the log would only say it twice."""
    configure_logs(settings := load_settings())
    if settings.log_level != "debug":
        logging.disable()


async def probe(name: str, upstream: Upstream, folder: Path) -> Probe:
    return await probe_within(name, upstream, folder, load_settings().max_payload_bytes)
