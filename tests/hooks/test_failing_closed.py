"""Whatever goes wrong, the hook exits 0 with a denial. These need no Sayso."""

import json
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress

import pytest

from cli.hook import install
from cli.hook.hosts import HOSTS
from cli.hook.main import MARGIN, MAX_WAIT
from tests.hooks.hook import Hook, denial
from tests.support.processes import SAYSO


@pytest.fixture
def hook_at(home):
    return lambda url, host="claude-code": Hook(host, home, url, "token")


@pytest.fixture
def nowhere():
    """An address that refuses connections."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


@contextmanager
def server(reply):
    """`reply` is given the connection and an event that is set when the test is over."""
    asked, over = threading.Event(), threading.Event()

    def serve():
        with suppress(OSError), listener.accept()[0] as connection:
            connection.recv(1 << 20)
            asked.set()
            reply(connection, over)
            over.wait()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}", asked
        finally:
            over.set()


def says(status, body="", headers="content-type: application/json"):
    text = f"HTTP/1.1 {status} X\r\n{headers}\r\ncontent-length: {len(body)}\r\n\r\n{body}"
    return lambda connection, _: connection.sendall(text.encode())


def silent(_connection, _over):
    pass


def trickle(connection, over):
    connection.sendall(b"HTTP/1.1 200 OK\r\nslow: ")
    while not over.wait(0.5):
        connection.sendall(b"x")


@pytest.mark.parametrize("host", HOSTS)
def test_with_sayso_down_even_a_read_is_denied(host, hook_at, nowhere):
    hook = hook_at(nowhere, host)
    assert "`sayso up`" in hook.denied(hook.shell("ls"))


@pytest.mark.parametrize(
    ("host", "event"),
    [
        ("claude-code", b""),
        ("codex", b"\xff{"),
        ("gemini", b"[]"),
        ("opencode", b"{}"),
        ("codex", b'{"hook_event_name": "BeforeTool"}'),
        ("gemini", b'{"tool_name": "glob", "tool_input": {}, "cwd": "relative"}'),
        ("claude-code", b'{"tool_name": "Bash", "tool_input": "ls", "cwd": "/"}'),
    ],
)
def test_an_event_that_cannot_be_read_is_denied(host, event, hook_at, nowhere):
    assert "could not read the host's event" in hook_at(nowhere, host).denied(event)


def test_an_error_that_nobody_foresaw_is_a_denial(hook_at, nowhere):
    assert "RecursionError" in hook_at(nowhere).denied(b"[" * 50_000)


@pytest.mark.parametrize("options", [["--wait"], ["--wait", "soon"], ["--wait=-1"], ["--wait", "nan"], ["--fast"]])
def test_a_bad_option_is_denied(options, hook_at, nowhere):
    hook = hook_at(nowhere)
    assert "takes only `--wait SECONDS`" in hook.denied(hook.shell("ls"), options)


def test_bad_settings_are_denied_with_what_to_do(hook_at, nowhere, home):
    hook = hook_at(nowhere)
    assert "sayso connect claude-code" in hook.denied(hook.shell("ls"), SAYSO_TOKEN="")
    assert "not an address" in hook.denied(hook.shell("ls"), SAYSO_URL="localhost:8400")
    (folder := home / ".config" / "sayso" / "hosts").mkdir(parents=True)
    (folder / "claude-code.json").write_text("{")
    assert "claude-code.json is damaged" in hook.denied(hook.shell("ls"), SAYSO_TOKEN="")


def test_while_sayso_is_stopped_nothing_is_sent_to_what_has_its_port(hook_at, home):
    (folder := home / ".config" / "sayso" / "hosts").mkdir(parents=True)
    with server(says(200, '{"passes": true}')) as (url, asked):
        (folder / "claude-code.json").write_text(json.dumps({"token": "token", "url": url, "data": str(home)}))
        (home / "url").write_text(url)  # A Sayso that is killed leaves these two behind.
        (home / "url.lock").touch()
        hook = hook_at("")
        assert "(it is not running)" in hook.denied(hook.shell("rm notes.txt"))
        assert not asked.is_set()


def test_an_unknown_host_gets_the_status_that_every_host_takes_as_a_denial():
    done = subprocess.run([*SAYSO, "hook", "claude"], capture_output=True, text=True, check=False)
    assert (done.returncode, "claude-code" in done.stderr) == (2, True)


@pytest.mark.parametrize("reply", [says(200, "<html>", "content-type: text/html"), says(200, "{}"), says(502, "{}")])
def test_an_answer_that_is_not_saysos_is_denied(reply, hook_at):
    with server(reply) as (url, _):
        hook = hook_at(url)
        hook.denied(hook.shell("ls"))


def test_the_token_goes_through_no_proxy_and_follows_no_redirect(hook_at):
    with (
        server(says(200, '{"passes": true}')) as (other, other_was_asked),
        server(says(307, headers=f"location: {other}/v1/actions/check")) as (url, _),
    ):
        hook = hook_at(url)
        assert "HTTP 307" in hook.denied(hook.shell("ls"), http_proxy=other, HTTP_PROXY=other, ALL_PROXY=other)
        assert not other_was_asked.is_set()


def test_nothing_that_hangs_keeps_the_hook_from_answering(hook_at, nowhere):
    """The three run side by side, as each takes about ten seconds."""
    with server(silent) as (silent_url, _), server(trickle) as (trickling_url, _):
        hook = hook_at(nowhere)
        runs = [hook.start(hook.shell("ls"), SAYSO_URL=url) for url in (silent_url, trickling_url)]
        reasons = [denial(hook.host, hook.answer(run)) for run in [*runs, hook.start(None)]]
    assert "timed out" in reasons[0]
    assert ["ran out of time" in reason for reason in reasons[1:]] == [True, True]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_is_answered_with_a_denial(stop, hook_at):
    with server(silent) as (url, asked):
        hook = hook_at(url, "gemini")
        process = hook.start(hook.shell("touch x"), ["--wait", "60"])
        assert asked.wait(60)
        process.send_signal(stop)
        assert f"stopped by {stop.name}" in denial("gemini", hook.answer(process))


def test_a_fault_at_the_end_of_a_turn_does_not_make_the_model_go_on(hook_at, nowhere):
    assert hook_at(nowhere, "gemini").ask({"hook_event_name": "AfterAgent"}, SAYSO_TOKEN="") == {}


@pytest.mark.parametrize(("host", "own_timeout"), [("claude-code", 600), ("codex", 600), ("gemini", 60)])
def test_the_hook_answers_within_the_hosts_timeout(host, own_timeout):
    assert HOSTS[host].default_wait + MARGIN < own_timeout
    [group], *_ = install.hooks(host, ["sayso", "hook", host]).values()
    assert group["hooks"][0]["timeout"] / (1000 if host == "gemini" else 1) > MAX_WAIT + MARGIN


def test_the_hook_imports_only_the_standard_library():
    program = (
        "import json, sys; before = set(sys.modules); import cli.__main__, cli.hook.main;"
        "print(json.dumps(sorted({name.partition('.')[0] for name in set(sys.modules) - before})))"
    )
    imported = json.loads(subprocess.check_output([sys.executable, "-I", "-c", program]))
    assert set(imported) - sys.stdlib_module_names == {"cli"}
