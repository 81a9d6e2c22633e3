"""One call of a gated function: propose, wait, claim, run once, report.

The steps are coroutines, written once for both kinds of function. For a plain function they block and never suspend.
"""

import asyncio
import hashlib
import inspect
import json
import math
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import anyio
from pydantic import TypeAdapter

from sayso_client import _background
from sayso_client._reports import Results, deliver, log, report_of_error
from sayso_client._signature import Signature, Values
from sayso_client._values import settled
from sayso_client.errors import (
    Conflict,
    Failed,
    NoAnswer,
    OutcomeUnknown,
    SaysoError,
    StillOpen,
    Unavailable,
    ending_of,
)
from sayso_client.models import Action, JsonObject

if TYPE_CHECKING:
    from sayso_client.client import AsyncSayso

T = TypeVar("T")

_CLAIM_PAUSE_SECONDS = 0.5
_MAX_LABEL = 200
"""Sayso takes keys of up to 256 characters."""
_ANY: TypeAdapter[Any] = TypeAdapter(Any)


@dataclass(frozen=True)
class Callback:
    """An option's function, with the names of the call's arguments that it takes."""

    function: Callable[..., Any]
    names: list[str]

    def __call__(self, values: Values) -> Any:
        return self.function(**{name: values[name] for name in self.names})


@dataclass(frozen=True)
class Gate:
    background: _background.Background
    name: str
    description: str | None
    signature: Signature
    results: Results
    timeout: float | None
    key: Callback | None
    reading: Callback | None
    on_edit: Callable[[Any, Action], Any] | None


