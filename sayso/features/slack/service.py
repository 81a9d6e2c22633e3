"""Slack for one process, as the policy in force has it. With no `slack` there, its libraries are never loaded."""

import asyncio
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from importlib import import_module
from typing import TYPE_CHECKING

from sayso.base.background import Background, FailureLog, running
from sayso.base.clock import now
from sayso.base.errors import NotFound
from sayso.base.links import Links
from sayso.core.policies import LivePolicy
from sayso.core.review import Reviews
from sayso.db.database import Database
from sayso.features.slack.delivery import Courier
from sayso.features.slack.following import look_over_waiting
from sayso.features.slack.links import Linked, find
from sayso.features.slack.presses import Presses
from sayso.features.slack.settings import settings_of
from sayso.policy.slack import Slack

if TYPE_CHECKING:
    from sayso.features.slack.listening import Listener

_POLL_SECONDS = 0.25
_LINKS_KEPT = timedelta(seconds=10)
"""No event tells that a person has signed in again, or that their access has ended, so the links are read anew."""


@dataclass(frozen=True)
class _Parts:
    slack: Slack
    courier: Courier
    listener: "Listener"


class SlackService:
    def __init__(
        self, db: Database, policies: LivePolicy, reviews: Reviews, links: Links, background: Background, api_url: str
    ) -> None:
        self._db, self._policies, self._reviews, self._links = db, policies, reviews, links
        self._background, self._api_url = background, api_url
        self._parts: _Parts | None = None
        self._linked: list[Linked] = []
        self._links_read_at: datetime | None = None
        self._looked_over: tuple[str, list[Linked]] | None = None
        """The version of the policy, and the links, with which this worker last looked over the waiting items."""

    async def follow_policy(self) -> _Parts | None:
        """Every process calls it often, so that no press has to wait for the libraries to load."""
        if self._policies.current.slack and not self._parts:
            await asyncio.to_thread(import_module, "sayso.features.slack.listening")
        if (slack := settings_of(self._policies.current)) is None:
            self._parts = None
        elif self._parts is None or self._parts.slack != slack:
            self._parts = self._build(slack)
        return self._parts

    async def answer(self, body: bytes, headers: Mapping[str, str]) -> str:
        if (parts := await self.follow_policy()) is None or not parts.slack.signing_secret:
            raise NotFound("The policy's `slack` has no `signing_secret`, so nothing is taken at this address.")
        return await parts.listener.answer(body, headers)

    async def run(self, seconds: float) -> None:
        """A worker's part: it writes the messages and, in Socket Mode, holds one connection."""
        failures = FailureLog("writing to Slack")
        while True:
            await asyncio.sleep(seconds)
            if (parts := self._parts) is None:
                continue
            async with running(parts.listener.stay_connected()) if parts.slack.app_token else nullcontext() as socket:
                while self._parts is parts:
                    if socket and socket.done():
                        socket.result()  # Its error ends this loop too, so the supervisor hears of it.
                    await failures.attempt(self.send_due())
                    await asyncio.sleep(min(seconds, _POLL_SECONDS))

    async def send_due(self) -> None:
        if (parts := await self.follow_policy()) is None:
            return
        if parts.slack.direct and (self._links_read_at is None or self._links_read_at + _LINKS_KEPT <= now()):
            self._linked, self._links_read_at = await self._db.read(find), now()
        if (present := (self._policies.current.version, self._linked)) != self._looked_over:
            await self._db.write(look_over_waiting, parts.slack)
            self._looked_over = present
        await parts.courier.send_due()

    def _build(self, slack: Slack) -> _Parts:
        from sayso.features.slack.listening import Listener
        from sayso.features.slack.web_api import WebApi

        api = WebApi(self._api_url, slack.bot_token)
        presses = Presses(self._db, self._policies, self._reviews, self._links, slack)
        courier = Courier(self._db, self._policies, self._links, slack, api)
        return _Parts(slack, courier, Listener(slack, api, presses, self._background))
