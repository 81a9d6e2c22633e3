"""An error is not proof that nothing happened, and is no reason to give up a session."""

import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

import pytest
from starlette.responses import PlainTextResponse

from sayso.policy.addresses import Upstream
from sayso.upstreams import server
from sayso.upstreams.pool import connection_to
from sayso.upstreams.replies import Answer, NoAnswer, Refused
from tests.conversations.service import running_service
from tests.production.servers import http_server
from tests.support.ledger import TEXT, Ledger, tool
from tests.support.marks import on_one_store
from tests.support.people import refusal, text_of
from tests.support.processes import Process

REFUND = {"order": "A", "amount": 50}
NOTE = ("add_note", {"text": "hi"})
WAIT = timedelta(seconds=30)


class Moody(Ledger):
    """It logs each message, and answers it with what `mood(method, session)` returns, if that is anything."""

    def __init__(self, **how):
        super().__init__(**how)
        self.mood = lambda method, session: None
        self.seen = []

    def intercept(self, message, scope):
        method, session = message.get("method"), self.headers[-1].get("mcp-session-id")
        self.seen.append((method, session, time.monotonic()))
        return self.mood(method, session) or super().intercept(message, scope)

    def refuse(self, methods, status, times=1, **headers):
        left = [PlainTextResponse("No", status, headers)] * times
        self.mood = lambda method, session: left.pop() if left and method in methods else None

    def sessions(self):
        return {session for method, session, _ in self.seen if method == "tools/call"}

    def gap(self, wanted):
        """The seconds between the last two requests of this method."""
        *_, first, second = (at for method, _, at in self.seen if method == wanted)
        return second - first


@pytest.fixture
def ledger(request):
    started = Moody(sessions=getattr(request, "param", "2025") == "2025").start()
    yield started
    started.stop()


both_protocols = pytest.mark.parametrize("ledger", ["2025", "2026"], indirect=True)


@asynccontextmanager
async def connected(**settings):
    connection = connection_to("shop", Upstream(**settings), Path(), 100_000)
    try:
        await connection.refresh(0)
        assert connection.problem is None
        yield connection
    finally:
        await connection.close()


@on_one_store
@pytest.mark.parametrize("fault", [{"status": 400}, {"status": 404}, {"code": -32000}], ids=str)
def test_an_error_after_the_effect_is_unknown_and_one_approval_makes_one_send(agent, reviewer, ledger, fault):
    ledger.next_call("refund", **fault)
    action = reviewer.approve(agent.propose("REFUND", REFUND)["id"])
    assert (action["executionStatus"], ledger.effects_of("refund")) == ("unknown", [REFUND])
    assert "does not say whether the call took effect" in action["error"]
    assert "is unknown" in refusal(reviewer.do("retry", action["id"]), 409)


@both_protocols
async def test_only_the_listed_failures_are_taken_to_come_before_the_tool(ledger):
    unclear = [{"status": status} for status in (302, 400, 404, 408, 409, 422, 500, 503)]
    unclear += [{"code": code} for code in (-32000, -32602, -32601, -32021, -32042, 0, 23)]
    unclear += [{"code": -32602, "status": 400}, {"code": -32601, "status": 404}, {"code": -32020}]
    before = [{"status": status} for status in (308, 401, 403, 405, 413, 429)]
    async with connected(url=ledger.url) as shop:
        for fault in unclear + before:
            ledger.next_call("add_note", **fault)
            assert type(await shop.call(*NOTE, WAIT)) is (Refused if fault in before else NoAnswer), fault
    assert (len(ledger.effects), len(ledger.sessions())) == (len(unclear + before), 1)


@on_one_store
@pytest.mark.parametrize("ledger", ["2026"], indirect=True)
def test_a_continuation_that_is_turned_away_does_not_show_that_nothing_was_done(agent, ledger):
    ledger.next_call("refund", asks=True)
    ledger.next_call("refund", effect=False, status=429)
    action = agent.propose("REFUND", REFUND, confidence=1)
    assert (action["executionStatus"], len(ledger.effects)) == ("unknown", 1)
    assert "HTTP 429" in action["error"]


async def test_a_429_for_the_reply_to_a_tools_question_is_not_taken_for_the_calls(ledger):
    ledger.refuse([None], 429)
    ledger.next_call("add_note", asks=True)
    async with connected(url=ledger.url) as shop:
        assert isinstance(await shop.call(*NOTE, WAIT), NoAnswer)
    assert (len(ledger.effects), None in [method for method, *_ in ledger.seen]) == (1, True)


