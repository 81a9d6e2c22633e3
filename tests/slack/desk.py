"""The core's harness with Slack beside it. The test moves the clock and takes the worker's steps."""

import json
from datetime import timedelta
from itertools import count
from urllib.parse import parse_qs, urlsplit

from sqlalchemy import func, select

from sayso.base.links import Links
from sayso.core.caller import Role
from sayso.core.events.consumers import catch_up
from sayso.features.slack import links
from sayso.features.slack.delivery import GAP
from sayso.features.slack.following import MessageQueuer
from sayso.features.slack.service import SlackService
from sayso.features.slack.tables import Message, Pace
from sayso.policy.slack import Slack
from tests.slack.stand_in import DESK, buttons, signed, words

OPEN_DESK = {"desk": {"id": DESK, "include_arguments": True}}
HTTP = {"bot_token": "${SLACK_BOT_TOKEN}", "signing_secret": "${SLACK_SIGNING_SECRET}"}
SOCKET = {"bot_token": "${SLACK_BOT_TOKEN}", "app_token": "${SLACK_APP_TOKEN}"}


def secret_in(message):
    return parse_qs(urlsplit(buttons(message)["Link"]["url"]).query)["request"][0]


class Desk:
    def __init__(self, core, slack):
        self.core, self.slack, self.db = core, slack, core.db
        self._policies, self._versions = core._policies, count()
        self.service = self.another_process()
        self.configure()

    def another_process(self):
        dashboard = Links("https://sayso.example.com")
        reviews = self.core.another_process().reviews
        return SlackService(self.db, self._policies, reviews, dashboard, self.core.background, self.slack.url)

    def configure(self, channels=OPEN_DESK, direct=False, way=HTTP, **types):
        self.core.use_policy(**types)
        section = Slack.model_validate(way | {"channels": channels, "direct": direct})
        policy = self.core.policy.model_copy(update={"slack": section})
        policy._version = str(next(self._versions))
        self._policies.enforce(policy)

    async def step(self, service=None):
        await catch_up(self.db, MessageQueuer(self.db, self._policies))
        await (service or self.service).send_due()

    async def settle(self):
        """Lets time pass until no message is due."""
        for _ in range(300):
            await self.step()
            if (due_at := self.db.read_now(lambda tx: tx.scalar(select(func.min(Message.due_at))))) is None:
                self.core.clock.move(GAP)
                return
            paced = self.db.read_now(lambda tx: tx.scalar(select(Pace.until))) or due_at
            self.core.clock.move(max(max(due_at, paced) - self.core.clock.now(), timedelta()))
        raise AssertionError("messages are still due")

    async def shown(self, proposal, **more):
        """Proposes, and returns the action with the newest message."""
        action = await self.core.propose(proposal, **more)
        await self.settle()
        return action, self.slack.messages[-1]

    async def send(self, payload):
        """Returns the acknowledgement, once all that follows it has been done."""
        answer = await self.service.answer(*signed(payload))
        await self.core.finish_background_work()
        return json.loads(answer) if answer else None

    async def press(self, user, message, button="Approve"):
        """Returns what the user is told in private."""
        before = len(self.slack.private)
        assert await self.send(self.slack.pressing(user, message, button)) is None
        assert all(one["user"] == user for one in self.slack.private[before:])
        return " ".join(map(words, self.slack.private[before:]))

    async def type(self, user, text=""):
        answer = await self.send(self.slack.typing(user, text))
        assert answer["response_type"] == "ephemeral"
        return answer

    async def code_for(self, user, person):
        secret = secret_in(await self.type(user))
        return self.db.write_now(links.show_code, person, secret).command.removeprefix("/sayso ")

    async def link(self, user, person, role=Role.REVIEWER):
        """`person` is a caller, or the name of a new one."""
        person = self.core.sign_in(person, role) if isinstance(person, str) else person
        assert f"count as {person.name}" in words(await self.type(user, await self.code_for(user, person)))
        return person
