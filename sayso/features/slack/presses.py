"""What a person's press or command in Slack does. Each returns what to tell them in private, if anything."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.errors import Conflict, Forbidden, Invalid, NotFound
from sayso.base.links import Links
from sayso.base.values import JsonObject
from sayso.base.wire import parse
from sayso.core.caller import Caller
from sayso.core.policies import LivePolicy
from sayso.core.repository import load
from sayso.core.review import Change, Reviews
from sayso.core.reviewers import routing
from sayso.core.states import State, Status
from sayso.core.tables import Action
from sayso.db.database import Database
from sayso.features.slack import card, links
from sayso.features.slack.audience import sight_of
from sayso.features.slack.following import mark_outdated
from sayso.features.slack.links import Account
from sayso.features.slack.tables import Link, Message
from sayso.policy.review import folded
from sayso.policy.slack import Slack

_CHANGED = "This changed after the message that you saw, so nothing was decided. Read it again once it is updated."
_HOW_TO_LINK = "To link it, open this page, sign in, and send the command that it shows. The page is for you alone."
_COMMANDS = "Send /sayso to see or make your link to Sayso, and /sayso unlink to end it."


@dataclass(frozen=True)
class Press:
    account: Account
    channel: str
    ts: str
    revision: int
    shown: str = ""
    """For an approval, the digest of what the message showed."""


@dataclass(frozen=True)
class Reply:
    text: str
    url: str | None = None
    url_label: str = "Open"


class _NotLinked(Exception):
    pass


class Presses:
    def __init__(self, db: Database, policies: LivePolicy, reviews: Reviews, dashboard: Links, slack: Slack) -> None:
        self._db, self._policies, self._reviews, self._dashboard, self._slack = db, policies, reviews, dashboard, slack

    async def approve(self, press: Press) -> Reply | None:
        return await self._decide(press, {"status": "approved"}, approving=True)

    async def may_reject(self, press: Press) -> Reply | None:
        """Nobody is asked for a reason that would then be refused."""
        return await self._decide(press, None)

    async def reject(self, press: Press, reason: str) -> Reply | None:
        return await self._decide(press, {"status": "rejected", "note": reason.strip() or None})

    async def command(self, account: Account, text: str) -> Reply:
        version = self._policies.current.version
        match text.lower().split():
            case [] | ["link"]:
                return await self._describe(account)
            case ["link", *code]:
                try:
                    person = await self._db.write(links.finish, account, "".join(code), version)
                except NotFound as error:
                    return Reply(str(error))
                return Reply(f"Your presses now count as {person.name} in Sayso. /sayso unlink ends that.")
            case ["unlink"]:
                had_one = await self._db.write(links.unlink_account, account, version)
                return Reply("Your Slack account is no longer linked." if had_one else "It was not linked.")
        return Reply(_COMMANDS)

    async def _describe(self, account: Account) -> Reply:
        found = await self._db.read(links.find, Link.slack_user == account.id)
        names = " and ".join(one.person.name + " (once you sign in again)" * one.is_paused for one in found)
        said = f"Your presses count as {names}. /sayso unlink ends that. This account can be linked anew."
        return await self._invite(account, said if found else "Your Slack account is not linked to Sayso.")

    async def _invite(self, account: Account, why: str) -> Reply:
        secret = await self._db.write(links.ask, account)
        return Reply(f"{why} {_HOW_TO_LINK}", f"{self._dashboard.to_connections()}/slack?request={secret}", "Link")

    async def _decide(self, press: Press, verdict: JsonObject | None, *, approving: bool = False) -> Reply | None:
        try:
            person, action = await self._db.read(self._admit, press, approving)
            if verdict:
                change = parse(Change, verdict | {"revision": press.revision})
                try:
                    await self._reviews.decide(person, action.id, change)
                except Conflict:
                    await self._db.read(self._admit, press, approving)  # It has better words for a race that was lost.
                    raise
        except _NotLinked:
            why = "Nothing was decided, as your Slack account is not linked to a reviewer of this item."
            return await self._invite(press.account, why)
        except Conflict as error:
            await self._db.write(mark_outdated, (Message.ts == press.ts) & (Message.channel == press.channel))
            return Reply(str(error))
        except (Forbidden, Invalid) as error:
            return Reply(error.for_people)
        return None

    def _admit(self, tx: Session, press: Press, approving: bool) -> tuple[Caller, Action]:
        """The item is the one that Sayso put in this message, whatever else the press says."""
        if (message := tx.scalar(select(Message).filter_by(ts=press.ts, channel=press.channel))) is None:
            raise Conflict("Sayso no longer follows this message, so nothing was decided. Open the item instead.")
        action = load(tx, message.action_id)
        if (linked := links.of_account(tx, press.account.id, action.tenant)) is None:
            raise _NotLinked
        if linked.is_paused:
            raise Conflict("Your sign-in to Sayso has ended, so nothing was decided. Press Open, and sign in again.")
        if action.execution_status is not State.PENDING_APPROVAL:
            raise Conflict(_too_late(action))
        if action.revision != press.revision:
            raise Conflict(_CHANGED)
        routing.authorize_reviewer(tx, linked.person, action)
        if approving:
            sight = sight_of(tx, self._slack, action.tenant, message.address)
            now_shown = card.compose(tx, self._policies.current, action, sight, "")
            if now_shown.obstacle:
                raise Conflict(f"This cannot be approved from Slack. {now_shown.obstacle} Open it to approve it.")
            if now_shown.shown != press.shown:
                raise Conflict(_CHANGED)
            if linked.person.name.casefold() in folded(action.voters):
                raise Conflict("You have already approved this. Someone else must approve it too.")
        return linked.person, action


def _too_late(action: Action) -> str:
    if action.status in (Status.APPROVED, Status.REJECTED):
        return f"This was already {action.status} by {action.decided_by}, so this press changed nothing."
    return f"This {'has expired' if action.status is Status.EXPIRED else 'no longer waits'}, so nothing was decided."
