"""Labelled remarks, and their split between tuning and scoring."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml

from bench.dialogues.cases import recorded
from sayso.apps.planning.classifier import Act, Effect
from sayso.apps.planning.english import split_name, stem, stems
from sayso.apps.planning.reading import read
from sayso.apps.planning.recordings import tools_of
from sayso.apps.planning.talk import Tool
from sayso.base.values import Json, JsonObject
from sayso.upstreams.openapi import read_contract

WRITTEN = Path(__file__).parent
TODAY = date(2026, 6, 3)
HELD_OUT = ("bookTaxi", "deleteEvent", "muteSpeaker", "turnOffLights")
"""Every second errand tool in alphabetical order. With them goes the other talk that has an odd id."""
_TAXI = "RideSharing_1_GetRide"
"""A booking tool that does what a held-out one does."""
_BOOKING = stems("book reserve reservation buy purchase rent schedule transfer send play set add make listen visit")
_SEARCHING = stems("find search look know tell show check display suggest recommend bring")
_SCHEMAS: dict[str, JsonObject] = {
    "text": {"type": "string", "description": "Text"},
    "name": {"type": "string"},
    "code": {"type": "string", "description": "Id"},
    "email": {"type": "string", "format": "email"},
    "date": {"type": "string", "format": "date"},
    "time": {"type": "string", "format": "time"},
    "number": {"type": "integer"},
    "money": {"type": "number", "description": "Amount"},
    "flag": {"type": "boolean"},
}


@dataclass(frozen=True)
class Remark:
    text: str
    act: Act | None
    """None where it may be a wish or an answer, and yet asks for no tool."""
    setting: str = ""
    tools: tuple[Tool, ...] = ()
    """Those on offer."""
    tool: Tool | None = None
    """The one that it asks for."""
    effect: Effect | None = None
    before: tuple[str, ...] = ()


def written(folder: str) -> Iterator[Remark]:
    for file in sorted((WRITTEN / folder).glob("*.yaml")):
        setting = yaml.safe_load(file.read_bytes())
        tools = tuple(Tool(name, one["summary"], _schema(one["fields"])) for name, one in setting["tools"].items())
        for tool, told in zip(tools, setting["tools"].values(), strict=True):
            for *before, text in (line.split(" >> ") for line in told["said"]):
                yield Remark(text, "request", file.stem, tools, tool, told["does"], tuple(before))
        yield from (Remark(line.split(" >> ")[-1], "talk", file.stem, tools) for line in setting["talk"])
        yield from (Remark(line.split(" >> ")[-1], "request", file.stem, tools) for line in setting["unserved"])


def _schema(fields: dict[str, Json]) -> JsonObject:
    """A field is a kind or a list of options, and a question mark after its name makes it optional."""
    schemas = {name: {"enum": kind} if isinstance(kind, list) else _SCHEMAS[kind] for name, kind in fields.items()}
    required = [name for name in fields if not name.endswith("?")]
    return {"properties": {name.rstrip("?"): one for name, one in schemas.items()}, "required": required}


def replies() -> Iterator[Remark]:
    for act, lines in yaml.safe_load((WRITTEN / "replies.yaml").read_bytes()).items():
        yield from (Remark(line, act) for line in lines)


def errands(folder: Path, *, held_out: bool) -> Iterator[Remark]:
    """In tuning, the held-out tools are not even on offer."""
    every = tools_of(read_contract((folder / "openapi.json").read_bytes()))
    tools = {tool.name: tool for tool in every if held_out or tool.name not in HELD_OUT}
    for line in map(json.loads, (folder / "dev.jsonl").read_bytes().splitlines()):
        name, text = line["tool"], line["turns"][0]["text"]
        if (name in HELD_OUT if name else int(line["id"]) % 2 == 1) == held_out:
            setting = f"errands {name or int(line['id']) % 8}"
            yield Remark(text, "request" if name else "talk", setting, tuple(tools.values()), tools.get(name))


def bookings(folder: Path) -> Iterator[Remark]:
    """The data labels calls and not sentences, so only those sentences are taken whose wording leaves little doubt."""
    for case in recorded(folder, held_out=False):
        if any(tool.name == _TAXI for tool in case.tools):
            continue
        turns, called = case.recording.turns, [tool for tool in case.tools if tool.name in dict(case.calls)]
        for at, turn in enumerate(turns):
            reading, before = read(turn, case.recording.today), tuple(one.text for one in turns[:at][-8:])
            answering = at > 0 and read(turns[at - 1], case.recording.today).checks
            for span in [] if reading.checks else reading.sentences:
                text, said = reading.text[slice(*span)].strip(), {token.stem for token in reading.between(*span)}
                user, books, searches = turn.speaker == "user", said & _BOOKING, said & _SEARCHING
                valued = any(one.quality >= 0 and one.overlaps(*span) for one in reading.mentions)
                promises = books and said & stems("i'll will")
                wanted = [one for one in called if books & {"book", *map(stem, split_name(one.description))}]
                if user and answering and reading.refuses and valued:
                    yield Remark(text, "correction")
                elif user and answering and reading.agrees and span == reading.sentences[0] and not (valued or books):
                    yield Remark(text, "assent")
                elif user and books and not (searches or reading.refuses or reading.corrected_at >= 0):
                    if len(wanted) == 1 and ("book" not in books or len(case.tools) == 1):
                        yield Remark(text, "request", wanted[0].name, case.tools, wanted[0], before=before)
                elif (
                    (not books and (searches or span in reading.open_questions))
                    if user
                    else not (promises or reading.offers(span))
                ):
                    yield Remark(text, "talk", case.tools[0].name, case.tools, before=before)
                elif user and not books:
                    yield Remark(text, None, case.tools[0].name, case.tools, before=before)
