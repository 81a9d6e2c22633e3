"""A wedding planner's REST backend, with its own contract and database. It knows nothing of Sayso."""

import json
import secrets
import sqlite3
from collections.abc import Awaitable, Callable
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi import Path as InPath
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from sayso.base.values import JsonObject

Category = Literal["venue", "catering", "flowers", "music", "photography", "cake"]


class _Body(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid")


class Guest(_Body):
    name: str = Field(description="The full name of the guest.")
    meal: Literal["standard", "vegetarian", "vegan"] = Field("standard", description="What the guest eats.")
    email: str | None = Field(None, description="The guest's email address.", json_schema_extra={"format": "email"})


class Booking(_Body):
    vendor: str = Field(description="The name of the vendor's business.")
    category: Category = Field(description="What the vendor provides.")
    price: float = Field(ge=0, description="The agreed price in dollars.")


class Budget(_Body):
    amount: float = Field(ge=0, description="The most to spend, in dollars.")


class Task(_Body):
    title: str = Field(description="What has to be done.")
    due_date: date = Field(description="The day on which the task is due.")


class Book:
    """The backend's database: what it keeps, and a log of every request that has arrived."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._db.execute("CREATE TABLE IF NOT EXISTS entries (kind TEXT, name TEXT, fields TEXT, UNIQUE (kind, name))")

    def put(self, kind: str, fields: JsonObject, name: str | None = None) -> JsonObject:
        """An entry with a name replaces the last of that name."""
        self._db.execute("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", (kind, name, json.dumps(fields)))
        return fields

    def all(self, kind: str) -> list[JsonObject]:
        rows = self._db.execute("SELECT fields FROM entries WHERE kind = ? ORDER BY rowid", (kind,))
        return [json.loads(fields) for (fields,) in rows]

    def close(self) -> None:
        self._db.close()


def create_backend(book: Book, token: str) -> FastAPI:
    """Its contract is `.openapi()`, and `GET /log` lists what has arrived."""

    async def signed(given: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> None:
        if not secrets.compare_digest(given.credentials.encode(), token.encode()):
            raise HTTPException(401, "That is not the wedding's token.")

    def keep(kind: str, body: BaseModel) -> JsonObject:
        return book.put(kind, body.model_dump(mode="json", by_alias=True))

    api = APIRouter(prefix="/v1", dependencies=[Depends(signed)])

    @api.post("/guests", status_code=201, summary="Add a guest to the guest list")
    async def add_guest(guest: Guest) -> JsonObject:
        return keep("guests", guest)

    @api.post("/vendors", status_code=201, summary="Book a vendor")
    async def book_vendor(booking: Booking) -> JsonObject:
        return keep("vendors", booking)

    @api.put("/budget/{category}", summary="Set the budget of a category")
    async def set_budget(
        category: Annotated[Category, InPath(description="What the money is for.")], budget: Budget
    ) -> JsonObject:
        return book.put("budget", {"category": category, "amount": budget.amount}, category)

    @api.post("/tasks", status_code=201, summary="Create a task")
    async def create_task(task: Task) -> JsonObject:
        return keep("tasks", task)

    @api.get("/{kind}", summary="List the guests, vendors, budget or tasks")
    async def list_entries(kind: Literal["guests", "vendors", "budget", "tasks"]) -> JsonObject:
        return {"items": book.all(kind)}

    app = FastAPI(title="Wedding planner", docs_url=None, generate_unique_id_function=lambda route: route.name)
    app.include_router(api)

    @app.get("/log", include_in_schema=False)
    async def read_log() -> JsonObject:
        return {"items": book.all("log")}

    @app.middleware("http")
    async def log_arrival(request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
        if request.url.path.startswith("/v1/"):
            body = (await request.body()).decode(errors="replace")
            book.put("log", {"method": request.method, "path": request.url.path, "body": body})
        return await handle(request)

    return app
