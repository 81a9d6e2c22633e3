"""Removed contents are gone from every column, and the chain still holds."""

import json
import subprocess
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.base.clock import now
from sayso.base.errors import Conflict, Invalid, NotFound
from sayso.core.masking import Fields
from sayso.features.audit import digests
from tests.production.commands import audit
from tests.support.marks import on_one_store
from tests.support.people import body, refusal
from tests.support.rows import stored
from tests.support.waiting import eventually

MASK = "[redacted]"


@pytest.fixture
def sayso(deploy, new_database):
    """With a database of its own, as other tests change rows behind the log's back."""
    return deploy(new_database())


def assert_gone(db, *values):
    everything = (stored(db) + audit(db, "export")).casefold()
    assert [value for value in values if value.casefold() in everything] == []


def test_a_field_goes_from_wherever_it_was_repeated_and_the_rest_stays(sayso, agent, reviewer, ledger):
    unevaluable = [{"when": "{'a': true}[args.owner.taxId]", "then": "review"}]
    sayso.use_policy(UPDATE={"target": "args.owner.taxId", "rules": unevaluable})
    ledger.records["loan"] = {"id": "loan", "owner": {"tax_id": "TAX-WAS", "city": "Bergen"}}
    answer = {"said": "Stored tax-edited.", "byOwner": {"TAX-EDITED": 1}, "pin": 90817263, "receipt": 7}
    ledger.next_call("update_record", text=json.dumps(answer))

    def change(tax_id):
        return {"id": "loan", "owner": {"taxId": tax_id, "city": "Oslo"}, "code": 90817263}

    id = agent.propose("UPDATE", change("TAX-FIRST"), reasoning="They said TAX-FIRST.")["id"]
    assert "TAX-FIRST" in reviewer.action(id)["reason"]["message"]
    reviewer.approve(id, arguments=change("TAX-EDITED"), note="It was TAX-WAS.")
    kept = audit(sayso.db, "head")

    assert "from 1 of the 1" in audit(sayso.db, "redact", "--subject", "loan", "--field", "owner.tax_id, Code")
    assert_gone(sayso.db, "TAX-FIRST", "TAX-EDITED", "TAX-WAS", "90817263")
    action = reviewer.action(id)
    assert action["arguments"] == {"id": "loan", "owner": {"taxId": MASK, "city": "Oslo"}, "code": MASK}
    assert action["result"] == {"said": MASK, "byOwner": MASK, "pin": MASK, "receipt": 7}
    assert (action["redaction"], action["decidedBy"]) == ("fields", "reviewer")
    assert [found["id"] for found in body(reviewer.get("/v1/actions?q=oslo"))["items"]] == [id]
    assert "intact" in audit(sayso.db, "verify", "--head", kept)

    assert "from 0 of the 1" in audit(sayso.db, "redact", "--action", id, "--field", "taxId")
    audit(sayso.db, "redact", "--action", id, "--all-contents")
    assert_gone(sayso.db, "Oslo", "Bergen", "loan")
    assert "intact" in audit(sayso.db, "verify", "--head", kept)


def test_what_can_still_run_is_not_redacted_and_what_was_redacted_cannot_run(sayso, agent, reviewer, ledger):
    ledger.next_call("refund", error="No.")
    failed = agent.propose("REFUND", {"order": "A", "amount": 1}, confidence=1)["id"]
    waiting = agent.propose("REFUND", {"order": "A", "amount": 2})["id"]
    with pytest.raises(Conflict, match="1 more, still open"):
        audit(sayso.db, "redact", "--subject", "A", "--field", "amount")
    with pytest.raises(NotFound, match="No settled action"):
        audit(sayso.db, "redact", "--older-than", "1 day", "--all-contents")
    for incomplete in (["--subject", "A"], ["--subject", "A", "--field", " "], ["--all-contents"]):
        with pytest.raises(Invalid, match="Say wh"):
            audit(sayso.db, "redact", *incomplete)

    assert "have been removed" in refusal(reviewer.do("retry", failed), 409)
    reviewer.approve(waiting)
    assert ledger.effects_of("refund") == [{"order": "A", "amount": 2}]


@on_one_store
def test_a_types_fields_go_once_nobody_needs_them(sayso, agent, reviewer, ledger):
    sayso.use_policy(NOTE={"redact": ["text"]}, BRIEF={"redact": ["text"]})
    ledger.next_call("add_note", error="No.")
    ids = {name: agent.propose("NOTE", {"text": f"{name} words"})["id"] for name in ("failed", "done", "recent")}
    ids["unread"] = agent.propose("BRIEF", content={"text": "unread words"})["id"]

    def left_after(age):
        for name in ids.keys() - {"recent"}:
            sayso.alter(ids[name], settled_at=now() - age)
        sayso.run(sayso.services.retention.remove_due())
        return {name for name in ids if f"{name} words" in stored(sayso.db)}

    assert left_after(timedelta(hours=1)) == {"failed", "recent", "unread"}
    assert left_after(timedelta(days=8)) == {"recent"}
    assert "intact" in audit(sayso.db, "verify")


