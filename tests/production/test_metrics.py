"""/metrics, read with Prometheus's own parser."""

from prometheus_client.parser import text_string_to_metric_families

from tests.support.people import User, body, refusal
from tests.support.waiting import eventually


def scrape(user):
    response = user.get("/metrics")
    assert response.headers["content-type"].startswith("text/plain; version=0.0.4"), response.text
    samples = [sample for family in text_string_to_metric_families(response.text) for sample in family.samples]

    def total(name, **labels):
        return sum(one.value for one in samples if one.name == f"sayso_{name}" and labels.items() <= one.labels.items())

    return total


def test_metrics_count_each_event_once_and_show_each_tenant_its_own(deploy, new_database, ledger):
    sayso = deploy(new_database(), metrics_token="for-the-scraper\n")
    agent, reviewer = sayso.agent(), sayso.reviewer()
    ids = [agent.propose("REFUND", {"order": order, "amount": 5})["id"] for order in "ABC"]
    ledger.next_call("refund", delay=0.15)
    reviewer.approve(ids[0])
    reviewer.reject(ids[1])
    ledger.next_call("add_note", drop=True)
    agent.propose("NOTE", {"text": "lost"})
    sayso.agent(tenant="other").propose("REFUND", {"order": "D", "amount": 5})

    for total in (scrape(reviewer), scrape(reviewer)):
        assert total("events_total", type="proposed") == 4
        assert total("events_total", action_type="REFUND", type="executed") == 1
        assert [total("unsettled_actions", state=state) for state in ("pending_approval", "unknown")] == [1, 1]
        assert total("oldest_unsettled_seconds", state="pending_approval") >= 0.15
        assert (total("decision_seconds_count"), total("call_seconds_count")) == (2, 2)
        assert total("call_seconds_sum", action_type="REFUND") >= 0.15
    eventually(lambda: scrape(reviewer)("unsealed_events") == 0)

    with User(sayso.url, "for-the-scraper") as scraper, User(sayso.url, "for-the-scrape") as stranger:
        assert scrape(scraper)("events_total", type="proposed") == 5
        refusal(scraper.get("/v1/actions"), 401)
        refusal(stranger.get("/metrics"), 401)
    refusal(agent.get("/metrics"), 403)


def test_an_upstream_that_nobody_calls_is_seen_to_go_down(reviewer, ledger, monkeypatch):
    monkeypatch.setattr("sayso.features.statistics.metrics._PROBE_AFTER_SECONDS", 0)
    eventually(lambda: scrape(reviewer)("upstream_up", upstream="ledger") == 1)
    ledger.stop()
    eventually(lambda: scrape(reviewer)("upstream_up", upstream="ledger") == 0)
    body(reviewer.get("/readyz"))
