"""Requests to Sayso. `http.client` uses no proxy and follows no redirect, so the token goes to one address only."""

import http.client
import json
import os
from contextlib import closing, suppress
from urllib.parse import urlsplit

from cli.hook import stored
from cli.hook.values import Denied, JsonObject

_DEFAULT_URL = "http://127.0.0.1:8400"
REQUEST_SECONDS = 8
"""A Sayso that is silent for this long, beyond any wait that was asked of it, is taken to be down."""


class Unreachable(Denied):
    def __init__(self, url: str | None, cause: str) -> None:
        super().__init__(
            f"Sayso could not be asked{f' at {url}' if url else ''} ({cause}). No tool runs without it. "
            "Ask the user to start it with `sayso up`, and then make the same call again."
        )


class Refused(Denied):
    def __init__(self, status: int, detail: str, advice: str) -> None:
        super().__init__(f"Sayso refused the request: {detail}{advice}")
        self.status = status


class Api:
    def __init__(self, host: str, saved: stored.Stored | None) -> None:
        """The variables count as a pair, so that one which is set for another command cannot misdirect a token."""
        url, token = (os.environ.get(name, "").strip() for name in ("SAYSO_URL", "SAYSO_TOKEN"))
        self._token_advice = " Ask the user to put an agent's token in SAYSO_TOKEN."
        address: str | None = url or _DEFAULT_URL
        if saved and not (url and token):
            address, token = saved.address(), saved.token
            self._token_advice = f" Ask the user to run `sayso connect {host}`."
        if not (token and token.isascii() and token.isprintable()):
            raise Denied(f"Sayso's hook has no token. Ask the user to run `sayso connect {host}`, or set SAYSO_TOKEN.")
        self.url, self.token = address and address.rstrip("/").removesuffix("/mcp"), token

    def get(self, action_id: str, wait: float) -> JsonObject:
        return self._request("GET", f"/{action_id}?wait={wait:.2f}", None, wait + REQUEST_SECONDS)

    def post(self, path: str, body: JsonObject, seconds: float = REQUEST_SECONDS) -> JsonObject:
        # Half of a surrogate pair is sent as its escape, and Sayso says what is wrong with it.
        return self._request(
            "POST", path, json.dumps(body, ensure_ascii=False).encode(errors="backslashreplace"), seconds
        )

    def _request(self, method: str, path: str, body: bytes | None, seconds: float) -> JsonObject:
        if not self.url:
            raise Unreachable(None, "it is not running")
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        try:
            address = urlsplit(self.url)
            if address.scheme not in ("http", "https") or not address.hostname:
                raise ValueError(f"it is not an address such as {_DEFAULT_URL}")
            connect = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
            with closing(connect(address.netloc, timeout=seconds)) as connection:
                # A server that refuses a body as too large stops reading it, and has still answered.
                with suppress(BrokenPipeError, ConnectionResetError):
                    connection.request(method, f"{address.path}/v1/actions{path}", body, headers)
                response = connection.getresponse()
                kind, data = response.headers.get_content_type(), response.read()
            answer = json.loads(data) if kind.endswith("json") else None
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise Unreachable(self.url, getattr(error, "strerror", None) or str(error)) from None
        if isinstance(answer, dict) and kind == "application/problem+json":
            advice = self._token_advice if response.status in (401, 403) else ""
            raise Refused(response.status, str(answer.get("detail")), advice)
        if not isinstance(answer, dict) or response.status not in (200, 201):
            raise Unreachable(self.url, f"what answered with HTTP {response.status} does not look like Sayso")
        return answer