@pytest.mark.parametrize(("status", "reply"), [(404, Refused), (400, NoAnswer)])
async def test_of_a_session_that_ends_under_a_call_only_404_says_that_it_did_not_run(ledger, status, reply):
    ended = set()

    def end_the_session(method, session):
        if method == "tools/call" and not ended:
            ended.add(session)
        return PlainTextResponse("No session", status) if session in ended else None

    ledger.mood = end_the_session
    async with connected(url=ledger.url) as shop:
        assert type(await shop.call(*NOTE, WAIT)) is reply
        assert isinstance(await shop.call(*NOTE, WAIT), Answer)


@pytest.mark.parametrize("status", [400, 401, 404, 500])
@pytest.mark.parametrize("how", ["call", "read"])
async def test_a_lost_session_is_replaced_however_the_server_says_so(ledger, status, how):
    async with connected(url=ledger.url) as shop:
        lost = ledger.seen[-1][1]
        ledger.mood = lambda method, session: PlainTextResponse("No session", status) if session == lost else None
        assert isinstance(await getattr(shop, how)(*NOTE, WAIT), Answer)
    assert len(ledger.effects) == 1


@on_one_store
def test_a_call_that_gets_429_is_sent_again_in_its_session_after_retry_after(agent, reviewer, ledger):
    agent.call("echo")
    ledger.refuse(["tools/call"], 429, **{"Retry-After": "2"})
    assert reviewer.approve(agent.propose("REFUND", REFUND)["id"])["executionStatus"] == "executed"
    assert (len(ledger.sessions()), len(ledger.effects)) == (1, 1)
    assert ledger.gap("tools/call") >= 2


@on_one_store
def test_a_pre_check_that_gets_429_is_not_read_again_before_retry_after(sayso, agent, reviewer, ledger):
    sayso.use_policy(UPDATE={"timeout": "1s"})  # too short for the read itself to wait
    id = agent.propose("UPDATE", {"id": "loan", "rate": 5})["id"]
    ledger.refuse(["tools/call"], 429, **{"Retry-After": "2"})
    assert reviewer.approve(id)["executionStatus"] == "executed"
    _, refused, read, _ = (at for method, _, at in ledger.seen if method == "tools/call")
    assert read - refused >= 2


@on_one_store
@pytest.mark.parametrize("ledger", ["2026"], indirect=True)
def test_a_call_that_is_sent_again_keeps_its_parameter_headers(agent, ledger):
    ledger.tools["add_note"] = tool("add_note", {"text": TEXT | {"x-mcp-header": "Text"}})
    ledger.refuse(["tools/call"], 429)
    assert agent.propose("NOTE", {"text": "hi"})["executionStatus"] == "executed"
    assert [one.get("mcp-param-text") for one in ledger.headers if one["mcp-method"] == "tools/call"] == ["hi"] * 2


@pytest.mark.parametrize("ledger", ["2026"], indirect=True)
async def test_a_call_whose_parameter_headers_are_out_of_date_gets_new_ones(ledger):
    async with connected(url=ledger.url) as shop:
        ledger.tools["add_note"] = tool("add_note", {"text": TEXT | {"x-mcp-header": "Text"}})
        ledger.next_call("add_note", effect=False, status=400, code=-32020)
        assert (await shop.call(*NOTE, WAIT)).worth_retrying
        assert isinstance(await shop.call(*NOTE, WAIT), Answer)
    assert ledger.headers[-1]["mcp-param-text"] == "hi"


@on_one_store
def test_a_read_waits_for_retry_after_and_says_so_when_that_is_too_long(agent, ledger):
    ledger.refuse(["tools/call"], 429, **{"Retry-After": "1"})
    assert text_of(agent.call("echo")) == "{}"
    assert (ledger.gap("tools/call") >= 1, len(ledger.sessions())) == (True, 1)
    ledger.refuse(["tools/call"], 429, **{"Retry-After": "3600"})
    assert "3,600 s" in text_of(agent.call("echo"))
    assert len(ledger.calls) == 1


@pytest.mark.parametrize(
    ("methods", "status", "times"),
    [
        (["tools/list"], 500, 9),
        (["tools/list"], 429, 9),
        (["ping"], 400, 9),
        (["tools/list", "ping"], 404, 3),
        (["tools/list", "ping", "initialize"], 503, 99),
    ],
    ids=str,
)
async def test_a_session_outlasts_a_failed_listing_or_ping(ledger, methods, status, times):
    async with connected(url=ledger.url) as shop:
        await shop.call(*NOTE, WAIT)
        ledger.refuse(methods, status, times)
        await shop.refresh(0)
        if methods != ["ping"]:
            ledger.refuse([], status)
        assert isinstance(await shop.call(*NOTE, WAIT), Answer)
    assert len(ledger.sessions()) == 1


