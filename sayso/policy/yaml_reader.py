"""Reading YAML, and refusing the syntax that would change a value without its author noticing."""

import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import AliasEvent
from ruamel.yaml.nodes import MappingNode, ScalarNode

from sayso.base.errors import shorten
from sayso.base.values import Json

_STANDARD = "tag:yaml.org,2002:"
_TAGS = {_STANDARD + name for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_EXPRESSION_KEYS = {
    *("match", "when", "subject", "target", "record", "group", "sum"),
    *("arguments", "watch", "absent_when", "failed_when", "found_when"),
}
_ONE_WORD_KEYS = {
    *("tool", "action_type", "playbook", "strategy", "fallback", "then", "per", "mode", "prefix", "expect", "autonomy"),
    *("window", "timeout", "expires_after", "hold_for", "dedupe_for", "remind_every", "after", "digest"),
}
"""No `#` can be part of their values, so one that follows is a comment however it is spaced."""
_CEL_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_CEL_PART = re.compile(rf"{_CEL_STRING}|//.*|\s#|.")
_REST_OF_LINE = re.compile(r"[^\r\n\0]*")
_NEEDS_QUOTES = re.compile(r"""[!&*@%]|(?:"[^"]*"|'[^']*')\s*[^\s,\]}#:'"]""")
"""How an expression can start that YAML takes for syntax of its own."""
_ALTERED_NUMBER = re.compile(r"\+\d|-?0[\d_xob]")
_UNPRINTABLE = re.compile(r"[\0\a\b\v\f\x1b]")


class Misread(Exception):
    """The file is not read as it looks. The message starts with `:line: `."""


def load_yaml(source: bytes) -> Json:
    yaml = YAML()
    yaml.Composer = _CarefulComposer
    return yaml.load(source)


class _CarefulComposer(Composer):
    def compose_document(self) -> Any:
        self._path: list[str | int] = []
        self._unused_anchors: dict[str, Misread] = {}
        document = super().compose_document()
        for fault in self._unused_anchors.values():
            raise fault
        return document

    def compose_node(self, parent: Any, index: Any) -> Any:
        if index is None:  # the document itself, or a key
            return self._compose(None)
        self._path.append(index if isinstance(index, int) else str(index.value))
        in_braces = isinstance(parent, MappingNode) and parent.flow_style
        if in_braces and _is_example_data(self._path) and not _follows(index).startswith(":"):
            why = "this has no value. Inside { }, put a space after each colon, and quote text that has a comma"
            raise self._fault(index.start_mark, why)
        node = self._compose(index)
        self._path.pop()
        return node

    def _compose(self, index: Any) -> Any:
        event = self.parser.peek_event()
        if isinstance(event, AliasEvent):
            self._unused_anchors.pop(event.anchor, None)
        elif event.ctag is not None and str(event.ctag) not in _TAGS:
            raise self._unquoted(event.start_mark, "YAML takes a leading `!` for a tag, and drops it")
        node = super().compose_node(None, index)
        if isinstance(node, ScalarNode) and not isinstance(event, AliasEvent):
            if event.anchor and not node.style and node.tag in (f"{_STANDARD}str", f"{_STANDARD}null"):
                why = "YAML takes a leading `&` for an anchor, and drops the word. No alias uses this one"
                self._unused_anchors[event.anchor] = self._unquoted(event.start_mark, why)
            node.anchor = None  # or an anchored `true` would be built as the number 1
            if index is not None and _is_expression(self._path):
                self._check_expression(node)
            elif index is not None:
                self._check_value(node, index)
        return node

    def _check_expression(self, node: ScalarNode) -> None:
        parts = _CEL_PART.findall(node.value)
        if not node.style and _follows(node).startswith("#") and {'"', "'"} & set(parts):
            raise self._unquoted(node.start_mark, "YAML takes ` #` for a comment, even inside CEL's quotes")
        if node.style == '"' and _UNPRINTABLE.search(node.value):
            why = r"inside double quotes, YAML turns an escape such as \b into a control character. Use single quotes"
            raise self._fault(node.start_mark, why)
        if node.style != "|" and node.end_mark.line > node.start_mark.line:
            written = node.start_mark.buffer[node.start_mark.pointer : node.end_mark.pointer]
            if any(part.startswith("//") and part.rstrip() not in written for part in parts):
                why = "YAML joins these lines, so the `//` comment would swallow the rest. Start the value with `|`"
                raise self._fault(node.start_mark, why)

    def _check_value(self, node: ScalarNode, index: Any) -> None:
        if node.style:
            return
        kind = str(node.tag).removeprefix(_STANDARD)
        if kind == "timestamp":  # it would come back in another spelling
            node.tag = f"{_STANDARD}str"
        elif kind == "int" and _ALTERED_NUMBER.match(node.value):
            why = "YAML reads this as a number, and drops its leading `0` or `+`. Quote it if it is text"
            raise self._fault(node.start_mark, why)
        elif kind in ("str", "null") and (_is_example_data(self._path) or self._path[-1] not in _ONE_WORD_KEYS):
            last = node if node.value or isinstance(index, int) else index
            if re.match(r":?\s*#[^\s#]", _follows(last)):
                why = "YAML takes ` #` for a comment. Quote the value if that is part of it, or put a space after the #"
                raise self._fault(last.start_mark, why)

    def _unquoted(self, mark: Any, why: str) -> Misread:
        if not _is_expression(self._path):  # it may be a credential
            return self._fault(mark, f"{why}. Put the value in single quotes")
        # With both a tag and an anchor, the mark is at the second.
        tag = re.search(r"!\S* +$", mark.buffer[max(mark.pointer - 200, 0) : mark.pointer])
        written = (tag[0] if tag else "") + _line_from(mark.buffer, mark.pointer)
        return self._fault(mark, f"{why}. Write {_quoted(written)}")

    def _fault(self, mark: Any, why: str) -> Misread:
        place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self._path).lstrip(".")
        return Misread(f":{mark.line + 1}: {shorten(place, 120)}: {why}")


