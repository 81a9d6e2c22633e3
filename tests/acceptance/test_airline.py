"""The airline replay, on a recording of a few calls."""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from bench.airline import report_changes, report_labels
from bench.airline_records import Records, spelling
from bench.airline_replay import WAITING, ByLabel, UnderChanges
from bench.airline_upstream import Recording
from tests.support.launcher import environment

LOOK, ADD_BAGS = "get_reservation_details", "update_reservation_baggages"
TOOLS = [
    {"name": name, "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": name == LOOK}}
    for name in (LOOK, ADD_BAGS)
]
TRIP = {"reservation_id": "AB12CD"}
BAGS = TRIP | {"total_baggages": 1, "payment_id": "card_1001"}


def trip(bags, **more):
    return json.dumps(TRIP | more | {"cabin": "economy", "total_baggages": bags, "paid_with": "card_1001"})


def look(result, **more):
    return {"callId": "reused", "tool": LOOK, "arguments": TRIP | more, "result": result}


def add_bags(result, right, **more):
    return {"callId": "reused", "tool": ADD_BAGS, "arguments": BAGS | more, "result": result, "matchesLabel": right}


def write_recording(folder):
    other = {"reservation_id": "EF34GH"}
    looked, refused = look(trip(0, **other), **other), add_bags("Error: no", False, **other)
    runs = [
        [looked, refused, looked, add_bags("Error: no", False, **other, payment_id="card_2002")],
        [look(trip(0)), add_bags(trip(1), True), add_bags(trip(2), True), look("")],
    ]
    (folder / "tools.json").write_text(json.dumps(TOOLS))
    (folder / "runs.jsonl").write_text("\n".join(json.dumps({"id": "run", "calls": calls}) for calls in runs))
    return folder


def reads_of(recording):
    return [(call.tool, call.arguments) for call in recording.calls if call.tool == LOOK]


def test_only_labelled_or_unchanged_writes_arrive_though_calls_share_one_id_and_their_arguments(tmp_path):
    command = [sys.executable, "-m", "bench.airline", write_recording(tmp_path)]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], env=environment(), text=True)

    def counts(label):
        return re.findall(rf"{label} +(\d+) +(\d+)", printed)

    assert counts("reads answered unchanged") == [("4", "4")] * 3
    assert counts("writes that arrived") == [("2", "2")] * 3
    assert counts("before the proposal") == counts("while it waited") == [("1", "1")] * 2
    assert counts("writes held for review") == [("4", "4")]
    assert (counts("of all writes"), counts("with an unread value")) == ([("2", "4")], [("1", "1")])


def test_a_write_that_is_missing_or_altered_is_a_mismatch_and_a_read_made_again_is_not(tmp_path):
    recording = Recording(write_recording(tmp_path))
    altered = BAGS | {"total_baggages": True}
    ledger = [*reads_of(recording), (LOOK, TRIP), (LOOK, {}), (ADD_BAGS, BAGS), (ADD_BAGS, altered)]
    assert report_labels(ByLabel(recording, None, should_arrive=recording.writes[2:], ledger=ledger)) == [
        f"never arrived: {spelling(ADD_BAGS, BAGS)}",
        f"should not have arrived: {spelling(LOOK, {})}",
        f"should not have arrived: {spelling(ADD_BAGS, altered)}",
    ]


@pytest.mark.parametrize(("stopped", "passes"), [(19, True), (18, False)])
def test_the_replay_fails_if_it_stops_under_95_in_100_writes_on_a_changed_record(tmp_path, stopped, passes):
    counts = {"writes": Counter({WAITING: 20}), "stopped": Counter({WAITING: stopped})}
    recording = Recording(write_recording(tmp_path))
    done = UnderChanges(recording, None, ledger=reads_of(recording), **counts)
    assert (report_changes(done) == []) is passes


def test_a_booking_is_stored_and_charged_to_its_user():
    records, read_user = Records(), spelling("get_user_details", {"user_id": "mia"})
    records.answers[read_user] = json.dumps({"reservations": [], "payment_methods": {"gift": {"amount": 90}}})
    booked = json.dumps(TRIP | {"user_id": "mia", "payment_history": [{"payment_id": "gift", "amount": 60}]})
    records.apply({"user_id": "mia"}, booked)
    records.apply(TRIP, booked)
    assert records.answers == {
        spelling(LOOK, TRIP): booked,
        read_user: json.dumps({"reservations": ["AB12CD"], "payment_methods": {"gift": {"amount": 30}}}),
    }
