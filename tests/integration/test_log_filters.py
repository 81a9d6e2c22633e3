"""Finding things in the action log as a person would name them."""

import csv
import io
from datetime import UTC, datetime

import pytest

from sayso.base.spelling import as_title
from tests.support.marks import on_one_store
from tests.support.people import body, refusal


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("cancelOrder", "Cancel order"),
        ("CancelOrder", "Cancel order"),
        ("CANCEL_ORDER", "Cancel order"),
        ("orders.cancel-v2", "Orders cancel v2"),
        ("getHTTPStatus", "Get HTTP status"),
        ("listURLs", "List URLs"),
        ("_", "_"),
    ],
)
def test_a_name_is_titled_word_by_word(name, title):
    assert as_title(name) == title


def test_agents_are_found_however_they_are_spelt_and_each_title_is_one_choice(sayso, reviewer):
    sayso.use_policy(RECEIPT={"title": "Refund"})
    first, second = sayso.agent("Zoë"), sayso.agent("Zoë two")
    first.propose("REFUND", {"order": "A", "amount": 1}), second.propose("RECEIPT", {"order": "A"})
    first.propose(None, {}, tool="ledger.wipe"), first.propose(None, {}, tool="caller.cancelOrder")

    def found(**filters):
        return sorted(
            (one["agent"], one["title"]) for one in body(reviewer.get("/v1/actions", params=filters))["items"]
        )

    assert found(agentSearch="TWO") == [("Zoë two", "Refund")]
    assert [len(found(agentSearch=typed)) for typed in ("zo", "zoe", "%")] == [4, 3, 0]
    choices = body(reviewer.get("/v1/actions/choices"))
    assert choices["agents"] == ["Zoë", "Zoë two"]
    assert [one["title"] for one in choices["titles"]] == [
        "Brief",
        "Cancel order",
        "Email",
        "Note",
        "Refund",
        "Update",
        "Wipe",
    ]
    called = {one["title"]: one["called"] for one in choices["titles"]}
    assert found(called=called["Refund"]) == [("Zoë", "Refund"), ("Zoë two", "Refund")]
    assert found(called=called["Cancel order"]) == [("Zoë", "Cancel order")]


@on_one_store
def test_the_csv_has_its_times_in_the_zone_that_is_asked_for(sayso, agent, reviewer):
    sayso.alter(agent.propose("NOTE", {"text": "Filed."})["id"], created_at=datetime(2030, 1, 1, 23, 30, tzinfo=UTC))

    def created(**asked):
        [row] = csv.DictReader(io.StringIO(reviewer.get("/v1/actions/export", params=asked).text))
        return row["createdAt"]

    assert (created(), created(timeZone="Asia/Tokyo")) == ("2030-01-01T23:30:00Z", "2030-01-02T08:30:00+09:00")
    assert "IANA" in refusal(reviewer.get("/v1/actions/export", params={"timeZone": "Tokyo"}), 422)


def test_the_overview_counts_every_failure_and_no_generated_request_as_having_run(
    sayso, agent, reviewer, ledger, tmp_path
):
    paths = '"paths": {"/guests": {"post": {"operationId": "addGuest", "responses": {"200": {"description": ""}}}}}'
    (document := tmp_path / "api.json").write_text(
        f'{{"openapi": "3.1.0", "info": {{"title": "", "version": ""}}, {paths}}}'
    )
    sayso.use_policy(upstreams={"party": {"openapi": str(document), "base_url": ledger.url, "mode": "generate"}})
    assert reviewer.approve(agent.propose(None, {}, tool="party.addGuest")["id"])["executionStatus"] == "generated"
    ledger.next_call("add_note", error="No.")
    assert agent.propose("NOTE", {"text": "Filed."})["executionStatus"] == "failed"

    overview = body(reviewer.get("/v1/overview"))
    assert {name: count for name, count in overview["total"].items() if count} == {"generated": 1, "trouble": 1}
    assert (overview["failed"], overview["failedAutomatic"], overview["attention"]["failed"]) == (1, 1, 0)
