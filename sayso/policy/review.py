"""Who must approve a call that waits, and when they are chased."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from pydantic import BaseModel

from sayso.policy.model import ActionType, Rule, Tuning


class Review(BaseModel, frozen=True):
    approvals: int = 1
    reviewers: list[str] | None = None
    """People and teams. None is anyone."""
    owner_may_approve: bool = True
    remind_every: timedelta | None = None
    escalate_after: timedelta | None = None
    escalate_to: list[str] = []
    sends: bool = True
    """False when reviewers are told that approving only writes out a request."""

    def is_met_by(self, earlier: "Review", votes: int) -> bool:
        """Whether votes that were cast under an earlier policy still do."""
        anyone = self.reviewers is None
        same_people = anyone or (earlier.reviewers is not None and folded(earlier.reviewers) <= folded(self.reviewers))
        no_stricter = self.owner_may_approve >= earlier.owner_may_approve and self.sends <= earlier.sends
        return votes >= self.approvals and same_people and no_stricter


ANYONE = Review()
"""One approval, by any reviewer."""


def folded(names: Iterable[str] | None) -> set[str]:
    return {name.casefold() for name in names or ()}


def review_of(spec: ActionType, tuning: Tuning, tripped: Sequence[Rule] = ()) -> Review:
    """A rule's reviewers replace the playbook's, which replace the type's."""
    naming = sorted((rule for rule in tripped if rule.reviewers), key=lambda rule: rule.approvals)
    return Review(
        approvals=max([spec.approvals, *(rule.approvals for rule in tripped)]),
        reviewers=naming[-1].reviewers if naming else tuning.reviewers or spec.reviewers,
        owner_may_approve=spec.owner_may_approve,
        remind_every=spec.remind_every,
        escalate_after=spec.escalate.after if spec.escalate else None,
        escalate_to=spec.escalate.to if spec.escalate else [],
    )


def strictest_review(reviews: Sequence[Review]) -> Review:
    """For a call of several types. Each setting comes from the first that has it, by most approvals."""
    by_weight = sorted(reviews, key=lambda review: -review.approvals)
    settings = [review.model_dump(exclude_defaults=True) for review in reversed(by_weight)]
    return Review(**{key: value for one in settings for key, value in one.items()})
