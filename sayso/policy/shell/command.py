"""Splits a command into the parts that would run."""

import re
import shlex
from dataclasses import dataclass
from functools import lru_cache

import tree_sitter
import tree_sitter_bash

MAX_LENGTH = 100_000
_BASH = tree_sitter.Language(tree_sitter_bash.language())
_READERS = {"cat", "cd", "echo", "grep", "head", "ls", "pwd", "tail", "wc"}
_PLAIN = re.compile(r"""([\w ./=:,+@%-]|'[^']*'|"[^"$`\\]*")+""", re.ASCII)


@dataclass(frozen=True)
class Part:
    program: str
    words: tuple[str, ...]
    text: str
    reads: bool


@dataclass(frozen=True)
class Command:
    parts: tuple[Part, ...]
    reads: bool
    problem: str | None = None


@lru_cache(maxsize=128)
def parse_command(text: str) -> Command:
    whole = (Part("", (), text, False),)
    if len(text) > MAX_LENGTH:
        return Command(whole, False, f"The command is longer than {MAX_LENGTH:,} characters.")
    root = tree_sitter.Parser(_BASH).parse(text.encode(errors="replace")).root_node
    if root.has_error:
        return Command(whole, False, "The command does not parse as bash.")
    parts, todo = [], [root]
    while todo:
        node = todo.pop()
        source = (node.text or b"").decode()
        if node.type in ("program", "list", "pipeline"):
            todo.extend(reversed(node.children))
        elif node.type == "command" and _PLAIN.fullmatch(source):
            words = tuple(shlex.split(source))
            parts.append(Part(words[0], words, shlex.join(words), words[0] in _READERS))
        elif node.type not in ("&&", "||", "|", ";"):
            parts.append(Part("", (), source, False))
    return Command(tuple(parts) or whole, bool(parts) and all(part.reads for part in parts))
