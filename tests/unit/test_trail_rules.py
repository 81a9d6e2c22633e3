"""Which reads are about a write's record, and which changes to them count."""

import json

import pytest

from sayso.core.trail.choosing import scope_for
from sayso.policy.trail.differences import differences
from sayso.policy.trail.explaining import found_in, present_values, traceable
from sayso.policy.trail.lines import differ_only_in
from sayso.policy.trail.results import seen_in
from sayso.policy.trail.watching import Watch
from sayso.policy.trail.writes import Write

MOVE = Write("set_address", {"order_id": "A-1", "address": "2 Elm St"})
A1, A2 = {"id": "A-1", "address": "1 Oak St"}, {"id": "A-2", "address": "2 Elm St"}
MOVED = A1 | {"address": "9 Fir St"}


def seen(value):
    return seen_in({"content": [{"type": "text", "text": value if isinstance(value, str) else json.dumps(value)}]})


def scope(write, tool, arguments, result, required=()):
    return scope_for(write, f"shop.{tool}", {"required": required}, arguments, seen(result))


def changed(write, tool, arguments, before, now, required=()):
    watch = Watch(write, tool, scope(write, tool, arguments, before, required))
    return list(dict.fromkeys(one.field for one in differences(watch.of(seen(before)), watch.of(seen(now)))))


@pytest.mark.parametrize(
    "options",
    [
        {"format": "json"},
        {"limit": 5, "page": 2},
        {"includeItems": True},
        {"fields": ["id"]},
        {"currency": "EUR"},
        {"after_id": 7},
    ],
)
def test_options_do_not_make_it_another_record(options):
    assert changed(MOVE, "get_order", {"id": "A-1"} | options, A1, MOVED, required=["id", "format"]) == ["address"]


@pytest.mark.parametrize(
    ("write", "tool", "arguments", "result"),
    [
        (MOVE, "get_order", {"id": "A-2"}, A2 | {"related": [A1]}),
        (MOVE, "get_order", {"order": "A-11"}, "Order A-11"),
        (MOVE, "list_orders", {}, [A2]),
        (MOVE, "get_weather", {}, {"sky": "clear"}),
        (MOVE, "think", {"thought": "Move A-1"}, "Move A-1"),
        (Write("refund", {"order": 7, "amount": 5}), "get_order", {"id": 5}, {"id": 5}),
        (Write("close_issue", {"repo": "web", "number": 7}), "get_issue", {"repo": "web", "number": 8}, {}),
        (Write("close_issue", {"repo": "web", "number": 7}), "get_issue", {"repo": "api", "number": 7}, {}),
        (Write("close_issue", {"repo": "web", "number": 7}), "list_issues", {"repo": "api"}, [{"number": 7}]),
        (Write("open_issue", {"repo": "web", "title": "Slow"}), "get_issue", {"repo": "web", "number": 8}, {}),
        (Write("set_status", {"id": "A-1", "status": "open"}), "list_orders", {}, [{"id": "A-2", "status": "open"}]),
    ],
)
def test_reads_of_other_records_guard_nothing(write, tool, arguments, result):
    assert scope(write, tool, arguments, result, required=list(arguments)) is None


def test_an_id_is_the_same_as_a_number_and_as_text():
    assert changed(Write("refund", {"order": 7}), "get_order", {"id": "7"}, {"paid": 1}, {"paid": 0}) == ["paid"]


@pytest.mark.parametrize(
    ("tool", "arguments", "wrap", "field"),
    [
        ("list_orders", {}, list, "[A-1].address"),
        (
            "list_orders",
            {"customer_id": "c1", "status": "open"},
            lambda all: {"data": all, "total": len(all)},
            "data[A-1].address",
        ),
        ("get_orders", {"customer_id": "c1"}, list, "[A-1].address"),
        (
            "search",
            {"query": "oak"},
            lambda all: {"hits": [{"score": 1, "doc": one} for one in all]},
            "hits.doc[A-1].address",
        ),
        ("read_all", {}, lambda all: {one["id"]: {"address": one["address"]} for one in all}, "[A-1].address"),
        ("list_orders", {}, lambda all: "\n".join(f"{one['id']}\n  {one['address']}" for one in all), "[A-1]"),
    ],
)
def test_of_a_list_only_the_entries_that_the_call_names_count(tool, arguments, wrap, field):
    before, others = wrap([A1, A2]), [A2 | {"address": "?"}, {"id": "A-10", "address": "!"}]
    assert changed(MOVE, tool, arguments, before, wrap([*others, dict(reversed(A1.items()))])) == []
    assert changed(MOVE, tool, arguments, before, wrap([MOVED, A2])) == [field]
    assert changed(MOVE, tool, arguments, before, wrap(others)) != []


def test_an_id_that_all_entries_share_names_none():
    write = Write("set_address", {"customer_id": "c1", "order_id": "A-1"})
    one, two = ({"order_id": id, "customer_id": "c1"} for id in ("A-1", "A-2"))
    for arguments in ({}, {"customer_id": "c1"}):
        assert changed(write, "list_orders", arguments, [one, two], [one, two | {"paid": True}]) == []


