"""What Sayso is told of a function's run, and how a stored result is read back."""

import json
import logging
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import anyio
from pydantic import TypeAdapter

from sayso_client._values import hidden_part, holds_iterator
from sayso_client.errors import Invalid, NoAnswer, Problem, ResultNotKept, TooLarge
from sayso_client.models import Action, JsonObject

if TYPE_CHECKING:
    from sayso_client.client import AsyncSayso

log = logging.getLogger("sayso_client")

_NOT_KEPT = "resultNotKept"
_MAX_BYTES = 1_000_000
"""With the rest of its report, a result stays under 1 MiB."""
_EXCERPT = 2000
_PAUSE_SECONDS = 2
_ANY: TypeAdapter[Any] = TypeAdapter(Any)


class Results:
    def __init__(self, return_type: Callable[[], Any]) -> None:
        self._return_type = return_type
        self._known: TypeAdapter[Any] | None = None

    def report(self, result: Any) -> JsonObject:
        """The function has run, so no fault in its result may be raised."""
        try:
            text = None if holds_iterator(result) else self._dump(result)
        except Exception:
            text = None
        if text is None:
            return _stand_in(f"It is a {type(result).__name__} that has no form in JSON.")
        if len(text) > _MAX_BYTES:
            return _stand_in(f"It is {len(text):,} bytes of JSON.", start=text[:_EXCERPT].decode(errors="ignore"))
        return {"result": json.loads(text, parse_constant=str)}

    def stored(self, action: Action) -> Any:
        """The result of an earlier run, in the function's return type."""
        result = action.result
        is_stand_in = (isinstance(result, dict) and _NOT_KEPT in result) or (isinstance(result, str) and action.error)
        is_redacted = (action.model_extra or {}).get("redaction", "none") != "none"
        try:
            if not (is_stand_in or is_redacted or hidden_part(self._adapter().core_schema)):
                return self._adapter().validate_json(json.dumps(result))
        except Exception as error:
            raise ResultNotKept(action) from error
        raise ResultNotKept(action)

    def _adapter(self) -> TypeAdapter[Any]:
        self._known = self._known or TypeAdapter(self._return_type())
        return self._known

    def _dump(self, result: Any) -> bytes:
        try:
            adapter = self._adapter()
        except (NameError, TypeError):  # Pydantic does not know the annotation, and may still know the value.
            adapter = _ANY
        return adapter.dump_json(result, by_alias=True, round_trip=True, warnings=False)


def report_of_error(error: BaseException) -> JsonObject:
    if isinstance(error, Exception):
        text = "".join(traceback.format_exception_only(error)).strip()[: 2 * _EXCERPT]
        return {"error": text.encode(errors="replace").decode()}
    stopped = f"The function was stopped by {type(error).__name__} while it ran, and may have done part of its work."
    return {"error": stopped, "unknown": True}


async def deliver(claimed: Action, report: JsonObject, client: "AsyncSayso") -> Action | None:
    """Tries until Sayso takes the report or refuses it for good, or the client is closed."""
    while True:
        try:
            return await client.report(claimed, **report)
        except NoAnswer:
            pass
        except Problem as refusal:
            shorter = _stand_in("Sayso refused it as too large or too deep.")
            if isinstance(refusal, TooLarge | Invalid) and "result" in report and report != shorter:
                report = shorter
                continue
            if refusal.status != 429 and refusal.status < 500:
                log.warning("Sayso refused the report of action %s: %s", claimed.id, refusal)
                return None
        await anyio.sleep(_PAUSE_SECONDS)


def _stand_in(why: str, **more: str) -> JsonObject:
    return {"result": {_NOT_KEPT: why, **more}}
