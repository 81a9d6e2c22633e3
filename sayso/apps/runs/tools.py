"""What a rule-based agent is written against."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from datetime import date

from sayso.base.errors import SaysoError
from sayso.base.values import Json, JsonObject


class Tools(ABC):
    @abstractmethod
    async def call(self, tool: str, **arguments: Json) -> JsonObject:
        """Returns the tool's own result if it ran, and otherwise Sayso's verdict."""

    @abstractmethod
    async def propose(self, proposals: list[JsonObject]) -> list[JsonObject]:
        """Submits several proposals at once, and returns what became of each."""

    async def items(self, tool: str, **arguments: Json) -> list[JsonObject]:
        if "items" not in (answer := await self.call(tool, **arguments)):
            raise SaysoError(f"{tool} gave no list. {answer.get('message', '')}")
        return list(answer["items"])


Script = Callable[[Tools, date], Awaitable[None]]
"""It is given the day on which its run began, so that it makes the same calls after a night's wait."""
