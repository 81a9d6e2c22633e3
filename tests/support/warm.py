"""What each forked `sayso` would otherwise do for itself before its first call. Only their parent imports this."""

import gc
from importlib import import_module

from sqlalchemy.orm import configure_mappers

from sayso.db.schema import known_formats
from sayso.upstreams.connection import tls_context

_MODULES = (
    *("cli.main", "cli.stack", "cli.check", "api.app", "worker", "psycopg", "sqlalchemy.dialects.postgresql"),
    *("anyio._backends._asyncio", "uvicorn.protocols.http.auto", "uvicorn.protocols.websockets.auto"),
    *("sayso.apps.runs.model", "pydantic_ai.models.anthropic"),
    "pytest",  # each child imports the main module of the process that asked for it
)

gc.disable()  # importing makes next to no garbage
for name in _MODULES:
    import_module(name)
configure_mappers()
tls_context()
known_formats()
gc.freeze()
gc.enable()
