"""Slack with the real commands, API, workers and Temporal."""

import json
import subprocess
import sys
from contextlib import ExitStack, closing
from datetime import timedelta
from uuid import uuid4

import httpx2
import pytest
from anyio.from_thread import start_blocking_portal

from sayso.db.database import Database
from sayso.features.slack.manifest import EVENTS_PATH
from tests.slack.desk import HTTP, OPEN_DESK, SOCKET, secret_in
from tests.slack.stand_in import (
    APP_TOKEN,
    BOT_TOKEN,
    DESK,
    ENVIRONMENT,
    NOT_JOINED,
    SECRET,
    StandIn,
    buttons,
    signed,
    words,
)
from tests.support.launcher import environment as clean_environment
from tests.support.ledger import Ledger
from tests.support.manual import blocks
from tests.support.people import body, refusal, text_of
from tests.support.processes import run_sayso, sayso_up
from tests.support.stack import Tenant, running_stack
from tests.support.waiting import eventually

REFUND = {"order": "A-1", "amount": 40}


@pytest.fixture
def slack():
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(StandIn().running()) as stand_in:
        stand_in.portal = portal
        yield stand_in


@pytest.fixture
def ledger():
    yield (started := Ledger().start())
    started.stop()


def policy(ledger, **more):
    actions = {"REFUND": {"tool": "ledger.refund", "tier": 3} | more}
    return f"upstreams: {json.dumps({'ledger': {'url': ledger.url}})}\nactions: {json.dumps(actions)}\n"


def link(slack, send, user, reviewer):
    secret = secret_in(send(slack.typing(user)))
    command = body(reviewer.post("/v1/slack/codes", json={"request": secret}))["command"]
    assert "now count as" in words(send(slack.typing(user, command.removeprefix("/sayso "))))


def message_with(slack, text):
    return eventually(lambda: next((one for one in slack.messages if text in words(one)), None))


def test_the_manuals_set_up_decides_over_a_socket_under_sayso_up(slack, ledger, tmp_path):
    def send(payload):
        return slack.portal.call(slack.over_socket, payload)

    config = tmp_path / "sayso.yaml"
    _, example = blocks("reference/notifications.md", "yaml")
    config.write_text(policy(ledger) + example.replace("C0123456789", DESK))
    env = ENVIRONMENT | {"SAYSO_SLACK_API_URL": slack.url, "SAYSO_LOG_LEVEL": "debug"}
    assert "0 errors, 0 warnings." in run_sayso("check", cwd=tmp_path, env=env).stdout
    assert not slack.messages

    with (
        sayso_up(config, tmp_path / "data", tmp_path / "log", forked=True, env=env) as up,
        closing(Database(f"sqlite:///{tmp_path}/data/sayso.db")) as db,
        (tenant := Tenant(db, up.url, "default")).cleanup,
    ):
        agent, ada = tenant.agent(), tenant.reviewer("ada")
        up.wait_for("connected to Slack")
        eventually(lambda: slack.sockets)
        link(slack, send, "UADA", ada)
        action = agent.propose("REFUND", REFUND)
        message = message_with(slack, "amount: 40")
        assert buttons(message)["Open"]["url"] == f"{up.url}/inbox/{action['id']}"
        send(slack.pressing("UADA", message, "Approve"))
        message_with(slack, "Approved by ada. Executed.")
        assert ledger.effects == [("refund", REFUND)]

        ledger.records["c1"] = {"name": "Left here", "bot": BOT_TOKEN, "app": APP_TOKEN}
        assert "Left here" in (read := text_of(agent.call("get_record", {"id": "c1"})))
        assert not any(token in up.output + ada.get("/v1/policy").text + read for token in (BOT_TOKEN, APP_TOKEN))


