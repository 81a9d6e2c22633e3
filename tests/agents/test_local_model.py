"""Hosted runs and a server of the user's own: OpenAI's real client against a scripted endpoint."""

import socket
from datetime import timedelta

import pytest

from tests.support.agents import USUAL, hosted, run_until, start, waiting_call
from tests.support.marks import on_one_store
from tests.support.model import MODEL, ScriptedLocalModel, calls
from tests.support.people import body, refusal

pytestmark = on_one_store

EMAIL = {"to": "a@example.com", "subject": "Closing", "body": "It is on Friday."}


@pytest.fixture
def configure(sayso, monkeypatch):
    """Changes a setting of the running stack, which is frozen."""
    return lambda name, value: monkeypatch.setitem(vars(sayso.services.settings), name, value)


@pytest.fixture
def local(configure):
    with ScriptedLocalModel() as scripted:
        configure("model_url", f"{scripted.url}/v1")
        yield scripted


def test_a_run_on_a_local_model_waits_for_its_verdict_and_has_no_providers_price(admin, local, ledger):
    local.script = [calls("send_email", **EMAIL), "The mail went out."]
    run = start(admin, hosted(admin, model="local:gpt-4o"))
    admin.approve(waiting_call(admin, run))
    trace = run_until(admin, run, "completed")
    assert (ledger.effects, trace["output"], trace["cost"]) == ([("send_email", EMAIL)], "The mail went out.", None)
    assert "executed" in local.requests[-1]["messages"][-1]["content"]


def test_beside_a_local_server_no_agent_reaches_another_provider(admin, model, request):
    older = hosted(admin)
    request.getfixturevalue("local")
    assert "SAYSO_MODEL_URL" in run_until(admin, start(admin, older), "failed")["error"]
    assert "SAYSO_MODEL_URL" in refusal(admin.post("/v1/agents", json=USUAL | {"name": "new", "model": MODEL}), 422)
    assert (body(admin.get("/v1/agents/options"))["models"], model.requests) == ([], [])


def test_a_silent_server_is_given_up_on_and_the_setting_is_named(admin, configure, monkeypatch):
    monkeypatch.setattr("sayso.apps.runs.advance._MAX_ATTEMPTS", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        configure("model_url", f"http://127.0.0.1:{silent.getsockname()[1]}/v1")
        configure("agent_timeout", timedelta(seconds=0.2))
        run = run_until(admin, start(admin, hosted(admin, model="local:small")), "failed")
    assert "did not answer in 0.2 seconds (SAYSO_AGENT_TIMEOUT)" in run["error"]
