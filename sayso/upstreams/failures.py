"""Telling from an error whether the call can have landed. Whatever is not known to be harmless can have."""

import httpx2
from mcp import types
from mcp.shared.exceptions import ConnectionClosedError, MCPError, RequestTimeoutError, SessionNotFoundError

from sayso.errors import shorten
from sayso.upstreams.link import Exchange
from sayso.upstreams.replies import NoAnswer, Refused
from sayso.upstreams.secrets import mask

_TURNED_AWAY = {301, 302, 307, 308, 400, 401, 403, 404, 405, 406, 413, 415, 422}
# An internal error can follow the effect, as a 5xx can. The client makes the others up when it gets no usable answer.
_SAYS_NOTHING = {types.INTERNAL_ERROR, types.PARSE_ERROR, types.INVALID_REQUEST, types.REQUEST_TIMEOUT}


def classify(error: Exception, exchange: Exchange, *, has_session: bool, oauth: bool) -> Refused | NoAnswer:
    why = describe(error, exchange)
    cause = error.__cause__
    never_connected = (
        isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout)
        and cause.request.method == "POST"  # a GET resumes the answer to a call that was already sent
        and exchange.status is None
    )
    # Servers built on the TypeScript SDK answer 400, not 404, for a session that they have lost.
    session_lost = isinstance(error, SessionNotFoundError) or (has_session and exchange.status == 400)
    token_revoked = oauth and exchange.status == 401
    if never_connected or session_lost or token_revoked or exchange.status == 429:
        return Refused(why, worth_retrying=True)
    if exchange.status in _TURNED_AWAY:
        return Refused(why, worth_retrying=False)
    if type(error) is MCPError and error.code not in _SAYS_NOTHING and exchange.status in (None, 200):
        return NoAnswer(why) if error.message.startswith("SSE stream") else Refused(why, worth_retrying=False)
    return NoAnswer(why)


def describe(error: BaseException, exchange: Exchange) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if exchange.oversized:
        return "its answer is too large to read"
    if exchange.status and exchange.status >= 300:
        hint = "; check its credentials" if exchange.status in (401, 403) else ""
        said = f" ({error.message})" if isinstance(error, MCPError) and error.code != types.INTERNAL_ERROR else ""
        return shorten(mask(f"it answered HTTP {exchange.status}{said}{hint}"))
    if isinstance(error, RequestTimeoutError | TimeoutError):
        return "it did not answer in time"
    if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
        return "nothing answers at its address"
    if isinstance(error, ConnectionClosedError):
        return "the connection was lost"
    if isinstance(error, OSError) and error.filename:
        return mask(f"its command could not be started: {error.filename}: {error.strerror}")
    return shorten(mask(str(error) or type(error).__name__), 1000)
