"""The action log as a file. It is written a page at a time, so its size is not limited by memory."""

import csv
import io
import json
import re
from collections.abc import AsyncIterator, Iterable
from zoneinfo import ZoneInfo

from sayso.base.values import Json, storable
from sayso.core import queries
from sayso.core.caller import Caller
from sayso.core.queries import Filters, Listing
from sayso.core.views import ActionView, ActionViews
from sayso.db.database import Database

COLUMNS = (
    *("id", "createdAt", "agent", "playbook", "actionType", "tool", "subjectId", "targetUserId", "confidence"),
    *("reasoning", "status", "executionStatus", "revision", "decidedBy", "decidedAt", "note", "arguments"),
    *("originalArguments", "content", "result", "error", "policyVersion", "meta"),
)
# What a spreadsheet takes for the start of a formula, with the full-width forms that some locales accept.
_FORMULA = re.compile("[\t\r\n]|\\s*[-=+@\uff0d\uff1d\uff0b\uff20]")


async def matching(db: Database, views: ActionViews, caller: Caller, filters: Filters) -> AsyncIterator[ActionView]:
    listing = Listing(**filters.model_dump(include=set(Filters.model_fields)), limit=500)
    while True:
        actions, listing.cursor = await db.read(queries.page, caller, listing, inbox=False)
        for action in actions:
            yield views.of(caller, action)
        if listing.cursor is None:
            return


async def as_json(actions: AsyncIterator[ActionView]) -> AsyncIterator[str]:
    separator = "\n"
    yield "["
    async for action in actions:
        yield separator + action.model_dump_json()
        separator = ",\n"
    yield "\n]\n"


async def as_csv(actions: AsyncIterator[ActionView], zone: ZoneInfo) -> AsyncIterator[str]:
    yield "\N{BYTE ORDER MARK}" + _line(COLUMNS)  # without the mark, Excel does not read UTF-8
    async for action in actions:
        times = {"created_at": action.created_at, "decided_at": action.decided_at}
        local = action.model_copy(update={name: at.astimezone(zone) for name, at in times.items() if at})
        fields = local.model_dump(mode="json")
        yield _line(fields[column] for column in COLUMNS)


def _line(values: Iterable[Json]) -> str:
    # Every cell is quoted, or a spreadsheet that splits at semicolons could find a formula inside one.
    csv.writer(line := io.StringIO(), quoting=csv.QUOTE_ALL).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: Json) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return storable(f"'{text}" if isinstance(value, str) and _FORMULA.match(text) else text)
