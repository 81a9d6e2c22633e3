"""Making the guesses that are due, and noting which calls each covers. It happens when suggestions are read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, func, insert, select, update
from sqlalchemy.orm import Session

from sayso.base.values import Json, JsonObject, digest, map_leaves
from sayso.core.tables import Action, Redaction
from sayso.db.database import Database, advisory_lock
from sayso.features.trust.conditions.fields import LONGEST_VALUE
from sayso.features.trust.conditions.learning import Condition, learn
from sayso.features.trust.suggestions import trials
from sayso.features.trust.suggestions.trials import Effect
from sayso.features.trust.tables import CoveredCall, Sample, Suggestion, TrustLevel
from sayso.features.trust.verdicts import ENDING, WRONG, Key, of_pair
from sayso.policy.earned import covers
from sayso.policy.gate import Call
from sayso.policy.model import ActionType, Policy

_CERTAIN_OF_REVIEW = Sample.shown & ~Sample.cleared & ~Sample.spot_check
_EVIDENCE = {"allow": _CERTAIN_OF_REVIEW & Sample.weight.is_not(None), "deny": _CERTAIN_OF_REVIEW}
"""No suggestion lets a call run that a rule stopped, or that was rejected before. A denial covers those too."""
_JUDGED = ("approved", *WRONG)


@dataclass(frozen=True)
class Round:
    """One model's calls of one type, since the last change to which of them reach a person."""

    key: Key
    effect: Effect
    spec: ActionType
    forgotten_until: int
    """Calls before a demotion were made by an agent that has since changed."""
    began_after: int
    accepted: Sequence[str]
    """The tests of the suggestions of this effect that are in force."""
    guesses: Sequence[Suggestion]

    @property
    def calls(self) -> ColumnElement[bool]:
        own = of_pair(self.key.agent_id, self.key.action_type) & Sample.model.is_not_distinct_from(self.key.model)
        return own & _EVIDENCE[self.effect] & (Sample.seq > self.forgotten_until) & (Action.tool == self.spec.tool)

    @property
    def max_error(self) -> float:
        return self.spec.max_error if self.effect == "allow" else trials.DENIAL_ERROR

    def is_right(self, ending: str) -> bool:
        return ending == ("approved" if self.effect == "allow" else "rejected")

    def verdicts(self, tx: Session) -> list[tuple[int, str]]:
        query = select(Sample.seq, ENDING).join(Action).where(self.calls).order_by(Sample.seq)
        return [(seq, ending) for seq, ending in tx.execute(query) if ending in _JUDGED]


def rounds_of(tx: Session, policy: Policy, *conditions: ColumnElement[bool]) -> Iterator[Round]:
    """Only the model that made an agent's latest call of a type has any."""
    key = Sample.agent_id, Sample.action_type, Sample.model
    newest_last = select(*key).join(Action).where(*conditions).group_by(*key).order_by(func.max(Sample.seq))
    for agent_id, name, model in {row[:2]: row for row in tx.execute(newest_last)}.values():
        if (spec := policy.actions.get(name)) is None or spec.tool is None:
            continue
        level = tx.get(TrustLevel, (agent_id, name))
        stored = select(Suggestion).filter_by(agent_id=agent_id, action_type=name).order_by(Suggestion.number)
        effect: Effect
        for effect in ("allow", "deny"):
            own = tx.scalars(stored.filter_by(denies=effect == "deny")).all()
            forgotten = level.evidence_after if level else 0
            began = max([forgotten, *(one.changed_after or 0 for one in own)])
            own = [one for one in own if one.tool == spec.tool and (one.denies or one.model == model)]
            accepted = [one.condition.when for one in own if one.condition and one.accepted_at and not one.ended_at]
            guesses = [one for one in own if (one.round, one.model) == (began, model)]
            yield Round(Key(agent_id, name, model), effect, spec, forgotten, began, accepted, guesses)


@dataclass
class _News:
    guesses: list[Suggestion] = field(default_factory=list)
    covered: list[tuple[Suggestion, int, list[int]]] = field(default_factory=list)
    """For a guess, the last call that was checked, and those that it covers."""


async def catch_up(db: Database, policy: Policy, *conditions: ColumnElement[bool]) -> None:
    news = await db.read(_find_news, policy, *conditions)
    if news.guesses or news.covered:
        await db.write(_store, news)


