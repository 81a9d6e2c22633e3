"""From the words about one call to its arguments, evidence and confidence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog, Profile
from sayso.apps.planning.confidence import confidence
from sayso.apps.planning.differences import Difference, differences
from sayso.apps.planning.english import split_name, stems
from sayso.apps.planning.filling import Source, fill, key_of, listed_with
from sayso.apps.planning.reading import Reading, read
from sayso.apps.planning.slots import arguments_from, missing_from
from sayso.apps.planning.talk import Held, Memory, Quote, State, Tracked, Utterance
from sayso.base.values import Json

_MOST_MEMORIES = 8
_MOST_CUES = 4
_MOST_AT_ONCE = 20
_DIFFERENCE = stems("delta difference increment decrement increase decrease adjustment extra additional")


class Drafter:
    """Fills calls from one moment of a conversation: the window of turns, and the memories recalled for it."""

    def __init__(self, catalog: Catalog, window: Sequence[Reading], memories: Sequence[Memory], state: State) -> None:
        self.catalog, self._window, self._state = catalog, window, state
        self._memories = memories[:_MOST_MEMORIES]

    def source(self, reading: Reading, weight: float = 0, span: tuple[int, int] | None = None) -> Source:
        at = self._window.index(reading)
        asked = self._window[at - 1] if at and self._window[at - 1].questions else None
        return Source(reading, asked, weight, span)

    def own_values(self, profile: Profile, source: Source) -> dict[str, Held]:
        """What these words alone give."""
        return self._fill(profile, {}, [source])

    def differences(self, profile: Profile, source: Source, *, correcting: bool = False) -> tuple[Difference, ...]:
        """ "Order 3 more" gives its number to a tool that adds something, unless it corrects such a call."""
        if not any(slot.kind in ("number", "money") for slot in profile.slots) or any(
            slot.described & _DIFFERENCE or "by" in split_name(slot.path[-1]) for slot in profile.slots
        ):
            return ()
        absolute = correcting or self.catalog.does(profile).effect == "change"
        start, end = source.span or (0, len(source.reading.text))
        said = (one for one in differences(source.reading) if start <= one.start < end)
        return tuple(one for one in said if absolute or not one.quantity)

    def _fill(
        self,
        profile: Profile,
        held: Mapping[str, Held],
        sources: Sequence[Source],
        *,
        overwrite: bool = True,
        spent: frozenset[str] = frozenset(),
    ) -> dict[str, Held]:
        measures = [slot for slot in profile.slots if slot.kind in ("money", "number")]
        known = any(slot.id in held for slot in measures)
        sources = [replace(one, unsaid=self.differences(profile, one, correcting=known)) for one in sources]
        filled = fill(profile, held, sources, self.catalog.embedder, overwrite=overwrite, spent=spent)
        reading, said = sources[0].reading, sources[0].unsaid
        if said:
            # What was said earlier is the value from before the change.
            stale = {slot.id for slot in measures if slot.id in filled and filled[slot.id].assumed}
            filled = {name: one for name, one in filled.items() if name not in stale}
        sums = [slot for slot in measures if slot.id in filled]
        if overwrite and len(said) == len(sums) == 1 and (old := filled[sums[0].id]) is held.get(sums[0].id):
            quote = Quote.of(reading.turn, said[0].start, said[0].end, ".".join(sums[0].path))
            repeated = old.quote and old.quote.text == quote.text and not reading.has(cues.ANOTHER)
            new = None if repeated else sums[0].changed(old.value, said[0])
            filled[sums[0].id] = old if new is None else old.model_copy(update={"value": new, "quote": quote})
        return filled

    def values_for(self, tracked: Tracked, source: Source) -> dict[str, Held]:
        """What these words give to a call that has values already."""
        profile = self.catalog.profiles[tracked.call.tool]
        held = self._fill(profile, tracked.held, [source])
        return {name: one for name, one in held.items() if one.quote and one.quote.turn == source.reading.turn.number}

    def filled(
        self, tracked: Tracked, source: Source, others: Sequence[Tracked], *, overwrite: bool, fading: float
    ) -> Tracked:
        """`fading` is how much less each earlier turn counts."""
        confirmed = source.weight > 0
        profile = self.catalog.profiles[tracked.call.tool]
        earlier = self._window[: self._window.index(source.reading)][::-1]
        pointing = source.reading.has(cues.POINTING, source.span)
        touched = max((one.touched for one in self._state.tracked if one.call.key != tracked.call.key), default=0)
        free = self._state.heard + 1 - (len(self._window) - len(earlier)) - touched
        sources = [source]
        for back, one in enumerate(earlier, 1):
            pointed_at = pointing and back <= 3
            background = self.source(one, 0.8 * pointed_at - 0.3 - fading * back)
            sources.append(replace(background, back=back, pointed_at=pointed_at, claimed=back > free and not confirmed))
        # Another kind of call may be about the same person or place. Its dates and sums are its own,
        # unless this call is being read back, when what goes unsaid is what was settled before.
        spent = frozenset(
            key_of(values[slot.id].value)
            for other in others
            if other.call.key != tracked.call.key
            for values in (other.held, *other.earlier)
            for slot in self.catalog.profiles[other.call.tool].slots
            if slot.id in values
            and (other.call.tool == tracked.call.tool or not (confirmed or slot.kind in ("name", "code")))
        )
        known = tracked.held
        if relative := self.differences(profile, source, correcting=bool(known)):
            # Nobody knows the value of a call that a reviewer changed or stopped.
            unknown = {slot.id for slot in profile.slots if slot.kind in ("money", "number")}
            known = {
                name: one
                for name, one in known.items()
                if not (name in unknown and (tracked.edited or tracked.stopped))
            }
        held = self._fill(profile, known, sources, overwrite=overwrite, spent=spent)
        return self.written(tracked, held if relative else held | self._remembered(profile, held))

    def one_each(self, tracked: Tracked, source: Source) -> list[Tracked]:
        """ "Add Omar and Lena" is two calls, where the tool takes one person."""
        profile = self.catalog.profiles[tracked.call.tool]
        for slot in profile.slots:
            one_of_many = slot.kind in ("code", "email") or (slot.kind, slot.sort) == ("name", "person")
            if (
                slot.required
                and one_of_many
                and not (slot.listed or (slot.rivalled and slot.role))
                and slot.id in tracked.held
            ):
                listed = listed_with(slot, tracked.held[slot.id], source, profile)[:_MOST_AT_ONCE]
                if len(listed) > 1:
                    return [self.written(tracked, tracked.held | {slot.id: one}) for one in listed]
        return [tracked]

    def _remembered(self, profile: Profile, held: Mapping[str, Held]) -> dict[str, Held]:
        """A memory gives a value if it is about someone or something in the call, or names nobody else."""
        names = [
            key_of(held[slot.id].value) for slot in profile.slots if slot.kind in ("name", "code") and slot.id in held
        ]
        found: dict[str, Held] = {}
        for memory in self._memories:
            reading = read(Utterance(number=-1, speaker="", text=memory.text[:1000]), self._state.today)
            named = {
                key_of(one.value) for one in reading.mentions if one.kind in ("name", "code") and one.quality > -0.5
            }
            about = bool(named.intersection(names))
            source = Source(reading, None, -0.3 if about else -2.3, memory=memory.id)
            spent = frozenset(key_of(one.value) for one in held.values())
            given = fill(profile, {**held, **found}, [source], self.catalog.embedder, overwrite=False, spent=spent)
            new = {name: one for name, one in given.items() if name not in held and name not in found}
            values = {key_of(one.value) for one in new.values()}
            proper = {
                key_of(one.value)
                for one in reading.mentions
                if one.kind == "name" and (one.quality > 0 or reading.text[one.end :].startswith("'s"))
            }
            if about or all(any(name in value for value in values) for name in proper):
                # "Tomorrow" in a memory was some other day.
                found |= {name: one for name, one in new.items() if not _relative(one.value, reading)}
        return found

    def written(self, tracked: Tracked, held: Mapping[str, Held] | None = None, cue: Quote | None = None) -> Tracked:
        """The call as its held values now make it. `cue` adds words that ask for it or agree to it."""
        profile, call = self.catalog.profiles[tracked.call.tool], tracked.call
        held = tracked.held if held is None else held
        dropped = {slot.path[0] for slot in profile.slots if slot.id in tracked.held and slot.id not in held}
        given = {name: value for name, value in call.arguments.items() if name not in dropped}
        arguments = arguments_from(profile.slots, {name: one.value for name, one in held.items()}, given)
        said = list(dict.fromkeys([*(one for one in call.evidence if one.argument is None), *filter(None, [cue])]))
        quotes = [*said[:1], *said[1:][1 - _MOST_CUES :], *(one.quote for one in held.values() if one.quote)]
        missing = tuple(missing_from(profile.tool.input_schema, arguments))
        changes = {
            "arguments": arguments,
            "missing": missing,
            "evidence": tuple(sorted(dict.fromkeys(quotes), key=lambda one: (one.turn, one.start))),
            "memories": tuple(dict.fromkeys(one.memory for one in held.values() if one.memory)),
            "reasoning": _reasoning(tracked, said, held, missing),
            "planner": "deterministic",
        }
        tracked = tracked.model_copy(update={"held": dict(held), "call": call.model_copy(update=changes)})
        return tracked.model_copy(update={"call": tracked.call.model_copy(update={"confidence": confidence(tracked)})})


def _relative(value: Json, reading: Reading) -> bool:
    return any(
        one.kind == "date" and one.value == value and not any(map(str.isdigit, reading.text[one.start : one.end]))
        for one in reading.mentions
    )


def _reasoning(tracked: Tracked, said: Sequence[Quote], held: Mapping[str, Held], missing: Sequence[str]) -> str:
    sentences = [f"Asked for with \u201c{cue.text[:200]}\u201d." for cue in said[:1]]
    giving = {one.quote.turn for one in held.values() if one.quote}
    sentences += [f"Then changed with \u201c{cue.text[:200]}\u201d." for cue in said[1:][-1:] if cue.turn in giving]
    if tracked.agreed:
        sentences.append("It was read back and agreed to.")
    if tracked.failed:
        sentences.append("Someone then said that it could not be done.")
    if missing:
        sentences.append(f"Nobody has given {', '.join(missing)}.")
    return " ".join(sentences)
