"""The decorator that puts a Python function behind Sayso's gate."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping
from functools import wraps
from typing import Any, TypeVar, overload

from sayso_client._background import Background
from sayso_client._call import Call, Callback, Gate
from sayso_client._reports import Results
from sayso_client._signature import Signature
from sayso_client.models import Action

F = TypeVar("F", bound=Callable[..., Any])

_NAME = re.compile(r"[\w.-]{1,128}")
_MAX_DESCRIPTION = 20_000


class Gating:
    """What both clients have in common."""

    _background: Background

    @overload
    def gate(self, function: F, /) -> F: ...

    @overload
    def gate(
        self,
        /,
        *,
        name: str | None = None,
        timeout: float | None = None,
        key: Callable[..., Any] | None = None,
        reading: Callable[..., Any] | None = None,
        context: Collection[str] = (),
        on_edit: Callable[[Any, Action], Any] | None = None,
    ) -> Callable[[F], F]: ...

    def gate(
        self,
        function: Any = None,
        /,
        *,
        name: str | None = None,
        timeout: float | None = None,
        key: Callable[..., Any] | None = None,
        reading: Callable[..., Any] | None = None,
        context: Collection[str] = (),
        on_edit: Callable[[Any, Action], Any] | None = None,
    ) -> Any:
        """Each call is proposed as `caller.NAME`, and runs here, once, with the arguments that were approved.

        A call raises `StillOpen` after `timeout` seconds, which may be 0, and `NoResult` if it ends in another way.
        `key` gives its idempotency key and `reading` the record that it is based on. Each takes, by name, those of
        the function's arguments that it needs. `context` names parameters that are passed through unseen. After a
        reviewer's edit, the call returns what `on_edit(result, action)` gives.
        """

        def decorate(function: Any) -> Any:
            try:
                _require_gateable(function)
                if timeout is not None and not timeout >= 0:
                    raise TypeError(f"`timeout` must be None, or 0 or more seconds; got {timeout!r}.")
                passed = [context] if isinstance(context, str) else context
                signature = Signature(function, passed, _callers_names())
                gate = Gate(
                    background=self._background,
                    name=_tool_name(function, name),
                    description=(inspect.getdoc(function) or "")[:_MAX_DESCRIPTION] or None,
                    signature=signature,
                    results=Results(signature.return_type),
                    timeout=timeout,
                    key=_callback("key", key, signature),
                    reading=_callback("reading", reading, signature),
                    on_edit=on_edit,
                )
            except TypeError as error:
                raise TypeError(f"{getattr(function, '__name__', repr(function))} cannot be gated. {error}") from None
            return _wrapper(function, gate)

        return decorate if function is None else decorate(function)


def mention_edit(result: Any, action: Action) -> str:
    """For `on_edit`, where the result goes to a model: says what the reviewer changed, and then gives the result."""
    return f"{action.edit_notice}\nThe result: {result}"


def call_of(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any], *, blocks: bool) -> Call:
    if not isinstance(gate := getattr(function, "_sayso_gate", None), Gate):
        raise TypeError(f"{function!r} is not a function that `gate` returned.")
    return Call(gate, (function.__self__, *args) if inspect.ismethod(function) else args, kwargs, blocks=blocks)


def _wrapper(function: Callable[..., Any], gate: Gate) -> Callable[..., Any]:
    def plain(*args: Any, **kwargs: Any) -> Any:
        return Call(gate, args, kwargs, blocks=True).run_plain()

    async def awaited(*args: Any, **kwargs: Any) -> Any:
        return await Call(gate, args, kwargs, blocks=False).run_async()

    wrapper = wraps(function)(awaited if inspect.iscoroutinefunction(function) else plain)
    vars(wrapper)["_sayso_gate"] = gate
    return wrapper


def _require_gateable(function: Any) -> None:
    if isinstance(function, str):
        raise TypeError(f"Give a name as `gate(name={function!r})`.")
    if not (inspect.isfunction(function) or inspect.ismethod(function)):
        raise TypeError(
            f"It is a {type(function).__name__}, and not a function. Put `gate` below other decorators, next to `def`."
        )
    if any(test(inspect.unwrap(function)) for test in (inspect.isgeneratorfunction, inspect.isasyncgenfunction)):
        raise TypeError("It is a generator, whose work would go on after its report. Return a list.")
    if hasattr(function, "_sayso_gate"):
        raise TypeError("It is gated already.")


def _tool_name(function: Callable[..., Any], given: str | None) -> str:
    """A method's has its class, so that an approval of `Cache.delete` cannot run `Database.delete`."""
    name = function.__qualname__.rpartition("<locals>.")[2] if given is None else given.removeprefix("caller.")
    if not _NAME.fullmatch(name):
        raise TypeError(f"Give it a `name` of up to 128 letters, digits, `_`, `-` and `.`; got {name!r}.")
    return name


def _callback(option: str, function: Callable[..., Any] | None, signature: Signature) -> Callback | None:
    if function is None:
        return None
    if not callable(function):
        raise TypeError(f"`{option}` must be a function of the call's arguments; got {function!r}.")
    names = []
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            return Callback(function, signature.names)
        if name in signature.names and parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            names.append(name)
        elif parameter.default is parameter.empty:
            known = ", ".join(signature.names) or "none"
            raise TypeError(f"`{option}` takes `{name}`, and can take only the function's arguments, by name: {known}.")
    return Callback(function, names)


def _callers_names() -> Mapping[str, Any]:
    """The local names where the decorator is used, which string annotations may refer to."""
    frame = inspect.currentframe()
    while frame and frame.f_globals is globals():
        frame = frame.f_back
    return frame.f_locals if frame and frame.f_locals is not frame.f_globals else {}
