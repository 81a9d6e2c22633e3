"""The policy's `notifications`."""

from datetime import timedelta
from enum import StrEnum, auto
from typing import Self

from pydantic import model_validator

from sayso.base.durations import Duration
from sayso.base.spelling import Word
from sayso.policy.section import Name, People, Section, Several


class Occasion(StrEnum):
    WAITING = auto()
    REMINDED = auto()
    ESCALATED = auto()
    ATTENTION = auto()
    SIGN_IN = auto()
    DELIVERED = auto()
    ENDED = auto()


class Channel(Section):
    """`${NAME}` and `${NAME:-default}` read the environment. Every API and worker needs those variables."""

    url: str | None = None
    """An Apprise URL, such as `mailtos://...` or `slack://...`, for messages to people."""
    webhook: str | None = None
    """An HTTP address, for signed messages to a program."""
    secret: str | None = None
    """Signs the webhook's messages: at least 24 random bytes in base64, with or without `whsec_` before them."""
    events: Several[Word[Occasion]] = [
        Occasion.WAITING,
        Occasion.REMINDED,
        Occasion.ESCALATED,
        Occasion.ATTENTION,
        Occasion.SIGN_IN,
    ]
    """`attention` is trouble, `sign_in` a call that waits for one, `delivered` content, and `ended` any end."""
    reviewers: People | None = None
    """Only items that are routed or assigned to one of these. By default, all."""
    tenants: Several[Name] | None = None
    """By default, all."""
    include_arguments: bool = False
    """Send the subject and the arguments too, and not only a title and a link."""
    digest: Duration = timedelta(minutes=1)
    """For a `url`: after a message, what comes within this long is gathered into one."""

    @model_validator(mode="after")
    def _one_address(self) -> Self:
        if (self.url is None) == (self.webhook is None):
            raise ValueError("give a `url` or a `webhook`")
        if (self.webhook is None) != (self.secret is None):
            raise ValueError("a `webhook` needs a `secret`, and a `url` takes none")
        return self
