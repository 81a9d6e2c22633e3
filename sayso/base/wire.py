"""The shapes that every JSON interface shares."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError, WrapValidator
from pydantic.alias_generators import to_camel

from sayso.base.errors import Invalid, shorten
from sayso.base.values import check_text

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


def fit_to_store(text: str) -> str:
    try:
        return check_text(text, "it")
    except Invalid as error:
        raise ValueError(str(error)) from None


Label = Annotated[str, StringConstraints(min_length=1, max_length=256), AfterValidator(fit_to_store)]
Prose = Annotated[str, StringConstraints(max_length=20_000), AfterValidator(fit_to_store)]


def advising(advice: str) -> WrapValidator:
    """Put it after a constraint with a `pattern`. The error then gives this advice, and not the regular expression."""

    def validate(value: object, check: Callable[[object], str]) -> str:
        try:
            return check(value)
        except ValidationError as error:
            if error.errors()[0]["type"] == "string_pattern_mismatch":
                raise ValueError(advice) from None
            raise

    return WrapValidator(validate)


class Wire(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Strict(Wire):
    model_config = ConfigDict(extra="forbid")


class Page(Wire, Generic[T]):
    # For each `Page[...]`, Pydantic would search every loaded module for its source: seconds of start-up in all.
    model_config = ConfigDict(use_attribute_docstrings=False)

    items: list[T]
    next_cursor: str | None = Field(
        default=None, description="Pass it as `cursor` for the next page. Null on the last."
    )


def explain(faults: Iterable[Mapping[str, Any]]) -> str:
    """Turns validation errors into sentences. They name the field and leave its value out, which can be huge."""
    sentences = []
    for fault in list(faults)[:5]:
        # Steps such as `function-after[...]` and `str` are the arms of a union, not fields.
        steps = [str(step) for step in fault["loc"] if "[" not in str(step) and step not in ("body", "str")]
        message = "is not a known field" if fault["type"] == "extra_forbidden" else fault["msg"]
        message = message.removeprefix("Value error, ").rstrip(".")
        message += "" if message.endswith("?") else "."
        sentences.append(f"{shorten('.'.join(steps), 120)}: {message}" if steps else message)
    return " ".join(sentences).encode(errors="replace").decode()


def parse(model: type[M], value: object) -> M:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise Invalid(explain(error.errors())) from None
