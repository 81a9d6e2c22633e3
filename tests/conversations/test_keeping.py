"""What becomes of a conversation when a process dies, and when its time is up."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import select, update

from sayso.apps.conversations import chunks, records
from sayso.apps.conversations.chunks import NewChunk
from sayso.apps.conversations.tables import Chunk, Conversation, HeardCall
from sayso.base.clock import now
from sayso.core.identity.tokens import authenticate
from sayso.features.audit.redaction import redact
from sayso.features.audit.sealing import seal
from tests.conversations.talking import ASK, FRIDAY, REVISE, Talk
from tests.support.marks import on_one_store
from tests.support.people import body, refusal

YEAR = timedelta(days=365)


def stored_of(sayso, talk):
    """Every value in the conversation's own rows."""
    queries = [
        select(Conversation.__table__).filter_by(id=talk.id),
        *(select(table.__table__).filter_by(conversation_id=talk.id) for table in (Chunk, HeardCall)),
    ]
    return sayso.db.read_now(lambda tx: str([tx.execute(query).all() for query in queries]))


def test_chunks_whose_process_died_after_storing_them_are_planned(sayso, talk):
    def store_and_die(tx):
        said = [NewChunk(number=1, text=ASK), NewChunk(number=2, text=REVISE)]
        conversation, _ = chunks.store(tx, authenticate(tx, talk.user.token), talk.id, said)
        conversation.sweep_at -= chunks.PLAN_WITHIN

    sayso.db.write_now(store_and_die)
    assert [one["arguments"]["dueDate"] for one in talk.proposals()] == [FRIDAY]
    assert sayso.db.read_now(records.lock, talk.id).sweep_at is None


def test_retention_removes_a_quiet_conversation_once_nobody_needs_it_as_evidence(sayso, shop, agent, reviewer):
    old, recent = Talk(agent, title="About the band"), Talk(agent)
    [proposal], _ = old.say(ASK), recent.say("The band was lovely.")
    aged = update(Conversation).filter_by(id=old.id).values(updated_at=now() - 2 * YEAR)
    sayso.db.write_now(lambda tx: tx.execute(aged))
    with_retention = replace(sayso.services.retention, period=YEAR)

    sayso.run(with_retention.remove_due())
    assert "band" in stored_of(sayso, old)
    reviewer.reject(proposal["action"]["id"])
    sayso.run(with_retention.remove_due())
    assert ["band" in stored_of(sayso, one) for one in (old, recent)] == [False, True]
    assert (old.now()["redacted"], old.chunks(), old.proposals()[0]["evidence"]) == (True, [], [])
    assert "has ended" in refusal(old.post({"number": 1, "text": ASK}), 409)


@on_one_store
def test_redacting_an_action_removes_the_words_that_asked_for_it(sayso, talk, reviewer):
    [proposal] = talk.say(ASK)
    reviewer.reject(proposal["action"]["id"])
    body(talk.user.post(f"{talk.path}/end"))
    sayso.run(seal(sayso.db))
    sayso.db.write_now(redact, proposal["action"]["id"], ["title"])
    sayso.run(sayso.services.retention.remove_due())
    assert "band" not in stored_of(sayso, talk) + str(talk.proposals())
