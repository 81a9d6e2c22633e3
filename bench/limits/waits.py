"""Limits on time, each against something that never answers. They are tried together."""

import json
import sys
from collections.abc import Iterator

from bench.limits.trial import SECONDS_CAP, Rig, Wait
from tests.support.ledger import Ledger
from tests.support.people import text_of

NOTIFIED = "notified"
"""The tenant whose content is announced by webhook."""


def waits(rig: Rig, narrow: Ledger) -> Iterator[Wait]:
    """`narrow` is an upstream with a `max_concurrency` of 1."""
    agent = rig.agent

    def write() -> str:
        rig.ledger.next_call("refund", hold="before")
        return str(agent.propose("REFUND", {"order": "A", "amount": 1}, confidence=1)["executionStatus"])

    def request() -> str:
        rig.ledger.next_call("issue_receipt", hold="before")
        return str(agent.verdict("issue_receipt", {"order": "A", "confidence": 1})["status"])

    def verdict() -> str:
        id = agent.verdict("wipe", {})["actionId"]
        return str(agent.verdict("sayso_get_action", {"actionId": id, "wait": 51})["status"])

    held = narrow.next_call("echo", hold="before")

    def slot() -> str:
        held.wait_until_reached()
        return str(text_of(agent.call("narrow_echo", {})))

    def start() -> str:
        silent = {"command": [sys.executable, "-c", "import sys; sys.stdin.read()"]}
        (rig.folder / "silent.yaml").write_text(json.dumps({"upstreams": {"silent": silent}}))
        return rig.command("check", "--config", "silent.yaml") or ""

    def webhook() -> str:
        rig.tenant.agent(tenant=NOTIFIED).propose("BRIEF", content="Hello.")
        rig.receiver.settimeout(SECONDS_CAP)
        with rig.receiver.accept()[0] as connection, connection.makefile("rb") as stream:
            connection.settimeout(SECONDS_CAP)
            return str(stream.read().decode())  # which ends when Sayso hangs up

    yield Wait("A webhook's answer", 20, webhook, "action.delivered")
    yield Wait("A write's answer", 30, write, "unknown")
    yield Wait("A read's answer", 60, lambda: text_of(agent.call("narrow_echo", {})), "in time")
    yield Wait("A read's turn", 30, slot, "busy")
    yield Wait("The reply to an agent", 50, request, "executing")
    yield Wait("sayso_get_action", 50, verdict, "pending_approval")
    yield Wait("An upstream's start", 60, start, "in time")
