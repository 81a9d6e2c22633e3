"""The ways in: the WebSocket, posted chunks, and imported files."""

import json

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from sayso.core.identity.tokens import revoke
from tests.conversations.talking import ASK, BUDGET, FRIDAY, REVISE, SMALL_TALK, Talk
from tests.support.manual import blocks
from tests.support.marks import on_one_store
from tests.support.people import body, refusal

FILES = {
    "text": f"Planning call\r\n\r\nAna: {ASK}\r\nBen: {REVISE}\r\n".encode("utf-8-sig"),
    "vtt": f"WEBVTT\n\n00:01.000 --> 00:04.000\n<v Ana>{ASK}\n\n00:05.000 --> 00:07.000\n<v Ben>{REVISE}\n".encode(),
    "srt": f"1\n00:00:01,000 --> 00:00:04,000\nAna: {ASK}\n\n"
    f"2\n00:00:05,000 --> 00:00:07,000\nBen: {REVISE}\n".encode(),
}


def test_the_stream_acknowledges_chunks_and_sends_back_proposals_and_their_states(talk, reviewer):
    with talk.stream() as stream:
        assert stream.next("ready")["conversation"]["lastNumber"] == 0
        assert stream.send(1, BUDGET, final=False) == {"type": "ack", "number": 1, "final": False, "repeat": False}
        assert talk.proposals() == []
        assert stream.send(1, ASK)["final"]
        proposal = stream.proposal()
        assert proposal["tool"] == "shop.createTask"
        reviewer.approve(proposal["action"]["id"])
        assert stream.proposal("generated")["action"]["request"]["method"] == "POST"
        stream.socket.send('{"type": "end"}')
        stream.next("conversation", where=lambda message: message["conversation"]["endedAt"])
        assert "has ended" in stream.send(2, BUDGET)["problem"]["detail"]


def test_repeats_and_reconnects_lose_and_double_nothing(talk):
    lines = [SMALL_TALK, ASK, REVISE, BUDGET]
    with talk.stream() as first:
        for number, line in enumerate(lines[:3], 1):  # and gone, before any answer
            first.socket.send(json.dumps({"number": number, "speaker": "Ana", "text": line}))
    with talk.stream() as second, talk.stream() as third:
        for number, line in enumerate(lines, 1):
            second.send(number, line)
            assert third.send(number, line)["repeat"]
            assert third.send(number, line[:5], final=False)["repeat"]
    task, budget = talk.proposals()
    assert (task["action"]["revision"], task["arguments"]["dueDate"]) == (2, FRIDAY)
    with talk.stream("?transcript=true") as late:
        assert [late.next("chunk")["chunk"]["text"] for _ in lines] == lines
        assert [late.proposal(), late.proposal()] == [task, budget]


@on_one_store
def test_a_bad_message_is_named_and_the_stream_goes_on(talk):
    with talk.stream() as stream:
        stream.send(1, SMALL_TALK)
        refused = {
            "Chunk 2 has not arrived": stream.send(3, "Hello"),
            "already final": stream.send(1, "Other words"),
            "4000 characters": stream.send(2, "a" * 4001),
            "U+0000": stream.send(2, "a\0"),
            "final:": stream.send(2, "Hello", final="no"),
            "65,536": stream.send(2, "a" * 70_000),
            "`chunk` or `end`": stream.send(2, "Hello", type="approve"),
        }
        for cause, frame in {"not JSON": "hello", "JSON object": b"[1]"}.items():
            stream.socket.send(frame)
            refused[cause] = stream.next("error")
        assert [cause for cause, answer in refused.items() if cause not in answer["problem"]["detail"]] == []
        assert stream.send(2, "Hello")["type"] == "ack"
    refusal(talk.post({"number": 3, "text": "Stored"}, {"number": 5, "text": "or not at all"}), 409)
    assert [chunk["text"] for chunk in talk.chunks()] == [SMALL_TALK, "Hello"]


@on_one_store
def test_the_stream_is_for_those_who_are_signed_in_and_stay_so(sayso, talk, reviewer):
    def refused(headers):
        with pytest.raises(InvalidStatus) as failure, talk.stream(headers=headers):
            pass
        return failure.value.response.status_code

    cookie = {
        "Cookie": reviewer.post("/v1/session", json={"token": reviewer.token}).headers["set-cookie"].split(";")[0]
    }
    strangers = [{}, sayso.agent("other").options["headers"], cookie, cookie | {"Origin": "http://127.0.0.1:1"}]
    behind_a_proxy = strangers[-1] | {"Authorization": "Basic YTpi"}
    assert list(map(refused, [*strangers, behind_a_proxy])) == [401, 404, 403, 403, 403]
    with talk.stream(headers=cookie | {"Origin": sayso.url}) as watching:
        assert watching.send(1, ASK)["problem"]["status"] == 403

    with talk.stream() as stream:
        sayso.db.write_now(revoke, "agent", sayso.tenant)
        assert "revoked" in stream.send(1, ASK)["problem"]["detail"]
        with pytest.raises(ConnectionClosedError, match="1008"):
            stream.next("ack")


def test_each_kind_of_file_gives_the_same_proposal_however_often_it_is_imported(shop, reviewer):
    for content in FILES.values():
        talk = Talk(reviewer)
        for _ in range(2):
            body(reviewer.post(f"{talk.path}/import", content=content))
        assert [(chunk["speaker"], chunk["text"]) for chunk in talk.chunks()] == [("Ana", ASK), ("Ben", REVISE)]
        assert [one["arguments"]["dueDate"] for one in talk.proposals()] == [FRIDAY]
    assert "not UTF-8" in refusal(reviewer.post(f"{talk.path}/import", content=b"\xff\xd8\xff"), 422)
    assert "no speech" in refusal(reviewer.post(f"{talk.path}/import"), 422)
    assert [reviewer.delete(one.path).status_code for one in (talk, Talk(reviewer))] == [409, 204]


@on_one_store
def test_the_manuals_example_prints_its_proposal(talk, agent, capsys):
    [example] = blocks("reference/conversations.md", "python")
    exec(example, {"ws_url": agent.url.replace("http", "ws"), "id": talk.id, "token": agent.token})
    assert capsys.readouterr().out.startswith("shop.createTask {'title': 'book the band'")
