"""Who a press counts as, and when it is refused."""

import asyncio
import json
from copy import deepcopy
from datetime import timedelta

import pytest
from sqlalchemy import select

from sayso.base.errors import Forbidden, Invalid, NotFound, Unauthenticated, Unavailable
from sayso.core.caller import Role
from sayso.core.events import log
from sayso.core.identity.sessions import SESSION_LASTS, open_session, sign_in_by_token
from sayso.core.identity.tokens import create_token, revoke
from sayso.core.tables import Action
from sayso.db.database import DatabaseUnavailable
from sayso.features.slack import links
from tests.core.harness import LIFETIME, refund, update
from tests.slack.desk import SOCKET, secret_in
from tests.slack.stand_in import DESK, buttons, signed, words
from tests.slack.test_messages import alter


def verdicts(desk, action):
    events = desk.db.read_now(log.of_action, action.id)
    return [(one.type, one.actor, one.data.get("via")) for one in events if one.type != "proposed"]


@pytest.fixture
async def ada(desk):
    return await desk.link("UADA", desk.core.reviewer)


async def test_a_press_counts_once_as_the_linked_reviewer(desk, slack, ada, ledger):
    action, message = await desk.shown(refund())
    request = signed(slack.pressing("UADA", message, "Approve"))
    other = desk.another_process()
    await asyncio.gather(desk.service.answer(*request), other.answer(*request))
    assert "already approved by ada" in await desk.press("UADA", message)
    assert verdicts(desk, action) == [("approved", "ada", "slack")]

    await desk.settle()
    assert "Approved by ada. It has not run yet." in words(message)
    await desk.core.execute(action)
    await desk.settle()
    assert "Approved by ada. Executed." in words(message)
    assert (list(buttons(message)), ledger.writes) == (["Open"], [{"order": "A-1", "amount": 40}])


async def test_rejecting_asks_for_a_reason_which_the_agent_reads(desk, slack, ada):
    action, message = await desk.shown(refund())
    assert not await desk.press("UADA", message, "Reject")
    assert not verdicts(desk, action)
    submission = slack.submitting("UADA", slack.views[0], "Wrong order.")
    assert await desk.send(submission) is None
    assert "already rejected by ada" in (await desk.send(submission))["errors"]["reason"]
    assert verdicts(desk, action) == [("rejected", "ada", "slack")]
    assert desk.core.row(action).notes == [{"by": "ada", "step": "rejected", "text": "Wrong order."}]


async def test_a_press_never_decides_a_later_revision(desk, slack, ada):
    action, message = await desk.shown(refund())
    seen = deepcopy(message)
    await desk.press("UADA", seen, "Reject")
    await desk.core.decide(action, None, arguments={"order": "A-1", "amount": 4000})
    await desk.settle()
    assert "changed after the message that you saw" in await desk.press("UADA", seen)
    assert "changed after" in (await desk.send(slack.submitting("UADA", slack.views[0], "No.")))["errors"]["reason"]
    assert desk.core.state(action) == "pending_approval"
    assert "amount: 4000" in words(message)
    assert not await desk.press("UADA", message)
    assert desk.core.state(action) == "queued"


async def test_routing_and_quorum_hold(desk, slack, ada):
    desk.configure(REFUND={"approvals": 2, "reviewers": ["ada", "bob"]})
    await desk.link("UBOB", "bob")
    await desk.link("UCY", "cy")
    action, message = await desk.shown(refund())
    for button in ("Approve", "Reject"):
        assert "This item is for ada or bob" in await desk.press("UCY", message, button)
    assert not await desk.press("UADA", message)
    assert "You have already approved" in await desk.press("UADA", message)
    await desk.settle()
    assert "1 of 2 approvals. Approved so far by ada." in words(message)
    assert not await desk.press("UBOB", message)
    assert verdicts(desk, action) == [("voted", "ada", "slack"), ("approved", "bob", "slack")]
    assert not slack.views


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"channels": {"desk": {"id": DESK}}}, "does not let its arguments be shown"),
        ({"UPDATE": {"redact": ["status"]}}, "redacts some of it"),
        ({"arguments": {"id": "c1", "status": "x" * 5000}}, "does not fit whole"),
        ({"meta": {"trace": "x" * 5000}}, "does not fit whole"),
        ({"missing": ["status"]}, "not complete"),
        ({"account": "ada"}, "own account"),
        ({"meta": {"trace": "short"}}, "changed after the message"),
        ({"record": "paid"}, "record has changed"),
    ],
)
async def test_the_server_refuses_to_approve_what_was_not_shown_whole(desk, ada, ledger, change, said):
    action, message = await desk.shown(update("void"))
    if change.keys() & {"channels", "UPDATE"}:
        desk.configure(**change)
    elif "record" in change:
        ledger.records["c1"]["status"] = change["record"]
        await desk.core.core.rechecks.check(ada, action.id)
    else:
        alter(desk, action, **change)
    assert said in await desk.press("UADA", message)
    assert not verdicts(desk, action)
    await desk.settle()
    assert ("Approve" in buttons(message)) == (said == "changed after the message")


