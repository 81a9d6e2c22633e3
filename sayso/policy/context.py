from datetime import datetime

from sayso.base.values import Json
from sayso.base.wire import Wire


class Context(Wire, frozen=True):
    """What an action type's `context` read gave."""

    action_type: str
    tool: str
    value: Json = None
    error: str | None = None
    """Why it could not be read."""
    taken_at: datetime