async def test_a_session_outlasts_a_slow_listing(ledger, monkeypatch):
    async with connected(url=ledger.url) as shop:
        await shop.call(*NOTE, WAIT)
        with monkeypatch.context() as hurried:
            hurried.setattr(server, "_LIST_SECONDS", 0)
            await shop.refresh(0)
        assert shop.problem == "it did not answer in time"
        await shop.call(*NOTE, WAIT)
    assert len(ledger.sessions()) == 1


async def test_a_listing_is_not_asked_for_again_before_retry_after(ledger):
    async with connected(url=ledger.url) as shop:
        ledger.refuse(["tools/list"], 429, **{"Retry-After": "3600"})
        await shop.refresh(0)
        asked = len(ledger.seen)
        await shop.refresh(0)
        assert (len(ledger.seen), "HTTP 429" in shop.problem) == (asked, True)
        assert shop.unavailable().wait > timedelta(minutes=59)


@pytest.mark.parametrize("method", ["tools/call", "tools/list"])
async def test_a_session_outlasts_its_access_token(ledger, method):
    tokens = iter(range(9))

    def issue(request, content):
        return 200, "application/json", b'{"access_token": "token-%d", "token_type": "Bearer"}' % next(tokens)

    with http_server(issue) as url:
        oauth = {"token_url": url, "client_id": "sayso", "client_secret": "secret"}
        async with connected(url=ledger.url, oauth=oauth) as shop:
            await shop.call(*NOTE, WAIT)
            ledger.refuse([method], 401)
            await shop.refresh(0)
            assert (shop.problem, type(await shop.read("echo", {}, WAIT))) == (None, Answer)
            assert ledger.headers[-1]["authorization"] == "Bearer token-1"
    assert len(ledger.sessions()) == 1


async def test_retry_after_is_read_as_seconds_or_as_a_date(ledger, tmp_path):
    in_an_hour = datetime.now(UTC) + timedelta(hours=1)
    minutes = {"120": 2, format_datetime(in_an_hour, usegmt=True): 60, in_an_hour.ctime(): 60, "9" * 400: 24 * 60}
    minutes |= {"Sun, 06 Nov 1994 08:49:37 GMT": 0, "soon": None, "-1": None, "nan": None}
    with running_service(tmp_path) as service:
        rest = service.upstream(mode="send", headers={})
        async with connected(url=ledger.url) as mcp, connected(**rest) as shop:
            for header, expected in minutes.items():
                ledger.refuse(["tools/call"], 429, **{"Retry-After": header})
                service.answer(429, **{"Retry-After": header})
                for reply in (await mcp.call(*NOTE, WAIT), await shop.call("getFile", {"name": "a"}, WAIT)):
                    wait = reply.retry_after
                    assert (None if wait is None else round(wait / timedelta(minutes=1))) == expected, header


@pytest.mark.parametrize("status", [408, 499])
async def test_a_timeout_in_front_of_a_service_is_not_the_services_answer(tmp_path, status):
    with running_service(tmp_path) as service:
        service.answer(status)
        async with connected(**service.upstream(mode="send", headers={})) as shop:
            assert isinstance(await shop.call("renameFile", {"name": "a", "to": "b"}, WAIT), NoAnswer)


@pytest.fixture
def typescript(node, tmp_path):
    """The command of a server on the TypeScript SDK, and the file that counts its effects."""
    effects = tmp_path / "effects"
    return ["env", f"PATH={node.env['PATH']}", "node", str(node.folder / "databases.js"), str(effects)], effects


@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_what_the_typescript_sdk_answers_after_its_handler_ran_is_no_answer(typescript, tmp_path, transport):
    command, effects = typescript
    with Process([*command, 0], tmp_path / "log") as process:
        port = process.wait_for(r"listening on (\d+)\.")[1]
        address = {"url": f"http://127.0.0.1:{port}"} if transport == "http" else {"command": [*command, "stdio"]}
        async with connected(**address) as shop:
            for then, code in (("time out", "23"), ("return nonsense", "-32602"), ("ask", "-32")):
                reply = await shop.call("clear", {"then": then}, WAIT)
                assert (type(reply), f"error {code}" in reply.why) == (NoAnswer, True), reply
    assert effects.read_text() == "cleared\n" * 3


async def test_a_typescript_server_that_restarted_gets_each_call_once(typescript, tmp_path):
    command, effects = typescript
    with Process([*command, 0], tmp_path / "log") as process:
        port = process.wait_for(r"listening on (\d+)\.")[1]
        shop = connection_to("shop", Upstream(url=f"http://127.0.0.1:{port}"), Path(), 100_000)
        await shop.refresh(0)
    try:
        for send, name in ((shop.call, "clear"), (shop.read, "count")):
            with Process([*command, port], tmp_path / f"{name}.log") as process:
                process.wait_for("listening")
                assert isinstance(await send(name, {}, WAIT), Answer)
    finally:
        await shop.close()
    assert effects.read_text() == "cleared\n"
