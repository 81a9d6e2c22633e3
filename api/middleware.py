"""What applies to every request."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.problems import respond
from sayso.base.errors import TooLarge
from sayso.base.values import MAX_VALUES, ValueCounter

_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = {
    b"content-security-policy": _CONTENT_SECURITY_POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"no-referrer",
}
_MAX_BODY_VALUES = 2 * MAX_VALUES
"""They are counted as they arrive: parsing millions would stop every other request for seconds."""
_CROWDED = (
    f"The request's body must not hold more than {_MAX_BODY_VALUES:,} keys and values, "
    f"nor one call more than {MAX_VALUES:,} keys and values."
)


class BodyLimit:
    """Starlette's own limit answers in plain text, and does not say what the limit is."""

    def __init__(self, app: ASGIApp, max_bytes: int) -> None:
        self._app = app
        self._max_bytes = max_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        refusal = TooLarge(f"The request's body must not be larger than {self._max_bytes:,} bytes.")
        if (length := int(Headers(scope=scope).get("content-length", 0))) > self._max_bytes:
            return await respond(refusal)(scope, receive, send)
        is_short = 0 < length <= _MAX_BODY_VALUES
        received, values = 0, ValueCounter()

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > self._max_bytes:
                raise HTTPException(refusal.status, str(refusal))
            if not is_short and values.feed(message.get("body", b"")) > _MAX_BODY_VALUES:
                raise HTTPException(refusal.status, _CROWDED)
            return message

        return await self._app(scope, counted, send)


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The bundle's files have a hash in their names.
                lasting = scope["path"].startswith(f"{scope['root_path']}/assets/") and message["status"] == 200
                usual = _SECURITY_HEADERS | {
                    b"cache-control": b"max-age=31536000, immutable" if lasting else b"no-store"
                }
                own = message.get("headers", ())
                for name, _ in own:
                    usual.pop(name, None)
                message["headers"] = [*own, *usual.items()]
            await send(message)

        await self._app(scope, receive, with_headers)
