"""Turns the tokens of a script into steps, and refuses one that a shell might read otherwise than the tree does.

Every character has to be accounted for: as a blank between tokens, an operator, a word, a comment or a here-document.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tree_sitter import Node

from sayso.policy.shell.programs import is_spare_variable
from sayso.policy.shell.quoting import WordReader
from sayso.policy.shell.steps import Step, deeper, unclear
from sayso.policy.shell.tokens import STATEMENTS, Token, expansions, flatten, outermost, parse
from sayso.policy.shell.words import Word, literal
from sayso.policy.shell.wrappers import ASSIGNMENT, steps_of_program

_BLANKS = re.compile(r"(?:\\\n)*+(?:[ \t](?:\\\n)*+)*+")
# The longest first, as a shell reads them. Those that only zsh or `case` has are here so that they match no token.
_OPERATOR = re.compile(r"<<<|<<-|&>>|[<>]&-|&&|\|\||\|&|;[;&|]|&[>|!]|>[>|&(!]|<[<&>(]|\(\(|[;&|<>()]")
_DELIMITER = re.compile(r"""([\w.-]+)|'([\w. -]+)'|"([\w. -]+)"|\\([\w.-]+)""", re.ASCII)
_OPENERS = {"if", "then", "elif", "else", "while", "until", "do", "!", "{"}
_CLOSERS = {"fi", "done", "}"}


@dataclass
class _Simple:
    """The simple command that is being read."""

    words: list[Word] = field(default_factory=list)
    redirections: list[Step] = field(default_factory=list)
    started: bool = False
    is_loop_head: bool = False
    follows_group: bool = False
    takes_words: bool = True


@dataclass(frozen=True)
class _Heredoc:
    delimiter: str
    expands: bool
    strips_tabs: bool


def steps_of(text: str, depth: int = 0) -> list[Step]:
    steps: list[Step] = []
    _Script(text, steps, depth).read([parse(text)], 0, len(text))
    return steps


class _Script:
    def __init__(self, text: str, steps: list[Step], depth: int, *, is_inner: bool = False) -> None:
        self.text, self.steps, self.depth, self.is_inner = text, steps, depth, is_inner
        self.at = 0
        self.todo: list[Token] = []
        self.simple = _Simple()
        self.heredocs: list[_Heredoc] = []

    def read(self, nodes: Sequence[Node], start: int, end: int) -> None:
        self.at, self.todo = start, flatten(self.text, nodes)[::-1]
        while True:
            limit = self.todo[-1].start if self.todo else end
            self._skip_blanks(limit)
            if self.at < limit and self.text[self.at] == "\n":
                self._end_line(end)
            elif self.at < limit and self.text.startswith(("- ", "-\t"), self.at):
                # The tree has no token for the dash of `python - <<END`.
                self._dash()
            elif self.at != limit:
                raise unclear(self.text, self.at)
            elif self.todo:
                self._token(self.todo.pop())
            else:
                break
        if self.heredocs:
            raise unclear(self.text, start)
        self._finish()

    def substitution(self, node: Node, start: int) -> None:
        end = node.end_byte - 1
        if self.text[end : end + 1] != ")":
            raise unclear(self.text, start)
        self._inner().read(node.children[1:-1], start, end)

    def script(self, text: str) -> None:
        self.steps += steps_of(text, deeper(self.depth))

    def unknown(self, source: str, node: Node | None = None) -> None:
        self.steps.append(Step("syntax", (literal(source),)))
        for statement in outermost(node.children if node else [], STATEMENTS):
            self._inner().read([statement], statement.start_byte, min(statement.end_byte, len(self.text)))

    def _inner(self) -> "_Script":
        return _Script(self.text, self.steps, deeper(self.depth), is_inner=True)

    def _skip_blanks(self, limit: int) -> None:
        blanks = _BLANKS.match(self.text, self.at, max(limit, self.at))
        assert blanks
        if blanks[0] and not blanks[0].replace("\\\n", ""):  # The shell joins what stands on either side.
            raise unclear(self.text, self.at)
        self.at = blanks.end()

    def _token(self, token: Token) -> None:
        source = self.text[token.start : token.end]
        self.at = token.end
        if token.kind == "operator":
            self._operator(token, source)
        elif token.kind == "comment":
            self._comment(token, source)
        elif token.kind == "unknown":
            self.unknown(source, token.nodes[0])
            self.simple.started = self.simple.follows_group = True
        elif token.kind == "heredoc":
            raise unclear(self.text, token.start)
        elif token.kind == "keyword" and not self.simple.started and source in _OPENERS | _CLOSERS | {"for"}:
            closes = source in _CLOSERS
            self.simple = _Simple(
                started=source == "for", is_loop_head=source == "for", follows_group=closes, takes_words=not closes
            )
        elif self.text.startswith(("<", ">", "&>"), token.end) and re.fullmatch(r"\d+|\{.*\}", source, re.DOTALL):
            # Only bash takes `10>` for a descriptor, only zsh `2&>`, and `{name}>` sets a variable.
            if len(source) > 1 or not source.isascii() or self.text[token.end] == "&":
                raise unclear(self.text, token.start)
        else:
            self._add_word(token)

    def _word(self, token: Token) -> Word:
        return WordReader(self.text, token.start, token.end, expansions(self.text, token.nodes), self).word()

    def _add_word(self, token: Token) -> None:
        simple = self.simple
        if not simple.takes_words:
            raise unclear(self.text, token.start)
        word = self._word(token)
        simple.started = True
        if not simple.words and ASSIGNMENT.match(word.source):
            self.steps.append(Step("assignment", (word,)))
        else:
            simple.words.append(word)

    def _dash(self) -> None:
        if self.text[self.at - 1] not in " \t":
            raise unclear(self.text, self.at)
        self._token(Token("word", self.at, self.at + 1))

    def _comment(self, token: Token, source: str) -> None:
        before, after = self.text[token.start - 1 : token.start], self.text[token.end : token.end + 1]
        if before not in " \t\n;" or after not in "\n" or "\n" in source:
            raise unclear(self.text, token.start)
        self._check_nested_text(source)

    def _check_nested_text(self, text: str) -> None:
        """The bash of a Mac looks for the end of `$(...)` without regard to comments and here-documents."""
        if self.is_inner and re.search(r"""[()'"`\\]""", text):
            self.unknown(text)

    def _operator(self, token: Token, source: str) -> None:
        longest = _OPERATOR.match(self.text, token.start)
        if not longest or longest[0] != source:
            raise unclear(self.text, token.start)
        if "<" in source or ">" in source:
            self._redirection(source)
        elif source == "(":
            before = self.text[token.start - 1 : token.start]
            if self.simple.started or self.simple.follows_group or before not in " \t\n;&|(":
                raise unclear(self.text, token.start)
        elif source in (";", "&&", "||", "|", "|&", "&", ")"):
            self._finish()
            if source == "&":
                self.unknown("&")
            self.simple = _Simple(follows_group=source == ")", takes_words=source != ")")
        else:
            raise unclear(self.text, token.start)

    def _redirection(self, operator: str) -> None:
        self.simple.started = True
        if operator.endswith("&-"):
            if self.text[self.at : self.at + 1] not in " \t\n;&|)":
                raise unclear(self.text, self.at)
            return
        token = self.todo.pop() if self.todo else None
        if not token or token.kind not in ("word", "keyword") or self.text[self.at : token.start].strip(" \t"):
            raise unclear(self.text, self.at)
        self.at = token.end
        target = self._word(token)
        # In `< 2>x` the number is not the target, and zsh takes `<1-9>` for a glob.
        if operator[-1] != "&" and re.fullmatch(r"[\d-]+|\{.*\}", target.source) and self._before_redirection():
            raise unclear(self.text, token.start)
        if operator in ("<<", "<<-"):
            delimiter = _DELIMITER.fullmatch(target.source)
            if not delimiter:
                raise unclear(self.text, token.start)
            self.heredocs.append(_Heredoc(target.shape, bool(delimiter[1]), operator == "<<-"))
        elif _is_harmless(operator, target):
            self.simple.redirections.append(Step("data", (target,), reads=True))
        else:
            self.simple.redirections.append(Step("redirection", (literal(operator), target)))
        if operator.startswith("&"):  # To a plain sh this is `&`, and a word after it starts another command.
            self.simple.takes_words = False

    def _before_redirection(self) -> bool:
        return self.text.startswith(("<", ">"), self.at)

    def _end_line(self, end: int) -> None:
        self._finish()
        self.at += 1
        for heredoc in self.heredocs:
            self._heredoc(heredoc, end)
        self.heredocs = []

    def _heredoc(self, heredoc: _Heredoc, end: int) -> None:
        tabs = "\t*" if heredoc.strips_tabs else ""
        last_line = re.compile(f"^{tabs}{re.escape(heredoc.delimiter)}$", re.MULTILINE).search(self.text, self.at)
        tokens = []
        while last_line and self.todo and self.todo[-1].kind == "heredoc" and self.todo[-1].start < last_line.end():
            tokens.append(self.todo.pop())
        if not last_line or not tokens or not tokens[-1].end == last_line.end() <= end:
            raise unclear(self.text, self.at)
        body = self.text[self.at : last_line.start()]
        if heredoc.expands:
            found = expansions(self.text, [node for token in tokens for node in token.nodes])
            WordReader(self.text, self.at, last_line.start(), found, self).heredoc()
        self._check_nested_text(body)
        self.steps.append(Step("data", (literal(body),), reads=True))
        self.at = last_line.end()

    def _finish(self) -> None:
        simple, self.simple = self.simple, _Simple()
        if simple.is_loop_head and simple.words:
            name, *rest = simple.words
            if not is_spare_variable(name) or not rest or rest[0].source != "in":
                self.steps.append(Step("assignment", tuple(simple.words)))
            self.steps.append(Step("data", tuple(rest[1:]), reads=True))
        elif simple.words:
            self.steps += steps_of_program(simple.words, self.depth, steps_of)
        elif not simple.follows_group:
            # zsh runs a pager or cat for a redirection that has no command.
            self.steps += [Step("syntax", step.words) for step in simple.redirections if step.reads]
        self.steps += simple.redirections


def _is_harmless(operator: str, target: Word) -> bool:
    if operator == "<<<":
        return True
    if operator == "<":
        return not target.may_start_with("/dev/tcp/") and not target.may_start_with("/dev/udp/")
    if operator in (">&", "<&") and target.value in ("0", "1", "2", "-"):
        return True
    return target.value == "/dev/null"
