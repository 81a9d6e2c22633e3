"""The policy that `sayso init` writes, in front of the official SQLite server."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from cli.host_files import ToolFilter
from cli.probe import probe
from cli.starter import Server, starter_policy
from sayso.policy.addresses import Upstream
from sayso.policy.parse import parse_policy
from tests.support.environments import environment_of
from tests.support.marks import on_one_store

PINS = Path(__file__).with_name("sqlite_server.txt")


@on_one_store
def test_a_statement_that_the_database_refuses_is_failed(sayso, agent, reviewer, tmp_path):
    program, file = environment_of("sqlite-server", PINS) / "mcp-server-sqlite", tmp_path / "shop.db"
    address = {"command": [str(program), "--db-path", str(file)]}
    found = asyncio.run(probe("db", Upstream(**address), tmp_path))
    policy = starter_policy([Server("db", address, found, ToolFilter())])
    sayso.portal.call(sayso.services.policies.enforce, parse_policy(policy.encode()))

    def run(tool, query):
        item = reviewer.approve(agent.verdict(tool, {"query": query})["actionId"])
        return item["executionStatus"], item["error"]

    assert run("create_table", "CREATE TABLE orders (id INTEGER PRIMARY KEY)") == ("executed", None)
    assert run("write_query", "INSERT INTO orders VALUES (1)") == ("executed", None)
    refused = run("write_query", "INSERT INTO orders VALUES (1), (2)")
    assert refused == ("failed", "Database error: UNIQUE constraint failed: orders.id")
    assert run("create_table", "DROP TABLE orders") == ("failed", "Error: Only CREATE TABLE statements are allowed")
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT id FROM orders").fetchall() == [(1,)]
