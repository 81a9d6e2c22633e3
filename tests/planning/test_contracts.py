import json

import pytest
from jsonschema import Draft202012Validator

from sayso.base.errors import Invalid, TooLarge
from sayso.upstreams.openapi import MAX_DOCUMENT_BYTES, build_request, read_contract

TEXT = {"type": "string"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def contract(paths, schemas=None, **options):
    document = {"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas or {}}}
    return read_contract(json.dumps(document).encode(), **options)


def taking(schema, media_type="application/json", required=True, **more):
    return {
        "operationId": "it",
        "requestBody": {"required": required, "content": {media_type: {"schema": schema}}},
    } | more


def operation(schema, schemas=None, **more):
    found = contract({"/x": {"post": taking(schema, **more)}}, schemas).operations["it"]
    Draft202012Validator.check_schema(found.input_schema)
    assert found.input_schema["type"] == "object"
    assert not found.input_schema.keys() & {"$ref", "allOf", "anyOf", "oneOf"}
    return found


def fits(found, arguments):
    return Draft202012Validator(found.input_schema).is_valid(arguments)


def test_all_of_becomes_one_list_of_fields_without_the_read_only_ones():
    base = {"type": "object", "properties": {"id": TEXT | {"readOnly": True}, "name": TEXT}}
    more = {"properties": {"age": {"type": "integer"}}, "required": ["id", "name", "age"]}
    schema = operation({"allOf": [ref("Base"), more]}, {"Base": base}).input_schema
    assert schema["properties"] == {"name": TEXT, "age": {"type": "integer"}}
    assert schema["required"] == ["name", "age"]


def test_a_recursive_schema_is_self_contained_and_checked_at_every_depth():
    node = {"type": "object", "properties": {"name": TEXT, "children": {"type": "array", "items": ref("Node")}}}
    found = operation(ref("Node"), {"Node": node})
    assert fits(found, {"children": [{"children": [{"name": "leaf"}]}]})
    assert not fits(found, {"children": [{"children": [{"name": 3}]}]})


def test_the_keywords_of_3_0_keep_their_meaning():
    fields = {
        "side": {"type": "string", "enum": ["bride"], "nullable": True},
        "note": {"allOf": [ref("Note")], "nullable": True},
        "cost": {"type": "number", "minimum": 0, "exclusiveMinimum": True},
        "nullable": TEXT,
    }
    found = operation({"properties": fields}, {"Note": TEXT})
    assert fits(found, {"side": None, "note": None, "cost": 0.5, "nullable": "a field of that name"})
    assert not any(fits(found, wrong) for wrong in ({"cost": 0}, {"nullable": None}, {"note": 1}, {"other": 1}))


def test_an_optional_body_needs_its_required_fields_only_once_it_is_there():
    found = operation({"properties": {"a": TEXT, "b": TEXT}, "required": ["a"]}, required=False)
    assert [fits(found, given) for given in ({}, {"a": ""}, {"b": ""})] == [True, True, False]
    assert build_request(found, {}, "http://127.0.0.1").body is None


@pytest.mark.parametrize(
    ("schema", "value"),
    [
        ({"type": "array", "items": TEXT}, ["a"]),
        ({"oneOf": [TEXT, {"type": "object"}]}, "a"),
        ({"type": "object", "additionalProperties": TEXT}, {"any": "key"}),
    ],
)
def test_a_body_that_is_not_a_list_of_fields_is_one_argument(schema, value):
    found = operation(schema)
    assert fits(found, {"body": value})
    assert not fits(found, {"body": 3})
    assert json.loads(build_request(found, {"body": value}, "http://127.0.0.1").body) == value


def test_parameters_and_fields_of_one_name_each_reach_their_own_place():
    shared = [{"name": "id", "in": "path", "schema": TEXT}, {"name": "id", "in": "query", "schema": TEXT}]
    own = [{"name": "id", "in": "query", "schema": {"type": "integer"}}]
    paths = {"/guests/{id}": {"parameters": shared, "put": taking({"properties": {"id": TEXT}}, parameters=own)}}
    found = contract(paths).operations["it"]
    arguments = {"id": "a", "query_id": 2, "body_id": "c"}
    assert fits(found, arguments)
    request = build_request(found, arguments, "http://127.0.0.1/v1/")
    assert (request.url, request.body) == ("http://127.0.0.1/v1/guests/a?id=2", '{"id":"c"}')


def test_every_operation_has_a_name_of_its_own_whatever_the_order_of_paths():
    paths = {
        "/a": {"get": {"operationId": "same"}, "post": {"operationId": "issues/add label"}},
        "/b/{id}": {"delete": {"operationId": "same"}, "get": {}},
    }
    for written in (paths, dict(reversed(paths.items()))):
        assert {name: one.read for name, one in contract(written).operations.items()} == {
            "same_get_a": True,
            "issues_add_label": False,
            "same_delete_b_id": False,
            "get_b_id": True,
        }


def test_headers_that_route_a_request_or_that_the_policy_sets_are_not_arguments():
    headers = [{"name": name, "in": "header", "required": True} for name in ("Host", "X-Key", "Authorization", "X-Why")]
    found = contract({"/x": {"post": {"parameters": headers}}}, configured=["x-key"]).operations["post_x"]
    assert list(found.input_schema["properties"]) == ["X-Why"]


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (taking({}, "multipart/form-data"), "not files"),
        (taking({"$ref": "other.yaml#/Thing"}), "outside this document"),
        (taking(ref("Absent")), "does not exist"),
        (taking(ref("Loop")), "defined as itself"),
        ({"parameters": [{"in": "query"}]}, "has no name"),
        ({"parameters": [{"in": "header", "name": "a\r\nb"}]}, "cannot be the name of a header"),
        ("text", "not a mapping"),
    ],
)
def test_an_operation_that_cannot_be_supported_is_left_out_with_its_reason(written, reason):
    read = contract({"/x": {"post": written, "get": {}}}, {"Loop": ref("Loop")})
    assert list(read.operations) == ["get_x"]
    assert reason in read.left_out["POST /x"]


