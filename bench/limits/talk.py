"""Limits on conversations, and on the files of `sayso plan`."""

import json
from collections.abc import Iterator
from itertools import count
from uuid import uuid4

from websockets.sync.client import connect

from bench.limits.trial import MIB, Edge, Rig, refused
from tests.support.agents import create
from tests.support.people import body
from tests.support.word import document, packed, run

_BATCH = 500
_CONTRACT = {"openapi": "3.1.0", "paths": {"/notes": {"post": {"operationId": "addNote", "responses": {}}}}}


def talk(rig: Rig) -> Iterator[Edge]:
    admin = rig.admin

    def conversation() -> str:
        """Its agent is paused, so what it is told is stored and not planned, and later tries have the machine."""
        agent = create(admin, uuid4().hex)
        opened = body(admin.post("/v1/conversations", json={"agentId": agent["id"]}))
        body(admin.post(f"/v1/agents/{agent['id']}/pause"))
        return f"/v1/conversations/{opened['id']}"

    def post(path: str, numbers: range, text: str = "Hello.") -> str | None:
        return refused(admin.post(f"{path}/chunks", json={"items": [{"number": n, "text": text} for n in numbers]}))

    def chunks(most: int) -> str | None:
        path = conversation()
        return [post(path, range(first, min(first + _BATCH, most + 1))) for first in range(1, most + 1, _BATCH)][-1]

    def message(size: int) -> str | None:
        address = f"{admin.url.replace('http', 'ws')}{conversation()}/stream"
        with connect(address, additional_headers={"Authorization": f"Bearer {admin.token}"}, proxy=None) as stream:
            stream.send(json.dumps({"number": 1, "text": "Hello."}).ljust(size))
            reply = next(one for one in map(json.loads, stream) if one["type"] in ("ack", "error"))
        return str(reply["problem"]["detail"]) if "problem" in reply else None

    def imported(text: str) -> str | None:
        return refused(admin.post(f"{conversation()}/import", content=text))

    def transcript(size: int) -> str | None:
        return imported("".join(f"Ana: This is line {n} of what was said.\n" for n in range(size // 30))[:size])

    def turns(many: int) -> str | None:
        return imported("".join(f"{('Ana', 'Ben')[n % 2]}: Yes {n}.\n" for n in range(many)))

    def word(size: int) -> str | None:
        remark = f"<w:p>{'<w:r><w:rPr><w:b/></w:rPr></w:r>' * 60}{run('Ana: This is what was said.')}</w:p>"
        markup = document(remark * (size // len(remark) - 1)).ljust(size)
        return refused(admin.post(f"{conversation()}/import", content=packed(markup)))

    def recordings(size: int) -> str | None:
        lines = (json.dumps({"id": n, "turns": [{"text": "Hello."}], "notes": "x" * 65_000}) + "\n" for n in count())
        (rig.folder / "talk.jsonl").write_text("".join(next(lines) for _ in range(size // 65_100)).ljust(size, "\n"))
        (rig.folder / "contract.json").write_text(json.dumps(_CONTRACT))
        return rig.command("plan", "talk.jsonl", "--openapi", "contract.json", "--no-model")

    yield Edge("A chunk", 4000, lambda size: post(conversation(), range(1, 2), "x" * size), "4000 characters")
    yield Edge("Message on the stream", 65_536, message, "65,536")
    yield Edge("Chunks in a request", _BATCH, lambda many: post(conversation(), range(1, many + 1)), "500 items")
    yield Edge("Chunks of a conversation", 100_000, chunks, "100000")
    yield Edge("Transcript", 2 * MIB, transcript, f"{2 * MIB:,} bytes")
    yield Edge("Word transcript, unpacked", 32 * MIB, word, f"{32 * MIB:,} bytes")
    yield Edge("Turns of a transcript", 100_000, turns, "100,000")
    yield Edge("File of conversations", 64 * MIB, recordings, f"{64 * MIB:,} bytes")