class Call:
    def __init__(self, gate: Gate, args: tuple[Any, ...], kwargs: dict[str, Any], *, blocks: bool) -> None:
        self._gate, self._blocks = gate, blocks
        self._values = gate.signature.bind(args, kwargs)
        self._proposed = gate.signature.to_json(self._values)
        self._deadline = time.monotonic() + (math.inf if gate.timeout is None else gate.timeout)

    def run_plain(self) -> Any:
        action, approved = finish(self._claim_or_end())
        if approved is None:
            return self._returned(self._gate.results.stored(action), action)
        try:
            if inspect.iscoroutine(result := self._gate.signature.call(approved)):
                result.close()
                raise TypeError(f"{self._gate.name} returned a coroutine, which was not run. Gate an `async def`.")
        except BaseException as error:
            finish(self._report_error(action, error))
            raise
        return self._returned(result, finish(self._report(action, self._gate.results.report(result))))

    async def run_async(self) -> Any:
        action, approved = await self._claim_or_end()
        if approved is None:
            return self._returned(self._gate.results.stored(action), action)
        try:
            result = await self._gate.signature.call(approved)
        except BaseException as error:
            await self._report_error(action, error)
            raise
        return self._returned(result, await self._report(action, self._gate.results.report(result)))

    async def propose(self) -> Action:
        gate = self._gate
        key = gate.key and await self._ask(gate.key, self._values)
        if not (key is None or isinstance(key, str | int)) or key == "":
            raise ValueError(
                f"The `key` of {gate.name} must give text that is not empty, a number or None; got {key!r}."
            )
        proposal: JsonObject = {
            "tool": f"caller.{gate.name}",
            "arguments": self._proposed,
            "input_schema": gate.signature.schema,
            "description": gate.description,
            "reading": await self._read(self._values, self._proposed),
            "idempotency_key": None if key is None else _label(f"{gate.name}:{key}"),
        }
        return await self._request(lambda client: client.propose(**proposal))

    async def _claim_or_end(self) -> tuple[Action, Values | None]:
        """The claimed action and the values to run it with, or an action that has run already and None."""
        action = await self.propose()
        while action.is_open:
            if action.is_waiting:
                action = await self._wait(action)
                continue
            action, approved = await self._try_claim(action)
            if approved is not None:
                return action, approved
        if not action.executed:
            raise ending_of(action)
        return action, None

    async def _wait(self, action: Action) -> Action:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise StillOpen(action)
        return await self._request(lambda client: client.wait(action, left))

    async def _try_claim(self, seen: Action) -> tuple[Action, Values | None]:
        """Without the claim, it returns the action as it now stands, and None."""
        arguments = seen.arguments or {}
        try:
            approved, misfit = self._values | self._gate.signature.from_json(arguments), None
        except Exception as error:
            # It is claimed all the same, so that the report tells the reviewer why their edit did not run.
            approved, misfit = None, f"The function was not run, as the approved arguments do not fit it: {error}"
            reading = seen.baseline.values if self._gate.reading and seen.baseline else None
        else:
            reading = await self._read(self._values | self._gate.signature.from_json(arguments), arguments)
        try:
            claimed = await self._claim(seen, reading)
        except (Conflict, NoAnswer, Unavailable) as refusal:
            return await self._after_refusal(seen, refusal), None
        if misfit:
            reported = await self._report(claimed, {"error": misfit})
            raise Failed(reported.model_copy(update={"error": misfit}))
        return claimed, approved

    async def _claim(self, seen: Action, reading: JsonObject | None) -> Action:
        """The claim names the revision that was seen, so it is granted only for those arguments."""
        claiming = self._gate.background.start(lambda client: client.claim(seen, reading=reading))
        try:
            await self._until_done(claiming)
        except BaseException:
            self._gate.background.start(partial(_give_back, claiming), is_report=True)
            raise
        return claiming.result()

    async def _after_refusal(self, seen: Action, refusal: SaysoError) -> Action:
        action = await self._request(lambda client: client.get(seen))
        if action.execution_status == "executing" and not isinstance(refusal, Conflict):
            raise OutcomeUnknown(action) from refusal  # The claim may be the one whose answer was lost.
        if action.is_claimable:
            if time.monotonic() >= self._deadline:
                raise StillOpen(action) from refusal
            await self._request(lambda _: anyio.sleep(_CLAIM_PAUSE_SECONDS))
        return action

    async def _read(self, values: Values, arguments: JsonObject) -> JsonObject | None:
        """It is named after the arguments that chose the record, so an edit that names another is reviewed again."""
        if (reading := self._gate.reading) is None:
            return None
        record = await self._ask(reading, values)
        try:
            dumped = json.loads(_ANY.dump_json(record, by_alias=True), parse_constant=str)
        except ValueError as error:
            raise ValueError(f"The `reading` of {self._gate.name} must give what JSON can hold: {error}") from None
        chosen_by = (name for name in reading.names if name in arguments)
        name = ", ".join(f"{one} {json.dumps(arguments[one], ensure_ascii=False, sort_keys=True)}" for one in chosen_by)
        return {_label(name or "record"): settled(record, dumped)}

    async def _ask(self, callback: Callback, values: Values) -> Any:
        if not inspect.iscoroutine(answer := callback(values)):
            return answer
        if self._blocks:
            answer.close()
            raise TypeError(f"The `key` or `reading` of {self._gate.name} is async, so its caller must be async too.")
        return await answer

    async def _report_error(self, claimed: Action, error: BaseException) -> None:
        report = report_of_error(error)
        if self._is_edited(claimed):
            with suppress(AttributeError):  # This is `add_note`, which Python 3.10 lacks. A frozen error takes none.
                error.__notes__ = [*getattr(error, "__notes__", ()), claimed.edit_notice or ""]
        await self._report(claimed, report)

    async def _report(self, claimed: Action, report: JsonObject) -> Action:
        """It goes on in the background if the caller is cancelled, or if Sayso is slow to take it."""
        try:
            delivery = self._gate.background.start(partial(deliver, claimed, report), is_report=True)
        except RuntimeError as closed:
            log.warning("Action %s was run and cannot be reported. %s", claimed.id, closed)
            return claimed
        await self._until_done(delivery, _background.REPORT_SECONDS)
        if delivery.done() and not delivery.cancelled() and delivery.exception() is None:
            return delivery.result() or claimed
        log.warning(
            "Action %s was run, and Sayso has not taken its report. That is sent again until this client is closed. "
            "If it never arrives, the action becomes unknown.",
            claimed.id,
        )
        return claimed

    def _returned(self, result: Any, action: Action) -> Any:
        return self._gate.on_edit(result, action) if self._gate.on_edit and self._is_edited(action) else result

    def _is_edited(self, action: Action) -> bool:
        return action.edit_notice is not None and action.arguments != self._proposed

    async def _request(self, work: Callable[["AsyncSayso"], Awaitable[T]]) -> T:
        future = self._gate.background.start(work)
        try:
            await self._until_done(future)
            if future.cancelled():
                raise RuntimeError("This Sayso client was closed while the call waited.")
            return future.result()
        finally:
            future.cancel()

    async def _until_done(self, future: "Future[Any]", timeout: float | None = None) -> None:
        """Leaves the future running if the caller is interrupted."""
        if self._blocks:
            ended = threading.Event()
            future.add_done_callback(lambda _: ended.set())
            ended.wait(timeout)
            return
        loop, done = asyncio.get_running_loop(), asyncio.Event()

        def wake(_: object) -> None:
            with suppress(RuntimeError):  # The caller's loop has closed.
                loop.call_soon_threadsafe(done.set)

        future.add_done_callback(wake)
        with anyio.move_on_after(timeout):
            await done.wait()


def finish(steps: Coroutine[Any, Any, T]) -> T:
    """Runs the steps of a call that blocks."""
    try:
        steps.send(None)
    except StopIteration as end:
        result: T = end.value
        return result
    raise AssertionError("a call that blocks never suspends")


async def _give_back(claiming: "Future[Action]", client: "AsyncSayso") -> None:
    with suppress(SaysoError):
        claimed = await asyncio.wrap_future(claiming)
        await deliver(claimed, {"error": "The function was not run, as its caller was stopped first."}, client)


def _label(text: str) -> str:
    if len(text) <= _MAX_LABEL:
        return text
    return f"{text[: _MAX_LABEL - 36]}... {hashlib.sha256(text.encode()).hexdigest()[:32]}"
