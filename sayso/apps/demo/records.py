"""The desk's own database. Everyone and everything in it is sample data."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, timedelta
from pathlib import Path

from mcp.server.mcpserver.exceptions import ToolError

from sayso.base.clock import now
from sayso.base.values import Json, JsonObject

_PREFIXES = {"loan": "L", "task": "T", "comment": "C", "email": "E", "lo_update": "U", "document": "D", "credit": "F"}
_today: ContextVar[date | None] = ContextVar("today", default=None)


def day(from_today: int = 0) -> str:
    return ((_today.get() or now().date()) + timedelta(days=from_today)).isoformat()


@contextmanager
def on_day(today: date) -> Iterator[None]:
    """A hosted run that waited overnight goes on as of the day it began."""
    token = _today.set(today)
    try:
        yield
    finally:
        _today.reset(token)


class Records:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, isolation_level=None)
        self._db.execute("CREATE TABLE IF NOT EXISTS records (kind TEXT, id TEXT PRIMARY KEY, fields TEXT)")
        if not self.all("loan"):
            for kind, fields in _samples():
                self.add(kind, **fields)

    def all(self, kind: str, **where: Json) -> list[JsonObject]:
        rows = self._db.execute("SELECT fields FROM records WHERE kind = ? ORDER BY rowid", (kind,))
        found = (json.loads(fields) for (fields,) in rows)
        return [one for one in found if all(value is None or one.get(name) == value for name, value in where.items())]

    def get(self, kind: str, id: str) -> JsonObject:
        if not (found := self.all(kind, id=id)):
            raise ToolError(f"{kind} {id} not found")
        return found[0]

    def add(self, kind: str, **fields: Json) -> JsonObject:
        if loan := fields.get("loanApplicationId"):
            self.get("loan", loan)
        record = {"id": f"{_PREFIXES[kind]}-{1001 + len(self.all(kind))}", "createdOn": day(), **fields}
        self._db.execute("INSERT INTO records VALUES (?, ?, ?)", (kind, record["id"], json.dumps(record)))
        return record

    def change(self, kind: str, id: str, **fields: Json) -> JsonObject:
        record = self.get(kind, id) | {name: value for name, value in fields.items() if value is not None}
        self._db.execute("UPDATE records SET fields = ? WHERE id = ?", (json.dumps(record), id))
        return record

    def close(self) -> None:
        self._db.close()


def _samples() -> Iterator[tuple[str, JsonObject]]:
    for place, amount, rate, stage, closes_in, desk in [
        ("14 Alder Court", 412_000, 6.125, "conditional_approval", 4, "north"),
        ("208 Birch Road", 285_500, 6.375, "processing", 6, "north"),
        ("9 Cedar Lane", 640_000, 5.99, "conditional_approval", 12, "south"),
        ("77 Dogwood Way", 198_000, 6.5, "processing", 25, "south"),
        ("31 Elm Terrace", 523_000, 6.25, "underwriting", 9, "north"),
    ]:
        yield "loan", {
            "property": place,
            "amount": amount,
            "rate": rate,
            "stage": stage,
            "closingDate": day(closes_in),
            "processor": f"{desk}-desk",
            "borrowerEmail": f"buyer.{place.split()[1].lower()}@example.com",
            "loanOfficerEmail": f"officer.{desk}@example.com",
            "conditions": ["Proof of hazard insurance"] if stage == "conditional_approval" else [],
        }  # fmt: skip
    for loan, title, opened, due, waits_on in [
        ("L-1001", "Bank statements", -9, -2, "borrower"),
        ("L-1002", "Signed purchase contract", -16, -6, "borrower"),
        ("L-1002", "Title report", -5, 2, "title company"),
        ("L-1003", "Appraisal report", -12, -1, "appraiser"),
        ("L-1004", "Pay stubs", -3, 4, "borrower"),
        ("L-1005", "Employment letter", -6, -1, "borrower"),
        ("L-1005", "Tax returns", -4, 3, "borrower"),
    ]:
        task = {"loanApplicationId": loan, "title": title, "status": "open", "waitsOn": waits_on, "flag": None}
        yield "task", task | {"createdOn": day(opened), "dueDate": day(due)}
    for loan, name in [
        ("L-1004", "pay-stubs.pdf"),
        ("L-1005", "tax-summary.pdf"),
        ("L-1002", "title-report-draft.pdf"),
    ]:
        yield "document", {"loanApplicationId": loan, "fileName": name}
    for loan, sender, subject, body in [
        ("L-1003", "buyer.cedar", "Closing date", "Could you confirm when we close? We need to book the movers."),
        ("L-1004", "buyer.dogwood", "Rate question", "Rates seem to have dropped. Can ours still be lowered?"),
    ]:
        yield "email", {
            "loanApplicationId": loan,
            "folder": "inbox",
            "from": f"{sender}@example.com",
            "subject": subject,
            "body": body,
        }  # fmt: skip
