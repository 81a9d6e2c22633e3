"""What the parts of the hook hand to each other."""

from enum import Enum, auto
from typing import Any, NamedTuple

JsonObject = dict[str, Any]


class Denied(Exception):
    """The call must not run. The message is for the model."""


class Moment(Enum):
    BEFORE = auto()
    AFTER = auto()
    TURN_END = auto()
    SESSION_END = auto()


class Tool(NamedTuple):
    """What is known of a host's tool. Nothing is known of `Tool()`, so it is taken to change things."""

    reads: bool = False
    shell: str | None = None
    """The argument that holds a command."""
    folder: str | None = None
    """The argument that names where the command runs."""
    path: str | None = None
    """The argument that names its file, or the folder that it searches."""
    patch: str | None = None
    """The argument that can hold a patch."""
    cosmetic: tuple[str, ...] = ()
    """The arguments that say why, and change nothing about what happens."""


class Cleared(NamedTuple):
    """The call has been claimed, and may run."""

    edited: JsonObject | None
    """The tool's whole input, if a reviewer has changed it."""
    notice: str
    """What the model should know of the review, if anything."""


class Outcome(NamedTuple):
    text: str
    failed: bool = False


class Claim(NamedTuple):
    """A call that was let through, and whose outcome Sayso has yet to learn."""

    id: str
    action: str
    session: str
    call: str
    """What the events before and after the tool have in common."""
    tool: str
    at: float
    notice: str
    details: JsonObject
    """What its host's class wants to remember."""
    output: str | None = None
    """What the tool returned, while the host has not yet said whether it failed."""
    is_unknown: bool = False
    """Sayso has been told that nobody knows. A late outcome still settles that."""
