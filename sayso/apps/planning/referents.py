"""Which call a correction or a retraction is about. In doubt it is about none."""

from collections.abc import Sequence

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog
from sayso.apps.planning.english import FUNCTION_WORDS, TALK, VERBS
from sayso.apps.planning.mentions import Token, outside, tokenize
from sayso.apps.planning.reading import Reading, Span
from sayso.apps.planning.talk import Tracked


def content(tokens: Sequence[Token]) -> set[str]:
    """The stems of the words that say what a remark is about."""
    return {one.stem.removesuffix("'s") for one in tokens if one.is_word and one.low not in FUNCTION_WORDS} - TALK


class Referents:
    def __init__(self, catalog: Catalog, window: Sequence[Reading], calls: Sequence[Tracked]) -> None:
        """The call that was last talked about comes first."""
        self._catalog, self._window, self._calls = catalog, window, calls
        self._now = window[-1]

    def named(self, said: set[str]) -> Tracked | None:
        """The one call that these stems point to most, by its values or by what it does."""
        scores = [
            2 * len(said & _values(one)) + len(said & (self._words(one) - VERBS | self._verbs(one)))
            for one in self._calls
        ]
        best = [one for one, score in zip(self._calls, scores, strict=True) if score == max(scores) > 0]
        if len(best) > 1:
            return next((one for one in best[:1] if one is self.just_said(len(self._now.text))), None)
        return best[0] if best else None

    def just_said(self, at: int) -> Tracked | None:
        """The last call, unless other talk has come between its words and this place in the turn."""
        tracked = self._calls[0] if self._calls else None
        if not (tracked and tracked.call.evidence):
            return None
        turn, end = max((one.turn, one.end) for one in tracked.call.evidence)
        since = [one for one in self._window if one.turn.number >= turn]
        other_talk = any(
            self._is_other_talk(tracked, reading, sentence, beside=reading in (since[0], self._now))
            for reading in since
            for sentence in reading.sentences
            if (reading.turn.number, sentence[0]) >= (turn, end) and (reading is not self._now or sentence[1] <= at)
        )
        return None if other_talk or since[0].turn.number != turn else tracked

    def _is_other_talk(self, tracked: Tracked, reading: Reading, sentence: Span, *, beside: bool) -> bool:
        """`beside` is for a sentence in the turn of the request or its correction, as in "It was damaged"."""
        if not content(reading.between(*sentence)) - self._words(tracked):
            return False
        act = self._catalog.predict_in(reading, sentence).act
        return act != "assent" and not (beside and (act == "correction" or reading.has(cues.GOING_ON, sentence)))

    def foreign(self, tracked: Tracked, span: Span) -> set[str]:
        """The words here that have nothing to do with a call. Other names and values are among them."""
        return content(self._now.between(*span)) - self._words(tracked) - VERBS

    def strays(self, tracked: Tracked, reading: Reading, words: Sequence[Token]) -> int:
        """How many of these words are about something else. A name is, but a sum or a date could be a new value."""
        profile = self._catalog.profiles[tracked.call.tool]
        values = [one for one in reading.values if one.kind != "name" or reading is not self._now]
        return len(
            content(outside(words, values)) - self._words(tracked) - VERBS - profile.vocabulary - profile.slot_words
        )

    def concerns(self, tracked: Tracked, reading: Reading) -> bool:
        """A turn names something of this call, or else nothing at all."""
        profile = self._catalog.profiles[tracked.call.tool]
        known = self._words(tracked) | profile.vocabulary | profile.synonyms
        named = known & (content(reading.tokens) | {one.stem for one in reading.tokens} & VERBS)
        return bool(named) or not self.strays(tracked, reading, reading.tokens)

    def _verbs(self, tracked: Tracked) -> frozenset[str]:
        return self._catalog.profiles[tracked.call.tool].verbs

    def _words(self, tracked: Tracked) -> set[str]:
        quoted = content(tokenize(" ".join(one.text for one in tracked.call.evidence)))
        return quoted | _values(tracked) | self._verbs(tracked) | self._catalog.profiles[tracked.call.tool].nouns


def _values(tracked: Tracked) -> set[str]:
    return content(tokenize(" ".join(map(str, tracked.call.arguments.values()))))
