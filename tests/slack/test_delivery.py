"""Messages follow their items while Slack, or Sayso, has trouble."""

import asyncio
import json
from datetime import timedelta

import pytest

from sayso.base.background import running
from sayso.features.slack.delivery import FIRST_RETRY, GAP, LEASE, LONGEST_RETRY
from tests.core.harness import refund, update
from tests.slack.desk import SOCKET
from tests.slack.stand_in import APP_TOKEN, BOT_TOKEN, buttons, words


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.mark.parametrize("method", ["chat.postMessage", "chat.update"])
async def test_slack_being_down_loses_nothing(desk, slack, method, caplog):
    slack.fail(method, 503, "internal_error", "invalid_auth", "not_in_channel", *[500] * 12)
    _, message = await desk.shown(refund(order="PRIVATE"))
    assert (len(slack.messages), "Approve" in buttons(message)) == (1, True)
    assert "will be tried again: Slack answered not_in_channel" in caplog.text
    assert "PRIVATE" not in caplog.text
    assert BOT_TOKEN not in caplog.text


async def test_every_worker_waits_as_long_as_slack_asks(desk, slack):
    slack.fail("chat.postMessage", (429, 90))
    for order in "AB":
        await desk.core.propose(refund(order=order))
    await desk.step()
    desk.core.clock.move(timedelta(seconds=89))
    await desk.step(desk.another_process())
    assert len(slack.calls) == 1
    desk.core.clock.move(timedelta(seconds=1))
    await desk.step()
    assert len(slack.messages) == 1
    await desk.settle()
    assert [list(buttons(one)) for one in slack.messages] == [["Approve", "Reject", "Open"]] * 2


async def test_a_flood_keeps_to_slacks_rates_and_holds_up_no_message_that_people_see(desk, slack, monkeypatch):
    monkeypatch.setattr(desk.core.core.admission, "_max_waiting", 100)
    first, message = await desk.shown(refund())
    actions = [await desk.core.propose(refund(order=f"B-{number}")) for number in range(55)]
    workers = desk.service, desk.another_process()
    await asyncio.gather(*map(desk.step, workers))
    await desk.core.decide(first, "rejected")
    await desk.core.decide(actions[-1], "rejected")
    desk.core.clock.move(GAP)
    await asyncio.gather(*map(desk.step, workers))
    assert (len(slack.messages), "Rejected by ada." in words(message)) == (2, True)
    await desk.settle()
    assert (len(slack.messages), slack.too_fast) == (55, 0)


async def test_a_message_that_keeps_failing_does_not_keep_new_ones_waiting(desk, slack):
    action, _ = await desk.shown(refund())
    await desk.core.decide(action, "rejected")
    slack.fail("chat.update", "channel_not_found", "channel_not_found")
    await desk.step()
    desk.core.clock.move(FIRST_RETRY)
    await desk.step()
    await desk.core.propose(refund(order="A-2"))
    await desk.step()
    desk.core.clock.move(LONGEST_RETRY)
    await desk.step()
    assert len(slack.messages) == 2


async def test_many_events_make_one_update_and_one_that_changes_nothing_makes_none(desk, slack):
    desk.configure(REFUND={"remind_every": "1h"})
    action, message = await desk.shown(refund())
    await desk.core.fire_timer(action)
    await desk.settle()
    for amount in (1, 2, 3):
        await desk.core.decide(action, None, arguments={"order": "A-1", "amount": amount})
    await desk.core.execute(await desk.core.decide(action, "approved"))
    await desk.settle()
    assert len(slack.called("chat.update")) == 2
    assert "amount: 3" in words(message)


async def test_a_decision_during_a_slow_update_is_not_held_up_and_is_shown_afterwards(desk, slack):
    action = await desk.core.propose(refund())

    async def decide_meanwhile():
        await desk.core.decide(action, "rejected")
        desk.core.clock.move(GAP)
        await desk.step(desk.another_process())

    slack.fail("chat.update", decide_meanwhile)
    await desk.settle()
    assert "Rejected by ada." in words(slack.messages[0])


async def test_approved_and_not_run_are_both_said(desk, ledger):
    action, message = await desk.shown(update("paid"))
    ledger.records["c1"]["status"] = "void"
    await desk.core.execute(await desk.core.decide(action, "approved"))
    await desk.settle()
    assert "Approved by ada. It did not run, as the record had changed." in words(message)


@pytest.mark.parametrize("trouble", ["answer lost", "worker died"])
async def test_a_post_that_was_not_recorded_leaves_nothing_that_misleads(desk, slack, trouble, monkeypatch):
    await desk.core.propose(refund(order="PRIVATE"))
    if trouble == "answer lost":
        slack.fail("chat.postMessage", "lost")
    else:
        with monkeypatch.context() as patch:
            patch.setattr("sayso.features.slack.delivery._record_post", None)
            with pytest.raises(TypeError):
                await desk.step()
        desk.core.clock.move(LEASE)
    await desk.settle()
    orphan, message = slack.messages
    assert (list(buttons(orphan)), "Approve" in buttons(message)) == (["Open"], True)
    assert "PRIVATE" not in json.dumps(orphan)
    await desk.link("UADA", desk.core.reviewer)
    assert "no longer follows" in await desk.press("UADA", orphan, buttons(message)["Approve"])


async def test_a_message_that_slack_finds_too_long_goes_without_contents_or_approve(desk, slack):
    slack.fail("chat.update", "msg_blocks_too_long")
    _, message = await desk.shown(refund())
    assert (list(buttons(message)), "does not fit whole" in words(message)) == (["Reject", "Open"], True)


async def test_a_message_that_was_deleted_is_given_up(desk, slack):
    action, _ = await desk.shown(refund())
    slack.messages.clear()
    await desk.core.decide(action, "rejected")
    await desk.settle()
    assert (len(slack.called("chat.update")), slack.messages) == (2, [])


async def test_a_message_whose_channel_is_gone_is_given_up_in_the_end(desk, slack):
    action, _ = await desk.shown(refund())
    slack.fail("chat.update", *["channel_not_found"] * 300)
    await desk.core.decide(action, "rejected")
    await desk.settle()
    assert 10 < len(slack.called("chat.update")) < 30


async def test_the_socket_comes_back_after_trouble_and_follows_the_policy(desk, slack, monkeypatch, caplog):
    monkeypatch.setattr("sayso.features.slack.listening.PING_SECONDS", 0.5)
    monkeypatch.setattr("sayso.features.slack.listening.FIRST_RECONNECT_SECONDS", 0.01)
    await desk.link("UADA", desk.core.reviewer)
    action, message = await desk.shown(refund())
    slack.fail("apps.connections.open", "invalid_auth", 503)
    desk.configure(way=SOCKET)
    await desk.service.follow_policy()
    async with running(desk.service.run(0.05)):
        await until(lambda: slack.sockets)
        await (old := slack.sockets[0]).send_json({"type": "disconnect", "reason": "refresh_requested"})
        await until(lambda: slack.sockets and old not in slack.sockets)
        slack.fail("apps.connections.open", 503, 503)
        await (old := slack.sockets[0]).close()
        await until(lambda: slack.sockets and old not in slack.sockets)
        await slack.over_socket(slack.pressing("UADA", message, "Approve"))
        assert desk.core.state(action) == "queued"
        desk.configure()
        await until(lambda: not slack.sockets)
    assert "connecting to Slack failed and will be tried again: Slack answered invalid_auth" in caplog.text
    assert APP_TOKEN not in caplog.text
