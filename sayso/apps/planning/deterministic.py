"""The planner that needs no language model. It follows requests, answers, read-backs and corrections turn by turn."""

from collections.abc import Mapping, Sequence

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog, Profile
from sayso.apps.planning.classifier import Act
from sayso.apps.planning.corrections import conflicts, revised_by, subject_of, words_beside
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.english import PREPOSITIONS, VERBS
from sayso.apps.planning.reading import Reading, Span, read
from sayso.apps.planning.referents import Referents, content
from sayso.apps.planning.requests import Request, requests_in
from sayso.apps.planning.talk import Held, Memory, Quote, State, Step, Tracked, Utterance
from sayso.apps.planning.tracking import Tracker

_IN_MIND = 6
"""For this many turns, an answer can still complete a call."""
_JOINING = PREPOSITIONS | {"oh", "and", "plus", "the", "please"}


def plan_turn(catalog: Catalog, state: State, turn: Utterance, memories: Sequence[Memory]) -> Step:
    if not (catalog.profiles and turn.text.strip()):
        return Tracker(state, turn).step()
    return _Listener(catalog, state, turn, memories).listen()


class _Listener:
    def __init__(self, catalog: Catalog, state: State, turn: Utterance, memories: Sequence[Memory]) -> None:
        self.catalog, self.tracker = catalog, Tracker(state, turn)
        self.window = [read(one, state.today) for one in (*state.window, turn)]
        self.drafter = Drafter(catalog, self.window, memories, state)
        self.now = self.window[-1]
        self.last = self.window[-2] if state.window else None
        self.whole = 0, len(self.now.text)
        told = [one for one in self.now.sentences if one not in self.now.questions or self.now.has(cues.PROPOSING, one)]
        signalled = self.now.refuses or self.now.corrected_at >= 0
        self.correction = next(iter(self._doing("correction", told, 0.4 if signalled else 0.7)), None)

    def listen(self) -> Step:
        requests = [one for one in self._requests(self.now) if not one.offered]
        start = self._withdraw(requests)
        self._note_failure()
        answered = None if start else self._answer()
        requests = [one for one in requests if one.asking[0] >= start or one.asking[1] > start + 2]
        for request in (one for one in requests if answered or not self._is_reply(one)):
            self._request(request, self.now, answered)
        if not (requests or start or self._undo() or self._likewise()):
            self.correction = self.correction or self._amendment()
            self._follow_up(answered)
        return self.tracker.step()

    def _is_reply(self, request: Request) -> bool:
        """Whoever serves a request reads it back, and says how it went. Neither asks for another call."""
        return any(
            one.asker != self.now.turn.speaker
            and (self.now.checks or (one.agreed and self._idle(one) == 1 and self._is(one, request)))
            for one in self._calls[:1]
        )

    def _is(self, tracked: Tracked, request: Request) -> bool:
        return self._profile(tracked) is request.profile and not self.now.has(cues.ANOTHER, request.span)

    def _amendment(self) -> Span | None:
        """ "Move the florist task to Friday" and "move it to Friday" correct a call, where no tool changes tasks."""
        for span in self._doing("request", self.now.sentences):
            changes = self.catalog.predict_in(self.now, span).effect == "change"
            about = self.now.has(cues.POINTING, span) or self._referents.named(content(self.now.between(*span)))
            if changes and about:
                return span
        return None

    def _doing(self, act: Act, spans: Sequence[Span], least: float = 0.5) -> list[Span]:
        return [span for span in spans if self.catalog.predict_in(self.now, span).acts[act] > least]

    @property
    def _referents(self) -> Referents:
        return Referents(self.catalog, self.window, self._current)

    @property
    def _calls(self) -> list[Tracked]:
        return [one for one in self.tracker.standing if one.call.tool in self.catalog.profiles]

    @property
    def _current(self) -> list[Tracked]:
        """Without the settled calls that have been corrected since."""
        return [one for one in self._calls if not (one.settled and self.tracker.successor(one))]

    def _idle(self, tracked: Tracked) -> int:
        return self.tracker.now - tracked.touched

    def _focus(self) -> Tracked | None:
        return next((one for one in self._calls[:1] if self._idle(one) <= _IN_MIND), None)

    def _profile(self, tracked: Tracked) -> Profile:
        return self.catalog.profiles[tracked.call.tool]

    def _keep(self, tracked: Tracked) -> Tracked:
        return self.tracker.keep(self._profile(tracked).tool, tracked)

    def _quote(self, reading: Reading, start: int, end: int) -> Quote:
        start = next((one.start for one in reading.between(start, end) if one.is_word), start)
        return Quote.of(reading.turn, start, start + len(reading.text[start:end].rstrip(" \n.,;?!")))

    def _withdraw(self, requests: Sequence[Request]) -> int:
        """Take back what the turn takes back. Returns where the rest of the turn begins, or 0."""
        for sentence in self.now.sentences if self._current and not self.now.has(cues.FAILURE) else []:
            clauses = self.now.clauses(sentence)[:6]
            for span in self._doing("retraction", clauses) or self._doing("retraction", [sentence]) or clauses[-1:]:
                if (target := self._retracted(span)) and not any(self._prevails(one, span) for one in requests):
                    if self._gives_another_value(target, (span[1], self.whole[1])):
                        self.correction = span[0], self.whole[1]
                        return 0
                    self._take_back(target, sentence[0], span[1])
                    return span[1]
        return 0

    def _retracted(self, span: Span) -> Tracked | None:
        """ "Forget that" takes back the last call. "Cancel the bakery" takes back the one that would book it."""
        now, referents = self.now, self._referents
        predicted = self.catalog.predict_in(now, span)
        explicit = now.has(cues.RETRACTING, span)
        retracts = predicted.acts["retraction"] > (0.25 if explicit else 0.5) and predicted.acts["request"] < 0.5
        removes = predicted.acts["retraction"] + predicted.acts["request"] > 0.7 and predicted.effect == "remove"
        reason = cues.REASON.search(now.text, span[0] + 6, span[1])
        about = span[0], reason.start() if reason else span[1]
        target = referents.named(content(now.between(*about))) if retracts or removes else None
        if target and (not retracts or VERBS & {one.stem for one in now.between(*about)[:2]}):
            # "Cancel the florist" says nothing of a task to call the florist.
            worded = any(slot.kind == "text" and slot.required for slot in self._profile(target).slots)
            by_kind = content(now.between(*about)) & self._profile(target).nouns
            target = target if (retracts or self._effect(target) == "add") and (by_kind or not worded) else None
        elif retracts:
            target = target or referents.just_said(span[0])
        if target is None or referents.foreign(target, about):
            return None
        if now.has(cues.KEEPING, span) and self._effect(target) != "remove":
            return None
        # The model alone never withdraws a call, and a bare "not" may only report how an agreed one went.
        if not explicit and (target.agreed or not now.has(cues.NEGATION, span)):
            return None
        # "Yes, cancel it" repeats a request to cancel something.
        repeats = {one.stem for one in now.between(*span)} & self._profile(target).verbs
        return None if repeats and not now.has(cues.NEGATION, span) and self._effect(target) == "remove" else target

    def _effect(self, tracked: Tracked) -> str:
        return self.catalog.does(self._profile(tracked)).effect

    def _prevails(self, request: Request, span: Span) -> bool:
        """ "Cancel that order too" is for the tool that cancels orders, and takes nothing back."""
        here = request.asking[0] < span[1] and span[0] < request.asking[1]
        named = {one.stem for one in self.now.between(*span)} & request.profile.head
        return here and bool(named) and not self.now.has(cues.NEGATION, span)

    def _gives_another_value(self, tracked: Tracked, rest: Span) -> bool:
        """After "scratch that", another value means that the call itself is still wanted."""
        if tracked.earlier and self.now.has(cues.UNDOING, rest):
            return True
        given = self.drafter.values_for(tracked, self.drafter.source(self.now, 0, rest))
        preferred = self.now.has(cues.PREFERRING, rest)
        if words_beside(self.now, given, rest) and (preferred or self._doing("correction", [rest])):
            return bool(given)
        # A name alone may be that of whoever is spoken to.
        given = {name: one for name, one in given.items() if not one.worded}
        bare = all(one.low in PREPOSITIONS for one in words_beside(self.now, given, rest))
        return bare and conflicts(tracked.held, given)

    def _take_back(self, tracked: Tracked, start: int, end: int) -> None:
        quote = self._quote(self.now, start, end)
        reasoning = f"Taken back with \u201c{quote.text[:200]}\u201d."
        self.tracker.withdraw(tracked.call.key, evidence=(*tracked.call.evidence, quote), reasoning=reasoning)

    def _note_failure(self) -> None:
        focus = self._focus()
        if focus and focus.agreed and self._idle(focus) == 1 and self.now.has(cues.FAILURE):
            failed = focus.model_copy(update={"failed": True})
            self.tracker.note(failed if focus.settled else self.drafter.written(failed))

    def _requests(self, reading: Reading) -> list[Request]:
        return requests_in(reading, self.window[: self.window.index(reading)], self.drafter)

    def _request(self, request: Request, reading: Reading, answered: Tracked | None) -> Tracked:
        profile, source = request.profile, self.drafter.source(reading, 0, request.span)
        given = self.drafter.own_values(profile, source)
        correcting = reading.refuses or reading.has(cues.CORRECTION, request.span)
        relative = bool(self.drafter.differences(profile, source))
        correcting |= relative or (reading is self.now and bool(self.correction))
        another = reading.has(cues.ANOTHER, request.span) and not relative
        # A thing has one budget, but it can be booked twice.
        replacing = not another and (correcting or self.catalog.does(profile).effect == "change")
        revised = revised_by(profile, given, self._current, correcting=correcting) if replacing else None
        correcting |= revised is not None
        target = revised or self._meant(profile, given, correcting=correcting and not relative, another=another)
        if answered and answered.call.tool == profile.tool.name and not another:
            target = answered
        if target and not correcting and (target.agreed or target.settled) and not conflicts(target.held, given):
            return self.tracker.note(target)
        tracked = self._reopened(target) if target else self.tracker.blank(profile.tool)
        tracked = self.drafter.filled(tracked, source, self._calls, overwrite=True, fading=0.15)
        start, end = max(request.asking[0], request.span[0]), min(request.asking[1], request.span[1])
        cue = self._quote(reading, reading.sentence_at(start)[0] if request.offered else start, end)
        if target:
            return self._keep(self.drafter.written(tracked, cue=cue))
        return [self._keep(one) for one in self.drafter.one_each(self.drafter.written(tracked, cue=cue), source)][-1]

    def _meant(self, profile: Profile, given: Mapping[str, Held], *, correcting: bool, another: bool) -> Tracked | None:
        """The call that a request repeats, completes or corrects. None if it asks for a new one."""
        same_tool = [one for one in self._current if one.call.tool == profile.tool.name]
        for tracked in same_tool:
            recent = self._idle(tracked) <= _IN_MIND
            shares = any(name in tracked.held for name in given)
            unfinished = tracked is same_tool[0] and not (tracked.settled or tracked.agreed) and _is_unsure(tracked)
            if not conflicts(tracked.held, given) and (shares or unfinished or (recent and not another)):
                return tracked
        latest = same_tool[0] if same_tool and self._idle(same_tool[0]) <= _IN_MIND else None
        unsure = latest and _is_unsure(latest)
        asked_for_more = self.last and (self.last.checks or (unsure and self.last.questions))
        # "Actually, refund order 12" corrects only the call that was just asked for, and only in one respect.
        corrects = correcting and latest and latest is self._referents.just_said(0) and self._few(latest, given)
        return latest if latest and (corrects or latest.failed or asked_for_more) and not another else None

    def _few(self, tracked: Tracked, given: Mapping[str, Held]) -> bool:
        """Words that change both what a call is about and another of its values are about something else."""
        subject = subject_of(self._profile(tracked), given)
        rest = {name: one for name, one in given.items() if name not in subject}
        return not (conflicts(tracked.held, subject) and (conflicts(tracked.held, rest) or rest.keys() - tracked.held))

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
        correcting = now.refuses or now.corrected_at >= 0 or bool(self.correction and not now.agrees)
        if (
            (last.open_questions and not last.checks)
            or last.has(cues.LOOKING_BACK)
            or not (now.agrees or correcting or last.checks or last.has(cues.RESTATING))
        ):
            return None
        offers = self._requests(last)
        if self._declined(offers):
            return None
        tracked = self._read_back(last, offers)
        if tracked is None:
            accepted = [self._request(one, last, None) for one in offers if one.offered and now.agrees]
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

    def _declined(self, offers: Sequence[Request]) -> bool:
        """ "Shall I go ahead and book?" "Not now." takes back the call that was being put together."""
        focus, now = self._focus(), self.now
        if not (focus and now.refuses and self.last) or focus.agreed or self.last.checks or now.corrected_at >= 0:
            return False
        profile = self._profile(focus)
        if not any(one.offered and one.profile is profile for one in offers):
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
        manner = 1.5 if last.checks else 0.6 if last.has(cues.RESTATING) else 0.4 * suggesting
        manner += 0.7 * self.now.has(cues.CONFIRMING) - 0.5 * self.now.checks
        lately = {token.stem for reading in self.window[-10:] for token in reading.tokens}
        best, best_score = None, 0.0
        for profile in dict.fromkeys([*map(self._profile, under_way[:2]), *asked, *list(near)[:3]]):
            pending = next((one for one in under_way if one.call.tool == profile.tool.name), None)
            given = self.drafter.own_values(profile, source)
            pending = None if pending and self._is_aside(pending, last, given) else pending
            fresh = any(one.call.tool == profile.tool.name and self._idle(one) <= 3 for one in self._calls)
            if not given or (not pending and (manner <= 0 or (fresh and not last.checks))):
                continue
            needed = [slot for slot in profile.slots if slot.required]
            covered = sum(slot.id in given for slot in needed) / len(needed) if needed else 1
            score = (
                manner
                + (0 if not pending else 1.0 if self._idle(pending) <= _IN_MIND else 0.4)
                + 0.5 * (profile in asked)
                + 1.1 * covered
                + 0.05 * min(sum(min(one.fit, 2.5) for one in given.values()), 10)
                + 1.5 * float(like[near[profile]])
                + 1.0 * float(topic[near[profile]])
                - 2.6
            )
            if not pending and profile not in asked and not profile.synonyms & lately:
                # Nobody has said what to do. "That's order 12?" checks a number, and cancels nothing.
                score -= 0.3 if len(given) > 1 and self.catalog.does(profile).effect != "remove" else 9
            if (not pending and len(given) < 2 and covered < 1 and profile not in asked) or score <= best_score:
                continue
            tracked = self._reopened(pending) if pending else self.tracker.blank(profile.tool)
            tracked = self.drafter.filled(tracked, source, self._calls, overwrite=True, fading=0.04)
            if (score := score - 0.5 * min(len(tracked.call.missing), 2) * (not pending)) > best_score:
                cue = None if pending else self._quote(last, 0, len(last.text))
                best, best_score = self.drafter.written(tracked, cue=cue), score
        return best

    def _is_aside(self, tracked: Tracked, last: Reading, given: Mapping[str, Held]) -> bool:
        """ "Is the gym open at 6?" gives another value, but neither checks this call nor offers to change it."""
        subject = conflicts(tracked.held, subject_of(self._profile(tracked), given))
        if last.checks or last.has(cues.RESTATING) or last.has(cues.OFFER):
            return subject and last.has(cues.ANOTHER)
        bare = last.questions and not content(words_beside(last, given))
        return subject or (not bare and conflicts(tracked.held, given))

    def _under_way(self, tracked: Tracked, last: Reading) -> bool:
        """Whether the last turn could be reading this call back."""
        idle = self._idle(tracked)
        if tracked.asker == last.turn.speaker and not (last.checks or self.now.has(cues.CONFIRMING)):
            return False
        latest = next(one for one in self._calls if one.call.tool == tracked.call.tool)
        asked_anew = latest.asker == last.turn.speaker and self._idle(latest) == 1
        if latest is not tracked and asked_anew:
            return False
        if tracked.failed:
            return idle <= _IN_MIND
        if not self._referents.concerns(tracked, last):
            return False
        if tracked.agreed or tracked.settled:
            return last.checks and idle <= 2
        return idle <= 4 * _IN_MIND

    def _undo(self) -> bool:
        """ "Change it back" names no value, and means those before the last correction."""
        if not self.now.has(cues.UNDOING) or not (tracked := self._referents.just_said(0)) or not tracked.earlier:
            return False
        given = self.drafter.own_values(self._profile(tracked), self.drafter.source(self.now))
        if any(not one.worded for one in given.values()):
            return False
        cue = self._quote(self.now, *self.whole)
        self._keep(self.drafter.written(self._reopened(tracked), tracked.held | tracked.earlier[-1], cue))
        return True

    def _likewise(self) -> bool:
        """ "And another for Omar" asks for the last call again. So does "And Omar.", where its tool needs no more."""
        last, now = self._focus(), self.now
        if not last or self._idle(last) > 2 or now.refuses or now.corrected_at >= 0:
            return False
        profile, alike = self._profile(last), now.has(cues.LIKEWISE)
        if not alike and (last.call.missing or not now.has(cues.ADDING)):
            return False
        given = self.drafter.own_values(profile, self.drafter.source(now, 0 if alike else 0.4))
        needed, beside = {slot.id for slot in profile.slots if slot.required}, words_beside(now, given)
        if alike:
            wanted = conflicts(last.held, given) and not self._referents.strays(last, now, beside)
        else:
            whole = needed <= given.keys() and all(token.low in _JOINING for token in beside)
            wanted = whole and conflicts(last.held, subject_of(profile, given))
        if wanted:
            held = {name: one for name, one in last.held.items() if name in needed} | given
            self._keep(self.drafter.written(self.tracker.blank(profile.tool), held, self._quote(now, *self.whole)))
        return wanted

    def _corrected(self, correction: Span) -> Tracked | None:
        """The call that a correction names, or else the one just asked for. Its new value names none."""
        referents, now = self._referents, self.now
        if named := referents.named(content(now.tokens)):
            given = self.drafter.values_for(named, self.drafter.source(now))
            new = {name: one for name, one in given.items() if len(given) == 1 or conflicts(named.held, {name: one})}
            if referents.named(content(words_beside(now, {name: one for name, one in new.items() if not one.worded}))):
                return named
        return referents.just_said(correction[0])

    def _follow_up(self, answered: Tracked | None) -> None:
        """A turn that asks for nothing new may still give a value, or change one."""
        now, focus, correcting = self.now, self._focus(), bool(self.correction)
        retrying = bool(focus and focus.failed and focus.asker == now.turn.speaker)
        tracked = answered or (self._corrected(self.correction) if self.correction and not retrying else focus)
        if tracked is None or (answered and answered.agreed and not correcting and not now.has(cues.BUT)):
            return
        closed, invited = tracked.agreed or tracked.settled, retrying or bool(answered)
        if (closed and not (correcting or invited)) or (tracked.failed and not retrying):
            return
        if not correcting and (now.checks or (now.questions == now.sentences and not now.has(cues.PROPOSING))):
            if now.questions and not closed and self._idle(tracked) <= 2:
                self.tracker.note(tracked)
            return
        replying = bool(self.last and self.last.questions) or invited
        weight = 0 if correcting else -0.2 if replying else -0.8 if self._idle(tracked) <= 1 else -1.1
        if not (replying or correcting):
            beside = words_beside(now, self.drafter.values_for(tracked, self.drafter.source(now)))
            weight -= 0.45 * min(self._referents.strays(tracked, now, beside), 3) ** 2
        source = self.drafter.source(now, weight)
        reopened = self._reopened(tracked)
        revised = self.drafter.filled(reopened, source, self._calls, overwrite=correcting or invited, fading=9)
        if revised.call.arguments == tracked.call.arguments and revised.held.keys() == tracked.held.keys():
            return
        if invited or self._does_no_harm(tracked, revised, replying=replying):
            cue = self._quote(now, *self.correction) if self.correction else None
            self._keep(self.drafter.written(revised, cue=cue))

    def _does_no_harm(self, old: Tracked, new: Tracked, *, replying: bool) -> bool:
        """Only a correction replaces a value, and only from a clause that is about nothing else."""
        referents, given = self._referents, {name: one for name, one in new.held.items() if one != old.held.get(name)}
        places = [one.quote.start for one in given.values() if one.quote and one.quote.turn == self.now.turn.number]
        clauses = [one for one in self.now.clauses(self.whole) if any(one[0] <= at < one[1] for at in places)]
        beside = [words_beside(self.now, given, one) for one in clauses]
        if not self.correction:
            about = old in (referents.just_said(min(places, default=0)), referents.named(content(self.now.tokens)))
            others = referents.strays(old, self.now, [one for some in beside for one in some if one.text.istitle()])
            return (replying or (about and not others)) and not conflicts(old.held, given)
        allowed = referents.named(content(words_beside(self.now, given))) is old
        strays = (referents.strays(old, self.now, some) for some in beside)
        return self._few(old, given) and max(strays, default=0) <= allowed


def _is_unsure(tracked: Tracked) -> bool:
    return bool(tracked.call.missing) or any(one.assumed for one in tracked.held.values())