def _find_news(tx: Session, policy: Policy, *conditions: ColumnElement[bool]) -> _News:
    news = _News()
    for round in rounds_of(tx, policy, *conditions):
        if round.effect == "allow" and round.spec.limits().compliance_blocked:
            continue
        news.guesses += (new := list(_guesses_due(tx, round)))
        tried = [(one, one.condition.when, list[int]()) for one in (*round.guesses, *new) if one.condition]
        last = 0
        for last, scope in _scopes(tx, round, Sample.seq > min(one[0].checked_until for one in tried)) if tried else ():
            for guess, when, seqs in tried:
                seqs += [last] * (last > guess.checked_until and covers(when, scope))
        news.covered += [(guess, last, seqs) for guess, _, seqs in tried if last > guess.checked_until]
    return news


def _guesses_due(tx: Session, round: Round) -> Iterator[Suggestion]:
    verdicts = round.verdicts(tx)
    # The guesses go by the verdicts of the round. Those of earlier rounds give the first of them a head start.
    counted = [seq for seq, ending in verdicts if round.effect == "allow" or ending == "rejected"]
    earlier = sum(seq <= round.began_after for seq in counted)
    head_start = min(earlier, trials.FIRST_GUESS[round.effect])
    number, spent = len(round.guesses), sum(one.share for one in round.guesses)
    while (due := earlier - head_start + trials.verdicts_for(round.effect, number)) <= len(counted):
        until = max(counted[due - 1], round.began_after)
        read = dict([(seq, ending) for seq, ending in verdicts if seq <= until][-trials.LEARNED_FROM :])
        condition = _guess(tx, round, read)
        share = trials.shares_through(number) - spent if condition else 0
        yield Suggestion(
            id=digest(*round.key, round.spec.tool, round.effect, round.began_after, number)[:16],
            **round.key._asdict(),
            denies=round.effect == "deny",
            round=round.began_after,
            number=number,
            share=share,
            condition=condition,
            learned_until=until,
            checked_until=round.began_after,
            tool=round.spec.tool,
        )
        number, spent = number + 1, spent + share


def _guess(tx: Session, round: Round, endings: dict[int, str]) -> Condition | None:
    read = _scopes(tx, round, Sample.seq.between(min(endings), max(endings)))
    calls = [(map_leaves(scope, _cut_short), round.is_right(endings[seq])) for seq, scope in read if seq in endings]
    return guess_from(calls, round.spec.labels, round.effect, round.max_error)


def guess_from(
    calls: Sequence[tuple[JsonObject, bool]], labels: Mapping[str, str], effect: Effect, max_error: float
) -> Condition | None:
    """Each call is its scope, and whether people decided it as the effect would. None if nothing is worth trying."""
    scopes, right = [scope for scope, _ in calls], [one for _, one in calls]
    if not calls or not (condition := learn(scopes, right, labels, denies=effect == "deny")):
        return None
    wrong = [not one for scope, one in calls if covers(condition.when, scope)]
    return condition if trials.is_worth_trying(wrong, max_error) else None


def _cut_short(leaf: Json) -> Json:
    return leaf[:LONGEST_VALUE] if isinstance(leaf, str) else leaf


def _scopes(tx: Session, round: Round, which: ColumnElement[bool]) -> Iterator[tuple[int, JsonObject]]:
    """The calls as they were proposed, oldest first, without those that an accepted suggestion has since taken over."""
    query = select(Sample.seq, Action.original_arguments, Action.arguments, Action.local).join(Action)
    query = query.where(round.calls, which, Action.redaction != Redaction.ALL).order_by(Sample.seq)
    for seq, proposed, arguments, local in tx.execute(query.execution_options(yield_per=50)):
        scope = Call(None, (arguments if proposed is None else proposed) or {}, local=local).scope
        if seq > round.began_after or not any(covers(when, scope) for when in round.accepted):
            yield seq, scope


def _store(tx: Session, news: _News) -> None:
    """What another request has stored meanwhile stands."""
    advisory_lock(tx, "suggestions")
    beaten = {one.agent_id for one in news.guesses if tx.get(Suggestion, one.id)}
    tx.add_all(one for one in news.guesses if one.agent_id not in beaten)
    tx.flush()
    for guess, last, seqs in (one for one in news.covered if one[0].agent_id not in beaten):
        as_seen = update(Suggestion).filter_by(id=guess.id, checked_until=guess.checked_until)
        moved = tx.connection().execute(as_seen.values(checked_until=last)).rowcount
        if moved and seqs:
            tx.connection().execute(insert(CoveredCall), [{"suggestion_id": guess.id, "seq": seq} for seq in seqs])
