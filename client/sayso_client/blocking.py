"""The client for code that is not async: each method of `AsyncSayso`, run on an event loop in a thread."""

from collections.abc import Awaitable, Callable
from functools import update_wrapper
from typing import Any, Concatenate, ParamSpec, TypeVar

from sayso_client._call import finish
from sayso_client.client import AsyncSayso
from sayso_client.gating import Gating, call_of
from sayso_client.models import Action

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(method: Callable[Concatenate[AsyncSayso, P], Awaitable[T]]) -> Callable[Concatenate["Sayso", P], T]:
    def call(self: "Sayso", /, *args: P.args, **kwargs: P.kwargs) -> T:
        future = self._background.start(lambda client: method(client, *args, **kwargs))
        try:
            return future.result()
        finally:
            future.cancel()  # after Ctrl-C, a wait would otherwise go on

    update_wrapper(call, method)
    return call


class Sayso(Gating):
    """Takes what `AsyncSayso` takes. Threads may share one."""

    def __init__(
        self, url: str | None = None, token: str | None = None, *, timeout: float = 120, session: str | None = None
    ) -> None:
        self._background = AsyncSayso(url, token, timeout=timeout, session=session)._background

    def __enter__(self) -> "Sayso":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._background.close()

    def propose_call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Action:
        """Propose this call of a gated function, or find it again, and do not run it."""
        return finish(call_of(function, args, kwargs, blocks=True).propose())

    propose = _blocking(AsyncSayso.propose)
    propose_batch = _blocking(AsyncSayso.propose_batch)
    get = _blocking(AsyncSayso.get)
    wait = _blocking(AsyncSayso.wait)
    claim = _blocking(AsyncSayso.claim)
    report = _blocking(AsyncSayso.report)
    cancel = _blocking(AsyncSayso.cancel)
    inbox = _blocking(AsyncSayso.inbox)
    approve = _blocking(AsyncSayso.approve)
    reject = _blocking(AsyncSayso.reject)
    edit = _blocking(AsyncSayso.edit)
    answer = _blocking(AsyncSayso.answer)
    decline = _blocking(AsyncSayso.decline)
    retry = _blocking(AsyncSayso.retry)
    reopen = _blocking(AsyncSayso.reopen)
    resolve = _blocking(AsyncSayso.resolve)
