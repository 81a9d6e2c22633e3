"""Two stacks on one database and one real Redis. The first has an embedded Qdrant, and the second has none."""

import shutil
import signal
from contextlib import closing

import pytest
from redis import Redis as Client
from sqlalchemy import update

from sayso.apps.conversations.events import STREAM, Events
from sayso.apps.memory.index import Index
from sayso.apps.memory.tables import Note
from tests.conversations.talking import ASK, BUDGET, FRIDAY, REVISE, SMALL_TALK, WITHDRAW, Talk
from tests.support import agents
from tests.support.people import Reviewer, body
from tests.support.services import Redis
from tests.support.stack import running_stack
from tests.support.waiting import eventually

pytestmark = pytest.mark.xdist_group("redis")


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def stacks(redis, temporal, tmp_path_factory):
    first, second = tmp_path_factory.mktemp("first"), tmp_path_factory.mktemp("second")
    shared = {"redis_url": redis.url, "task_queue": "two-stacks"}
    url = f"sqlite:///{first / 'sayso.db'}"
    with (
        running_stack(url, temporal, first, qdrant_folder=first / "qdrant", **shared) as one,
        running_stack(url, temporal, second, **shared) as other,
    ):
        yield one, other


@pytest.fixture(scope="module")
def stack(stacks):
    return stacks[0]


@pytest.fixture
def other_url(stacks, sayso, shop):
    portal, services, url = stacks[1]
    portal.call(services.policies.enforce, sayso.services.policy)
    return url


@pytest.fixture
def keys(redis):
    with closing(Client.from_url(redis.url, decode_responses=True)) as client:
        yield client


def recalled(person, query, **more):
    return [note["text"] for note in body(person.get("/v1/memory", params={"query": query, **more}))["items"]]


def remember(person, text, scope="organization", **more):
    return body(person.post("/v1/memory", json={"text": text, "scope": scope, **more}))


def test_the_stream_tells_another_process_and_holds_no_words(talk, other_url, keys, monkeypatch):
    monkeypatch.setattr(Events, "poll_seconds", 600)
    with talk.stream("?transcript=true", url=other_url) as watching:
        watching.next("conversation")
        talk.tell(SMALL_TALK)  # which leaves nothing in the action log
        assert watching.next("chunk")["chunk"]["text"] == SMALL_TALK
    [proposal] = talk.say(ASK)

    def entries():
        return [fields for _, fields in keys.xrange(STREAM) if fields["conversationId"] == talk.id]

    assert eventually(lambda: [one["actionId"] for one in entries() if "actionId" in one]) == [proposal["action"]["id"]]
    assert "band" not in str(entries())


def test_two_processes_that_get_the_same_chunks_propose_once(talk, other_url, reviewer):
    with talk.stream() as here, talk.stream(url=other_url) as there:
        for number, line in enumerate([ASK, REVISE, BUDGET], 1):
            assert [here.send(number, line)["repeat"], there.send(number, line)["repeat"]] == [False, True]
    assert [one["action"]["revision"] for one in talk.proposals()] == [2, 1]
    assert len(reviewer.inbox(conversationId=talk.id)) == 2


def test_context_is_read_from_redis_unless_it_is_behind(talk, keys):
    key = f"sayso:context:{talk.id}"

    def context_after(turn):
        return eventually(lambda: (keys.get(key) or "").startswith(f"{turn} ") and keys.get(key))

    talk.say(SMALL_TALK)
    keys.set(key, context_after(1).replace("lovely", "foul"), keepttl=True)
    talk.say(ASK)
    assert ("foul" in context_after(2), 0 < keys.ttl(key) <= 600) == (True, True)
    keys.set(key, "1 0 " + '{"today": "2000-01-01"}')
    assert [one["arguments"]["dueDate"] for one in talk.say(REVISE)] == [FRIDAY]
    [gone] = talk.say("Never mind.")
    context_after(4)
    talk.restore(gone)
    assert talk.say("Actually, make that Saturday.")[0]["action"]["arguments"]["dueDate"] == "2030-06-08"


def test_losing_redis_loses_nothing(talk, other_url, redis, keys):
    with talk.stream(url=other_url) as watching:
        talk.say(ASK)
        redis.process.popen.send_signal(signal.SIGSTOP)
        assert [one["arguments"]["dueDate"] for one in talk.say(REVISE)] == [FRIDAY]
        redis.__exit__()
        talk.say(WITHDRAW)
        assert watching.proposal("cancelled")["action"]["revision"] == 2
        redis.__enter__()
    eventually(lambda: talk.say(SMALL_TALK) and keys.exists(STREAM))


def test_memory_is_found_by_meaning_within_its_scope_and_tenant(sayso, admin, stacks):
    clerk = agents.create(admin)
    remember(admin, "The caterer cannot serve peanuts.")
    remember(admin, "Invoices are paid within thirty days.")
    remember(admin, "The florist is allergic to nuts.", "personal", ownerId=clerk["id"])
    remember(sayso.reviewer("admin", "admin", tenant="elsewhere"), "Another tenant's guests have nut allergies.")
    assert recalled(sayso.reviewer(), "nut allergies") == ["The caterer cannot serve peanuts."]
    assert recalled(admin, "nut allergies") == ["The florist is allergic to nuts.", "The caterer cannot serve peanuts."]
    assert sayso.agent("clerk").verdict("sayso_recall", {"query": "nut allergies"})["items"][0]["scope"] == "personal"
    with Reviewer(stacks[1][2], admin.token) as without_index:
        assert recalled(without_index, "late invoices") == ["Invoices are paid within thirty days."]


def test_the_index_is_rebuilt_from_sql_and_follows_removals(sayso, admin):
    kept, removed = remember(admin, "The band wants a stage."), remember(admin, "The musicians arrive at six.")
    assert len(recalled(admin, "live orchestra")) == 2
    sayso.run(sayso.services.memory.index.close())
    shutil.rmtree(sayso.services.settings.qdrant_folder)
    sayso.services.memory.index = Index(None, None, sayso.services.settings.qdrant_folder)
    assert len(recalled(admin, "live orchestra")) == 2
    assert admin.delete(f"/v1/memory/{removed['id']}").status_code == 204
    assert recalled(admin, "live orchestra", limit=1) == [kept["text"]]


def test_a_proposal_shows_the_memory_that_gave_it_a_value(sayso, other_url, admin):
    note = remember(admin, "The task to book the band is due on 20 June 2030.")
    remember(admin, "Invoices are paid within thirty days.")
    [proposal] = Talk(admin).say("Create a task to book the band.")
    assert proposal["action"]["arguments"]["dueDate"] == "2030-06-20"
    assert proposal["memories"] == [{"id": note["id"], "text": note["text"]}]
    sayso.db.write_now(lambda tx: tx.execute(update(Note).filter_by(id=note["id"]).values(scope="team")))
    [hidden] = body(admin.get(f"/v1/conversations/{proposal['action']['conversationId']}/proposals"))["items"]
    assert "no access" in hidden["memories"][0]["text"]
