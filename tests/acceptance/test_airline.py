"""The airline replay, on a recording of a few calls."""

import json
import re
import subprocess
import sys
from pathlib import Path

from bench.airline import Replay, report
from bench.airline_upstream import Airline, Recording
from tests.support.launcher import environment

TOOLS = [
    {"name": name, "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": name == "look"}}
    for name in ("look", "book")
]


def call(tool, result, **more):
    return {"callId": "reused", "tool": tool, "arguments": {"seat": 1}, "result": result, **more}


def write_recording(folder):
    runs = [
        [call("look", "free"), call("book", "Error: no", matchesLabel=False), call("look", "")],
        [call("book", "booked", matchesLabel=True), call("book", "again", matchesLabel=True), call("look", "taken")],
    ]
    (folder / "tools.json").write_text(json.dumps(TOOLS))
    (folder / "runs.jsonl").write_text("\n".join(json.dumps({"id": "run", "calls": calls}) for calls in runs))
    return folder


def test_only_the_labelled_writes_arrive_though_every_call_has_one_id_and_the_same_arguments(tmp_path):
    command = [sys.executable, "-m", "bench.airline", write_recording(tmp_path)]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], env=environment(), text=True)
    assert re.search(r"reads answered unchanged +3 +3", printed)
    assert re.search(r"writes held for review +3 +3", printed)
    assert re.search(r"writes that arrived +2 +2", printed)


def test_a_write_that_is_missing_or_altered_is_a_mismatch(tmp_path):
    recording = Recording(write_recording(tmp_path))
    airline = Airline(recording)
    airline.ledger = [*[("look", {"seat": 1})] * 3, ("book", {"seat": 1}), ("book", {"seat": True})]
    assert report(recording, Replay(airline, None, None)) == [
        'never arrived: ["book", {"seat": 1}]',
        'should not have arrived: ["book", {"seat": true}]',
    ]
