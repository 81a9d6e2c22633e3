import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cli.connect.documents import Document, Edit
from cli.connect.policy_text import extended
from sayso.base.errors import Invalid
from sayso.policy.parse import parse_policy

JSON, TOML = Path("settings.json"), Path("config.toml")
ENTRY = {"command": "C:\\Program Files\\sayso.exe", "args": ["stdio"], "env": {"A": "é"}}

COMMENTED = """\
// My settings
{
    "mcpServers": {
        // The first one
        "a": {"command": "x", "args": ["http://not/a/comment", "/* nor this */"]}, // on its line
        // The second one
        "b": {
            "command": "y" /* inside */
        }
    },
    "theme": "dark"
}
"""


def test_an_edit_of_json_changes_only_its_own_lines():
    edits = [Edit("remove", ("mcpServers", "b")), Edit("set", ("mcpServers", "sayso"), {"command": "z"})]
    assert Document(JSON, COMMENTED).edited(edits).text == (
        """\
// My settings
{
    "mcpServers": {
        // The first one
        "a": {"command": "x", "args": ["http://not/a/comment", "/* nor this */"]}, // on its line
        "sayso": {
            "command": "z"
        }
        // The second one
    },
    "theme": "dark"
}
"""
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_server_comes_back_under_its_comment_in_a_file_that_has_changed(line_end):
    before = Document(JSON, "\ufeff" + COMMENTED.replace("\n", line_end))
    edits = [
        Edit("set", ("mcpServers", "sayso"), ENTRY),
        Edit("add", ("permissions", "allow"), "mcp__sayso"),
        Edit("remove", ("mcpServers", "b")),
    ]
    changed = Document(JSON, before.edited(edits).text.replace("dark", "light"))
    assert changed.undone(edits, before).text == before.text.replace("dark", "light")


gaps = st.sampled_from(["", " ", "\n  ", "\r\n\t", " /* c, } */ ", ' // c "]\n'])


@settings(max_examples=150)
@given(st.lists(gaps, min_size=24, max_size=24), st.sets(st.sampled_from("abc")), st.integers(0, 3), st.booleans())
def test_json_in_any_layout_keeps_its_comments_and_comes_back(gap, removed, count, trailing_comma):
    gap = iter(gap)
    members = [f'{next(gap)}"{name}": [1, {{}}]{next(gap)}' for name in "abc"[:count]]
    servers = ",".join(members) + ("," if members and trailing_comma else "") + next(gap)
    before = Document(JSON, f'{next(gap)}{{{next(gap)}"s":{next(gap)}{{{servers}}}{next(gap)}}}{next(gap)}')
    edits = [Edit("set", ("s", "sayso"), ENTRY), Edit("add", ("hooks", "Stop"), {"hooks": []})]
    edits += [Edit("remove", ("s", name)) for name in sorted(removed) if name in before.data["s"]]

    after = before.edited(edits)
    assert list(after.data["s"]) == [name for name in before.data["s"] if name not in removed] + ["sayso"]
    undone = after.edited([Edit("set", ("later",), 1)]).undone(edits, before)
    assert json.dumps(undone.data) == json.dumps(before.data | {"later": 1})
    for document in (after, undone):
        assert re.findall(r"/[/*] c", document.text) == re.findall(r"/[/*] c", before.text)


@pytest.mark.parametrize("text", [None, "", " \n", "// nothing yet", "{}", "\ufeff{ }\r\n"])
def test_an_empty_file_takes_an_entry(text):
    after = Document(JSON, text).edited([Edit("set", ("servers", "sayso"), ENTRY)])
    assert after.data == {"servers": {"sayso": ENTRY}}
    assert ("nothing yet" in after.text) == ("nothing yet" in (text or ""))


TABLES = '''\
model = "o3" # mine
notes = """
[mcp_servers.a]
"""

# The first one
[mcp_servers.a]
command = "x"
args = [
  "--flag", # why
]

[mcp_servers.a.env]
KEY = "1"

# About the projects
[projects."/home/me"]
trust_level = "trusted"
'''


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_toml_table_goes_without_the_next_one_s_comment_and_comes_back_in_place(line_end):
    before = Document(TOML, TABLES.replace("\n", line_end))
    edits = [Edit("set", ("mcp_servers", "sayso"), ENTRY), Edit("remove", ("mcp_servers", "a"))]
    after = before.edited(edits)
    assert after.data == before.data | {"mcp_servers": {"sayso": ENTRY}}
    assert "# About the projects" in after.text
    assert set(re.findall(r"\r?\n", after.text)) == {line_end}

    undone = Document(TOML, after.text.replace("o3", "o4")).undone(edits, before)
    assert undone.data == before.data | {"model": "o4"}
    assert undone.text.split() == before.text.replace("o3", "o4").split()


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers = { a = { command = "x" }, b = { command = "y" } } # note\n',
        '# note\n[mcp_servers]\na = { command = "x" }\nb = { command = "y" }',
        'mcp_servers.a.command = "x"\nmcp_servers.b.command = "y" # note\n[tui]\nx = 1\n',
        '[mcp_servers."a"]\ncommand = "x"\n# note\n[tui]\n[mcp_servers.a.env]\nK = "1"\n[mcp_servers.b]\nurl = "u"',
        '[mcp_servers]\na.command = "x"\nb.command = "y"\n# note\n',
    ],
)
def test_toml_in_each_of_its_forms(text):
    before = Document(TOML, text)
    edits = [Edit("set", ("mcp_servers", "sayso"), ENTRY), Edit("remove", ("mcp_servers", "a"))]
    after = before.edited(edits)
    assert after.data["mcp_servers"] == {"b": before.data["mcp_servers"]["b"], "sayso": ENTRY}
    assert "# note" in after.text
    assert after.undone(edits, before).data == before.data


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        (JSON, '{\n"a": 1\n"b": 2}', "not valid JSON: Expecting ',' delimiter: line 3"),
        (JSON, '{"a": 1, "a": 2}', "'a' twice"),
        (JSON, "[]", "must hold an object"),
        (JSON, '{"s": []}', "`s` must be an object"),
        (JSON, "[" * 100_000, "not valid JSON"),
        (TOML, "a = 1\nb = \n", "not valid TOML: .*line 2"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_edited_is_named_with_the_cause(path, text, cause):
    with pytest.raises(Invalid, match=f"{path}.*{cause}"):
        Document(path, text).edited([Edit("set", ("s", "sayso"), ENTRY)])


@pytest.mark.parametrize(
    "text",
    [
        "upstreams:\n  old: {url: 'http://o'}  # mine\n\n# Types\nactions:\n  OLD: {tool: old.x}\n",
        "\ufeffactions:\r\n    OLD:\r\n        tool: old.x\r\n# mine\r\nupstreams:\r\n    old:\r\n        url: http://o",
        "---\nupstreams: {old: {url: 'http://o'}} # mine\nactions: {} # none\n...\n",
        "upstreams:\n  old:\n    url: |-\n      http://o\n# mine\n",
        "actions:   # mine\nupstreams: &all\n  old: {url: 'http://o'}\n",
        '{"upstreams": {"old": {"url": "http://o"}}} # mine',
        "  upstreams:\n    old: {url: 'http://o'}\n  # mine\n  actions: null",
    ],
)
def test_a_policy_in_any_layout_is_added_to_and_keeps_its_comments(text):
    new = extended(
        text,
        Path("sayso.yaml"),
        upstreams=["  # About it\n  new:\n    command: [x]\n"],
        actions=["  NEW:\n    tool: new.y\n    match: '!has(args.a)'\n"],
    )
    policy = parse_policy(new.encode())
    assert policy.upstreams["old"] == parse_policy(text.encode()).upstreams["old"]
    assert (policy.upstreams["new"].command, policy.actions["NEW"].match) == (["x"], "!has(args.a)")
    assert re.findall("# [mnT].*", new) == re.findall("# [mnT].*", text)
    assert len(set(re.findall(r"\r?\n", new))) <= 1
    if "{}" not in text and "null" not in text:
        rest = iter(new)
        assert all(character in rest for character in text), "nothing is taken out"
