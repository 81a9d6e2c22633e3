"""Times the dashboard in Chromium with a short inbox and a long one: python -m bench.inbox

One call is proposed as usual, and its row is copied to fill the inbox. So the copies have no workflow until decided.
"""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from playwright.sync_api import expect
from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from sayso.core import search
from sayso.core.describing import words_of
from sayso.core.tables import Action
from tests.browser.calls import refund
from tests.browser.dashboard import Dashboard, chromium
from tests.support.ledger import Ledger
from tests.support.services import temporal_server
from tests.support.stack import Sayso, running_stack

SIZES = (100, 10_000)
TIMES = 9
# Waiting inside the page, frame by frame, adds none of Playwright's own polling to the time.
_SHOWS = "([where, text]) => document.querySelector(where)?.textContent.includes(text)"


def order(number: int) -> str:
    return f"A-{number:05}"


def fill(tx: Session, action_id: str, size: int) -> None:
    table = Action.metadata.tables[Action.__tablename__]
    first = dict(tx.execute(select(table).where(table.c.id == action_id)).one()._mapping)
    del first["seq"]

    def copy(name: str) -> dict[str, Any]:
        own = {"id": str(uuid4()), "fingerprint": name, "subject_id": name}
        return first | own | {"arguments": first["arguments"] | {"order": name}, "sweep_at": first["expires_at"]}

    tx.execute(insert(table), [copy(order(number)) for number in range(1, size)])
    for action in tx.scalars(select(Action).where(Action.id != action_id).order_by(Action.seq)).all():
        search.add(tx, action.seq, words_of(action))


def measure(ui: Dashboard, size: int) -> dict[str, float]:
    page = ui.page

    def timed(act: Callable[[], object], where: str, text: str) -> float:
        began = time.perf_counter()
        act()
        page.wait_for_function(_SHOWS, arg=[where, text])
        return time.perf_counter() - began

    def approve(number: int) -> float:
        expect(ui.button("Approve")).to_be_enabled()
        return timed(lambda: page.keyboard.press("a"), ".card", order(number + 1))

    def search(number: int) -> float:
        return timed(lambda: ui.field("Search").fill(order(size - number)), ".row", order(size - number))

    steps: dict[str, Callable[[int], float]] = {
        "Load the page, to the first card": lambda _: timed(lambda: page.goto("/inbox"), ".card", order(0)),
        "J, to the next card": lambda number: timed(lambda: page.keyboard.press("j"), ".card", order(number + 1)),
        "A, through the tool, to the next card": lambda number: approve(TIMES + number),
        "Search, with its 250 ms pause": lambda number: search(number + 1),
    }
    return {name: statistics.median(map(step, range(TIMES))) for name, step in steps.items()}


def main() -> None:
    columns = []
    with (
        TemporaryDirectory() as folder,
        temporal_server(Path(folder)) as temporal,
        running_stack(f"sqlite:///{folder}/sayso.db", temporal, Path(folder), max_waiting=max(SIZES)) as stack,
        chromium() as browser,
    ):
        ledger = Ledger().start()
        for size in SIZES:
            with closing(Sayso(stack, ledger)) as sayso:
                sayso.db.write_now(fill, refund(sayso.agent(), order(0))["id"], size)
                ui = Dashboard(browser, sayso.url).sign_in(sayso.token("reviewer", "reviewer"))
                columns.append(measure(ui, size))
                ui.context.close()
        ledger.stop()
    print(f"| Median of {TIMES}, in ms | " + " | ".join(f"{size:,} waiting" for size in SIZES) + " |")
    print("|---" * (len(SIZES) + 1) + "|")
    for name in columns[0]:
        print(f"| {name} | " + " | ".join(f"{column[name] * 1000:.0f}" for column in columns) + " |")


if __name__ == "__main__":
    main()