def redact_after_an_hour(sayso, *actions):
    for action in actions:
        sayso.alter(action["id"], settled_at=now() - timedelta(hours=1))
    sayso.run(sayso.services.retention.remove_due())


def test_the_fields_of_every_type_that_a_call_was_or_may_be_of_go(sayso, agent, reviewer):
    pay = {"tool": "ledger.add_note", "tier": 1, "match": 'args.text.startsWith("pay")', "redact": ["iban"]}
    sayso.use_policy(NOTE={"tier": 3, "match": 'args.text != "other"'}, PAY=pay)
    both, edited, untyped, unrelated = actions = [
        agent.propose("NOTE", {"text": text, "iban": f"IBAN-{text}"}) for text in ("pay", "first", "other", "hello")
    ]
    assert [action["actionType"] for action in actions] == ["NOTE", "NOTE", None, "NOTE"]
    for revision, text in enumerate(("pay now", "last"), 1):
        body(reviewer.decide(edited["id"], revision=revision, arguments={"text": text, "iban": "IBAN-edit"}))
    for action in (both, edited, untyped, unrelated):
        reviewer.approve(action["id"], revision=reviewer.action(action["id"])["revision"])
    redact_after_an_hour(sayso, *actions)
    assert_gone(sayso.db, "IBAN-pay", "IBAN-first", "IBAN-edit", "IBAN-other")
    assert reviewer.action(unrelated["id"])["arguments"]["iban"] == "IBAN-hello"


def test_a_field_that_is_added_to_redact_later_goes_from_older_actions_too(sayso, agent):
    pay = {"tool": "ledger.add_note", "tier": 1, "match": 'args.iban.startsWith("NO")'}
    sayso.use_policy(NOTE={"redact": ["iban"]}, PAY=pay)
    redact_after_an_hour(sayso, agent.propose("NOTE", {"text": "Ann Private", "iban": "NO93-8601"}))
    assert_gone(sayso.db, "NO93-8601")
    assert "Ann Private" in stored(sayso.db)
    sayso.use_policy(NOTE={"redact": ["iban"]}, PAY=pay | {"redact": ["text"]})
    redact_after_an_hour(sayso)
    assert_gone(sayso.db, "Ann Private")
    assert "intact" in audit(sayso.db, "verify")


def test_retention_empties_settled_actions_by_itself(deploy, new_database):
    sayso = deploy(new_database(), retention="1s")
    agent, reviewer = sayso.agent(), sayso.reviewer()
    waiting = agent.propose("REFUND", {"order": "still wanted", "amount": 1})["id"]
    mail = {"to": "private address", "subject": "private subject", "body": "private " * 5000}
    sent = agent.propose("EMAIL", mail, reasoning="private reason", targetUserId="private person")["id"]
    reviewer.approve(sent, arguments=mail | {"body": "private edit"}, note="private note")
    brief = agent.propose("BRIEF", content="private brief")["id"]
    eventually(lambda: {reviewer.action(id)["redaction"] for id in (sent, brief)} == {"all"})
    body(reviewer.decide(brief, status="reviewed", note="private afterthought"))
    eventually(lambda: reviewer.action(brief)["note"] is None)

    assert_gone(sayso.db, "private")
    assert [event["type"] for event in reviewer.events(sent)][-3:] == ["claimed", "executed", "redacted"]
    assert reviewer.action(waiting)["arguments"]["order"] == "still wanted"
    assert "intact" in audit(sayso.db, "verify")


def test_removed_contents_are_not_left_in_sqlites_files(deploy, tmp_path):
    sayso = deploy()
    sayso.agent().propose("NOTE", {"text": "private " * 5000})
    # By another process: closing a file here would release this process's locks on it.
    assert files_with("private", tmp_path)
    audit(sayso.db, "redact", "--type", "NOTE", "--field", "text")
    assert files_with("private", tmp_path) == []


def files_with(word, folder):
    return subprocess.run(["grep", "-rl", word, folder], capture_output=True).stdout.split()


KEYS = st.sampled_from(["secret", "a", "b", "0"])
LEAVES = st.sampled_from([None, True, 1, 12345, "x", "12345 y", MASK])
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=8)


@given(st.dictionaries(KEYS, VALUES), st.lists(KEYS, max_size=2), st.sets(KEYS))
def test_no_series_of_removals_changes_a_digest(data, names, dropped):
    proof = digests.new_proof()
    sealed = digests.data_digest(data, proof)
    for name in names:
        left = {key: value for key, value in Fields([name], data).mask_members(data).items() if key not in dropped}
        if left != data:
            data, proof = left, digests.after_removal(data, left, proof)
        assert digests.data_digest(data, proof) == sealed
