from sayso_client.models import Action


class SaysoError(Exception):
    """The base of every error that this package raises about a request."""


class NoAnswer(SaysoError):
    """Sayso's answer did not arrive, so the request may or may not have been taken."""


class StillOpen(SaysoError, TimeoutError):
    """A wait ran out. The action goes on waiting, and runs if it is approved."""

    def __init__(self, action: Action) -> None:
        super().__init__(f"Action {action.id} is still {action.execution_status}.")
        self.action = action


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