async def test_an_item_that_has_expired_is_not_approved_and_its_message_says_so(desk, ada):
    action, message = await desk.shown(refund())
    desk.core.clock.move(LIFETIME)
    assert "has expired" in await desk.press("UADA", message)
    await desk.settle()
    assert (desk.core.state(action), "It expired, and did not run." in words(message)) == ("expired", True)


async def test_anyone_else_is_told_in_private_how_to_link(desk, slack):
    secret, _ = desk.db.write_now(create_token, tenant="acme", name="ada", role=Role.ADMIN)
    await desk.link("UOTHER", desk.db.write_now(sign_in_by_token, secret).caller)
    action, message = await desk.shown(refund())
    for user, button in (("UNOBODY", "Approve"), ("UNOBODY", "Reject"), ("UOTHER", "Approve")):
        assert "not linked to a reviewer of this item" in await desk.press(user, message, button)
    assert buttons(slack.private[0])["Link"]["url"].startswith("https://sayso.example.com/connections/slack?request=")
    assert not await desk.press("UNOBODY", message, "Open")
    assert (verdicts(desk, action), slack.views) == ([], [])


async def test_an_address_that_is_passed_on_or_a_code_that_is_seen_links_nobody(desk):
    ada = desk.core.reviewer
    code = await desk.code_for("UADA", ada)
    await desk.code_for("UEVE", ada)  # Ada opens the address that Eve passed on, and keeps its code to herself.
    for text in (code, "link 0000-0000-0000"):
        assert "That code is wrong" in words(await desk.type("UEVE", text))
    assert not desk.db.read_now(links.find)
    assert "count as ada" in words(await desk.type("UADA", f" {code.upper()} "))
    assert "That code is wrong" in words(await desk.type("UADA", code))


async def test_a_request_to_link_expires(desk):
    secret, code = secret_in(await desk.type("UADA")), await desk.code_for("UADA", desk.core.reviewer)
    desk.core.clock.move(timedelta(minutes=15))
    assert "has expired" in words(await desk.type("UADA", code))
    with pytest.raises(NotFound, match="has expired"):
        desk.db.write_now(links.show_code, desk.core.reviewer, secret)


async def test_links_can_be_seen_and_undone_and_are_logged(desk, ada):
    bob, admin = await desk.link("UBOB", "bob"), desk.core.sign_in("root", Role.ADMIN)
    await desk.link("UADA2", ada)
    assert [one.slack_user for one in desk.db.read_now(links.listed, admin)] == ["UADA2", "UBOB"]
    assert [one.slack_user for one in desk.db.read_now(links.listed, bob)] == ["UBOB"]
    assert "count as bob" in words(await desk.type("UBOB"))
    with pytest.raises(Forbidden):
        desk.db.write_now(links.unlink, bob, "UADA2", "")
    desk.db.write_now(links.unlink, admin, "UADA2", "")
    await desk.type("UBOB", "unlink")

    assert not desk.db.read_now(links.find)
    logged = desk.db.read_now(lambda tx: tx.scalars(select(Action).order_by(Action.seq)).all())
    assert [(one.tool, one.agent_name, one.arguments["slackUser"]) for one in logged] == [
        ("sayso.link_slack", "ada", "UADA"),
        ("sayso.link_slack", "bob", "UBOB"),
        ("sayso.unlink_slack", "ada", "UADA"),
        ("sayso.link_slack", "ada", "UADA2"),
        ("sayso.unlink_slack", "root", "UADA2"),
        ("sayso.unlink_slack", "bob", "UBOB"),
    ]