def test_two_servers_on_postgresql_share_one_message_and_count_each_signed_press_once(
    slack, ledger, postgres, temporal, tmp_path, monkeypatch
):
    def send(payload, server=0, secret=SECRET, status=200):
        content, headers = signed(payload, secret)
        answer = httpx2.post(urls[server] + EVENTS_PATH, content=content, headers=headers, **plain)
        assert answer.status_code == status
        return answer.content and answer.json()

    monkeypatch.setattr("sayso.features.slack.delivery.GAP", timedelta(milliseconds=10))
    monkeypatch.setattr("sayso.features.slack.listening.ANSWER_SECONDS", 60)
    text = policy(ledger, approvals=2) + f"slack: {json.dumps(HTTP | {'channels': OPEN_DESK, 'direct': True})}"
    url, settings = postgres.new_database(), {"slack_api_url": slack.url, "task_queue": uuid4().hex}
    plain = {"verify": False, "trust_env": False, "timeout": 90}
    with ExitStack() as cleanup:
        stacks = [cleanup.enter_context(running_stack(url, temporal, tmp_path, text, **settings)) for _ in range(2)]
        urls = [address for _, _, address in stacks]
        cleanup.enter_context((tenant := Tenant(stacks[0][1].db, urls[0], "default")).cleanup)
        agent, ada, bob = tenant.agent(), tenant.reviewer("ada"), tenant.reviewer("bob")
        link(slack, send, "UADA", ada)
        link(slack, lambda payload: send(payload, 1), "UBOB", bob)
        slack.fail("chat.update", (429, 0))
        action = agent.propose("REFUND", REFUND)
        press = slack.pressing("UADA", message := message_with(slack, "amount: 40"), "Approve")
        send(press, secret="another", status=401)
        for server in (0, 1):
            send(press, server)
        send(slack.pressing("UBOB", message, "Approve"), 1)
        message_with(slack, "Approved by ada and bob. Executed.")

        said = [(one["type"], one["actor"]) for one in ada.events(action["id"]) if one["data"].get("via") == "slack"]
        assert said == [("voted", "ada"), ("approved", "bob")]
        assert (slack.messages, ledger.effects) == ([message], [("refund", REFUND)])
        refusal(agent.get("/v1/slack/links"), 403)
        refusal(bob.delete("/v1/slack/links/UADA"), 403)
        assert ada.delete("/v1/slack/links/UADA").status_code == 204
        assert [one["name"] for one in body(bob.get("/v1/slack/links"))["items"]] == ["bob"]


def test_check_names_each_wrong_token_and_channel(slack, tmp_path, monkeypatch):
    def check(channels=OPEN_DESK, **variables):
        (tmp_path / "sayso.yaml").write_text(json.dumps({"slack": SOCKET | {"channels": channels}}))
        env = {"SAYSO_SLACK_API_URL": slack.url, "SLACK_BOT_TOKEN": BOT_TOKEN} | variables
        done = run_sayso("check", cwd=tmp_path, env=env, status=1)
        assert not any(value in done.stdout + done.stderr for value in (BOT_TOKEN, *variables.values()))
        return done.stdout

    monkeypatch.delenv("SLACK_APP_TOKEN")
    assert "slack.app_token: the environment variable SLACK_APP_TOKEN is not set" in check()
    assert "slack.app_token: this must be an app-level token" in check(SLACK_APP_TOKEN=BOT_TOKEN)
    assert "bot_token: Slack answered invalid_auth" in check(SLACK_APP_TOKEN="xapp-old", SLACK_BOT_TOKEN="xoxb-old")
    said = check({"a": {"id": "#desk"}, "b": {"id": "C0TYPO"}, "c": {"id": NOT_JOINED}}, SLACK_APP_TOKEN="xapp-old")
    for line in ("app_token: Slack answered", "a.id: give the", "b.id: Slack answered", "c.id: the app is not in"):
        assert line in said


def test_the_manifest_is_for_a_socket_or_for_a_public_address(tmp_path):
    def manifest(*options):
        return json.loads(run_sayso("slack", "manifest", *options, cwd=tmp_path).stdout)

    assert manifest()["settings"]["socket_mode_enabled"]
    public = manifest("--url", "https://example.com/sayso/")
    addresses = {public["settings"]["interactivity"]["request_url"], public["features"]["slash_commands"][0]["url"]}
    assert addresses == {"https://example.com/sayso/v1/slack/events"}
    assert not public["settings"]["socket_mode_enabled"]
    assert "https://" in run_sayso("slack", "manifest", "--url", "example.com", cwd=tmp_path, status=1).stderr


def test_slacks_libraries_are_not_loaded_for_those_who_do_not_use_it():
    code = "import sys, api.app, cli.check; print([name for name in sys.modules if name.startswith('slack')])"
    assert subprocess.check_output([sys.executable, "-c", code], env=clean_environment(), text=True) == "[]\n"
