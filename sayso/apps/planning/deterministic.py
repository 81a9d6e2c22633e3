"""The planner that needs no model: it follows requests, answers, read-backs and corrections, one turn at a time."""

from collections.abc import Mapping, Sequence

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog, Profile
from sayso.apps.planning.corrections import (
    are_measures,
    conflicts,
    corrects_instead,
    goes_back,
    only_repeats,
    revised_by,
    subject_of,
    words_beside,
)
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.english import FUNCTION_WORDS, PREPOSITIONS, TALK, VERBS
from sayso.apps.planning.mentions import tokenize
from sayso.apps.planning.reading import Reading, read
from sayso.apps.planning.requests import MOST_ASKS, Request, requests_in
from sayso.apps.planning.talk import Held, Memory, Quote, State, Step, Tracked, Utterance
from sayso.apps.planning.tracking import Tracker

_IN_MIND = 6
"""For this many turns, "that" and "it" can still mean a call."""
_JOINING = PREPOSITIONS | {"oh", "and", "plus", "the", "please"}


def plan_turn(catalog: Catalog, state: State, turn: Utterance, memories: Sequence[Memory]) -> Step:
    return _Listener(catalog, state, turn, memories).listen()


class _Listener:
    def __init__(self, catalog: Catalog, state: State, turn: Utterance, memories: Sequence[Memory]) -> None:
        self.catalog, self.tracker = catalog, Tracker(state, turn)
        self.window = [read(one, state.today) for one in (*state.window, turn)]
        self.drafter = Drafter(catalog, self.window, memories, state)
        self.now = self.window[-1]
        self.last = self.window[-2] if state.window else None
        self.retracts = False
        """The turn's "scratch that" is about a value, and not the call."""

    def listen(self) -> Step:
        if self.catalog.profiles and self.now.tokens:
            start = self._withdraw()
            self._note_failure()
            answered = None if start else self._answer()
            requests = [one for one in self._requests(self.now) if one.ask.start >= start and not one.ask.offered]
            reading_back = (
                self.now.checks and not answered and any(one.asker != self.now.turn.speaker for one in self._calls[:1])
            )
            for request in [] if reading_back else requests:
                self._request(request, self.now, answered)
            if not (requests or start or self._undo() or self._likewise() or self._one_more()):
                self._follow_up(answered)
        return self.tracker.step()

    @property
    def _calls(self) -> list[Tracked]:
        return [one for one in self.tracker.standing if one.call.tool in self.catalog.profiles]

    @property
    def _current(self) -> list[Tracked]:
        """Without the settled calls that have been corrected since."""
        return [one for one in self._calls if not (one.settled and self.tracker.successor(one))]

    def _focus(self) -> Tracked | None:
        return next((one for one in self._calls[:1] if self.tracker.now - one.touched <= _IN_MIND), None)

    def _profile(self, tracked: Tracked) -> Profile:
        return self.catalog.profiles[tracked.call.tool]

    def _keep(self, tracked: Tracked) -> Tracked:
        return self.tracker.keep(self._profile(tracked).tool, tracked)

    def _quote(self, reading: Reading, start: int, end: int) -> Quote:
        return Quote.of(reading.turn, start, start + len(reading.text[start:end].rstrip(" \n.,;?!")))

    def _named(self, start: int, end: int) -> Tracked | None:
        """The call that these words point to, by its values or by what it does."""
        said = {
            token.stem.removesuffix("'s") for token in self.now.between(start, end) if token.low not in FUNCTION_WORDS
        } - TALK

        def shared(tracked: Tracked) -> float:
            quoted = " ".join(one.text for one in tracked.call.evidence)
            values = " ".join(str(value) for value in tracked.call.arguments.values())
            return 2 * len(said & _stems(values)) + len(said & (self._profile(tracked).nouns | _stems(quoted)))

        best = max(self._current, key=shared, default=None)
        return best if best and shared(best) else None

    def _withdraw(self) -> int:
        """Take back what the turn takes back. Returns where the rest of the turn begins, or 0."""
        if found := cues.WITHDRAWAL.search(self.now.text):
            start, end = self.now.sentence_at(found.start())
            rest = self.now.text[found.end() : end]
            end = found.end() + (rest.index(",") if "," in rest else len(rest))
            about = [
                token
                for token in self.now.between(found.end(), end)
                if token.is_word and token.low not in FUNCTION_WORDS and token.stem not in TALK
            ]
            target = self._named(found.end(), end) if about else self._focus()
            # "Never mind Friday, make it Thursday" only corrects.
            after = end, len(self.now.text)
            if target and are_measures(about, self.now) and corrects_instead(target, self.now, self.drafter, after):
                self.retracts = True
                return 0
            if target:
                self._take_back(target, start, end)
            return end if target else 0
        for ask in self.now.asks[:MOST_ASKS]:
            if ask.forbidden:
                tools = [
                    match.profile
                    for match in self.catalog.asked_by(ask, self.now, self.window[:-1])
                    if match.score >= 0
                ]
                target = self._named(ask.start, ask.end) or self._focus()
                if target and self._profile(target) in tools:
                    given = self.drafter.own_values(
                        self._profile(target), self.drafter.source(self.now, 0, (ask.start, ask.end))
                    )
                    if not conflicts(target.held, given):
                        self._take_back(target, *self.now.sentence_at(ask.start))
                        return ask.end
        return 0

    def _take_back(self, tracked: Tracked, start: int, end: int) -> None:
        quote = self._quote(self.now, start, end)
        reasoning = f"Admitted back with \u201c{quote.text[:200]}\u201d."
        self.tracker.withdraw(tracked.call.key, evidence=(*tracked.call.evidence, quote), reasoning=reasoning)

    def _note_failure(self) -> None:
        focus = self._focus()
        if focus and focus.agreed and self.tracker.now - focus.touched == 1 and self.now.has(cues.FAILURE):
            failed = focus.model_copy(update={"failed": True})
            self.tracker.note(failed if focus.settled else self.drafter.written(failed))

    def _requests(self, reading: Reading) -> list[Request]:
        return requests_in(reading, self.window[: self.window.index(reading)], self.catalog, self.drafter)

    def _request(self, request: Request, reading: Reading, answered: Tracked | None) -> Tracked:
        profile, source = request.profile, self.drafter.source(reading, 0, request.span)
        given = self.drafter.own_values(profile, source)
        correcting = reading.refuses or reading.has(cues.CORRECTION, request.span)
        revised = revised_by(request, reading, given, self._current, correcting=correcting)
        correcting |= revised is not None
        another = reading.has(cues.ANOTHER, request.span)
        target = revised or self._meant(profile, given, correcting=correcting, another=another)
        if answered and answered.call.tool == profile.tool.name and not another:
            target = answered
        if target and not correcting and (target.agreed or target.settled) and not conflicts(target.held, given):
            return self.tracker.note(target)
        tracked = self._reopened(target) if target else self.tracker.blank(profile.tool)
        tracked = self.drafter.filled(tracked, source, self._calls, overwrite=True, fading=0.15)
        cue = self._quote(reading, max(request.ask.start, request.span[0]), min(request.ask.end, request.span[1]))
        if target:
            return self._keep(tracked)
        return [self._keep(one) for one in self.drafter.one_each(self.drafter.written(tracked, cue=cue), source)][-1]

    def _meant(self, profile: Profile, given: Mapping[str, Held], *, correcting: bool, another: bool) -> Tracked | None:
        """The call that a request repeats, completes or corrects. None if it asks for a new one."""
        same_tool = [one for one in self._current if one.call.tool == profile.tool.name]
        for tracked in same_tool:
            recent = self.tracker.now - tracked.touched <= _IN_MIND
            shares = any(name in tracked.held for name in given)
            unfinished = tracked is same_tool[0] and not (tracked.settled or tracked.agreed) and _is_unsure(tracked)
            if not conflicts(tracked.held, given) and (shares or unfinished or (recent and not another)):
                return tracked
        latest = same_tool[0] if same_tool and self.tracker.now - same_tool[0].touched <= _IN_MIND else None
        unsure = latest and _is_unsure(latest)
        asked_for_more = self.last and (self.last.checks or (unsure and self.last.questions))
        return latest if latest and (correcting or latest.failed or asked_for_more) and not another else None

    def _reopened(self, tracked: Tracked) -> Tracked:
        """A failed call stays as it was agreed, and the next try starts from its values."""
        if tracked.failed:
            call = tracked.call.model_copy(update={"key": ""})
            return tracked.model_copy(update={"call": call, "failed": False, "agreed": False, "settled": False})
        return tracked.model_copy(update={"agreed": False})

    def _answer(self) -> Tracked | None:
        """A yes or a no to what someone just offered or read back."""
        last, now = self.last, self.now
        if last is None or (last.turn.speaker == now.turn.speaker and not (now.agrees or now.refuses)):
            return None
        correcting = now.refuses or now.has(cues.CORRECTION)
        if (
            (last.open_questions and not last.checks)
            or last.has(cues.LOOKING_BACK)
            or not (now.agrees or correcting or last.checks or last.has(cues.RESTATING))
        ):
            return None
        offers = self._requests(last)
        if self._declined():
            return None
        tracked = self._read_back(last, offers)
        if tracked is None:
            accepted = [self._request(one, last, None) for one in offers if one.ask.offered and now.agrees]
            return accepted[-1] if accepted else None
        if correcting or not now.agrees:
            revised = self.drafter.filled(
                tracked, self.drafter.source(now, 0 if correcting else -0.8), self._calls, overwrite=True, fading=9
            )
            if revised.call.arguments != tracked.call.arguments:
                return self._keep(revised)
            if correcting or not last.checks:
                return self._keep(tracked) if tracked.call.key else None
        tracked = tracked.model_copy(update={"agreed": not tracked.call.missing, "asker": now.turn.speaker})
        return self._keep(self.drafter.written(tracked, cue=self._quote(now, *now.sentences[0])))

    def _declined(self) -> bool:
        """ "Shall I go ahead and book?" "Not now." takes back the call that was being put together."""
        focus, now = self._focus(), self.now
        if not (focus and now.refuses and self.last) or focus.agreed or self.last.checks or now.has(cues.CORRECTION):
            return False
        profile = self._profile(focus)
        offers = [ask for ask in self.last.asks if ask.offered][:MOST_ASKS]
        matches = (match for ask in offers for match in self.catalog.asked_by(ask, self.last, self.window[:-2]))
        if not any(match.profile is profile for match in matches):
            return False
        offered, given = (self.drafter.own_values(profile, self.drafter.source(one, -0.5)) for one in (self.last, now))
        if given or offered.keys() - focus.held.keys() or conflicts(focus.held, offered):
            return False
        self._take_back(focus, *now.sentences[0])
        return True

    def _read_back(self, last: Reading, offers: Sequence[Request]) -> Tracked | None:
        """The call as the last turn states it, if that turn does state one."""
        source = self.drafter.source(last, 0.5)
        topic, like = self.catalog.topic(self.window[:-1]), self.catalog.likeness(last.text)
        asked = [one.profile for one in offers]
        near = dict(self.catalog.nearest(topic + like, len(self.catalog.profiles)))
        under_way = [one for one in self._calls if self._under_way(one, last)]
        suggesting = bool(last.questions) and not last.has(cues.PROPOSING)
        manner = 1.2 if last.checks else 0.6 if last.has(cues.RESTATING) else 0.4 * suggesting
        manner += 0.7 * self.now.has(cues.CONFIRMING) - 0.5 * self.now.checks
        lately = {token.stem for reading in self.window[-10:] for token in reading.tokens}
        best, best_score = None, 0.0
        for profile in dict.fromkeys([*map(self._profile, under_way[:2]), *asked, *list(near)[:3]]):
            pending = next((one for one in under_way if one.call.tool == profile.tool.name), None)
            if pending and last.has(cues.ANOTHER):
                subject = subject_of(profile, self.drafter.own_values(profile, source))
                pending = None if conflicts(pending.held, subject) else pending
            if not (pending or manner > 0) or (
                not pending
                and not last.checks
                and any(
                    one.call.tool == profile.tool.name and self.tracker.now - one.touched <= 3 for one in self._calls
                )
            ):
                continue
            given = self.drafter.own_values(profile, source)
            needed = [slot for slot in profile.slots if slot.required]
            covered = sum(slot.id in given for slot in needed) / len(needed) if needed else 1
            score = (
                manner
                + 1.0 * bool(pending)
                + 0.5 * (profile in asked)
                + 1.1 * covered
                + 0.05 * min(sum(min(one.fit, 2.5) for one in given.values()), 10)
                + 1.5 * float(like[near[profile]])
                + 1.0 * float(topic[near[profile]])
                - 2.6
            )
            if not pending and not profile.telling_verbs & lately:
                # Nobody has said what to do. "That's order 12?" checks a number, and cancels nothing.
                score -= 0.3 if len(given) > 1 and "remove" not in profile.acts else 9
            if (
                not given
                or (not pending and len(given) < 2 and covered < 1 and profile not in asked)
                or score <= best_score
            ):
                continue
            tracked = self._reopened(pending) if pending else self.tracker.blank(profile.tool)
            tracked = self.drafter.filled(tracked, source, self._calls, overwrite=True, fading=0.04)
            if (score := score - 0.5 * min(len(tracked.call.missing), 2) * (not pending)) > best_score:
                cue = None if pending else self._quote(last, 0, len(last.text))
                best, best_score = self.drafter.written(tracked, cue=cue), score
        return best

    def _under_way(self, tracked: Tracked, last: Reading) -> bool:
        """Whether the last turn could be reading this call back."""
        idle = self.tracker.now - tracked.touched
        if tracked.asker == last.turn.speaker and not (last.checks or self.now.has(cues.CONFIRMING)):
            return False
        latest = next(one for one in self._calls if one.call.tool == tracked.call.tool)
        asked_anew = latest.asker == last.turn.speaker and self.tracker.now - latest.touched == 1
        if latest is not tracked and asked_anew:
            return False
        if tracked.failed:
            return idle <= _IN_MIND
        if tracked.agreed or tracked.settled:
            return last.checks and idle <= 2
        return idle <= 4 * _IN_MIND

    def _undo(self) -> bool:
        """ "Change it back" names no value, and means those before the last correction."""
        if not self.now.has(cues.UNDOING) or not (tracked := self._focus()) or not tracked.earlier:
            return False
        given = self.drafter.own_values(self._profile(tracked), self.drafter.source(self.now))
        if any(not one.worded for one in given.values()):
            return False
        cue = self._quote(self.now, 0, len(self.now.text))
        self._keep(self.drafter.written(self._reopened(tracked), tracked.held | tracked.earlier[-1], cue))
        return True

    def _likewise(self) -> bool:
        """ "And another for Omar" asks for the last call again, with other values."""
        last = self._focus()
        if not last or self.tracker.now - last.touched > 2 or not self.now.has(cues.LIKEWISE) or self.now.refuses:
            return False
        profile, source = self._profile(last), self.drafter.source(self.now)
        given = self.drafter.own_values(profile, source)
        if self._strays(profile) or not conflicts(last.held, given) or self.now.has(cues.CORRECTION):
            return False
        shared = {slot.id: last.held[slot.id] for slot in profile.slots if slot.required and slot.id in last.held}
        cue = self._quote(self.now, 0, len(self.now.text))
        self._keep(self.drafter.written(self.tracker.blank(profile.tool), shared | given, cue))
        return True

    def _one_more(self) -> bool:
        """ "And Omar.", where that is all that the last call's tool needs."""
        last, now = self._focus(), self.now
        if not (last and now.has(cues.ADDING)) or last.call.missing or self.tracker.now - last.touched > 2:
            return False
        profile = self._profile(last)
        given = self.drafter.own_values(profile, self.drafter.source(now, 0.4))
        whole = all(slot.id in given for slot in profile.slots if slot.required)
        bare = all(token.low in _JOINING for token in words_beside(now, given))
        if not (whole and bare and conflicts(last.held, subject_of(profile, given))):
            return False
        self._keep(self.drafter.written(self.tracker.blank(profile.tool), given, self._quote(now, 0, len(now.text))))
        return True

    def _corrected(self) -> Tracked | None:
        """The call that a correction names. Its new value names none, though another call may hold it already."""
        named = self._named(0, len(self.now.text))
        return None if named and self._focus() and only_repeats(named, self.now, self.drafter) else named

    def _strays(self, profile: Profile) -> int:
        """How many of the turn's words are about something else."""
        values = [one for one in self.now.mentions if one.kind != "text" and one.quality > -1]
        return sum(
            token.is_word
            and token.low not in FUNCTION_WORDS
            and not any(token.stem in known for known in (TALK, VERBS, profile.vocabulary, profile.slot_words))
            and not any(one.overlaps(token.start, token.end) for one in values)
            for token in self.now.tokens
        )

    def _follow_up(self, answered: Tracked | None) -> None:
        """A turn that asks for nothing new may still give a value, or change one."""
        now = self.now
        in_mind = [one for one in self._current[:3] if self.tracker.now - one.touched <= _IN_MIND]
        returning = next((one for one in in_mind if goes_back(one, now, self.drafter)), None)
        corrects = now.has(cues.CORRECTION) or self.retracts or bool(returning)
        correcting = corrects or (now.refuses and not answered)
        tracked = answered or (self._corrected() if correcting else None) or returning or self._focus()
        if tracked is None or (answered and answered.agreed and not correcting and not now.has(cues.BUT)):
            return
        retrying = tracked.failed and tracked.asker == now.turn.speaker
        closed = tracked.agreed or tracked.settled
        if closed and not (corrects or retrying or answered):
            return
        if tracked.failed and not retrying:
            return
        if not correcting and (now.checks or (now.questions == now.sentences and not now.has(cues.PROPOSING))):
            if now.questions and not closed and self.tracker.now - tracked.touched <= 2:
                self.tracker.note(tracked)
            return
        replying = bool(self.last and self.last.questions) or bool(answered) or retrying
        weight = 0 if correcting else -0.2 if replying else -0.8 if self.tracker.now - tracked.touched <= 1 else -1.1
        if not replying and not now.has(cues.CHANGING):
            weight -= 0.45 * min(self._strays(self._profile(tracked)), 3) ** 2
            weight -= 3 * now.has(cues.RECOUNTING)
        revised = self.drafter.filled(
            self._reopened(tracked),
            self.drafter.source(now, weight),
            self._calls,
            overwrite=correcting or retrying or bool(answered),
            fading=9,
        )
        if revised.call.arguments != tracked.call.arguments or revised.held.keys() != tracked.held.keys():
            self._keep(revised)


def _is_unsure(tracked: Tracked) -> bool:
    return bool(tracked.call.missing) or any(one.assumed for one in tracked.held.values())


def _stems(text: str) -> set[str]:
    return {token.stem for token in tokenize(text) if token.is_word}
