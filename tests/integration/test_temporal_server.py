"""The Temporal server of `sayso up` is whole once it has started, or the error says why it is not."""

import asyncio
from pathlib import Path

import httpx2
import pytest

from cli.programs import find_program
from cli.serving import free_port, listen
from cli.temporal_server import TemporalServer
from sayso.base.errors import Unavailable


def test_a_taken_port_is_replaced_by_one_that_the_system_gives_to_nobody():
    first_handed_out = int(Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split()[0])
    wanted = free_port()
    assert free_port(wanted) == wanted
    with listen("127.0.0.1", wanted):
        assert wanted != free_port(wanted) < first_handed_out


def test_a_port_that_is_taken_meanwhile_is_replaced_at_the_first_start_and_named_at_a_later_one(tmp_path):
    server = TemporalServer(find_program("temporal"), tmp_path, ports=(0, ui_port := free_port()))
    try:
        with listen("127.0.0.1", ui_port):
            asyncio.run(server.start())
        known = httpx2.get(f"{server.ui_url}/api/v1/namespaces/default/search-attributes", trust_env=False)
        assert "SaysoState" in known.json()["customAttributes"]
    finally:
        server.stop()

    port = int(server.address.partition(":")[2])
    with listen("127.0.0.1", port), pytest.raises(Unavailable, match=f"did not start.*{port}"):
        asyncio.run(server.start())
