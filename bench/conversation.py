"""Time from a final chunk leaving a client to its proposal reaching that client, through `sayso up` with no model.

A short conversation takes turns with the last tenth of one ten times as long, so that both meet the same machine.
"""

import argparse
import json
import os
import random
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx2
from websockets.sync.client import ClientConnection, connect

from cli.data import database
from sayso.apps.demo.wedding import Book, create_backend
from sayso.base.tenants import DEFAULT_TENANT
from sayso.core.caller import Role
from sayso.core.identity.tokens import create_token
from tests.support.processes import sayso_up
from tests.support.services import Redis

TARGET_MS = 300
_CATEGORIES = ("venue", "catering", "flowers", "music", "photography", "cake")
_FIRST = ("Ada", "Bruno", "Chiara", "Dmitri", "Esther", "Farid", "Greta", "Hugo", "Ingrid", "Jonas", "Keiko", "Luis")
_LAST = ("Alder", "Birch", "Cedar", "Dahl", "Engel", "Falk", "Grant", "Holm", "Ivers", "Jansen", "Kemp", "Lind", "Moss")
_CHORES = ("order", "collect", "pay for", "check", "wrap", "count")
_THINGS = ("rings", "candles", "menus", "favours", "lanterns", "chairs", "napkins")


def lines(seed: int) -> Iterator[str]:
    """Requests and small talk by turns. They hardly repeat, so the embedder's cache does not flatter the times."""
    pick = random.Random(seed)
    for number in count():
        name = f"{pick.choice(_FIRST)} {pick.choice(_LAST)}"
        due = date(2030, 1, 1) + timedelta(days=pick.randrange(360))
        yield (
            f"Please add {name} to the guest list.",
            f"Set the {pick.choice(_CATEGORIES)} budget to {pick.randrange(200, 9000)} dollars.",
            f"Create a task to {pick.choice(_CHORES)} the {pick.choice(_THINGS)}, due on {due:%B} {due.day}.",
        )[number % 3]
        yield f"It was lovely to see {name} again after {pick.randrange(2, 40)} years."


class Talk:
    def __init__(self, socket: ClientConnection, seed: int) -> None:
        self._socket, self._lines, self._number = socket, lines(seed), 0

    def turn(self, pause: float) -> float | None:
        """Milliseconds until the proposal, if the line made or changed one."""
        time.sleep(pause)
        self._number += 1
        began, took = time.perf_counter(), None
        self._socket.send(json.dumps({"number": self._number, "speaker": "Ana", "text": next(self._lines)}))
        while True:
            message = json.loads(self._socket.recv(timeout=300))
            if problem := message.get("problem") or message.get("conversation", {}).get("problem"):
                sys.exit(f"Turn {self._number} was not planned: {problem}")
            if message["type"] == "proposal":
                took = took or 1000 * (time.perf_counter() - began)
            if message["type"] == "conversation" and message["conversation"]["planned"] == self._number:
                return took


def start(stack: ExitStack, folder: Path, *, redis: bool) -> httpx2.Client:
    with closing(Book(folder / "wedding.db")) as book:
        (folder / "wedding.json").write_text(json.dumps(create_backend(book, "").openapi()))
    (policy := folder / "sayso.yaml").write_text(
        "upstreams: {wedding: {openapi: wedding.json, base_url: 'http://[::1]'}}"
    )
    env = {"SAYSO_PLANNER_MODEL": "none"} | (
        {"SAYSO_REDIS_URL": stack.enter_context(Redis(folder)).url} if redis else {}
    )
    up = stack.enter_context(sayso_up(policy, folder / "data", folder / "log", env=env))
    stack.callback(up.terminate)
    with database(folder / "data") as db:
        token, _ = db.write_now(create_token, tenant=DEFAULT_TENANT, name="admin", role=Role.ADMIN)
    signed = {"Authorization": f"Bearer {token}"}
    admin = stack.enter_context(httpx2.Client(base_url=up.url, headers=signed, timeout=60, trust_env=False))
    for first in _FIRST:
        for thing in _THINGS:
            note = {"text": f"{first} had opinions about the {thing}.", "scope": "organization"}
            admin.post("/v1/memory", json=note).raise_for_status()
    return admin


def open_talk(stack: ExitStack, admin: httpx2.Client, seed: int) -> Talk:
    id = admin.post("/v1/conversations", json={"today": "2029-12-31"}).raise_for_status().json()["id"]
    address = admin.base_url.copy_with(scheme="ws", path=f"/v1/conversations/{id}/stream")
    signed = {"Authorization": admin.headers["Authorization"]}
    return Talk(stack.enter_context(connect(str(address), additional_headers=signed, proxy=None)), seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100, help="of the short conversation")
    parser.add_argument("--pause", type=float, default=0.1, help="seconds before each measured turn")
    parser.add_argument("--redis", action="store_true", help="keep context and events in Redis")
    given = parser.parse_args()
    if given.turns < 10:
        parser.error("--turns must be at least 10")

    with ExitStack() as stack:
        admin = start(stack, Path(stack.enter_context(TemporaryDirectory())), redis=given.redis)
        long = open_talk(stack, admin, seed=1)
        for _ in range(9 * given.turns):
            long.turn(0)
        short = open_talk(stack, admin, seed=2)
        pairs = [(short.turn(given.pause), long.turn(given.pause)) for _ in range(given.turns)]
        load = os.getloadavg()[0]

    print(f"{os.cpu_count()} cores, load average {load:.1f}, context in {'Redis' if given.redis else 'SQL'}")
    slowest = 0.0
    for first, column in zip((1, 9 * given.turns + 1), zip(*pairs, strict=True), strict=True):
        times = [took for took in column if took]
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        slowest, turns = max(slowest, p95), f"{first}-{first + given.turns - 1}"
        print(f"turns {turns:>9}: {len(times)} proposals, p50 {median(times):.0f} ms, p95 {p95:.0f} ms")
    ratios = [late / early for early, late in pairs if early and late]
    low, middle, high = quantiles(ratios, n=4)
    print(f"long over short, turn by turn: median {middle:.2f}, quartiles {low:.2f} to {high:.2f}")
    if low > 1:
        sys.exit("The long conversation was slower in three turns of four.")
    if slowest >= TARGET_MS:
        sys.exit(f"p95 is not under {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