@pytest.mark.parametrize("ending", ["revoked", "expired"])
async def test_a_link_outlasts_a_session_and_ends_with_the_token_behind_it(desk, ending):
    secret, token = desk.db.write_now(create_token, tenant="default", name="bob", role="reviewer", lasts=timedelta(2))
    await desk.link("UBOB", desk.db.write_now(sign_in_by_token, secret).caller)
    desk.core.clock.move(timedelta(1))
    assert not await desk.press("UBOB", (await desk.shown(refund()))[1])

    desk.db.write_now(revoke, token.id, None) if ending == "revoked" else desk.core.clock.move(timedelta(1))
    bob = desk.core.sign_in("bob", Role.REVIEWER)
    _, message = await desk.shown(refund(order="A-2"))
    assert "not linked" in await desk.press("UBOB", message)
    await desk.link("UBOB", bob)
    assert not await desk.press("UBOB", message)


async def test_under_single_sign_on_a_link_has_the_role_of_the_latest_sign_in(desk):
    def sign_on(role):
        return desk.db.write_now(open_session, "default", "bob", role).caller

    desk.configure(REFUND={"reviewers": ["ada"]})
    await desk.link("UBOB", sign_on(Role.ADMIN))
    action, message = await desk.shown(refund())
    desk.core.clock.move(SESSION_LASTS)
    assert "sign in again" in await desk.press("UBOB", message)
    sign_on(Role.REVIEWER)
    assert "This item is for ada" in await desk.press("UBOB", message)
    desk.db.write_now(revoke, "bob", "default")
    sign_on(Role.ADMIN)
    assert "not linked" in await desk.press("UBOB", message)
    assert not verdicts(desk, action)


async def test_a_request_needs_a_fresh_signature_over_its_very_body(desk, slack, ada):
    action, message = await desk.shown(refund())
    press = slack.pressing("UADA", message, "Approve")
    body, headers = signed(press)
    unsigned = {"content-type": headers["content-type"]}
    for request in (signed(press, "other"), signed(press, age=310), (body + b"&a=1", headers), (body, unsigned)):
        with pytest.raises(Unauthenticated):
            await desk.service.answer(*request)
    for junk in (b"", b"\xff", b"{", b"payload=[1]", b"payload=" + b"[" * 5000, json.dumps({"user": 1}).encode()):
        with pytest.raises((Invalid, Unauthenticated)):
            await desk.service.answer(junk, headers)
    desk.configure(way=SOCKET)
    with pytest.raises(NotFound):
        await desk.service.answer(body, headers)
    assert not verdicts(desk, action)


async def test_a_press_is_acknowledged_only_once_it_is_committed(desk, slack, ada, monkeypatch):
    action, message = await desk.shown(refund())
    write, database_is_back = desk.db.write, asyncio.Event()

    async def slow_write(*work):
        await database_is_back.wait()
        return await write(*work)

    monkeypatch.setattr(desk.db, "write", slow_write)
    monkeypatch.setattr("sayso.features.slack.listening.ANSWER_SECONDS", 0.01)
    with pytest.raises(Unavailable, match="not been recorded yet"):
        await desk.service.answer(*signed(slack.pressing("UADA", message, "Approve")))
    database_is_back.set()
    await desk.core.finish_background_work()
    assert verdicts(desk, action) == [("approved", "ada", "slack")]


async def test_a_press_that_the_database_did_not_take_is_not_acknowledged(desk, slack, ada, monkeypatch):
    async def down(*_):
        raise DatabaseUnavailable("The database is not available.")

    _, message = await desk.shown(refund())
    monkeypatch.setattr(desk.db, "write", down)
    with pytest.raises(Unavailable):
        await desk.press("UADA", message)


async def test_a_refusal_is_acknowledged_without_waiting_for_slack_and_told_when_slack_allows(desk, slack):
    _, message = await desk.shown(refund())
    acknowledged = asyncio.Event()

    async def hang_and_limit():
        await acknowledged.wait()
        return 429, 0

    slack.fail("chat.postEphemeral", hang_and_limit)
    await desk.service.answer(*signed(slack.pressing("UNOBODY", message, "Approve")))
    acknowledged.set()
    await desk.core.finish_background_work()
    assert len(slack.private) == 1
