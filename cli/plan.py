"""`sayso plan`: the planner on recorded talk, with no server."""

import asyncio
import json
import sys
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from cli.output import visible
from sayso.apps.planning.recordings import MAX_FILE_BYTES, Recording, read_recordings, tools_of
from sayso.apps.planning.talk import PlannedCall, State, Tool
from sayso.base import clock
from sayso.base.errors import Invalid
from sayso.base.settings import load_settings
from sayso.base.values import JsonObject
from sayso.upstreams.openapi import MAX_DOCUMENT_BYTES, read_contract

_Toolsets = Mapping[tuple[str, ...] | None, Sequence[Tool]]


def run_plan(file: Path, openapi: Path, today: str | None, *, model: bool, evidence: bool) -> None:
    recordings = read_recordings(_read(file, MAX_FILE_BYTES), file.name, _day(today))
    contract = read_contract(_read(openapi, MAX_DOCUMENT_BYTES), openapi.name)
    if not tools_of(contract):
        reasons = "".join(f" {place} is left out: {why}." for place, why in list(contract.left_out.items())[:3])
        raise Invalid(f"{openapi.name} has no operation that changes anything, so nothing can be proposed.{reasons}")
    toolsets = {wanted: tools_of(contract, wanted) for wanted in dict.fromkeys(one.tools for one in recordings)}
    asyncio.run(_plan(recordings, toolsets, model=model, evidence=evidence))


async def _plan(recordings: Sequence[Recording], toolsets: _Toolsets, *, model: bool, evidence: bool) -> None:
    # These take seconds to load, and a mistake in the input should not wait for them.
    from sayso.apps.planning.embedding import local_embedder
    from sayso.apps.planning.model import configured_model
    from sayso.apps.planning.planner import Planner

    settings = load_settings(planner_model=None if model else "none")
    chosen, timeout = configured_model(settings), settings.planner_timeout
    planners = {wanted: Planner(tools, local_embedder(), chosen, timeout) for wanted, tools in toolsets.items()}
    reported = set()
    for recording in recordings:
        state, calls = State(today=recording.today), dict[str, PlannedCall]()
        for turn in recording.turns:
            step = await planners[recording.tools].step(state, turn)
            state = step.state
            calls |= {call.key: call for call in step.changed}
            if step.model_failure and step.model_failure not in reported:
                reported.add(step.model_failure)
                print(f"warning: {visible(step.model_failure)} Planning without it.", file=sys.stderr)
        shown = [_shown(call, evidence=evidence) for call in calls.values() if not call.withdrawn]
        print(json.dumps({"id": recording.id, "calls": shown}), flush=True)


def _shown(call: PlannedCall, *, evidence: bool) -> JsonObject:
    fields = {"tool", "arguments", "confidence"} | ({"missing"} if call.missing else set())
    return call.model_dump(mode="json", include=fields | ({"planner", "reasoning", "evidence"} if evidence else set()))


def _read(path: Path, limit: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Invalid(f"{path} cannot be read: {error.strerror}.") from None


def _day(written: str | None) -> date:
    try:
        return date.fromisoformat(written) if written else clock.now().astimezone().date()
    except ValueError:
        raise Invalid(f"--today must be a date such as 2026-06-03; got {written!r}.") from None
