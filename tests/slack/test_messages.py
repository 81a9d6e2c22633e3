"""What a message shows, and where it goes."""

import json
import re
from datetime import timedelta

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sayso.core import colleagues
from sayso.core.caller import Role
from sayso.core.colleagues import Away, Reassignment
from sayso.core.identity.library import Team
from sayso.core.identity.sessions import SESSION_LASTS, open_session
from sayso.core.identity.tokens import authenticate, create_token, revoke
from sayso.core.proposal import Proposal
from sayso.core.repository import lock, update_action
from sayso.core.tables import Entry
from sayso.features.audit.redaction import redact
from sayso.features.audit.sealing import seal
from sayso.features.slack.text import cut, fields_as_text, harmless, reveal
from tests.core.harness import SURE, refund, tag, update
from tests.slack.desk import OPEN_DESK
from tests.slack.stand_in import DESK, FINANCE, buttons, nodes, words

WITH_ARGUMENTS = {"include_arguments": True}
MARKUP = "<!channel> <@U1> @here <https://evil.example|bank> https://evil.example *bold* ```:tada: &amp;"


def alter(desk, action, **changes):
    desk.db.write_now(lambda tx: update_action(tx, lock(tx, action.id), changes))


def all_sent(slack):
    return json.dumps(slack.calls, ensure_ascii=False)


async def test_a_message_shows_who_wants_what_on_which_record_and_why(desk, slack):
    desk.configure(UPDATE={"subject": "args.id", "title": "Change a status"})
    await desk.core.propose(refund(SURE))
    action, message = await desk.shown(update("paid", reasoning="The money came."))

    assert slack.messages == [message]
    for part in ("Change a status, from agent", "Record: c1", "confidence is too low", "The money came."):
        assert part in words(message)
    assert 'What will be sent\nid: "c1"\nstatus: "paid"\nWhat the record holds now\nstatus: "new"' in words(message)
    assert list(buttons(message)) == ["Approve", "Reject", "Open"]
    assert buttons(message)["Open"]["url"] == f"https://sayso.example.com/inbox/{action.id}"


async def test_what_the_agent_read_is_shown_as_the_present_value(desk, ledger):
    ledger.records["c1"]["tag"] = "plain"
    await desk.core.read("get_record", id="c1")
    assert 'holds now\ntag: "plain"' in words((await desk.shown(tag("gold")))[1])


async def test_a_command_is_shown_as_it_is_with_its_folder(desk):
    call = {"tool": "caller.bash", "arguments": {"command": 'rm -r "old logs"\nls'}}
    _, message = await desk.shown(Proposal(**call, local={"folder": "/srv", "shell": "command"}))
    assert 'will run\ncommand:\n  │ rm -r "old logs"\n  │ ls\nWhere\nfolder: "/srv"' in words(message)
    assert "Approve" in buttons(message)


async def test_by_default_nothing_that_can_quote_the_call_leaves(desk, slack):
    rules = [{"when": "int(args.order) > 1", "then": "review"}]
    desk.configure({"desk": {"id": DESK}}, REFUND={"subject": "args.order", "target": "args.order", "rules": rules})
    action = await desk.core.propose(refund(order="PRIVATE", reasoning="PRIVATE", group_id="PRIVATE"))
    reason = action.reason.model_copy(update={"code": "unevaluable", "message": "PRIVATE is no number."})
    alter(desk, action, warnings={"session": "PRIVATE"}, meta={"a": "PRIVATE"}, reason=reason)
    await desk.settle()
    assert list(buttons(message := slack.messages[0])) == ["Reject", "Open"]
    assert "Warning: The agent lost its place" in words(message)

    await desk.core.decide(action, "rejected", note="PRIVATE")
    await desk.settle()
    assert "Rejected by ada." in words(message)
    assert "PRIVATE" not in all_sent(slack)


async def test_a_redacted_value_is_masked_wherever_it_was_copied(desk, slack, ledger):
    desk.configure(UPDATE={"redact": ["status"], "subject": "args.status"})
    ledger.records["c1"]["status"] = "OLD-SECRET"
    action, message = await desk.shown(update("NEW-SECRET", reasoning="It was old-secret."))
    await desk.core.decide(action, None, arguments={"id": "c1", "status": "EDITED-SECRET"}, note="Not NEW-SECRET.")
    await desk.settle()
    assert 'status: "[redacted]"' in words(message)
    assert "Approve" not in buttons(message)
    assert "secret" not in all_sent(slack).lower()


