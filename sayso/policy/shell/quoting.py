"""Reads one word by bash's rules of quoting. The tree only says where a substitution ends."""

import re
from typing import Protocol

from tree_sitter import Node

from sayso.policy.shell.steps import unclear
from sayso.policy.shell.words import ANY, CLOSE, COMMA, HERE, HOME, MARK, ONE, OPEN, UNKNOWN, UNSURE, Word

_PLAIN = re.compile(r"""[^\s\\'"`$;&|<>()*?\[\]{},]+""")
_PLAIN_IN_QUOTES = re.compile(r'[^\\"`$]+')
_TILDE = re.compile(r"~([\w.+-]*)(?=/|\Z)")
_VARIABLE = re.compile(
    r"\$([A-Za-z_]\w*|[0-9?$!@*#-])|\$\{([A-Za-z_]\w*|[0-9@]|PIPESTATUS\[\d\])((?::?-|##?|%%?)[\w./*-]*)?\}", re.ASCII
)
# A `$` stands for itself before these. Before others, zsh has expansions that bash has not, such as `$~x` and `$=x`.
_AFTER_A_PLAIN_DOLLAR = " \t\n/|)\\.,:;]%"
# zsh goes on reading after a variable: `$x[y]` and `$#x[y]` evaluate y, and `$HOME:s/a/b/` rewrites the value.
_ZSH_SUFFIX = re.compile(r'\[|:[A-Za-z&]|(?<=#)[^" \n]')
_ANSI_C = re.compile(r"\$'((?:[^'\\]|\\[^'])*+)'")
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{1,2})|u([0-9a-fA-F]{1,4})|([0-7]{1,3})|([tnr]))")
_BRACKET, _END_BRACKET = "\x11", "\x12"
_AS_MARKS = {"*": ANY, "?": ONE, "{": OPEN, ",": COMMA, "}": CLOSE, "[": _BRACKET, "]": _END_BRACKET}
_BRACES_AS_TEXT = str.maketrans({OPEN: "{", COMMA: ",", CLOSE: "}"})
_BRACKETS_AS_TEXT = str.maketrans({_BRACKET: "[", _END_BRACKET: "]"})


class Nested(Protocol):
    """Takes what a word holds besides text."""

    def substitution(self, node: Node, start: int) -> None: ...
    def script(self, text: str) -> None: ...
    def unknown(self, source: str, node: Node | None = None) -> None: ...


