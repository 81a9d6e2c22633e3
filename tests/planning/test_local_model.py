"""The model planner and a server of the user's own: OpenAI's real client against a scripted endpoint."""

import pytest

from sayso.apps.planning.model import configured_model
from sayso.base.errors import Invalid
from sayso.base.settings import load_settings
from tests.planning.test_model import ASKED, MARIA, plan
from tests.support.model import ScriptedLocalModel


@pytest.fixture
def local(monkeypatch):
    with ScriptedLocalModel() as scripted:
        monkeypatch.setenv("SAYSO_MODEL_URL", scripted.url)
        monkeypatch.setenv("SAYSO_PLANNER_MODEL", "local:small")
        yield scripted


@pytest.fixture
def connect(start, local):
    return lambda **given: start(model=configured_model(load_settings(**given)))


async def test_talk_goes_to_the_server_alone_and_no_providers_key_goes_with_it(connect, local, model, monkeypatch):
    for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, model.url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
    local.script = [plan(MARIA)]
    [call] = await connect().say(ASKED)
    assert (call.planner, local.sent_to, local.requests[0]["model"]) == ("model", "/v1/chat/completions", "small")
    assert ("meant-for-openai" in str(local.headers), model.requests) == (False, [])
    await connect(model_api_key="its-own").say(ASKED)
    assert local.headers["authorization"] == "Bearer its-own"


async def test_a_plan_is_asked_for_without_tools_which_a_chat_template_may_drop(connect, local):
    local.script = [plan(MARIA)]
    await connect().say(ASKED)
    [sent] = local.requests
    assert (sent.get("tools"), sent["response_format"]["type"]) == (None, "json_schema")
    assert "written as text" in str(sent["messages"])


@pytest.mark.parametrize("status", [307, 500])
async def test_when_the_server_fails_or_redirects_the_rules_plan_and_no_provider_does(connect, local, model, status):
    local.statuses.append(status)
    [call] = await (talk := connect()).say("Close ticket 12.")
    assert (call.planner, len(local.requests), model.requests) == ("deterministic", 1, [])
    assert str(status) in talk.step.model_failure


def test_a_providers_key_turns_nothing_on_beside_a_local_server(local, model, monkeypatch):
    monkeypatch.delenv("SAYSO_PLANNER_MODEL")
    assert configured_model(load_settings()) is None


@pytest.mark.parametrize(
    ("variable", "value", "told"),
    [
        ("SAYSO_PLANNER_MODEL", "anthropic:claude-sonnet-5-5", "not allowed here, because SAYSO_MODEL_URL is set"),
        ("SAYSO_PLANNER_MODEL", "small", "Write local:NAME"),
        ("SAYSO_MODEL_URL", "", "needs its server's address in SAYSO_MODEL_URL"),
        ("SAYSO_MODEL_URL", "localhost:8080", "must look like http://127.0.0.1:8080/v1"),
        ("SAYSO_MODEL_URL", "http://me:secret@127.0.0.1", "A key goes in SAYSO_MODEL_API_KEY"),
        ("SAYSO_PLANNER_TIMEOUT", "90", "a number and a unit"),
        ("SAYSO_AGENT_TIMEOUT", "2h", "at most 1h"),
    ],
)
def test_a_mistake_in_the_settings_is_named_at_the_start(local, monkeypatch, variable, value, told):
    monkeypatch.setenv(variable, value)
    with pytest.raises(Invalid, match=told):
        load_settings()


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/ ", "/v1/chat/completions"])
def test_the_address_is_taken_as_people_copy_it(path):
    assert load_settings(model_url=f"http://127.0.0.1:8080{path}").model_url == "http://127.0.0.1:8080/v1"
