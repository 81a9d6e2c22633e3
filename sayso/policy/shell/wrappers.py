"""Programs that run other programs. Each is a step, and so is what it runs."""

import posixpath
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sayso.policy.shell.find import read_find
from sayso.policy.shell.options import Options
from sayso.policy.shell.programs import program_reads
from sayso.policy.shell.steps import Step, deeper
from sayso.policy.shell.words import UNKNOWN, Word

ASSIGNMENT = re.compile(r"[A-Za-z_]\w*(\+?=|\[)", re.ASCII)
SHELLS = frozenset({"bash", "dash", "sh", "zsh"})


def _leading(short: str = "", long: str = "") -> Options:
    return Options(short, long, stop_at_operand=True)


_HARMLESS = {
    "command": _leading("vV"),
    "env": _leading(),
    "nice": _leading("n:"),
    "time": _leading("p"),
    "timeout": _leading("k:s:", "foreground kill-after= preserve-status signal="),
    "xargs": _leading("0rtd:I:L:n:P:", "max-args= no-run-if-empty null"),
}
_OTHERS = {
    "builtin": _leading(),
    "doas": _leading("nu:"),
    "exec": _leading("cla:"),
    "nohup": _leading(),
    "setsid": _leading("fw"),
    "stdbuf": _leading("e:i:o:"),
    "sudo": _leading("EHinsSg:u:"),
}
WRAPPERS = frozenset(_HARMLESS | _OTHERS)
_SHELL_OPTIONS = _leading("celu", "login noprofile norc")


@dataclass
class _Wrapped:
    own: Sequence[Word]
    """The arguments that belong to the wrapper itself."""
    reads: bool
    assignments: Sequence[Word] = ()
    commands: Sequence[Sequence[Word]] = ()
    script: str | None = None
    data: Sequence[Word] = ()


def steps_of_program(words: Sequence[Word], depth: int, steps_of: Callable[[str, int], list[Step]]) -> list[Step]:
    program, *arguments = words
    name = posixpath.basename(program.shape)
    wrapped = _unwrap(name, arguments)
    if not wrapped:
        return [Step("program", tuple(words), program_reads(program.shape, arguments))]
    # A program that is given by its path may be any program.
    reads = wrapped.reads and name == program.shape
    steps = [Step("program", (program, *wrapped.own) if reads else tuple(words), reads)]
    steps += [Step("assignment", (word,)) for word in wrapped.assignments]
    steps.append(Step("data", tuple(wrapped.data), reads=True))
    for command in filter(None, wrapped.commands):
        steps += steps_of_program(command, deeper(depth), steps_of)
    if wrapped.script is not None:
        steps += steps_of(wrapped.script, deeper(depth))
    return steps


def _unwrap(name: str, words: Sequence[Word]) -> _Wrapped | None:
    if name == "find":
        find = read_find(words)
        return _Wrapped(find.own, find.reads, commands=find.commands)
    if name == "eval" and all(word.value is not None for word in words):
        return _Wrapped(words, False, script=" ".join(word.shape for word in words))
    if name in SHELLS:
        return _shell(words)
    found = (_HARMLESS | _OTHERS)[name].read(words) if name in WRAPPERS else None
    if not found:
        return None
    command, assignments = found.operands, []
    if name == "command" and found.options:
        return _Wrapped(words, True)
    if name == "timeout":
        if not command or not re.fullmatch(r"[\d.]+[smhd]?", command[0].shape):
            return None
        command = command[1:]
    own = words[: len(words) - len(command)]
    if name in ("env", "sudo"):
        count = next((index for index, word in enumerate(command) if "=" not in word.shape), len(command))
        assignments, command = command[:count], command[count:]
    if name == "xargs" and command:
        markers = [marker.value for marker in found.values("-I")]
        if len(markers) > 1 or not all(markers):
            return None
        command = [_with_input(word, markers[0]) for word in command] if markers else command
        # A later option can cancel `-I`, and then the input is appended after all.
        if not markers or found.has("-L", "-n", "--max-args"):
            command = [*command, Word("input", UNKNOWN, splits=True)]
    return _Wrapped(own, name in _HARMLESS, assignments, [command])


def _with_input(word: Word, marker: str | None) -> Word:
    """A word that is not known may hold the marker anywhere."""
    shape = word.shape.replace(marker or "", UNKNOWN)
    return Word(word.source, UNKNOWN + shape if word.value is None else shape, word.splits)


def _shell(words: Sequence[Word]) -> _Wrapped | None:
    found = _SHELL_OPTIONS.read(words)
    if found and found.has("-c") and found.operands:
        script, *parameters = found.operands
        if script.value is not None and not script.value.startswith(("+", "-")):
            return _Wrapped(words[: -len(found.operands)], True, script=script.value, data=parameters)
    for option, script in pairwise(words):
        if re.fullmatch("-[a-z]*c[a-z]*", option.shape) and script.value is not None:
            return _Wrapped(words, False, script=script.value)
    return None
