from typing import Any

from sayso_client.models import Action


class SaysoError(Exception):
    """The base of every error that this package raises about a request."""


class NoAnswer(SaysoError):
    """Sayso's answer did not arrive, so the request may or may not have been taken."""


class StillOpen(SaysoError, TimeoutError):
    """A wait ran out. The action goes on waiting. If its caller runs it, the same call picks it up later."""

    def __init__(self, action: Action) -> None:
        is_unclaimed = action.run_by_caller and action.execution_status != "executing"
        advice = " It has not run. Make the same call later to pick up the verdict." if is_unclaimed else ""
        super().__init__(f"Action {action.id} is still {action.execution_status}.{advice}")
        self.action = action

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.action,)


class NoResult(SaysoError):
    """A call of a gated function ended with nothing to return. The message is written to be handed to a model."""

    _says = "The call of {name} was not run, because it is {action.execution_status}."

    def __init__(self, action: Action) -> None:
        super().__init__(action)
        self.action = action
        self.note = action.note

    def __str__(self) -> str:
        action = self.action
        says = self._says.format(name=(action.tool or "").removeprefix("caller."), action=action)
        noted = action.edit_notice or (self.note and f"The reviewer's note: {self.note}")
        return f"{says} {noted}" if noted else says


class Rejected(NoResult):
    _says = "A reviewer rejected the call of {name}, so it was not run. Do not make the same call again."


class Denied(NoResult):
    _says = "The call of {name} is not allowed, so it was not run. {action.reason.message}"


class Expired(NoResult):
    _says = "The call of {name} waited too long and expired, so it was not run."


class Stale(NoResult):
    _says = (
        "The call of {name} was not run, because what it was based on changed while it waited. "
        "Read that again before you decide whether to make a new call."
    )


class Failed(NoResult):
    """It failed in an earlier or a concurrent run, or the approved arguments do not fit the function."""

    _says = "The call of {name} failed. {action.error}"


class OutcomeUnknown(NoResult):
    _says = (
        "Nobody can tell whether the call of {name} took effect, and a person will be asked to check. "
        "Do not make it again, or do the same thing in another way."
    )


class ResultNotKept(NoResult):
    """It ran earlier, and what Sayso stored cannot be turned back into the function's result."""

    _says = "The call of {name} has run already, and its result is no longer available. Do not make it again."


def ending_of(action: Action) -> NoResult:
    kinds = {
        "rejected": Rejected,
        "denied": Denied,
        "expired": Expired,
        "stale": Stale,
        "failed": Failed,
        "unknown": OutcomeUnknown,
    }
    return kinds.get(action.execution_status, NoResult)(action)


class Problem(SaysoError):
    """Sayso's own refusal, from its problem document. The message names the cause and the fix."""

    def __init__(self, detail: str, status: int, code: str) -> None:
        super().__init__(detail, status, code)
        self.detail = detail
        self.status = status
        self.code = code

    def __str__(self) -> str:
        return self.detail


class Unauthenticated(Problem):
    """The token is unknown, revoked or expired."""


class Forbidden(Problem):
    """The token's role may not do this."""


class NotFound(Problem):
    """There is no such action, or it is not the caller's to see."""


class Conflict(Problem):
    """The action has moved on, or the idempotency key belongs to a different call."""


class TooLarge(Problem):
    """The request is over the server's size limit."""


class Invalid(Problem):
    """The request, or the arguments in it, are wrong."""


class Unavailable(Problem):
    """Something that Sayso needs is down."""


BY_STATUS: dict[int, type[Problem]] = {
    401: Unauthenticated,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    413: TooLarge,
    422: Invalid,
    503: Unavailable,
}
