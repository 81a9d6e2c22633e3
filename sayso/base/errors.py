"""Errors that a caller can act on. Each message names the cause and, where there is one, the fix."""

import re
from collections.abc import Iterable
from difflib import get_close_matches


class SaysoError(Exception):
    status = 400
    code = "bad_request"
    retry_after: int | None = None
    """The same request may succeed after this many seconds."""

    def __init__(self, message: str = "", *, plain: str | None = None) -> None:
        """Give `plain` where the message speaks of ids, fields or headers that a reviewer never sees."""
        super().__init__(message)
        self.plain = plain

    @property
    def for_people(self) -> str:
        return self.plain or str(self)


class Unauthenticated(SaysoError):
    status = 401
    code = "unauthenticated"


class Forbidden(SaysoError):
    status = 403
    code = "forbidden"


class NotFound(SaysoError):
    status = 404
    code = "not_found"


class RowMissing(NotFound):
    """Something that was stored is gone, as after a restore."""


class Conflict(SaysoError):
    status = 409
    code = "conflict"


class TooLarge(SaysoError):
    status = 413
    code = "too_large"


class Invalid(SaysoError):
    status = 422
    code = "invalid"


class RateLimited(SaysoError):
    status = 429
    code = "rate_limited"

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(SaysoError):
    """Something that Sayso needs did not answer. Nothing was changed, so the caller may try again."""

    status = 503
    code = "unavailable"
    retry_after: int | None = 1


def shorten(text: str, limit: int = 300) -> str:
    """Cut the middle out of a long message: its start names the value and its end the fault."""
    return text if len(text) <= limit else f"{text[: limit // 2]} ... {text[-limit // 2 :]}"


def no_such(what: str, id: str) -> NotFound:
    """It quotes only what is not an id, such as a name that was given in place of one."""
    if re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", id):
        return NotFound(f"There is no such {what}. It may have been deleted.")
    return NotFound(f"There is no {what} {shorten(id, 60)!r}.")


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that points to the nearest known name, or nothing when none is near."""
    by_folded = {name.casefold(): name for name in known}
    near = get_close_matches(word[:200].casefold(), by_folded, n=1)
    return f" Did you mean {by_folded[near[0]]!r}?" if near else ""