def test_a_list_inside_the_record_counts_whole_unless_the_call_names_entries_without_replacing_it():
    before, now = ({"items": [{"sku": "pen", "qty": 1}, {"sku": "ink", "qty": qty}], "total": qty} for qty in (1, 2))

    def for_call(tool, **more):
        return changed(Write(tool, {"order_id": "A-1", **more}), "get_order", {"id": "A-1"}, before, now)

    assert for_call("check_out") == ["items[1].qty", "total"]
    assert for_call("set_quantity", sku="pen", qty=3) == []
    assert for_call("update_order", items=[{"sku": "pen", "qty": 3}]) == ["items[1].qty", "total"]


def test_a_list_that_the_call_replaces_counts_whole():
    write = Write("set_members", {"team_id": "t1", "members": [{"id": "u1"}]})
    assert changed(write, "list_members", {"team_id": "t1"}, [{"id": "u1"}], [{"id": "u1"}, {"id": "u2"}]) == [""]


def test_a_file_that_holds_a_list_counts_whole():
    write = Write("write_file", {"path": "/a.json", "content": "[]"})
    assert changed(write, "read_file", {"path": "/a.json"}, [A1], [MOVED]) == ["[0].address"]


def test_a_read_with_no_arguments_guards_the_fields_that_the_call_sets():
    write, before = Write("set_theme", {"theme": "dark"}), {"theme": "light", "font": "serif"}
    assert changed(write, "get_settings", {}, before, {"theme": "blue", "font": "mono"}) == ["theme"]


def test_the_wrapper_of_pythons_sdk_is_seen_through():
    text = json.dumps(A1)
    assert seen_in({"content": [{"type": "text", "text": text}], "structuredContent": {"result": text}}) == seen(A1)


@pytest.mark.parametrize(
    ("other", "touches"),
    [
        ({"order_id": "A-1"}, True),
        ({"id": "A-2", "parent": "A-1"}, True),
        ({"customer_id": "c1"}, True),
        ({"id": "A-2", "customer_id": "c1"}, False),
    ],
)
def test_which_other_writes_may_change_a_read(other, touches):
    guard = scope(MOVE, "get_order", {"id": "A-1"}, A1 | {"customer_id": "c1"})
    assert guard.is_touched_by(Write("update", other)) is touches


def test_ids_addresses_and_dates_are_traced_as_whole_values():
    arguments = {
        "order_id": 41,
        "to": ["Ann@example.com"],
        "on": "2030-05-01",
        "ref": "A-1",
        "note": "Thanks",
        "qty": 2,
    }
    values = [value for _, value in traceable(arguments)]
    assert values == ["41", "Ann@example.com", "2030-05-01", "A-1"]
    result = {"n": 41, "text": "Ask <ann@example.com> about A-12.", "at": "2030-05-01T10:00:00Z"}
    assert found_in(result, values) == set(values) - {"A-1"}


def test_present_values_are_given_only_where_the_record_leaves_no_doubt():
    write = Write("update", {"id": "A-1", "newStatus": "paid", "patch": {"due_date": "2030-01-01"}, "city": "Rome"})
    record = {
        "id": "A-1",
        "status": "open",
        "terms": {"dueDate": None},
        "from": {"city": "Oslo"},
        "to": {"city": "Bern"},
    }
    assert present_values(write, {"A-1"}, [record]) == [(["newStatus"], "open"), (["patch", "due_date"], None)]
    assert present_values(Write("write_file", {"path": "/a", "content": "b"}), {"/a"}, ["a"]) == [(["content"], "a")]


def test_a_view_of_the_record_counts_whole_and_a_search_in_it_does_not():
    commit, asked = Write("git_commit", {"repo_path": "/r", "message": "Two"}), {"repo_path": "/r", "target": "HEAD"}
    assert changed(commit, "git_diff", asked, "+two", "+three", required=list(asked)) == [""]
    for tool in ("git_search", "git_find"):
        assert scope(commit, tool, asked, "+two", required=list(asked)) is None


def test_a_text_that_has_the_calls_target_counts_whole():
    page = "- button [ref=e2]\nTotal: 4"
    assert changed(Write("browser_click", {"target": "e2"}), "browser_snapshot", {}, page, f"{page}0") == [""]
    assert scope(Write("set_goal", {"target": 4}), "browser_snapshot", {}, page) is None


def test_a_path_is_under_a_folder_only_by_whole_names():
    write = Write("write_file", {"path": "/repo/src/a.py"})
    assert [write.names_under([folder]) for folder in ("/repo", "/repo/", "/rep")] == [
        {"src/a.py"},
        {"src/a.py"},
        set(),
    ]


@pytest.mark.parametrize(
    ("now", "own"),
    [
        ("Untracked files:\n\tsrc/", True),
        ("--- a/src/a.py\n+++ b/src/a.py\n+new", True),
        ("--- a/src/a.py\n+++ b/src/a.py\n+new\n--- /dev/null\n+++ b/src/b.py\n+theirs", False),
        ("On branch theirs", False),
    ],
)
def test_a_file_that_the_agent_wrote_excuses_no_change_to_another(now, own):
    assert differ_only_in("On branch main", now, {"src/a.py"}) is own
