"""One request to Sayso: its answer as JSON, or a typed error."""

from functools import cached_property
from typing import Any

import anyio
import httpx2

from sayso_client.errors import BY_STATUS, NoAnswer, Problem, Unavailable

_PAUSES = (0.2, 0.8, 2.0)


class Http:
    def __init__(self, url: str, token: str, timeout: float, session: str | None) -> None:
        self._url = url
        self._timeout = timeout
        self._headers = {"Authorization": f"Bearer {token}"} | ({"Sayso-Session": session} if session else {})

    @cached_property
    def _client(self) -> httpx2.AsyncClient:
        return httpx2.AsyncClient(
            base_url=self._url,
            headers=self._headers,
            # Below the idle limit of common proxies. A request sent as its connection closes has no known outcome.
            limits=httpx2.Limits(keepalive_expiry=2),
        )

    async def close(self) -> None:
        await self._client.aclose()

    async def request(
        self, method: str, path: str, *, body: Any = None, query: dict[str, Any] | None = None, resend: bool = False
    ) -> Any:
        """`resend` is for a request that does no more when it arrives twice."""
        given = {name: value for name, value in (query or {}).items() if value is not None}
        for pause in _PAUSES if resend else ():
            try:
                return await self._once(method, path, body, given)
            except (NoAnswer, Unavailable):
                await anyio.sleep(pause)
        return await self._once(method, path, body, given)

    async def _once(self, method: str, path: str, body: Any, query: dict[str, Any]) -> Any:
        timeout = httpx2.Timeout(self._timeout + query.get("wait", 0), connect=min(self._timeout, 10))
        try:
            response = await self._client.request(method, path, json=body, params=query, timeout=timeout)
        except httpx2.RequestError as error:
            raise NoAnswer(f"Sayso did not answer at {self._url}: {str(error) or type(error).__name__}.") from error
        status = response.status_code
        try:
            document = response.json()
        except ValueError:
            document = None
        if isinstance(document, dict):
            if response.is_success:
                return document
            if response.headers.get("content-type", "").startswith("application/problem+json"):
                raise BY_STATUS.get(status, Problem)(document.get("detail", ""), status, document.get("code", ""))
        raise NoAnswer(f"{self._url} answered HTTP {status}, and the answer is not Sayso's.")