def test_references_that_double_at_each_step_do_not_double_the_schema():
    schemas = {f"S{n}": {"properties": {"a": ref(f"S{n + 1}"), "b": ref(f"S{n + 1}")}} for n in range(40)}
    assert len(json.dumps(operation(ref("S0"), schemas | {"S40": TEXT}).input_schema)) < 100_000


YAML = """\
openapi: 3.1.0
paths:
  /x:
    post:
      parameters:
        - {name: on, in: query, schema: {enum: [no, 12:30, 2026-06-03, 007, 7, true]}}
      responses: {200: {description: Fine}}
"""


@pytest.mark.parametrize(
    "source", [YAML.encode(), YAML.replace("\n", "\r\n").encode("utf-8-sig"), YAML.encode("utf-16")]
)
def test_yaml_words_and_dates_stay_text(source):
    schema = read_contract(source).operations["post_x"].input_schema
    assert schema["properties"] == {"on": {"enum": ["no", "12:30", "2026-06-03", "007", 7, True]}}


def test_yaml_aliases_cannot_stand_for_a_huge_schema():
    doubling = "".join(f"x-{n + 1}: &a{n + 1} {{anyOf: [*a{n}, *a{n}]}}\n" for n in range(40))
    paths = "paths: {/x: {get: {parameters: [{name: q, in: query, schema: *a40}]}}}"
    read = read_contract(f"openapi: 3.1.0\nx-0: &a0 {{}}\n{doubling}{paths}".encode())
    assert "more than 100,000 values" in read.left_out["GET /x"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "no `openapi` field"),
        (b'{"swagger": "2.0"}', "Swagger 2"),
        (b"openapi: 4.0.0", "reads 3.0 and 3.1"),
        (b'{"openapi": "3.1.0", ', "neither JSON nor YAML"),
        (b"\x89PNG\x00", "neither JSON nor YAML"),
        (b"openapi: 3.1.0\npaths: [a]", "`paths` must"),
        pytest.param(b"a: " + b"[" * 100_000, "nested too deeply|maximum nesting depth", id="deep brackets"),
        pytest.param(b"- " * 100_000, "nested too deeply", id="deep lists"),
    ],
)
def test_a_document_that_cannot_be_read_says_why(source, cause):
    with pytest.raises(Invalid, match=cause):
        read_contract(source)


def test_a_document_past_the_limit_is_refused():
    with pytest.raises(TooLarge):
        read_contract(b" " * (MAX_DOCUMENT_BYTES + 1))


def test_an_empty_content_is_no_body():
    found = contract({"/x": {"post": {"operationId": "it", "requestBody": {"content": {}}}}}).operations["it"]
    assert build_request(found, {}, "http://127.0.0.1").body is None


def test_an_argument_that_had_to_be_renamed_says_which_it_is():
    parameters = [{"name": "$top", "in": "query", "description": "How many."}, {"name": "id", "in": "query"}]
    votes = {"content": {"application/json": {"schema": {"properties": {"+1": {}, "id": {}}}}}}
    found = contract({"/x": {"post": {"operationId": "it", "parameters": parameters, "requestBody": votes}}})
    arguments = found.operations["it"].input_schema["properties"]
    assert {name: one.get("description") for name, one in arguments.items()} == {
        "top": "How many. This is the query parameter `$top`.",
        "id": None,
        "1": "This is the body field `+1`.",
        "body_id": "This is the body field `id`.",
    }


@pytest.mark.parametrize(
    ("offered", "accept"),
    [
        (["application/pdf"], "application/pdf, application/json;q=0.5"),
        (["application/pdf", "application/json"], "application/json"),
        (["not a\ntype"], "application/json"),
    ],
)
def test_an_operation_that_answers_only_with_files_is_asked_for_them(offered, accept):
    responses = {"200": {"content": {one: {} for one in offered}}, "404": {"content": {"application/json": {}}}}
    assert contract({"/x": {"get": {"operationId": "it", "responses": responses}}}).operations["it"].accept == accept
