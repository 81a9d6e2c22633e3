"""The first line of the gate: what an agent sent, checked before it is judged."""

from itertools import islice

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from referencing import Registry

from sayso.errors import Invalid, shorten
from sayso.values import Json, JsonObject


class BrokenSchema(Exception):
    """The tool's own schema cannot be applied, so nothing is known about the arguments."""


def check_arguments(schema: JsonObject, arguments: JsonObject) -> None:
    try:
        # The empty registry keeps a `$ref` from being fetched over the network.
        validator = validator_for(schema, default=Draft202012Validator)(schema, registry=Registry())
        faults = [best_match([fault]) for fault in islice(validator.iter_errors(arguments), 5)]
    except Exception as error:  # jsonschema does not say what a malformed schema raises
        raise BrokenSchema(shorten(str(error))) from error
    if faults:
        listed = "; ".join(f"arguments{fault.json_path[1:]}: {shorten(fault.message)}" for fault in faults)
        raise Invalid(f"The arguments do not fit the tool's schema. {listed}.")


def parse_confidence(value: Json) -> float:
    if value is None:
        return 0.0
    try:
        if not isinstance(value, bool) and 0 <= (number := float(value)) <= 1:
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise Invalid(f"confidence must be a number from 0 to 1, such as 0.8; got {shorten(repr(value), 60)}.")
