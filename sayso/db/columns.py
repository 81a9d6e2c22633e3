"""Column types that behave alike on SQLite and PostgreSQL."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any

from pydantic import BaseModel
from sqlalchemy import JSON, BigInteger, DateTime, Dialect, Enum, Integer, SmallInteger, Text, TypeDecorator

Serial = BigInteger().with_variant(Integer, "sqlite")

# `json`, not `jsonb`: it keeps the order of keys and the spelling of numbers, and it can hold a NUL.
Document = JSON(none_as_null=True)


def word(kind: type[StrEnum]) -> Enum:
    return Enum(kind, native_enum=False, length=32, values_callable=lambda members: [m.value for m in members])


class Moment(TypeDecorator[datetime]):
    """SQLite keeps no time zone, so every moment is stored in UTC."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Span(TypeDecorator[timedelta]):
    """A duration is stored in milliseconds."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: timedelta | None, dialect: Dialect) -> int | None:
        return None if value is None else value // timedelta(milliseconds=1)

    def process_result_value(self, value: int | None, dialect: Dialect) -> timedelta | None:
        return None if value is None else timedelta(milliseconds=value)


class Rank(TypeDecorator[StrEnum]):
    """An enum stored as its position, so that it sorts in the order declared. New members go last."""

    impl = SmallInteger
    cache_ok = True

    def __init__(self, kind: type[StrEnum]) -> None:
        super().__init__()
        self.kind = kind

    def process_bind_param(self, value: StrEnum | None, dialect: Dialect) -> int | None:
        return None if value is None else list(self.kind).index(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> StrEnum | None:
        return None if value is None else list(self.kind)[value]


class Names(TypeDecorator[list[str]]):
    """Each name is stored between line breaks, so that both databases can find one with LIKE."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: list[str] | None, dialect: Dialect) -> str | None:
        return "\n".join(["", *value, ""]) if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> list[str] | None:
        return value.strip("\n").split("\n") if value else None


class Model(TypeDecorator[BaseModel]):
    impl = Document
    cache_ok = True

    def __init__(self, model: type[BaseModel]) -> None:
        TypeDecorator.__init__(self)
        self.model = model

    def process_bind_param(self, value: BaseModel | None, dialect: Dialect) -> Any:
        return value and value.model_dump(mode="json")

    def process_result_value(self, value: Any, dialect: Dialect) -> BaseModel | None:
        return None if value is None else self.model.model_validate(value)
