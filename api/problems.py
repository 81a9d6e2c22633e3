"""Every error is an RFC 9457 problem document."""

from collections.abc import Mapping
from http import HTTPStatus
from urllib.parse import quote

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from sayso.base.errors import Invalid, SaysoError, Unauthenticated
from sayso.base.values import MAX_DEPTH, JsonObject, storable
from sayso.base.wire import Wire, explain

MEDIA_TYPE = "application/problem+json"


class SignInNeeded(Unauthenticated):
    """Its challenge tells an MCP host where to learn how to sign in (RFC 9728)."""

    def __init__(self, message: str, metadata_url: str, *, had_token: bool = False) -> None:
        super().__init__(message)
        error = 'error="invalid_token", ' if had_token else ""
        self.challenge = f'Bearer {error}resource_metadata="{quote(metadata_url, safe=":/[]%")}"'


class Problem(Wire):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    """The cause and, where there is one, the fix."""
    code: str
    """Stable, for programs."""
    plain: str | None = None
    """The same in a reviewer's words, where `detail` is written for a program."""


DOCUMENTED: dict[int | str, JsonObject] = {
    status: {"description": text, "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}}
    for status, text in {"4XX": "The request was refused.", "503": "A service that Sayso needs is down."}.items()
}


def problem(status: int, detail: str, code: str | None = None) -> Problem:
    known = HTTPStatus(status)
    return Problem(title=known.phrase, status=status, detail=storable(detail), code=code or known.name.lower())


def problem_of(error: SaysoError) -> Problem:
    return problem(error.status, str(error), error.code).model_copy(
        update={"plain": error.plain and storable(error.plain)}
    )


def respond(error: SaysoError) -> JSONResponse:
    headers = {}
    if isinstance(error, Unauthenticated):
        headers["WWW-Authenticate"] = error.challenge if isinstance(error, SignInNeeded) else "Bearer"
    if error.retry_after:
        headers["Retry-After"] = str(error.retry_after)
    return _send(problem_of(error), headers)


def _send(document: Problem, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse(document.model_dump(), document.status, headers, MEDIA_TYPE)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(SaysoError)
    async def refused(_: Request, error: SaysoError) -> JSONResponse:
        return respond(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return respond(Invalid(f"The body is not JSON: {first['ctx']['error']}, at character {first['loc'][-1]}."))
        if isinstance(error.body, bytes) or (first["type"] == "missing" and tuple(first["loc"]) == ("body",)):
            return respond(Invalid("Send a JSON body, with the header Content-Type: application/json."))
        return respond(Invalid(explain(error.errors())))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> JSONResponse:
        if isinstance(error.__cause__, RecursionError):
            return respond(Invalid(f"The body must not be nested more than {MAX_DEPTH} levels deep."))
        details = {
            400: "The body could not be read as JSON in UTF-8.",
            404: "There is no such route. /openapi.json lists them.",
            405: f"This route does not take {request.method}.",
        }
        return _send(problem(error.status_code, details.get(error.status_code, error.detail)), error.headers)

    @app.exception_handler(Exception)
    async def crashed(_: Request, __: Exception) -> JSONResponse:
        return _send(problem(500, "Sayso has a fault. Its log has the details."))
