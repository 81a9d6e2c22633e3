"""Tells the requests to /mcp that may be held open from all others.

Only those are answered with an event stream. Progress needs one, but it costs some time, and clients limit its events.
"""

from collections.abc import Container

from fastapi import Request
from pydantic import BaseModel, ValidationError
from starlette.types import Message, Receive

MAX_EVENT_BYTES = 2**20 - 4096
"""The official Python client refuses an event over 1 MiB. The rest is for the message's envelope."""


class _Params(BaseModel):
    name: str


class _Call(BaseModel):
    params: _Params


async def calls_one_of(tools: Container[str], request: Request) -> bool:
    try:
        return _Call.model_validate_json(await request.body()).params.name in tools
    except ValidationError:
        return False


def replaying(body: bytes, receive: Receive) -> Receive:
    """Gives a body that has been read once more."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
