"""Limits on what agents and reviewers send, on what upstreams answer, and on files."""

import json
from collections.abc import Callable, Iterator
from unittest.mock import patch
from uuid import uuid4

from bench.limits.trial import MIB, Edge, Rig, refused
from sayso.base.values import Json, JsonObject, size_of
from tests.support.agents import create
from tests.support.ledger import Ledger, tool
from tests.support.people import body, text_of

PAYLOAD = 8 * MIB
_BODY = 2 * PAYLOAD + 64 * 1024
_JSON = {"Content-Type": "application/json"}


def filled(size: int, **given: Json) -> JsonObject:
    """An object of exactly this many bytes as JSON."""
    return given | {"text": "x" * (size - size_of(given | {"text": ""}))}


def nested(depth: int) -> JsonObject:
    return {"text": "", "deep": json.loads("[" * (depth - 1) + "0" + "]" * (depth - 1))}


def requests(rig: Rig) -> Iterator[Edge]:
    agent, admin = rig.agent, rig.admin

    def note(arguments: JsonObject | None = None, **more: Json) -> str | None:
        return refused(agent.try_propose("NOTE", arguments or {"text": uuid4().hex}, **more))

    def over_mcp(name: str, arguments: JsonObject) -> str | None:
        result = agent.call(name, arguments)
        return str(text_of(result)) if result.is_error else None

    def padded(size: int, *, chunked: bool = False) -> str | None:
        content = json.dumps({"actionType": "NOTE", "arguments": {"text": ""}}).encode().ljust(size)
        return refused(agent.post("/v1/actions", content=iter([content]) if chunked else content, headers=_JSON))

    def crowded(times: int) -> str | None:
        rows = ",".join(["{}"] * ((times - 1) * (_BODY // 3 - 100)))
        content = '{"actionType": "NOTE", "arguments": {"text": "", "rows": [' + rows + "]}}"
        return refused(agent.post("/v1/actions", content=content, headers=_JSON))

    def edit(size: int) -> str | None:
        id = agent.propose("EMAIL", email := {"to": uuid4().hex, "subject": "", "body": ""})["id"]
        return refused(admin.decide(id, arguments=email | {"body": "x" * (size - size_of(email))}))

    def batch(count: int) -> str | None:
        items = [{"actionType": "BRIEF", "content": uuid4().hex} for _ in range(count)]
        return refused(agent.post("/v1/actions/batch", json={"items": items}))

    def decisions(count: int) -> str | None:
        items = [{"id": agent.propose("BRIEF", content=uuid4().hex)["id"], "status": "dismissed"} for _ in range(count)]
        return refused(admin.post("/v1/inbox/decisions", json={"items": items}))

    def group(count: int) -> str | None:
        name = uuid4().hex
        steps = [{"actionType": "REFUND", "arguments": {"order": f"{name} {n}", "amount": 1}} for n in range(count)]
        return [refused(agent.post("/v1/actions", json=step | {"groupId": name})) for step in steps][-1]

    def query(path: str, name: str) -> Callable[[int], str | None]:
        return lambda size: refused(admin.get(path, params={name: size}))

    def token(size: int) -> str | None:
        return refused(admin.post("/v1/tokens", json={"name": "n" * size, "role": "reviewer"}))

    def standing(**terms: int) -> str | None:
        name = create(admin, uuid4().hex, autonomyLevel="high")["name"]
        return refused(admin.post("/v1/standing-approvals", json={"agent": name, "actionType": "REFUND"} | terms))

    settled = agent.propose("NOTE", {"text": ""})["id"]
    yield Edge("Nesting", 64, lambda depth: note(nested(depth)), "64 levels")
    yield Edge("Digits of an integer", 300, lambda size: note({"text": "", "n": 10 ** (size - 1)}), "300 digits")
    yield Edge("Reasoning", 20_000, lambda size: note(reasoning="x" * size), "20000 characters")
    yield Edge("Subject", 256, lambda size: note(subjectId="x" * size), "256 characters")
    yield Edge("Idempotency key", 256, lambda size: note(key="x" * size), "256 characters")
    yield Edge("Proposals in a batch", 100, batch, "100 items")
    yield Edge("Decisions in a batch", 100, decisions, "100 items")
    yield Edge("Open steps of a group", 200, group, "200 steps")
    yield Edge("Page", 500, query("/v1/actions", "limit"), "500")
    yield Edge("Page over MCP", 100, lambda size: over_mcp("sayso_list_actions", {"limit": size}), "100")
    yield Edge("Wait", 300, query(f"/v1/actions/{settled}", "wait"), "300")
    yield Edge("Days of overview", 90, query("/v1/overview", "days"), "90")
    yield Edge("Standing approval, seconds", 30 * 86_400, lambda size: standing(seconds=size), "2592000")
    yield Edge("Standing approval, uses", 10_000, lambda size: standing(maxUses=size), "10000")
    yield Edge("Name", 128, token, "128")
    yield Edge("Body", _BODY, padded, f"{_BODY:,} bytes")
    yield Edge("Body, chunked", _BODY, lambda size: padded(size, chunked=True), f"{_BODY:,} bytes")
    most = f"{PAYLOAD:,} bytes"
    yield Edge("Arguments", PAYLOAD, lambda size: note(filled(size)), most)
    yield Edge("Arguments over MCP", PAYLOAD, lambda size: over_mcp("add_note", filled(size)), most)
    yield Edge("Edited arguments", PAYLOAD, edit, most)
    yield Edge("Content", PAYLOAD, lambda size: refused(agent.try_propose("BRIEF", content=filled(size))), most)
    yield Edge("Values", 500_000, lambda count: note({"text": "", "rows": [{}] * (count - 5)}), "500,000 keys")
    yield Edge("Values, filling the body", 1, crowded, "500,000 keys")


def answers(rig: Rig) -> Iterator[Edge]:
    def text(size: int) -> str:
        return "x" * (size - size_of([{"type": "text", "text": ""}]))

    def read(size: int) -> str | None:
        rig.ledger.next_call("echo", text=text(size))
        result = rig.agent.call("echo", {})
        return str(text_of(result)) if result.is_error else None

    def write(size: int) -> str | None:
        rig.ledger.next_call("add_note", text=text(size))
        action = rig.agent.propose("NOTE", {"text": uuid4().hex})
        result = str(rig.agent.until(action["id"], "executed")["result"])
        return None if result == text(size) else result

    def structured(value: JsonObject) -> str | None:
        with patch.object(rig.ledger, "perform", return_value=value):
            action = rig.agent.propose("RECEIPT", {"order": uuid4().hex}, confidence=1)
            result = rig.agent.until(action["id"], "executed")["result"]
        return None if result == value else str(result)

    def rows(count: int) -> str | None:
        return structured({"rows": [{}] * (count - 3)})

    def pages(count: int) -> str | None:
        server = Ledger().start()
        server.tools = {name: tool(name, {}, reads=True) for name in map("t{}".format, range(5 * count))}
        try:
            added = body(rig.admin.post("/v1/upstreams", json={"name": "paged", "url": server.url}))
            while added["health"] == "starting":
                [added] = [one for one in body(rig.admin.get("/v1/upstreams"))["items"] if "paged" in one["name"]]
            rig.admin.delete(f"/v1/upstreams/{added['name']}")
            return str(added["problem"]) if added["problem"] else None
        finally:
            server.stop()

    yield Edge("Result of a read", PAYLOAD, read, f"{PAYLOAD:,} bytes")
    yield Edge("Result of a write", PAYLOAD, write, "The call ran")
    yield Edge("Nesting of a result", 64, lambda depth: structured(nested(depth)), "64 levels")
    yield Edge("Values of a result", 500_000, rows, "500,000 keys")
    yield Edge("Values, filling a result", 1, lambda times: rows(3 + (times - 1) * PAYLOAD // 3), "500,000 keys")
    yield Edge("Pages of tools", 200, pages, "200 pages")


def files(rig: Rig) -> Iterator[Edge]:
    def check(text: str) -> str | None:
        (rig.folder / "tried.yaml").write_text(text)
        return rig.command("check", "--config", "tried.yaml")

    def of_types(size: int) -> str | None:
        lines = "".join(f"  T{number:05}: {{strategy: none}}\n" for number in range(size // 27 - 1))
        return check(f"actions:\n{lines}".ljust(size, "#"))

    def of_values(count: int) -> str | None:
        # 1,000 for the first list and for each use of it, and then one by one. The rest of the file has 6.
        def values(some: int) -> str:
            return ",".join("a" * some)

        uses, rest = divmod(count - 6 - 1000, 1002)
        aliases = "".join(f"  T{number}: {{strategy: none, redact: *all}}\n" for number in range(uses - 1))
        first = f"  FIRST: {{strategy: none, redact: &all [{values(999)}]}}\n"
        return check(f"actions:\n{first}{aliases}  LAST: {{strategy: none, redact: [{values(rest + 1001)}]}}\n")

    def upstream(most: int = 32, attempts: int = 5, days: int = 7, name: int = 5) -> str | None:
        spec = {"tool": "ledger.refund", "expires_after": f"{days}d", "retry": {"maximum_attempts": attempts}}
        upstreams = {"ledger": {"url": rig.ledger.url, "max_concurrency": most}}
        return check(json.dumps({"upstreams": upstreams, "actions": {"N" * name: spec}}))

    def document(size: int) -> str | None:
        def path(number: int) -> JsonObject:
            return {"post": {"operationId": f"do{number}", "description": "x" * 30_000, "responses": {}}}

        paths = {f"/things/{number}": path(number) for number in range(size // 30_100)}
        (rig.folder / "api.json").write_text(json.dumps({"openapi": "3.1.0", "paths": paths}).ljust(size))
        return check(json.dumps({"upstreams": {"api": {"openapi": "api.json", "base_url": rig.ledger.url}}}))

    def verdicts(size: int) -> str | None:
        rows = "".join(f"REFUND,0.{number:03},{number > 100}\n" for number in range(1000))
        text = "actionType,confidence,correct\n" + rows * (size // len(rows) - 1)
        (rig.folder / "verdicts.csv").write_text(text.ljust(size, "\n"))
        return rig.command("trust", "--from", "verdicts.csv")

    yield Edge("Policy file", 1_000_000, of_types, "1,000,000 bytes")
    yield Edge("Values of a policy", 500_000, of_values, "500,000 values")
    yield Edge("Name in a policy", 64, lambda size: upstream(name=size), "64 characters")
    yield Edge("Days of a duration", 3650, lambda size: upstream(days=size), "3650d")
    yield Edge("max_concurrency", 1000, lambda size: upstream(most=size), "1000")
    yield Edge("maximum_attempts", 1000, lambda size: upstream(attempts=size), "1000")
    yield Edge("OpenAPI document", 32 * MIB, document, f"{32 * MIB:,} bytes")
    yield Edge("File of verdicts", 50_000_000, verdicts, "50,000,000 bytes")
