import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bench.dialogues.cases import WRITTEN
from cli.main import app
from sayso.base.errors import Invalid
from tests.support.word import as_docx

OFFICE = WRITTEN / "meetings" / "openapi.yaml"


def line(said, **fields):
    return json.dumps({"id": "a", "today": "2026-06-03", "turns": [{"speaker": "user", "text": said}]} | fields)


@pytest.fixture
def plan(tmp_path):
    def run(text, *options, name="talk.jsonl", document=OFFICE):
        (file := tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        arguments = ["plan", str(file), "--openapi", str(document), "--no-model", *options]
        printed = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
        return [json.loads(one) for one in printed.splitlines()]

    return run


def test_each_conversation_gives_a_line_from_its_own_tools(plan):
    lines = [
        line("Close ticket 12.", calls=[{"tool": "cancelOrder"}]),
        line("Close ticket 12.", id=2, tools=[]),
        line("Book Harbor Strings.", id="c", tools=["bookVendor"]),
    ]
    first, second, third = plan("\ufeff" + "\r\n\r\n".join(lines))
    assert 0.5 < first["calls"][0].pop("confidence") <= 1
    assert first == {"id": "a", "calls": [{"tool": "closeTicket", "arguments": {"id": 12}}]}
    assert second == {"id": 2, "calls": []}
    assert third["calls"][0]["missing"] == ["date"]


def test_a_transcript_is_one_conversation(plan):
    captions = "WEBVTT\n\n00:01.000 --> 00:03.000\n<v Ana>Book Harbor Strings\n\n00:03.000 --> 00:04.000\nfor Friday."
    [result] = plan(captions, "--today", "2026-06-03", "--evidence", name="call.vtt")
    [call] = result["calls"]
    assert (result["id"], call["arguments"]) == ("call.vtt", {"name": "Harbor Strings", "date": "2026-06-05"})
    assert call["evidence"][-1]["text"] == "Friday"


def test_files_from_zoom_teams_and_otter_give_the_same_proposals(plan):
    files = {path.name: path.read_bytes() for path in (Path(__file__).parent / "saved").iterdir()}
    files["teams.docx"] = as_docx(files["teams.txt"].decode())
    calls = [plan(source, "--today", "2026-12-29", name=name)[0]["calls"] for name, source in files.items()]
    assert calls == [calls[0]] * 7
    assert {"name": "Tom Becker", "meal": "vegan"} in [call["arguments"] for call in calls[0]]


def test_a_tool_is_named_by_its_operation_id_and_a_read_is_never_proposed(plan, tmp_path):
    paths = {
        "/x": {
            "post": {"operationId": "lights/reset", "summary": "Reset the lights"},
            "get": {"summary": "Count the lights"},
        }
    }
    (document := tmp_path / "api.json").write_text(json.dumps({"openapi": "3.0.3", "paths": paths}))
    [result] = plan(line("Reset the lights. Count the lights."), document=document)
    assert [call["tool"] for call in result["calls"]] == ["lights/reset"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no conversations"),
        (line("Hi") + "\n{oops", "line 2 is not JSON"),
        ("[]", "line 1 is not an object"),
        (line("Hi", today="Friday"), "line 1: today"),
        (line("Hi", turns=[{"speaker": "a"}]), r"turns\.0\.text"),
        (line("Hi", tools=["addGuests"]), "Did you mean 'addGuest'"),
    ],
)
def test_bad_input_is_refused_with_its_place(plan, text, cause):
    with pytest.raises(Invalid, match=cause):
        plan(text)


def test_a_missing_document_is_named(plan, tmp_path):
    with pytest.raises(Invalid, match=r"none\.yaml cannot be read"):
        plan(line("Hi"), document=tmp_path / "none.yaml")
