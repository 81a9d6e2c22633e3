"""What a step does beyond the files that it names: whether it reaches below a folder, or runs Sayso or a host."""

import posixpath
import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from sayso.policy.shell.places import matches
from sayso.policy.shell.steps import Step
from sayso.policy.shell.words import ANY, HERE, HOME, MARK, UNSURE, Word, name_set
from sayso.policy.shell.wrappers import SHELLS, WRAPPERS

# Any argument of these may be the program that they run.
_LAUNCHERS = WRAPPERS | name_set(
    """busybox caffeinate conda flock hatch ionice micromamba noglob parallel pdm pip pip3 pipenv pipx pixi poetry
    script strace tmux uv uvx watch"""
)
_DESTRUCTIVE = name_set(
    "chattr chflags chgrp chmod chown find rm rmdir rsync sed setfacl shred tar tee trash truncate unlink zip"
)
_COPIERS = frozenset({"cp", "install", "ln", "mv"})
_FIND_MODES = frozenset({"-E", "-H", "-L", "-P"})
_DESTRUCTIVE_IN_GIT = frozenset({"checkout", "clean", "mv", "restore", "rm", "stash"})
_INTERPRETER = re.compile(r"python[\d.]*|py|node|bun|deno|perl|ruby|php|osascript|awk|pwsh|powershell|fish|eval|trap")
_SAYSO = re.compile(r"sayso(\.exe|\.cmd|[@=<>~\[].*)?")
_SAYSO_MODULE = re.compile(r"(?:^| )-[a-z]*m ?(?:cli|sayso)(?:[. ]|$)|(?:^|[ /])cli/(?:__)?main(?:__)?\.py")
_SAYSO_IN_SCRIPT = re.compile(r"(?<![\w.-])sayso(?![\w./-])|\bcli\.main\b", re.IGNORECASE)
_HOST = re.compile(r"(claude(-code)?|codex|gemini(-cli)?|opencode(-ai)?|code|cursor)(\.exe|\.cmd|@.*)?")
_SETS_UP_A_HOST = name_set("--add-mcp config extension extensions features hook hooks mcp plug plugin plugins")


def _name(word: Word) -> str:
    return posixpath.basename(word.shape.replace(UNSURE, "").replace("\\", "/")).casefold()


def programs_of(step: Step) -> set[str]:
    if step.kind != "program":
        return set()
    name = _name(step.words[0])
    return {_name(word) for word in step.words} if name in _LAUNCHERS and not step.reads else {name}


def runs_sayso(steps: Sequence[Step]) -> bool:
    interprets = False
    for step in steps:
        if step.reads:
            continue
        programs = programs_of(step)
        if any(_SAYSO.fullmatch(name) or (MARK.sub("", name) and matches(name, "sayso")) for name in programs):
            return True
        spelled = " ".join(word.shape for word in step.words).casefold()
        if any(name.startswith("py") or name == "uv" for name in programs) and _SAYSO_MODULE.search(spelled):
            return True
        if step.kind == "syntax" or (programs and step.words[0].value is None):
            interprets = True
        interprets |= any(name in SHELLS or name in _LAUNCHERS or _INTERPRETER.fullmatch(name) for name in programs)
    # A script may come from any step, as in `echo 'sayso stop' | sh`. A plain word, as in `pytest sayso`, is no script.
    scripts = (word.shape for step in steps for word in step.words if re.search(r"[\s(=]", word.shape))
    return interprets and any(map(_SAYSO_IN_SCRIPT.search, scripts))


def sets_up_a_host(step: Step) -> bool:
    """A host's own program changes its settings without naming their file, as in `claude mcp add`."""
    if step.kind != "program" or step.reads:
        return False
    from_host = dropwhile(lambda name: not _HOST.fullmatch(name), map(_name, step.words))
    return not _SETS_UP_A_HOST.isdisjoint(from_host)


def _has_option(shapes: Sequence[str], letters: str, *names: str) -> bool:
    return any(
        shape.partition("=")[0] in names or (re.fullmatch("-[A-Za-z]+", shape) and set(shape) & set(letters))
        for shape in shapes
    )


def trees_of(step: Step) -> list[str]:
    """The paths that a step which changes things may change along with all that lies below them."""
    programs = programs_of(step)
    shapes = [word.shape for word in step.words[1:]]
    operands = [shape for shape in shapes if shape and not shape.startswith("-")]
    if "git" in programs:
        return _trees_of_git(shapes)
    if (
        programs & _COPIERS
        and operands
        and not _has_option(shapes, "tT", "--target-directory", "--no-target-directory")
    ):
        *sources, target = operands
        arrivals = [posixpath.join(target, posixpath.basename(source)) for source in sources]
        # `.`, `..` and the home folder exist, so they take the sources in. Another target may be replaced.
        return sources + arrivals + ([] if re.fullmatch(f"[./{HOME}{HERE}]+", target) else [target])
    if "unzip" in programs or ("tar" in programs and _extracts(shapes)):
        return operands if _has_option(shapes, "Cd", "--directory") else ["."]
    if "find" in programs:
        starts = list(takewhile(lambda shape: shape[:1] not in "-(!", dropwhile(_FIND_MODES.__contains__, shapes)))
        return starts or ["."]
    if step.kind == "redirection" or programs & (_DESTRUCTIVE | _COPIERS) or _has_option(shapes, "R", "--recursive"):
        return operands
    return []


def _extracts(shapes: Sequence[str]) -> bool:
    return _has_option(["-" + shape for shape in shapes[:1]] + list(shapes), "x", "--extract", "--get")


def _trees_of_git(shapes: Sequence[str]) -> list[str]:
    if "reset" in shapes and "--hard" in shapes:
        return ["."]
    start = next((index for index, shape in enumerate(shapes) if shape in _DESTRUCTIVE_IN_GIT), None)
    if start is None:
        return []
    command, *rest = shapes[start:]
    # `:/` and its like are git's own names for the whole tree.
    operands = ["." if shape.startswith(":") else shape for shape in rest if shape and not shape.startswith("-")]
    if command == "clean" and (not operands or _has_option(rest, "e", "--exclude")):
        return ["."]
    if command == "stash" and _has_option(rest, "au", "--all", "--include-untracked"):
        return ["."]
    # Git expands a quoted glob itself.
    return [operand.replace("*", ANY) for operand in operands]
