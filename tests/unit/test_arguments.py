"""Checking arguments ends on any input. With a check that did not, these would run into the tests' time limit."""

import asyncio
import json
import socket
import threading

import pytest

from sayso.base.errors import Invalid
from sayso.policy.arguments import BrokenSchema, check_arguments
from sayso.policy.expressions import Unevaluable, is_true

SELF = {"$ref": "#/$defs/n"}


def check(schema, value, **root):
    check_arguments({"properties": {"n": schema}} | root, {"n": value})


def refusal(schema, value, **root):
    with pytest.raises(Invalid) as refused:
        check(schema, value, **root)
    return str(refused.value)


@pytest.mark.parametrize("item", [lambda n: {"a": n}, lambda n: 10**30 + n], ids=["objects", "large integers"])
def test_a_long_list_is_checked_for_repeats(item):
    items = list(map(item, range(50_000)))
    check({"uniqueItems": True}, items)
    assert "item 50000 repeats item 7" in refusal({"uniqueItems": True}, [*items, item(7)])


def test_items_are_the_same_when_they_are_as_json():
    check({"uniqueItems": True}, [1, True, "1", [1], {"1": 1}, None, "None", 0, False, [], {}])
    assert "repeats" in refusal({"uniqueItems": True}, [{"a": 1, "b": [2]}, {"b": [2.0], "a": 1}])


def test_a_pattern_that_could_backtrack_for_ever_is_still_answered():
    assert "does not match" in refusal({"pattern": "^(a+)+$"}, "a" * 100 + "!")


def test_a_pattern_that_must_backtrack_is_applied_until_its_time_is_up():
    check({"pattern": r"^(?!\s*$)"}, "a" * 100_000)
    assert "does not match" in refusal({"pattern": r"^(?!\s*$)"}, " ")
    with pytest.raises(BrokenSchema, match="takes too long"):
        check({"not": {"pattern": r"^(?=a)(a|aa)+\1$"}}, "a" * 100 + "!")


PATTERNS = [
    (r"^\p{L}+$", "Zoë", "Zoë\n"),
    (r"^[\p{L}\s]{1,255}$", "a\ufeffé", "a\x85"),
    (r"^\p{L}\d$", "é3", "é٣"),
    (r"^[\w-.]+$", "a-.", "é"),
    (r"^[^\W\d]\S$", "a\x85", "a\xa0"),
    (r"^.$", "😀", "\r"),
    (r"\ba\b", "éa", "ba"),
    (r"^[^][]?$", "\n", "ab"),
    (r"^[\uD83D\uDE00-\u{1F64F}]\cJ$", "😀\n", "a\n"),
    (r"^(?<x>a|b)\k<x>$", "aa", "ab"),
    (r"^[[a&&+--]\<$", "&<", "b<"),
    # These are not ECMAScript, and servers in other languages write them.
    (r"(?i)^[[:alpha:]][^]]$", "Ab", "A]"),
    (r"(?s)^(?P<any>.)$", "\n", "ab"),
]


@pytest.mark.parametrize("draft", [{}, {"$schema": "http://json-schema.org/draft-07/schema#"}], ids=["2020", "7"])
@pytest.mark.parametrize("engine", ["", "(?!never)"], ids=["plain", "with a lookahead"])
@pytest.mark.parametrize(("pattern", "fits", "does_not"), PATTERNS, ids=range(len(PATTERNS)))
def test_a_pattern_means_what_it_does_in_ecmascript(pattern, fits, does_not, engine, draft):
    pattern = pattern.replace("^", f"^{engine}", 1) if pattern.startswith("^") else pattern + engine
    check({"pattern": pattern}, fits, **draft)
    assert "does not match" in refusal({"pattern": pattern}, does_not, **draft)
    # The library matches names itself, and a call goes to review for a pattern that it refuses.
    if "{1,255}" not in pattern and not (draft and pattern.startswith("(?")):
        names = {"patternProperties": {pattern: True}, "additionalProperties": False}
        check(names, {fits: 1}, **draft)
        refusal(names, {does_not: 1}, **draft)


@pytest.mark.parametrize("choice", ["anyOf", "oneOf", "allOf"])
def test_a_fault_under_nested_choices_is_explained(choice):
    lists = {"type": "array", "items": SELF}
    definitions = {"$defs": {"n": {choice: [lists, lists | {"maxItems": 5}]}}}
    assert "arguments.n" in refusal(SELF, json.loads("[" * 60 + "1" + "]" * 60), **definitions)


def test_a_fault_is_named_by_its_place_also_inside_an_optional_value():
    optional = {"anyOf": [{"items": {"properties": {"to": {"type": "string"}}}}, {"type": "null"}]}
    assert 'arguments.n[1].to: 5 is not of type "string"' in refusal(optional, [{}, {"to": 5}])
    assert 'one of [{"type": "string"}, {' in refusal({"anyOf": [{"type": "string"}, {"type": "array"}]}, 5)
    assert refusal({"required": ["a", "b"]}, {}).count("required") == 2


@pytest.mark.parametrize(
    "slip",
    [
        {"$schema": "https://tools.example/schema"},
        {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "format": "email",
            "contentMediaType": "application/json",
        },
        {"description": None, "examples": {}, "required": ["n", "n"]},
    ],
)
def test_a_slip_in_a_note_does_not_stop_the_check(slip):
    check(slip | {"type": "string"}, "a", **slip)
    assert "arguments.n" in refusal({"type": "string"}, 5, **slip)


@pytest.mark.parametrize("schema", [{"pattern": "(a"}, {"multipleOf": 0}, {"maximum": "5"}])
def test_a_constraint_that_cannot_be_read_is_no_pass(schema):
    with pytest.raises(BrokenSchema):
        check(schema, 1)


def test_no_reference_is_fetched(tmp_path):
    (file := tmp_path / "schema.json").write_text("{}")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for address in (file.as_uri(), f"http://127.0.0.1:{listener.getsockname()[1]}/schema"):
            with pytest.raises(BrokenSchema):
                check({"$ref": address}, 1)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_loop_over_large_values_ends_and_its_failure_is_not_absorbed():
    args = {"words": ["ab"] * 9_000, "text": "a" * 8_000_000}
    with pytest.raises(Unevaluable, match="take too long"):
        is_true("args.words.exists(word, args.text.contains(word)) || false", args=args)
    assert is_true("args.words.all(word, word == 'ab')", args=args)


def test_only_large_values_pay_for_a_thread():
    from sayso.base.offload import runner_for

    def thread_for(value):
        return asyncio.run(runner_for(value)(threading.current_thread))

    assert thread_for({"to": "a@example.com", "cc": ["b"] * 20, "body": "x" * 2000}) is threading.current_thread()
    for large in ({"rows": [{}] * 3000}, {"text": "x" * 100_000}, [10**4000] * 100):
        assert thread_for(large) is not threading.current_thread()
