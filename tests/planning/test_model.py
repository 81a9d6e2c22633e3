"""The real Anthropic client against a scripted endpoint. No test here says how well a real model plans."""

import json
import socket
from datetime import timedelta

import pytest

from sayso.apps.planning.model import configured_model
from sayso.apps.planning.talk import Memory
from sayso.base.errors import Invalid
from sayso.base.settings import load_settings

ASKED = "We can't leave out Maria Lopez, can we?"


def claim(quotes, **changes):
    evidence = [{"turn": turn, "words": words, "argument": argument} for turn, words, argument in quotes]
    usual = {"tool": "addGuest", "confidence": 0.8, "reasoning": "Ana wants her there.", "evidence": evidence}
    return usual | changes


def plan(*changes):
    return json.dumps({"changes": [one | {"arguments": json.dumps(one.get("arguments", {}))} for one in changes]})


MARIA = claim([(0, "can't leave out", None), (0, "maria  lopez", "name")], arguments={"name": "Maria Lopez"})


@pytest.fixture
async def talk(start, model, monkeypatch):
    monkeypatch.delenv("SAYSO_PLANNER_MODEL", raising=False)
    async with configured_model(load_settings()) as connected:
        yield start(model=connected)


async def test_a_plan_becomes_a_proposal_with_positions(talk, model):
    model.script = [plan(MARIA)]
    [call] = await talk.say(ASKED)
    assert (call.planner, call.arguments, call.confidence) == ("model", {"name": "Maria Lopez"}, 0.8)
    assert [(one.start, one.text) for one in call.evidence] == [(3, "can't leave out"), (19, "Maria Lopez")]
    [request] = model.requests
    assert request["model"].startswith("claude-")
    asked = json.loads(request["messages"][0]["content"][0]["text"])
    assert (asked["today"], asked["turns"][-1]["text"]) == ("Wednesday 2026-06-03", ASKED)
    assert "addGuest" in [tool["name"] for tool in asked["tools"]]


async def test_the_model_repeats_revises_and_withdraws_under_one_key(talk, model):
    model.script = [plan(MARIA)]
    [first] = await talk.say(ASKED)
    assert await talk.say("As I said.") == []
    model.script = [plan(claim([(2, "No meat", "meal")], key=first.key, arguments=first.arguments | {"meal": "vegan"}))]
    [revised] = await talk.say("No meat or dairy for her.")
    assert (revised.key, revised.arguments) == (first.key, {"name": "Maria Lopez", "meal": "vegan"})
    model.script = [plan(claim([(3, "She's away", None)], key=first.key, withdrawn=True))]
    [gone] = await talk.say("She's away then.")
    assert (gone.key, gone.withdrawn, gone.evidence[-1].text) == (first.key, True, "She's away")


async def test_a_made_up_key_is_ignored_only_where_it_can_mean_no_call(talk, model):
    model.script = [plan(MARIA | {"key": "add Maria"})]
    [first] = await talk.say(ASKED)
    assert (first.key, first.planner) == ("call-1", "model")
    await talk.say("Good.")
    assert "has the key" in talk.step.model_failure


async def test_a_value_that_nobody_gave_is_left_out(talk, model):
    invented = {"name": "Maria Lopez", "meal": "beef", "email": "maria.lopez@example.com"}
    model.script = [plan(claim([(0, "leave out", None), (0, "Maria Lopez", "email")], arguments=invented))]
    [draft] = await talk.say(ASKED)
    assert (draft.arguments, draft.missing) == ({}, ("name",))


async def test_a_memory_is_named_when_it_gives_a_value(talk, model):
    recalled = {"memory": "m1", "words": "ml@example.com", "argument": "email"}
    arguments = {"name": "Maria Lopez", "email": "ml@example.com"}
    model.script = [plan(MARIA | {"arguments": arguments, "evidence": [*MARIA["evidence"], recalled]})]
    [call] = await talk.say(ASKED, memories=[Memory(id="m1", text="Maria: ml@example.com"), Memory(id="m2", text="Hi")])
    assert (call.arguments, call.memories) == (arguments, ("m1",))


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ({"tool": "dropDatabase"}, "no tool"),
        ({"key": "call-9", "withdrawn": True}, "has the key"),
        ({"arguments": {"name": 7}}, "7 is not of type"),
        ({"arguments": {"name": "Maria\0"}}, "U+0000"),
        ({"arguments": []}, "JSON object"),
        ({"confidence": 7}, "less than or equal to 1"),
        ({"evidence": [{"turn": 0, "words": "invite her"}]}, "does not have the words"),
    ],
)
async def test_a_faulty_plan_goes_back_once_with_the_reason(talk, model, fault, told):
    model.script = [plan(MARIA | fault), plan(MARIA)]
    [call] = await talk.say(ASKED)
    assert call.planner == "model"
    assert told in json.dumps(model.requests[-1]["messages"][-1])


async def test_a_plan_that_never_fits_is_reported_in_one_plain_sentence(talk, model):
    model.script = [plan(MARIA | {"confidence": 7})]
    await talk.say(ASKED)
    assert talk.step.model_failure == "The model gave no usable plan: Input should be less than or equal to 1."


async def test_the_rules_carry_on_from_the_model_when_it_fails(talk, model):
    model.script = [plan(MARIA)]
    [first] = await talk.say(ASKED)
    model.statuses.append(529)
    [call] = await talk.say("Her email is maria@example.com.")
    assert (call.key, call.planner) == (first.key, "deterministic")
    assert call.arguments == {"name": "Maria Lopez", "email": "maria@example.com"}
    assert "529" in talk.step.model_failure
    await talk.say("Thanks.")
    assert len(model.requests) == 2, "a provider that failed is left alone for a while"


async def test_a_model_that_will_not_plan_is_asked_again_next_turn(talk, model):
    model.script = ["I would rather chat."]
    [call] = await talk.say("Close ticket 12.")
    assert (call.planner, len(model.requests)) == ("deterministic", 2)
    model.script = [plan()]
    await talk.say("Thanks.")
    assert talk.step.model_failure is None


async def test_a_silent_provider_is_not_waited_for(start, model, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        async with configured_model(load_settings()) as connected:
            talk = start(model=connected, timeout=timedelta(seconds=0.3))
            [call] = await talk.say("Close ticket 12.")
    assert call.planner == "deterministic"
    assert "no answer in 0.3 seconds" in talk.step.model_failure


def test_the_model_comes_from_the_environment(monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "SAYSO_PLANNER_MODEL"):
        monkeypatch.delenv(name, raising=False)
    assert configured_model(load_settings()) is None
    monkeypatch.setenv("ANTHROPIC_API_KEY", "test")
    monkeypatch.setenv("SAYSO_PLANNER_MODEL", "none")
    assert configured_model(load_settings()) is None
    monkeypatch.setenv("SAYSO_PLANNER_MODEL", "antropic:claude")
    with pytest.raises(Invalid, match="SAYSO_PLANNER_MODEL: The model antropic"):
        configured_model(load_settings())
