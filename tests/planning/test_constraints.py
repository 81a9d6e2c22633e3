"""Each constraint of an OpenAPI document is enforced, or its operation is left out with the reason."""

import json

import pytest

from sayso.base.errors import Invalid
from sayso.policy.arguments import check_arguments
from sayso.upstreams.openapi import build_request, read_contract

TWO = {"a": {}, "b": {}}


def contract(operation):
    return read_contract(json.dumps({"openapi": "3.1.0", "paths": {"/x": {"post": operation}}}).encode())


def body(schema, media_type="application/json", required=True):
    return {"requestBody": {"required": required, "content": {media_type: {"schema": schema}}}}


def field(schema):
    return body({"properties": {"n": schema}})


def assert_enforced(operation, good, bad):
    found = contract(operation).operations["post_x"]

    def propose(arguments):
        check_arguments(found.input_schema, arguments)
        build_request(found, arguments, "http://127.0.0.1")

    propose(good)
    with pytest.raises(Invalid):
        propose(bad)


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"maximum": "2500"}, 2500, 2501),
        ({"maximum": "9007199254740993"}, 9007199254740993, 9007199254740994),
        ({"minimum": "0.5", "exclusiveMinimum": "true"}, 0.6, 0.5),
        ({"exclusiveMaximum": "1e3"}, 999, 1000),
        ({"multipleOf": "0.01"}, 19.99, 19.999),
        ({"maxLength": "2"}, "ab", "abc"),
        ({"maxlength": 2.0}, "ab", "abc"),
        ({"uniqueItems": "true"}, [1, 2], [1, 1]),
        ({"type": "Integer"}, 1, "1"),
        ({"type": ["string", None]}, None, 1),
        ({"pattern": r"^\p{Lu}+$"}, "É", "é"),
        ({"pattern": r"^[\w-.]+$"}, "a-b.c", "a b"),
        ({"required": "a"}, {"a": 1}, {}),
        ({"properties": {"a": {"required": True}}}, {"a": 1}, {}),
        ({"dependencies": {"a": ["b"]}}, {"a": 1, "b": 1}, {"a": 1}),
        ({"contains": {"const": 1}, "maxContains": 1}, [1], [1, 1]),
        ({"allOf": [{"properties": TWO}], "unevaluatedProperties": False}, {"a": 1}, {"c": 1}),
        ({"anyOf": [{"maximum": 5}], "oneOf": [{"minimum": 1}], "discriminator": {}}, 3, 6),
        ({"allOf": [{"if": {"const": 1}, "then": {}}, {"if": {"minimum": 1}, "else": False}]}, 2, 0),
    ],
)
def test_a_constraint_is_enforced_however_it_is_spelt(schema, good, bad):
    assert_enforced(field(schema), {"n": good}, {"n": bad})


@pytest.mark.parametrize(
    ("operation", "good", "bad"),
    [
        (body({"properties": TWO, "minProperties": 1}), {"a": 1}, {}),
        (body({"properties": TWO, "maxProperties": 1}), {"a": 1}, {"a": 1, "b": 1}),
        (body({"properties": TWO, "dependentRequired": {"a": ["b"]}}), {"b": 1}, {"a": 1}),
        (body({"properties": TWO, "required": ["a"]}, required="true"), {"a": 1}, {}),
        (body({"maxLength": 2}, "text/plain"), {"body": "ab"}, {"body": "abc"}),
        ({"parameters": [{"name": "n", "in": "query", "required": "true"}]}, {"n": "a"}, {}),
        ({"parameters": [{"name": "n", "in": "query", "type": "integer", "maximum": 5}]}, {"n": 5}, {"n": 6}),
        ({"parameters": [{"name": "n", "in": "query", "schema": {}, "maximum": 5}]}, {"n": 5}, {"n": 6}),
    ],
)
def test_a_constraint_on_a_whole_body_or_beside_a_parameter_is_enforced(operation, good, bad):
    assert_enforced(operation, good, bad)


@pytest.mark.parametrize(
    ("operation", "said"),
    [
        (field({"maximum": "2,500"}), '`maximum: "2,500"` cannot be enforced: write a number'),
        (field({"maximum": True}), "`maximum: true`"),
        (field({"maxItems": -1}), "`maxItems: -1`"),
        (field({"enum": "a, b"}), "write a list"),
        (field({"type": "money"}), '`type: "money"`'),
        (field({"pattern": "(a"}), "not a regular expression"),
        (field({"anyOf": {"type": "string"}}), "`anyOf`"),
        (field({"$dynamicRef": "#a"}), "use `$ref`"),
        (body({"type": "integer", "maximum": 5}, "text/plain"), "cannot be checked"),
    ],
)
def test_a_constraint_that_cannot_be_enforced_is_named(operation, said):
    assert said in contract(operation).left_out["POST /x"]


def test_a_slip_in_a_note_or_an_empty_constraint_costs_no_operation():
    assert contract(field({"description": 5, "examples": {}, "maximum": None, "required": False})).left_out == {}
