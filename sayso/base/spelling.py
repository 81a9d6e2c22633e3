"""Words of settings and of the policy, which people spell in any letter case and with any separator."""

from typing import Annotated, TypeVar

from pydantic import BeforeValidator

T = TypeVar("T")


def as_word(value: object) -> object:
    return value.strip().lower().replace("-", "_").replace(" ", "_") if isinstance(value, str) else value


Word = Annotated[T, BeforeValidator(as_word)]