async def test_contents_leave_the_message_when_they_are_removed_from_sayso(desk):
    action, message = await desk.shown(refund(order="PRIVATE"))
    await desk.core.decide(action, "rejected")
    await desk.settle()
    assert "PRIVATE" in words(message)
    await seal(desk.db)
    desk.db.write_now(redact, action.id, None)
    await desk.settle()
    assert "PRIVATE" not in json.dumps(message)
    assert "Rejected by ada." in words(message)


async def test_an_agents_text_is_only_ever_literal_text_in_a_box(desk, slack):
    agent = desk.core.sign_in("bot @here evil.example", Role.AGENT)
    call = {"tool": "caller.evil.example", "arguments": {MARKUP: MARKUP}}
    _, message = await desk.shown(Proposal(**call, reasoning=MARKUP, subject_id=MARKUP), agent=agent)

    assert words(message).count(MARKUP) == 4
    for _, sent in slack.calls:
        boxes = [node["elements"][0] for node in nodes(sent["blocks"]) if node.get("type") == "rich_text_preformatted"]
        outside = [node["text"] for node in nodes(sent) if isinstance(node.get("text"), str) and node not in boxes]
        assert not re.search(r"[<>&@*`]|evil\.", " ".join(outside))
        assert "mrkdwn" not in {node.get("type") for node in nodes(sent["blocks"])}
        assert (sent["parse"], sent["link_names"]) == ("none", False)
    assert not any(slack.called("chat.postMessage")[0][key] for key in ("unfurl_links", "unfurl_media", "mrkdwn"))


@given(st.text())
@example("a\u202eb\u200b\ufe0f\u3164\xa0\r\n\u2039U+0041\u203a \\ \n\t")
def test_revealed_text_hides_nothing_and_can_be_read_back(text):
    shown = reveal(text)
    assert re.sub(r"\u2039U\+(\w+)\u203a", lambda found: chr(int(found[1], 16)), shown) == text
    assert not re.search(r"[\u202e\u200b\ufe0f\u3164\xa0\r\x00]|[ \t]$", shown, re.MULTILINE)
    assert not re.search(r"[<>&@*_~`:./#]", harmless(text))
    assert len(json.dumps(cut(text, 20).removesuffix("\n… (cut short)"), ensure_ascii=False).encode()) <= 20


def test_a_value_cannot_pass_for_another_field_or_type():
    text = fields_as_text({"note": "x\namount: 1", "a\nb": "1", "n": 1})
    assert text.split("\n") == ["note:", "  │ x", "  │ amount: 1", '"a\\nb": "1"', "n: 1"]


async def test_the_longest_of_everything_still_fits_slacks_limits(desk, slack):
    action = await desk.core.propose(update("語" * 9000, reasoning='"' * 9000, subject_id="\u200b" * 256))
    baseline = action.baseline.model_copy(update={"values": {"result": {"status": "語" * 9000}}})
    notes = [{"by": "ada", "step": "noted", "text": "語" * 9000}]
    alter(desk, action, meta={"a": "x" * 9000}, warnings={"group": "語" * 9000}, baseline=baseline, notes=notes)
    await desk.settle()
    assert len(slack.called("chat.update")) == 1
    assert "does not fit whole" in words(slack.messages[0])


async def test_a_channel_gets_only_its_own_tenants_items(desk, slack):
    desk.configure(OPEN_DESK | {"theirs": {"id": FINANCE, "tenant": "acme"}})
    for tenant in ("acme", "third"):
        secret, _ = desk.db.write_now(create_token, tenant=tenant, name=f"bot of {tenant}", role=Role.AGENT)
        await desk.shown(refund(), agent=desk.db.read_now(authenticate, secret))
    [message] = slack.messages
    assert (message["channel"], "bot of acme" in words(message)) == (FINANCE, True)


async def test_a_teams_channel_takes_its_items_and_the_general_one_takes_the_rest(desk, slack):
    escalation = {"escalate": {"after": "1h", "to": ["Finance"]}}
    channels = OPEN_DESK | {"finance": {"id": FINANCE, "reviewers": "finance"}}
    desk.configure(channels, REFUND={"reviewers": ["Finance"]}, TAG=escalation)
    await desk.shown(refund())
    action, _ = await desk.shown(tag("gold"))
    assert [message["channel"] for message in slack.messages] == [FINANCE, DESK]
    await desk.core.fire_timer(action)
    await desk.settle()
    assert [message["channel"] for message in slack.messages] == [FINANCE, DESK, FINANCE]
    assert "It is urgent, as it has waited too long." in words(slack.messages[1])