def quoting_hint(error: MarkedYAMLError) -> str | None:
    """The form to write, if the line that YAML could not read has an expression that needs quotes."""
    mark = error.problem_mark
    line = _line_from(mark.buffer, mark.pointer - mark.column)
    for key in re.finditer(rf"(?<![\w-])({'|'.join(_EXPRESSION_KEYS)}):\s+(?=\S)", line):
        if _NEEDS_QUOTES.match(line, key.end()) and key.end() <= mark.column:
            return f" YAML takes the start of this expression for its own syntax. Write {_quoted(line[key.end() :])}"
    return None


def _is_expression(path: list[str | int]) -> bool:
    in_policy = path[:1] in (["actions"], ["budgets"], ["playbooks"])
    return in_policy and path[2:3] != ["labels"] and not _EXPRESSION_KEYS.isdisjoint(path[2:])


def _is_example_data(path: list[str | int]) -> bool:
    """It is inside the `arguments` or `context` of a `--tests` file, where any key and any value can be meant."""
    return path[0] == "tests" and len(path) > 3


def _line_from(text: str, start: int) -> str:
    found = _REST_OF_LINE.match(text, start, start + 1000)  # a file of JSON can be one long line
    return found[0] if found else ""


def _follows(node: Any) -> str:
    return _line_from(node.end_mark.buffer, node.end_mark.pointer).lstrip()


def _quoted(line: str) -> str:
    """The expression at the start of `line`, in YAML's single quotes."""
    expression, depth = "", 0
    for part in _CEL_PART.findall(line):
        depth += (part in ("(", "[", "{")) - (part in (")", "]", "}"))
        if depth < 0 or (depth == 0 and part == ",") or part.lstrip() == "#":
            break
        expression += part
    return "'" + expression.strip().replace("'", "''") + "'"
