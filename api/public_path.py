"""Serving under the path of SAYSO_PUBLIC_URL, behind a proxy that takes that path off or one that leaves it on."""

from urllib.parse import quote, unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def path_of(public_url: str | None) -> str:
    """It is empty at the root, and never ends in a slash."""
    return unquote(urlsplit(public_url or "").path).rstrip("/")


class PublicPath:
    def __init__(self, app: ASGIApp, path: str) -> None:
        self._app, self._path = app, path
        # Sayso has such a path itself, so a request that starts with it must be one from which it was taken off.
        self._is_own = path in ("/mcp", "/docs", "/assets") or f"{path}/".startswith("/v1/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        inner = scope["path"]
        if not self._is_own and f"{inner}/".startswith(f"{self._path}/"):
            inner = inner.removeprefix(self._path) or "/"
        scope.update(root_path=self._path, path=self._path + inner)
        return await self._app(scope, receive, self._moving_links(send))

    def _moving_links(self, send: Send) -> Send:
        """The dashboard's pages are built for the root. Their scripts and styles find everything else by themselves."""
        is_page = False

        async def send_moved(message: Message) -> None:
            nonlocal is_page
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if is_page := headers.get("content-type", "").startswith("text/html"):
                    del headers["content-length"]
            elif is_page and "body" in message:
                message["body"] = message["body"].replace(b'="/', f'="{quote(self._path)}/'.encode())
            await send(message)

        return send_moved
