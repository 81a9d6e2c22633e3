"""An action's reads, as every interface shows them."""

from datetime import datetime
from typing import Literal

from sayso.base.values import Json, JsonObject
from sayso.base.wire import Wire
from sayso.core.states import State


class ReadView(Wire):
    id: str
    tool: str
    arguments: JsonObject
    result: Json
    """The tool's structured content, else its text parsed as JSON, else its text."""
    attachments: list[JsonObject]
    """The MCP content blocks of the result that are not text."""
    is_error: bool
    kept: bool
    """False if the result was too large to keep."""
    by_agent: bool
    """False for a read that Sayso made, after an edit pointed the call at another record."""
    at: datetime
    guards: bool
    """The call is not sent if what this read shows of its record has changed."""


class OtherAction(Wire):
    """Another action of the same agent and session."""

    id: str
    title: str
    arguments: JsonObject | None
    execution_status: State
    at: datetime


class ChangeView(Wire):
    tool: str
    """The read that shows it."""
    field: str
    """Its path in the read's result. It is empty for the whole result."""
    before: Json
    now: Json
    noise_field: str | None
    """The name under which an admin can mark it as noise. Null if it cannot be marked."""


class PresentValue(Wire):
    path: list[str]
    """Where the argument is in the call."""
    value: Json
    """What the record had there at the latest reading."""


class Source(Wire):
    """Where an id, an address or a date of the arguments came from."""

    path: list[str | int]
    value: str
    read_id: str | None
    """The latest read whose result has it. Null if none has."""


class NoiseView(Wire):
    id: int
    tool: str
    field: str
    by: str


class ReadsView(Wire):
    items: list[ReadView]
    """The agent's reads before the call, oldest first."""
    withheld: int
    """How many more it made in its person's own account. They guard nothing, so only that person is shown them."""
    guarded_by: Literal["reads", "pre_check", "nothing", "turned_off", "caller"]
    """With `caller`, the proposal's own `reading` guards it, and that is read again only at the claim."""
    changes: list[ChangeView]
    """What had changed at the latest reading."""
    state: str | None
    """With changes that a reviewer may approve over, this is the `against` of that approval."""
    error: str | None
    """Why the check could not read again."""
    present: list[PresentValue]
    """For a call that reads guard. A pre-check's values are the action's `baseline`."""
    sources: list[Source]
    """Empty if the agent read nothing through Sayso."""
    complete: bool
    """False if some reads were not looked at, not kept or redacted, so a value with no source may be from one."""
    reads_since: list[ReadView]
    """The agent's reads after the call, for as long as its trail keeps them."""
    actions_before: list[OtherAction]
    actions_since: list[OtherAction]
    noise: list[NoiseView]
    """The fields that admins have marked as noise for this type of action."""
