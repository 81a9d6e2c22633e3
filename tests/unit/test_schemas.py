from copy import deepcopy

import pytest
from jsonschema import Draft202012Validator

from sayso.gateway.schemas import gate_fields, with_gate_fields, with_verdict

CLOSED = {"properties": {"a": {"type": "integer"}}, "required": ["a"], "additionalProperties": False}
OTHER = {"properties": {"b": {"type": "string"}}, "required": ["b"], "additionalProperties": False}
VERDICT = {"status": "pending_approval", "actionId": "1", "message": "Wait.", "repeat": True}


def fits(schema, value):
    return Draft202012Validator(schema).is_valid(value)


@pytest.mark.parametrize(
    "shape",
    [
        CLOSED,
        {"$ref": "#/$defs/a~1b", "$defs": {"a/b": CLOSED}},
        {"allOf": [CLOSED]},
        {"anyOf": [OTHER, {"$ref": "#/$defs/A"}], "$defs": {"A": CLOSED}},
        {"oneOf": [CLOSED, OTHER]},
        {"allOf": [{"properties": CLOSED["properties"]}], "unevaluatedProperties": False},
        {"additionalProperties": {"type": "integer"}},
    ],
)
def test_a_widened_input_takes_the_gates_fields_and_nothing_else_new(shape):
    schema = {"type": "object", **shape}
    before, widened = deepcopy(schema), with_gate_fields(schema)
    assert fits(widened, {"a": 1, "confidence": 0.5, "reasoning": "why"})
    assert not fits(widened, {"a": 1, "other": "x"})
    assert not fits(widened, {"a": "x"})
    assert (schema, widened.keys() - {"properties"}) == (before, schema.keys() - {"properties"})


def test_a_tools_own_field_in_any_branch_moves_both_of_the_gates():
    assert gate_fields({"anyOf": [{"properties": {"reasoning": {}}}]}) == ("gate_confidence", "gate_reasoning")


def test_a_widened_output_takes_its_own_results_and_a_verdict_and_keeps_its_references():
    properties = {
        "default": {"$ref": "#/properties/size"},
        "size": {"$ref": "#/$defs/size"},
        "child": {"$ref": "#"},
        "fixed": {"const": {"$ref": "#/data"}},
    }
    original = {"type": "object", "properties": properties, "additionalProperties": False}
    widened = with_verdict(original | {"$defs": {"size": {"type": "integer"}}})
    assert widened["type"] == "object"
    assert fits(widened, VERDICT)
    assert fits(widened, {"default": 1, "child": {"size": 2}, "fixed": {"$ref": "#/data"}})
    assert not fits(widened, {"default": "x"})
    assert not fits(widened, {"child": VERDICT})


@pytest.mark.parametrize("schema", [None, {"type": "array"}, {"type": "object", "$ref": "other.json"}])
def test_an_output_schema_that_cannot_be_widened_is_dropped(schema):
    assert with_verdict(schema) is None
