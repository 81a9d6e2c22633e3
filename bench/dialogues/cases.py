"""Conversations with the calls that they should give, and the split between tuning and scoring."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import yaml

from sayso.apps.planning.recordings import Recording, read_recordings, tools_of
from sayso.apps.planning.talk import Tool
from sayso.apps.planning.transcripts import read_transcript
from sayso.base.values import JsonObject
from sayso.upstreams.openapi import read_contract

HELD_OUT = ("Buses", "Hotels", "RentalCars", "Services")
"""Every third domain of the data set in alphabetical order, chosen before any dialogue was read."""
WRITTEN = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    recording: Recording
    tools: tuple[Tool, ...]
    calls: list[tuple[str, JsonObject]]
    scored: frozenset[str]
    """The tools whose calls count."""

    def in_lower_case(self) -> "Case":
        turns = [turn.model_copy(update={"text": turn.text.lower()}) for turn in self.recording.turns]
        return replace(self, recording=replace(self.recording, turns=turns))


def recorded(folder: Path, *, held_out: bool) -> Iterator[Case]:
    """A conversation that offers any held-out tool is held out, and only its calls of those tools count."""
    contract = read_contract((folder / "openapi.json").read_bytes())
    source = (folder / "dev.jsonl").read_bytes()
    labels = [json.loads(line)["calls"] for line in source.splitlines() if line.strip()]
    for recording, calls in zip(read_recordings(source, "dev.jsonl", date.min), labels, strict=True):
        offered = frozenset(recording.tools or ())
        unseen = frozenset(name for name in offered if name.startswith(HELD_OUT))
        if offered and bool(unseen) == held_out:
            wanted = [(call["tool"], call["arguments"]) for call in calls]
            yield Case(recording, tuple(tools_of(contract, recording.tools)), wanted, unseen or offered)


def written(name: str) -> Iterator[Case]:
    """One of the sets in this folder. Every conversation is offered all of its contract's tools."""
    tools = tuple(tools_of(read_contract((WRITTEN / name / "openapi.yaml").read_bytes())))
    for number, case in enumerate(yaml.safe_load((WRITTEN / name / "talk.yaml").read_bytes()), 1):
        recording = Recording(number, date(2026, 6, 3), None, read_transcript(case["talk"].encode()))
        calls = [one for call in json.loads(json.dumps(case.get("calls", []), default=str)) for one in call.items()]
        yield Case(recording, tools, calls, frozenset(tool.name for tool in tools))