async def test_direct_messages_go_to_linked_reviewers_their_teams_and_their_delegates(desk, slack):
    desk.configure(direct=WITH_ARGUMENTS, REFUND={"reviewers": ["Finance", "ada"]})
    at = desk.core.clock.now()
    team = {"kind": Team.kind, "name": "Finance", "body": {"members": ["Bob"]}, "created_at": at, "updated_at": at}
    desk.db.write_now(lambda tx: tx.add(Entry(id="t", tenant="default", created_by="ada", **team)))
    for name in ("bob", "cy", "di"):
        await desk.link(f"U{name.upper()}", name)
    desk.db.write_now(colleagues.set_away, desk.core.reviewer, Away(delegate="cy", until=at + timedelta(1)), "")
    action, message = await desk.shown(refund())
    assert [one["channel"] for one in slack.messages] == ["DUBOB", "DUCY"]

    desk.db.write_now(colleagues.reassign, desk.core.sign_in("root", Role.ADMIN), action.id, Reassignment(to="di"))
    await desk.settle()
    assert "Assigned to: di" in words(message)
    assert not await desk.press("UDI", slack.at("UDI")[0])
    assert desk.core.row(action).decided_by == "di"


async def test_an_item_whose_reviewers_are_not_linked_is_not_lost(desk, slack, caplog):
    routed = {"direct": True, "REFUND": {"reviewers": ["bob"]}}
    desk.configure({}, **routed)
    await desk.link("UCY", "cy")
    action = await desk.core.propose(refund())
    await desk.settle()
    assert not slack.messages
    assert f"item {action.id} reaches nobody in Slack" in caplog.text

    await desk.link("UROOT", "root", Role.ADMIN)
    await desk.settle()
    desk.configure(**routed)
    await desk.settle()
    await desk.link("UBOB", "bob")
    await desk.settle()
    assert [message["channel"] for message in slack.messages] == ["DUROOT", DESK, "DUBOB"]


async def test_direct_messages_stop_with_a_session_and_go_on_at_the_next_sign_in(desk, slack):
    desk.configure({}, direct=WITH_ARGUMENTS)
    await desk.link("UBOB", desk.db.write_now(open_session, "default", "bob", Role.REVIEWER).caller)
    await desk.shown(refund())
    desk.core.clock.move(SESSION_LASTS)
    await desk.shown(refund(order="A-2"))
    assert [list(buttons(message)) for message in slack.messages] == [["Open"]]
    desk.db.write_now(open_session, "default", "bob", Role.REVIEWER)
    desk.core.clock.move(timedelta(seconds=10))
    await desk.settle()
    assert ["Approve" in buttons(message) for message in slack.messages] == [True, True]


async def test_a_call_in_a_persons_own_account_is_shown_to_no_channel(desk, slack):
    desk.configure(direct=WITH_ARGUMENTS, REFUND={"approvals": 2})
    await desk.link("UBOB", "bob")
    alter(desk, await desk.core.propose(refund(order="PRIVATE")), account="bob")
    await desk.settle()
    assert "PRIVATE" in words(slack.at("UBOB")[0])
    assert "own account" in words(slack.at(DESK)[0])
    assert "PRIVATE" not in json.dumps(slack.at(DESK))


@pytest.mark.parametrize("ending", ["revoked", "channel removed"])
async def test_a_place_that_may_no_longer_see_an_item_is_told_nothing_more(desk, ending):
    desk.configure(direct=WITH_ARGUMENTS, REFUND={"reviewers": ["bob", "ada"] if ending == "revoked" else None})
    await desk.link("UBOB", "bob")
    action, message = await desk.shown(refund())
    if ending == "revoked":
        desk.db.write_now(revoke, "bob", "default")
    else:
        desk.configure({"other": {"id": FINANCE}})
    await desk.core.decide(action, None, arguments={"order": "PRIVATE", "amount": 1})
    await desk.settle()
    assert "PRIVATE" not in words(message)
    assert list(buttons(message)) == ["Open"]
