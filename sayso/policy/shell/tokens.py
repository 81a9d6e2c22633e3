"""Parses a command with tree-sitter, and flattens the tree into tokens.

The tree's grouping is not bash's: it hangs a redirection on a whole list, takes the words after one for its target,
and sometimes joins two lines. So only its tokens are kept, and `script.py` checks each against the text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import tree_sitter_bash
from tree_sitter import Language, Node, Parser, Point

from sayso.policy.shell.steps import Unreadable
from sayso.policy.shell.words import name_set

_BASH = Language(tree_sitter_bash.language())

STATEMENTS = name_set(
    """command declaration_command unset_command test_command negated_command redirected_statement list pipeline
    subshell compound_statement if_statement while_statement for_statement variable_assignments"""
)
_GROUPS = STATEMENTS | name_set(
    """program command_name elif_clause else_clause do_group file_redirect heredoc_redirect herestring_redirect
    unary_expression binary_expression"""
)
_PIECES = name_set(
    """word number string raw_string ansi_c_string translated_string concatenation brace_expression simple_expansion
    expansion arithmetic_expansion command_substitution process_substitution variable_assignment variable_name
    file_descriptor heredoc_start test_operator extglob_pattern regex"""
)
_EXPANSIONS = frozenset({"command_substitution", "process_substitution", "expansion", "arithmetic_expansion"})
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_OPERATOR_CHARACTER = re.compile("[;&|<>()]")


@dataclass
class Token:
    kind: Literal["word", "keyword", "operator", "comment", "heredoc", "unknown"]
    start: int
    end: int
    nodes: list[Node] = field(default_factory=list)


class _Budget:
    """Stops the parser by a count of its work, so that the result never depends on the machine's load.

    Unchecked, it takes quadratic time on a run of `<`, and gigabytes on a long pipeline that ends in an error.
    """

    def __init__(self, source: bytes) -> None:
        self.source = source
        self.reads_left = 500 + len(source) // 8
        self.reports_left = 100  # It reports once in 100 operations. This is enough for some 300 lines of commands.

    @property
    def is_spent(self) -> bool:
        return self.reads_left < 0 or self.reports_left < 0

    def read(self, offset: int, _point: Point) -> bytes:
        self.reads_left -= 1
        return b"" if self.is_spent else self.source[offset : offset + 256]

    def progress(self, _offset: int, _has_error: bool) -> bool:
        self.reports_left -= 1
        return self.is_spent


def parse(text: str) -> Node:
    if found := _CONTROL.search(text):
        name = "a carriage return" if found[0] == "\r" else f"the character U+{ord(found[0]):04X}"
        raise Unreadable(f"The command holds {name}, which shells and screens treat in different ways.")
    # With one byte for each character, the tree's offsets are those of the text.
    budget = _Budget(re.sub(r"[^\x00-\x7f]", "%", text).encode() + b"\n")
    try:
        tree = Parser(_BASH).parse(budget.read, progress_callback=budget.progress)
    except ValueError:  # The budget has cancelled it.
        tree = None
    if tree is None or budget.is_spent:
        raise Unreadable("The command has too much syntax to check, or does not parse as bash.")
    if tree.root_node.has_error:
        raise Unreadable("The command does not parse as bash.")
    return tree.root_node


def flatten(text: str, nodes: Sequence[Node]) -> list[Token]:
    tokens: list[Token] = []
    todo = list(reversed(nodes))
    while todo:
        node = todo.pop()
        if node.type in _GROUPS and not _has_own_grammar(text, node):
            todo += reversed(node.children)
            continue
        token = _token(text, node)
        last = tokens[-1] if tokens else None
        if last and last.end == token.start and {last.kind, token.kind} <= {"word", "keyword"}:
            last.kind, last.end = "word", token.end
            last.nodes.append(node)
        elif token.start < token.end:
            tokens.append(token)
    return tokens


def _has_own_grammar(text: str, node: Node) -> bool:
    """Whether operators mean something else inside the node, as in `(( a > b ))` and `[[ a && b ]]`."""
    if node.type == "test_command" and text.startswith("[[", node.start_byte):
        return bool(_OPERATOR_CHARACTER.search(text, node.start_byte, node.end_byte))
    return node.type == "compound_statement" and text.startswith("((", node.start_byte)


def _token(text: str, node: Node) -> Token:
    start, end = node.start_byte, min(node.end_byte, len(text))
    if node.type in ("heredoc_body", "heredoc_end"):
        return Token("heredoc", start, end, [node])
    while start < end and text[start] in " \t\n":
        start += 1
    if node.type == "comment":
        return Token("comment", start, end)
    if not node.is_named:
        return Token("operator" if _OPERATOR_CHARACTER.match(node.type) else "keyword", start, end, [node])
    is_array = node.type == "variable_assignment" and node.children[-1].type == "array"
    return Token("word" if node.type in _PIECES and not is_array else "unknown", start, end, [node])


def outermost(nodes: Sequence[Node], types: frozenset[str]) -> Iterator[Node]:
    todo = list(reversed(nodes))
    while todo:
        node = todo.pop()
        if node.type in types:
            yield node
        else:
            todo += reversed(node.children)


def expansions(text: str, nodes: Sequence[Node]) -> dict[int, Node]:
    """The outermost expansions by where they start. In a string, the tree counts the blanks before one as its own."""
    return {_token(text, node).start: node for node in outermost(nodes, _EXPANSIONS)}
