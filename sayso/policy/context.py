from datetime import datetime

from sayso.base.values import Json, JsonObject
from sayso.base.wire import Wire


class Context(Wire, frozen=True):
    """What an action type's `context` read gave."""

    action_type: str
    tool: str
    value: Json = None
    attachments: list[JsonObject] = []
    """The MCP content blocks of the result that are not text."""
    error: str | None = None
    """Why it could not be read."""
    taken_at: datetime
