"""The policy's `slack`."""

from typing import Any, Self

from pydantic import field_validator, model_validator

from sayso.base.tenants import DEFAULT_TENANT
from sayso.policy.section import Name, People, Section


class SlackChannel(Section):
    id: str
    """The channel's ID, such as `C0123456789`. Slack shows it at the foot of the channel's details."""
    tenant: Name = DEFAULT_TENANT
    """The one tenant whose items it gets."""
    reviewers: People | None = None
    """Only items that are routed or assigned to one of these. By default, those that reach nobody else in Slack."""
    include_arguments: bool = False
    """Show what the call holds to all who can read the channel. Without it, nothing can be approved there."""


class DirectMessages(Section):
    include_arguments: bool = False
    """Show what the call holds. Without it, nothing can be approved from a direct message."""


class Slack(Section):
    """`${NAME}` and `${NAME:-default}` read the environment, in the tokens, the secret and a channel's `id`."""

    bot_token: str
    """The app's Bot User OAuth Token, which starts with `xoxb-`."""
    app_token: str | None = None
    """For Socket Mode: an app-level token with `connections:write`, which starts with `xapp-`."""
    signing_secret: str | None = None
    """For a public address, in place of `app_token`."""
    channels: dict[Name, SlackChannel] = {}
    direct: DirectMessages | None = None
    """Send each item to those of its reviewers who have linked their Slack account."""

    @field_validator("direct", mode="before")
    @classmethod
    def _switch(cls, value: Any) -> Any:
        return {} if value is True or value is None else None if value is False else value

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.app_token is None) == (self.signing_secret is None):
            raise ValueError("give an `app_token` for Socket Mode, or a `signing_secret` for a public address")
        if not self.channels and self.direct is None:
            raise ValueError("say where items go, with `channels`, `direct` or both")
        return self
