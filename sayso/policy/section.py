"""What the sections of the policy file are made of."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

T = TypeVar("T")


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, int) else value


Text = Annotated[str, BeforeValidator(_as_text)]
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=64)]
Share = Annotated[float, Field(ge=0, le=1)]
Risk = Annotated[float, Field(ge=0.0001, le=0.9999)]
ONE_OR_MORE = Field(min_length=1, json_schema_extra={"type": ["array", "string"]})
Several = Annotated[list[T], BeforeValidator(lambda value: [value] if isinstance(value, str) else value), ONE_OR_MORE]
People = Several[Annotated[Text, StringConstraints(strip_whitespace=True, pattern=r"^\P{Cc}+$", max_length=256)]]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_default(cls, value: Any) -> Any:
        return {} if value is None else value