class WordReader:
    def __init__(self, text: str, start: int, end: int, expansions: dict[int, Node], nested: Nested) -> None:
        self.text, self.start, self.at, self.end = text, start, start, end
        self.expansions, self.nested = expansions, nested
        self.pieces: list[str] = []
        self.splits = False
        self.open_braces = 0

    def word(self) -> Word:
        source = self.text[self.start : self.end]
        if source.startswith("#"):
            raise unclear(self.text, self.start)
        if tilde := _TILDE.match(source):
            self._take({"+": HERE, "-": UNKNOWN}.get(tilde[1], HOME if tilde[0] == "~" else UNSURE + HOME), tilde.end())
        elif re.match("=[^=~]", source):  # zsh makes `=ls` the path of ls.
            self._take(UNSURE, 1)
        while self.at < self.end:
            self._unquoted()
        return Word(source, _settle("".join(self.pieces)), self.splits)

    def heredoc(self) -> None:
        """Finds the substitutions in a here-document whose delimiter has no quotes."""
        while self.at < self.end:
            self._quoted()

    def _take(self, piece: str, length: int) -> None:
        if self.at + length > self.end:
            raise unclear(self.text, self.at)
        self.pieces.append(piece)
        self.at += length

    def _ahead(self, length: int) -> str:
        return self.text[self.at : min(self.at + length, self.end)]

    def _until(self, quote: str) -> str:
        close = self.text.find(quote, self.at + 1, self.end)
        if close < 0:
            raise unclear(self.text, self.at)
        return self.text[self.at + 1 : close]

    def _unquoted(self) -> None:
        character, two = self._ahead(1), self._ahead(2)
        if plain := _PLAIN.match(self.text, self.at, self.end):
            self._take(plain[0], len(plain[0]))
        elif character == "\\" and two != "\\\n":
            self._take(two[1:], 2)
        elif character == "'":
            inside = self._until("'")
            self._take(inside, len(inside) + 2)
        elif character == '"':
            self.at += 1
            while self._ahead(1) != '"':
                self._quoted()
            self.at += 1
        elif ansi := _ANSI_C.match(self.text, self.at, self.end):
            agreed = re.fullmatch(r"(\\[tnr])+", ansi[1])
            self._take(("" if agreed else UNSURE) + _ESCAPE.sub(_unescape, ansi[1]), len(ansi[0]))
        elif character == "$":
            self._dollar(quoted=False)
        elif character == "`":
            self._backticks(quoted=False)
        elif two in ("<(", ">("):
            self._expansion("/dev/fd/" + UNKNOWN)
        elif character in _AS_MARKS:
            self.open_braces += {"{": 1, "}": -1}.get(character, 0)
            if self.open_braces < 0:  # zsh ends a group here, and takes the next word for a keyword.
                raise unclear(self.text, self.at)
            self._take(_AS_MARKS[character], 1)
        else:
            raise unclear(self.text, self.at)

    def _quoted(self) -> None:
        character, two = self._ahead(1), self._ahead(2)
        if plain := _PLAIN_IN_QUOTES.match(self.text, self.at, self.end):
            self._take(plain[0], len(plain[0]))
        elif character == "$":
            self._dollar(quoted=True)
        elif character == "`":
            self._backticks(quoted=True)
        elif two == "\\\n":
            raise unclear(self.text, self.at)
        elif two in ("\\$", "\\`", '\\"', "\\\\"):
            self._take(two[1], 2)
        else:
            self._take(character, 1)

    def _dollar(self, *, quoted: bool) -> None:
        following = self._ahead(2)[1:]
        if variable := _VARIABLE.match(self.text, self.at, self.end):
            name = variable[1] or variable[2]
            mark = UNKNOWN if variable[3] else {"HOME": HOME, "PWD": HERE}.get(name, UNKNOWN)
            self.splits |= name == "@" or not (quoted or mark == HOME)
            self._take(mark, len(variable[0]))
            if variable[1] and _ZSH_SUFFIX.match(self.text, self.at, self.end):
                self.nested.unknown(variable[0] + self._ahead(2))
        elif following in ("(", "{", "["):
            self.splits |= not quoted
            self._expansion(HERE if self._ahead(6) == "$(pwd)" else UNKNOWN)
        elif following in _AFTER_A_PLAIN_DOLLAR or (quoted and following in "\"'"):
            self._take("$", 1)
        elif following == "'":
            raise unclear(self.text, self.at)
        else:
            self.nested.unknown(self._ahead(2))
            self._take(UNSURE, 1)

    def _expansion(self, shape: str) -> None:
        node = self.expansions.get(self.at)
        if node is None:
            raise unclear(self.text, self.at)
        if node.type in ("command_substitution", "process_substitution") and self._ahead(3) != "$((":
            self.nested.substitution(node, self.at + 2)
        else:
            self.nested.unknown(self.text[self.at : node.end_byte], node)
        self._take(shape, node.end_byte - self.at)

    def _backticks(self, *, quoted: bool) -> None:
        inside = self._until("`")
        if "\\" in inside:
            raise unclear(self.text, self.at)
        self.nested.script(inside)
        if quoted:
            self.nested.unknown(f"`{inside}`")
        self.splits |= not quoted
        self._take(UNKNOWN, len(inside) + 2)


def _unescape(escape: re.Match[str]) -> str:
    if escape[4]:
        return {"t": "\t", "n": "\n", "r": "\r"}[escape[4]]
    character = chr(int(escape[3], 8) if escape[3] else int(escape[1] or escape[2], 16))
    return character if character.isprintable() and not MARK.match(character) else UNKNOWN


def _settle(shape: str) -> str:
    """Keeps as marks only the brackets and braces that expand. Those of `[ -f x ]` and `HEAD@{1}` do not."""
    names = []
    for name in shape.split("/"):
        first, last = name.find(_BRACKET), name.rfind(_END_BRACKET)
        if 0 <= first < last:
            braces = re.sub(f"[^{OPEN}{COMMA}{CLOSE}]", "", name[first:last])
            name = name[:first] + ONE + ANY + braces + name[last + 1 :]
        names.append(name)
    shape = "/".join(names).translate(_BRACKETS_AS_TEXT)
    first, last = shape.find(OPEN), shape.rfind(CLOSE)
    if 0 <= first < last and (COMMA in shape[first:last] or ".." in shape[first:last]):
        return shape
    return shape.translate(_BRACES_AS_TEXT)
