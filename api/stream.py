"""A conversation's WebSocket: chunks come in, and receipts, proposals and their states go out."""

import asyncio
from contextlib import aclosing, suppress
from urllib.parse import urlsplit

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import from_json

from api.context import bearer_token, identify
from api.problems import problem_of, respond
from sayso.app import Services
from sayso.apps.conversations import records
from sayso.apps.conversations.chunks import NewChunk
from sayso.apps.conversations.views import ChunkView, ConversationView, ProposalView
from sayso.base.background import running
from sayso.base.errors import Forbidden, Invalid, SaysoError, TooLarge, Unauthenticated
from sayso.base.values import Json, JsonObject
from sayso.base.wire import parse
from sayso.core.caller import Caller

PATH = "/v1/conversations/{id}/stream"
_LONGEST_MESSAGE = 64 * 1024
_RECHECK_SECONDS = 5
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013
_TYPES = {ChunkView: "chunk", ProposalView: "proposal", ConversationView: "conversation"}


async def stream(socket: WebSocket) -> None:
    services: Services = socket.app.state.services
    id = socket.path_params["id"]
    try:
        _refuse_other_sites(socket, services.settings.public_url)
        caller = await _admit(socket)
        conversation = await services.db.read(records.get, caller, id)
    except SaysoError as error:
        await socket.send_denial_response(respond(error))
        return

    with suppress(WebSocketDisconnect):
        await socket.accept()
        await _send(socket, "ready", conversation=ConversationView.model_validate(conversation).model_dump(mode="json"))
        async with (
            running(_take_chunks(socket, services, id)) as taking,
            running(_tell_changes(socket, services, caller, id)) as telling,
            running(_stay_signed_in(socket, services)) as checking,
        ):
            await asyncio.wait([taking, telling, checking], return_when=asyncio.FIRST_COMPLETED)
        errors = [task.exception() for task in (taking, telling, checking) if not task.cancelled()]
        await _close(socket, next(filter(None, errors), None))


def _refuse_other_sites(socket: WebSocket, public_url: str | None) -> None:
    """Any page can open a WebSocket with the dashboard's cookie, and none can add a token or choose its Origin."""
    if socket.cookies and not bearer_token(socket):
        own = {socket.headers.get("host"), urlsplit(public_url).netloc if public_url else None}
        if socket.headers.get("origin", "").partition("://")[2] not in own:
            raise Forbidden("Only the dashboard can open this stream with its cookie. Send a token instead.")


async def _admit(socket: WebSocket) -> Caller:
    caller = await identify(socket.app.state.services, socket)
    socket.app.state.rate_limit.count(caller)
    return caller


async def _take_chunks(socket: WebSocket, services: Services, id: str) -> None:
    while (frame := await socket.receive())["type"] != "websocket.disconnect":
        message: JsonObject = {}
        try:
            message = _read(frame.get("text") or frame.get("bytes") or "")
            caller, kind = await _admit(socket), message.pop("type", "chunk")
            if kind == "chunk":
                [receipt] = await services.conversations.add_chunks(caller, id, [parse(NewChunk, message)])
                await _send(socket, "ack", **receipt.model_dump())
            elif kind == "end":
                await services.conversations.end(caller, id)
            else:
                raise Invalid("type: it must be `chunk` or `end`.")
        except Unauthenticated:
            raise
        except SaysoError as error:
            number = message.get("number")
            await _send_error(socket, error, number if type(number) is int else None)
    raise WebSocketDisconnect


def _read(frame: str | bytes) -> JsonObject:
    if len(frame) > _LONGEST_MESSAGE:
        raise TooLarge(f"A message must not be longer than {_LONGEST_MESSAGE:,} characters.")
    try:
        message = from_json(frame, allow_inf_nan=False)
    except ValueError as error:
        raise Invalid(f"The message is not JSON: {error}.") from None
    if not isinstance(message, dict):
        raise Invalid('A message must be a JSON object, such as {"number": 1, "speaker": "Ana", "text": "Hello"}.')
    return message


async def _tell_changes(socket: WebSocket, services: Services, caller: Caller, id: str) -> None:
    transcript = socket.query_params.get("transcript", "").lower() in ("true", "1")
    async with aclosing(services.conversation_follower.follow(caller, id, transcript=transcript)) as changes:
        async for change in changes:
            kind = _TYPES[type(change)]
            await _send(socket, kind, **{kind: change.model_dump(mode="json")})


async def _stay_signed_in(socket: WebSocket, services: Services) -> None:
    while True:
        await asyncio.sleep(_RECHECK_SECONDS)
        await identify(services, socket)


async def _close(socket: WebSocket, error: BaseException | None) -> None:
    if isinstance(error, SaysoError):
        await _send_error(socket, error, None)
    elif error:
        raise error
    await socket.close(_POLICY_VIOLATION if isinstance(error, Unauthenticated) else _TRY_AGAIN_LATER)


async def _send_error(socket: WebSocket, error: SaysoError, number: int | None) -> None:
    await _send(socket, "error", number=number, problem=problem_of(error).model_dump())


async def _send(socket: WebSocket, kind: str, **fields: Json) -> None:
    try:
        await socket.send_json({"type": kind, **fields})
    except RuntimeError:  # the other task has already found the connection closed
        raise WebSocketDisconnect from None
