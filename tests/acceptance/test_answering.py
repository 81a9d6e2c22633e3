"""An upstream's question and an agent's `_meta`, in the terminal and through `sayso-client`."""

import csv
import io
import json
import re

import pytest

from cli.questions import read_answer
from sayso.base.errors import Invalid
from sayso.core.repository import load
from sayso_client import Conflict, Problem, Sayso
from tests.support.asking import AskingLedger, form, page
from tests.support.marks import on_one_store
from tests.support.processes import run_sayso

REFUND = {"order": "A", "amount": 50}
META = {"host/call": "c-1"}
DETAILS = form(
    "Which till?\x1b[2J",
    required=["code"],
    code={"type": "string"},
    sure={"type": "boolean"},
    fee={"type": "number", "default": 1.5},
)


@pytest.fixture
def ledger():
    started = AskingLedger().start()
    started.questions["A"] = [DETAILS, page("Confirm it.", "https://bank.example/confirm")]
    yield started
    started.stop()


def test_the_terminal_shows_and_answers_each_question(sayso, agent, reviewer, ledger):
    def inbox(*arguments, status=0):
        done = run_sayso("inbox", *arguments, "--url", sayso.url, "--token", reviewer.token, status=status)
        return done.stdout + done.stderr

    id = agent.propose("REFUND", REFUND, meta=META)["id"]
    shown = inbox("approve", id)
    assert all(part in shown for part in ("Which till?<U+001B>[2J", "code (required)", '"host/call": "c-1"'))
    assert f"sayso inbox show {id}" in inbox("list")

    first = ("answer", id, "--question", re.search(r"--question (\S+)", shown)[1])
    shown = inbox(*first, "--set", "code=007", "--set", "sure=true")
    assert "https://bank.example/confirm" in shown
    assert "no longer open" in inbox(*first, status=1)
    assert "execution executed" in inbox(
        "answer", id, "--question", re.findall(r"--question (\S+)", shown)[0], "--decline"
    )
    content = {"code": "007", "sure": True, "fee": 1.5}
    assert ledger.answers == [{"action": "accept", "content": content}, {"action": "decline"}]


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ({"type": "string"}, "a=1", "a=1"),
        ({"anyOf": [{"type": "string"}, {"type": "null"}]}, "7", "7"),
        ({"oneOf": [{"const": "1", "title": "One"}]}, "1", "1"),
        ({"type": "integer", "enum": [1]}, "1", 1),
        ({"type": "array", "items": {"type": "string", "enum": ["a"]}}, '["a"]', ["a"]),
    ],
)
def test_a_value_typed_in_the_terminal_takes_the_type_of_its_field(field, text, value):
    assert read_answer({"fields": {"properties": {"it": field}}}, [f"it={text}"]) == {"it": value}


@pytest.mark.parametrize(
    ("setting", "fault"), [("fee", "NAME=VALUE"), ("tip=1", "no field"), ("fee=NaN", "JSON"), ("sure=yes", "JSON")]
)
def test_a_mistyped_value_is_refused(setting, fault):
    with pytest.raises(Invalid, match=fault):
        read_answer({"fields": DETAILS["params"]["requestedSchema"]}, [setting])


@on_one_store
def test_the_client_sends_meta_and_answers_the_question_that_it_saw(sayso, agent, reviewer, ledger):
    with Sayso(sayso.url, agent.token) as proposer, Sayso(sayso.url, reviewer.token) as person:
        proposed = proposer.propose("REFUND", REFUND, meta=META)
        with pytest.raises(ValueError, match="no open question"):
            person.answer(proposed)
        first = person.approve(proposed, wait=45)
        assert (first.meta, first.question.kind) == (META, "form")
        assert [item.id for item in person.inbox(status=None, attention=True).items] == [first.id]
        second = person.answer(first, {"code": "007"}, wait=45)
        with pytest.raises(Conflict):
            person.decline(first)
        assert person.decline(second, wait=45).executed
    assert ledger.answers == [{"action": "accept", "content": {"code": "007"}}, {"action": "decline"}]

    for who, sees in ((reviewer, True), (agent, False)):
        history = json.dumps([event["data"] for event in who.events(first.id)])
        assert ("Which till?" in history, '"007"' in history) == (sees, sees)
    [row] = csv.DictReader(io.StringIO(reviewer.get("/v1/actions/export", params={"format": "csv"}).text))
    assert json.loads(row["meta"]) == META


@on_one_store
def test_a_folder_must_be_a_whole_path(sayso, agent, reviewer, ledger):
    sayso.use_policy(upstreams={"ledger": {"url": ledger.url, "relay": ["roots"]}})
    ledger.questions["A"] = [{"method": "roots/list", "params": {}}]
    with Sayso(sayso.url, reviewer.token) as person:
        item = person.approve(agent.propose("REFUND", REFUND)["id"], wait=45)
        for folders in ("/srv\nreports", " "):
            with pytest.raises(Problem, match="whole path"):
                person.answer(item, {"folders": folders})
        assert person.answer(item, {"folders": "/srv/my reports\n"}, wait=45).executed
    assert ledger.answers == [{"roots": [{"uri": "file:///srv/my%20reports"}]}]


def test_the_client_names_its_session(sayso, agent):
    with Sayso(sayso.url, agent.token, session="task 7") as proposer:
        id = proposer.propose("REFUND", REFUND).id
    assert sayso.db.read_now(load, id).session == "task 7"
    with pytest.raises(ValueError, match="printable ASCII"):
        Sayso(sayso.url, agent.token, session="two\nlines")
