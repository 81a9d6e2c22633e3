"""Holding a model's claims against the transcript, the memories and the tool's schema."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, ConfigDict, Field

from sayso.apps.planning.catalog import Profile
from sayso.apps.planning.reading import read
from sayso.apps.planning.slots import Slot, missing_from
from sayso.apps.planning.talk import Held, Memory, Quote, State, Tracked, Utterance
from sayso.base.errors import SaysoError, shorten
from sayso.base.values import Json, JsonObject, check_value, same, storable
from sayso.policy.arguments import BrokenSchema, check_arguments

_MAX_ARGUMENT_BYTES = 20_000
_MOST_QUOTES = 40


class Ungrounded(Exception):
    """What is wrong with a claim, in words that the model can act on."""


class _Described(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Ground(_Described):
    turn: int | None = None
    """The number of the turn that is quoted."""
    memory: str | None = None
    """Or the id of the memory."""
    words: str = Field(min_length=1)
    """Copied exactly, and no longer than needed."""
    argument: str | None = None
    """The argument that they give. Null for the words that ask for the call or take it back."""


class Claim(_Described):
    key: str | None = None
    """Of the call that is revised or withdrawn. Null for a new call."""
    tool: str
    arguments: str = "{}"
    """A JSON object, written as text."""
    withdrawn: bool = False
    confidence: float = Field(ge=0, le=1)
    """Of 100 calls that you rate 0.9, about 90 should be exactly what was asked for."""
    reasoning: str
    """One sentence for the reviewer."""
    evidence: list[Ground] = Field(min_length=1, max_length=_MOST_QUOTES)


def grounded(
    claim: Claim, profile: Profile, known: Tracked, state: State, turn: Utterance, memories: Sequence[Memory]
) -> Tracked:
    """The call with the claim's changes. A value that has no words behind it is left out."""
    turns, notes = {one.number: one for one in (*state.window, turn)}, {one.id: one.text for one in memories}
    quotes = [_located(ground, turns) for ground in claim.evidence if ground.memory is None]
    recalled = [ground for ground in claim.evidence if ground.memory is not None]
    if not quotes or any(ground.words not in notes.get(ground.memory or "", "") for ground in recalled):
        raise Ungrounded("Quote at least one turn, and only words that are in the turn or memory that you name.")
    before, claimed = known.call.arguments, _parsed(claim.arguments)
    arguments = dict(before) if claim.withdrawn else {}
    heard = _heard(
        [*turns.values(), *(Utterance(number=-1, speaker="", text=text[:1000]) for text in notes.values())], state
    )
    for name, value in {} if claim.withdrawn else claimed.items():
        quoted = any(_top(ground.argument) == name for ground in claim.evidence)
        exact = (
            _at(slot, claimed)
            for slot in profile.slots
            if slot.path[0] == name and slot.kind in ("email", "url", "phone", "code")
        )
        if quoted and all(
            _bare(one) in heard
            for found in exact
            for one in (found if isinstance(found, list) else [found])
            if one is not None
        ):
            arguments[name] = value
        elif name in before:
            arguments[name] = before[name]
    _check(profile, arguments)
    unchanged = {name for name in arguments if name in before and same(arguments[name], before[name])}
    evidence = [one for one in known.call.evidence if one.argument is None or _top(one.argument) in unchanged]
    evidence += [one for one in quotes if one.argument is None or _top(one.argument) in arguments]
    used = {_top(ground.argument): ground.memory for ground in recalled if _top(ground.argument) in arguments}
    held = {}
    for slot in profile.slots:
        if slot.path[0] in unchanged and slot.id in known.held:
            held[slot.id] = known.held[slot.id]
        elif (value := _at(slot, arguments)) is not None and not slot.half:
            quote = next((one for one in evidence if _top(one.argument) == slot.path[0]), None)
            held[slot.id] = Held(value=value, fit=3, lead=2, quote=quote, memory=used.get(slot.path[0]))
    missing = tuple(missing_from(profile.tool.input_schema, arguments))
    changes = {
        "arguments": arguments,
        "missing": missing,
        "confidence": 0 if missing else claim.confidence,
        "reasoning": storable(claim.reasoning[:1000]),
        "evidence": tuple(dict.fromkeys(evidence))[-_MOST_QUOTES:],
        "memories": tuple(dict.fromkeys(filter(None, [*used.values(), *(one.memory for one in held.values())]))),
        "planner": "model",
    }
    return known.model_copy(update={"call": known.call.model_copy(update=changes), "held": held})


def _parsed(text: str) -> JsonObject:
    """Providers that hold a model to a schema allow no object with free keys, so arguments come as text."""
    with suppress(ValueError, RecursionError):
        if isinstance(arguments := json.loads(text), dict):
            return arguments
    raise Ungrounded("`arguments` must be the text of a JSON object.")


def _located(ground: Ground, turns: dict[int, Utterance]) -> Quote:
    """Models count characters badly, so they quote and the position is looked up."""
    turn = turns.get(-1 if ground.turn is None else ground.turn)
    pattern = r"\s+".join(map(re.escape, ground.words.split())).replace("'", "['\u2019]")
    if (
        turn
        and pattern
        and (found := re.search(rf"(?<!\w){pattern}(?!\w)", turn.text, re.I) or re.search(pattern, turn.text, re.I))
    ):
        return Quote.of(turn, *found.span(), ground.argument)
    raise Ungrounded(f"Turn {ground.turn} does not have the words {shorten(ground.words)!r}. Copy them exactly.")


def _top(argument: str | None) -> str | None:
    return argument and argument.split(".")[0]


def _at(slot: Slot, arguments: JsonObject) -> Json:
    found: Json = arguments
    for step in slot.path:
        found = found.get(step) if isinstance(found, dict) else None
    return found


def _bare(value: Json) -> str:
    return re.sub(r"[\W_]", "", str(value).casefold())


def _heard(turns: Sequence[Utterance], state: State) -> str:
    """An id or an address must have been said, in writing or in words: a likely one is not good enough."""
    spoken = [
        one.value for turn in turns for one in read(turn, state.today).mentions if one.kind in ("email", "number")
    ]
    return " ".join(map(_bare, [*(turn.text for turn in turns), *spoken]))


def _check(profile: Profile, arguments: JsonObject) -> None:
    """All that the schema asks, but for being complete."""
    schema = {
        key: value for key, value in profile.tool.input_schema.items() if key not in ("required", "dependentRequired")
    }
    try:
        check_value(arguments, "The arguments", _MAX_ARGUMENT_BYTES)
        check_arguments(schema, arguments)
    except (SaysoError, BrokenSchema) as fault:
        raise Ungrounded(f"{profile.tool.name}: {fault}") from None
