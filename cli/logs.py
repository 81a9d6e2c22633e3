"""The process's log. It holds ids and states: no arguments, results or credentials."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from pathlib import Path

from opentelemetry import trace
from temporalio import runtime

from sayso.base.settings import Settings
from sayso.upstreams.secrets import mask_for_log

_OURS = ("sayso", "api", "cli", "activities")


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": mask_for_log(_message(record)),
        }
        if (span := trace.get_current_span().get_span_context()).is_valid:
            entry["traceId"] = trace.format_trace_id(span.trace_id)
        if record.exc_info and (error := record.exc_info[1]):
            entry["error"] = _trace(error)
        if self._as_json:
            return json.dumps(entry)
        return f"{entry['time'][11:19]} {entry['level']}: {entry['message']} {entry.get('error', '')}".rstrip()


def _message(record: logging.LogRecord) -> str:
    message = record.getMessage().strip()
    # After its first words, asyncio prints the failed callback's arguments, or the task's result or error.
    return re.split(r"[(\n]", message)[0] if record.name == "asyncio" else message


def _trace(error: BaseException) -> str:
    """Where an error came from, without its text: libraries quote the value that they choked on."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)[-12:]
    places = (f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__} at {' < '.join(places)}"


def configure_logs(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=settings.log_format == "json"))
    # Below warnings, libraries log addresses and whole messages.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # Temporal's core would print its own lines, in its own format.
    forwarding = runtime.LogForwardingConfig(logging.getLogger("temporalio.core"))
    core = runtime.LoggingConfig(runtime.LoggingConfig.default.filter, forwarding)
    runtime.Runtime.set_default(
        runtime.Runtime(telemetry=runtime.TelemetryConfig(logging=core)), error_if_already_set=False
    )
    for name in _OURS:
        logging.getLogger(name).setLevel(settings.log_level.upper())
    # Temporal warns of each retry, and the MCP client of each reconnection. Sayso reports what matters of both.
    for name in ("temporalio.activity", "mcp.client"):
        logging.getLogger(name).setLevel(logging.ERROR)
