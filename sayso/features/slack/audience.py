"""Where in Slack an item goes, and how much of it each place may see."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, select
from sqlalchemy.orm import Session

from sayso.core.reviewers import routing, votes
from sayso.core.tables import Action, Agent
from sayso.features.slack import links
from sayso.features.slack.card import Sight
from sayso.features.slack.tables import Link
from sayso.policy.review import ANYONE, folded
from sayso.policy.slack import Slack

ROUTING = select(
    Action.id,
    Action.tenant,
    Action.administrative,
    Action.special_review,
    Action.reviewers,
    Action.target_user_id,
    Action.account,
    Agent.created_by.label("owner"),
).outerjoin(Agent, Agent.id == Action.agent_id)
"""It selects all that `Audience.addresses` needs of an item."""


@dataclass(frozen=True)
class _Reviewer:
    slack_user: str
    name: str
    is_admin: bool
    answers_to: set[str]
    """Their name, the names of those they stand in for, and the teams of them all."""


class Audience:
    """The channels and the linked people of one tenant."""

    def __init__(self, tx: Session, slack: Slack, tenant: str) -> None:
        self._channels = [channel for channel in slack.channels.values() if channel.tenant == tenant]
        linked = links.find(tx, Link.tenant == tenant) if slack.direct else []
        self._people = [_reviewer(tx, one) for one in linked if not one.is_paused]
        self.exists = bool(self._channels or slack.direct)

    def addresses(self, item: Row[*tuple[Any, ...]]) -> set[str]:
        """Those whom it names get it. If they are too few, the tenant's general channels do, or else all who could."""
        review = item.special_review or ANYONE
        is_open = review.reviewers is None
        named = folded(filter(None, [*(item.reviewers or ()), item.target_user_id, item.account if is_open else None]))
        able = [
            one
            for one in self._people
            if (one.is_admin or (not item.administrative and (is_open or one.answers_to & named)))
            and (review.owner_may_approve or not votes.is_owner(one.name, item.owner))
        ]
        people = {one.slack_user for one in able if one.answers_to & named}
        channels = {channel.id for channel in self._channels if folded(channel.reviewers) & named}
        if channels or len(people) >= review.approvals:
            return people | channels
        general = {channel.id for channel in self._channels if channel.reviewers is None}
        return people | (general or {one.slack_user for one in able})


def sight_of(tx: Session, slack: Slack, tenant: str, address: str) -> Sight:
    if channels := [one for one in slack.channels.values() if (one.id, one.tenant) == (address, tenant)]:
        return Sight.SHARED_CONTENTS if all(one.include_arguments for one in channels) else Sight.OUTLINE
    if slack.direct is None or (linked := links.of_account(tx, address, tenant)) is None or linked.is_paused:
        return Sight.NOTHING
    return Sight.CONTENTS if slack.direct.include_arguments else Sight.OUTLINE


def _reviewer(tx: Session, linked: links.Linked) -> _Reviewer:
    person = linked.person
    names = [person.name, *routing.stands_in_for(tx, person)]
    teams = [team for name in names for team in routing.teams_of(tx, person.tenant, name)]
    return _Reviewer(linked.account.id, person.name, person.is_admin, folded([*names, *teams]))
