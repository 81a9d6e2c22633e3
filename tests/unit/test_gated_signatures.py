"""What the decorator shows a reviewer of a function's arguments, and what it refuses. No request is made."""

import asyncio
import dataclasses
import enum
import inspect
import json
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import jsonschema
import pytest
from pydantic import BaseModel, Field, PrivateAttr, Secret, SecretBytes, SecretStr, field_serializer
from pydantic.json_schema import SkipJsonSchema

from sayso_client import AsyncSayso
from sayso_client._signature import Signature

gate = AsyncSayso("http://127.0.0.1:9", "token").gate


class Speed(enum.Enum):
    SLOW = "slow"
    FAST = "fast"


class Address(BaseModel):
    street: str = Field(alias="streetName")
    country: str = "NZ"
    floor: int | None = None


@dataclasses.dataclass
class Parcel:
    to: Address
    labels: set[str]


class Login(BaseModel):
    password: SecretStr


class Order(BaseModel):
    force: bool = Field(False, exclude=True)


@dataclasses.dataclass
class Job:
    dry_run: Annotated[bool, Field(exclude=True)] = False


class Card(BaseModel):
    number: str

    @field_serializer("number")
    def _masked(self, number):
        return number[-4:]


class Query(BaseModel):
    text: str = ""
    _as_admin: bool = PrivateAttr(False)


class AdminQuery(Query):
    everything: bool = True


def admin_query():
    query = Query()
    query._as_admin = True
    return query


def taking(hint):
    def tool(value): ...

    tool.__annotations__ = {"value": hint}
    return tool


def through_json(function, *args, **kwargs):
    """What a reviewer sees, and what the function then returns."""
    signature = Signature(function, (), {})
    values = signature.bind(args, kwargs)
    shown = json.loads(json.dumps(signature.to_json(values)))
    jsonschema.validate(shown, signature.schema)
    return shown, signature.call(values | signature.from_json(shown))


def test_every_kind_of_parameter_is_shown_with_its_default_and_comes_back_in_its_type():
    def ship(
        parcel: "Parcel",
        /,
        on: date,
        *stops: Path,
        price: Decimal,
        speed: Speed = Speed.SLOW,
        schema: str = None,  # noqa: RUF013 - people write this
        _tries: int = Field(3, gt=0, alias="tries"),
        **times: datetime,
    ):
        return parcel, on, stops, price, speed, schema, _tries, times

    parcel, noon = Parcel(Address(streetName="High"), set("hgfedcba")), datetime(2027, 1, 2, 12, tzinfo=UTC)
    shown, ran = through_json(ship, parcel, "2027-01-02", Path("a"), price=Decimal("0.10"), due=noon)
    assert shown == {
        "parcel": {"to": {"streetName": "High", "country": "NZ"}, "labels": list("abcdefgh")},
        "on": "2027-01-02",
        "stops": ["a"],
        "price": "0.10",
        "speed": "slow",
        "schema": None,
        "_tries": 3,
        "times": {"due": "2027-01-02T12:00:00Z"},
    }
    assert ran == (parcel, date(2027, 1, 2), (Path("a"),), Decimal("0.10"), Speed.SLOW, None, 3, {"due": noon})
    assert Signature(ship, (), {}).schema["required"] == list(shown)


def test_a_loosely_typed_default_and_a_cached_property_hide_nothing():
    class Price(BaseModel):
        net: Decimal = 0

        @cached_property
        def gross(self):
            return self.net * 2

    price = Price()
    assert (price.gross, through_json(taking(Price), price)[0]) == (0, {"value": {"net": 0}})


@pytest.mark.parametrize("given", [{}, {"floor": None}, {"floor": 2}])
def test_a_patch_sets_the_fields_that_the_reviewer_saw_and_no_others(given):
    def update(patch: Address):
        return patch.model_dump(by_alias=True, exclude_unset=True)

    shown, applied = through_json(update, Address(streetName="High", **given))
    assert shown["patch"] == applied == {"streetName": "High", "country": "NZ", **given}


@pytest.mark.parametrize(
    ("hint", "cause"),
    [
        (SecretStr, "it is a secret"),
        (SecretBytes | None, "it is a secret"),
        (Secret[int], "it is a secret"),
        (dict[str, list[Login]], "its field `password` is a secret"),
        (Order, "its field `force` is left out of JSON"),
        (Job, "its field `dry_run` is left out of JSON"),
        (Annotated[int, Field(exclude=True)], "it is left out of JSON"),
        (SkipJsonSchema[int], "it is left out of the JSON Schema"),
        (Iterable[int], "it is an iterator"),
        (Callable[[], None], "its type has no form in JSON"),
        (asyncio.Lock, "its type has no form in JSON"),
        ("Missing", "name 'Missing' is not defined"),
    ],
)
def test_a_parameter_that_a_reviewer_could_not_see_is_refused_when_decorating_unless_it_is_context(hint, cause):
    with pytest.raises(TypeError, match=f"tool cannot be gated.*`value`.*{cause}"):
        gate(taking(hint))
    assert Signature(taking(hint), ["value"], {}).sent == []


@pytest.mark.parametrize(
    ("hint", "value", "cause"),
    [
        (Card, Card(number="12345678"), "`value.number` would change"),
        (Query, admin_query(), "`value._as_admin` would change"),
        (Query, AdminQuery(), "`value` would turn from AdminQuery into Query"),
        (dict, {"key": SecretStr("s")}, "`value.key` would turn from SecretStr into str"),
        (Any, {1: "a"}, "would not have the same keys"),
        (Any, Order(force=True), "would turn from Order into dict"),
        (Any, object(), "Unable to serialize"),
        (str | date, date(2027, 1, 2), "would turn from date into str"),
        (float, float("nan"), "was not proposed"),
        (bytes, b"\xff", "was not proposed"),
        (int, "many", "do not fit tool: `value`: Input should be a valid integer"),
    ],
)
def test_a_value_that_json_would_change_is_not_proposed(hint, value, cause):
    with pytest.raises(ValueError, match=cause):
        gate(taking(hint))(value)


def counting():
    yield 1


@pytest.mark.parametrize(
    ("function", "options", "cause"),
    [
        (counting, {}, "It is a generator"),
        (partial(print), {}, "It is a partial"),
        (staticmethod(taking(int)), {}, "below other decorators"),
        (lambda: None, {}, "Give it a `name`"),
        (gate(taking(int)), {}, "gated already"),
        (taking(int), {"timeout": -1}, "`timeout` must be"),
        (taking(int), {"key": "fixed"}, "`key` must be a function"),
        (taking(int), {"reading": lambda other: 1}, "`reading` takes `other`.*: value"),
        (taking(int), {"context": ["db"]}, "`context` names `db`"),
    ],
)
def test_what_cannot_be_gated_is_refused_with_the_cause(function, options, cause):
    with pytest.raises(TypeError, match=cause):
        gate(**options)(function)


def test_a_framework_finds_the_same_function_under_the_decorator():
    class Local(BaseModel):
        size: int

    async def resize(to: Address, /, *, local: "Local", times: int = 1) -> str:
        """Make it larger."""

    gated = gate(resize)
    assert (gated.__name__, gated.__doc__) == ("resize", "Make it larger.")
    assert inspect.signature(gated) == inspect.signature(resize)
    assert get_type_hints(gated, localns={"Local": Local})["local"] is Local
    assert (inspect.iscoroutinefunction(gated), inspect.iscoroutinefunction(gate(taking(int)))) == (True, False)
