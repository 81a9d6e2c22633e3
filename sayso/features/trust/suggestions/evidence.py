"""What the verdicts say of each guess in a round."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.features.trust.bound import Bound
from sayso.features.trust.conditions.learning import Condition
from sayso.features.trust.suggestions import trials
from sayso.features.trust.suggestions.rounds import Round
from sayso.features.trust.tables import CoveredCall, Suggestion


@dataclass(frozen=True)
class Trial:
    round: Round
    guess: Suggestion
    condition: Condition
    standing: trials.Standing
    inside: list[tuple[int, str]]
    """The `seq` and the ending of each judged call that it covers, oldest first."""
    outside: list[tuple[int, str]]
    unjudged: int
    """The calls that it covers which still wait, or ended with no verdict."""

    @property
    def right(self) -> int:
        return sum(self.round.is_right(ending) for _, ending in self.inside)

    @property
    def reach(self) -> float:
        return len(self.inside) / max(len(self.inside) + len(self.outside), 1)

    @property
    def verdicts_needed(self) -> int | None:
        """It counts all of the type's verdicts, covered or not."""
        needed = self.standing.verdicts_needed
        return round(needed / self.reach) if needed and self._is_sound and self.reach else None

    @property
    def has_passed(self) -> bool:
        return self.standing.passed and self._is_sound

    @property
    def _is_sound(self) -> bool:
        """A denial is only for what people always reject, but for a slip."""
        tolerance = min(self.round.max_error, self.round.spec.max_error)
        return trials.is_within(len(self.inside) - self.right, len(self.inside), tolerance)


def trials_of(tx: Session, round: Round) -> Iterator[Trial]:
    if not (tried := [(guess, guess.condition) for guess in round.guesses if guess.condition]):
        return
    verdicts, sides, sizes = round.verdicts(tx), [], []
    for guess, _ in tried:
        covered = set(tx.scalars(select(CoveredCall.seq).filter_by(suggestion_id=guess.id)))
        sizes.append(len(covered))
        # The calls of earlier rounds included some that no longer reach a person.
        known = [one for one in verdicts if round.began_after < one[0] <= guess.checked_until]
        sides.append(([one for one in known if one[0] in covered], [one for one in known if one[0] not in covered]))
    later = [
        (guess.share, np.array([not round.is_right(end) for seq, end in inside if seq > guess.learned_until], bool))
        for (guess, _), (inside, _) in zip(tried, sides, strict=True)
    ]
    standings = trials.standings(later, Bound(round.max_error, round.spec.delta))
    for (guess, condition), standing, (inside, outside), size in zip(tried, standings, sides, sizes, strict=True):
        yield Trial(round, guess, condition, standing, inside, outside, size - len(inside))
