"""Whether a call touches a protected place."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sayso.policy.shell.command import analyse
from sayso.policy.shell.places import Names, is_windows, places_of, resolve
from sayso.policy.shell.reach import programs_of, runs_sayso, sets_up_a_host, trees_of
from sayso.policy.shell.steps import Step
from sayso.policy.shell.words import ANY, CLOSE, COMMA, FOUND, HERE, HOME, MARK, OPEN, UNKNOWN, UNSURE

SAYSO_PROGRAM = "the sayso program"
HOST_PROGRAM = "a host's settings, through its own program"
TOO_MANY = "more paths than can be checked"
# Braces and `cd` multiply the paths of a command. This many names in all take a fraction of a second.
_MAX_WORK = 400_000
_MAX_FOLDERS = 64

_BRACES = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")
_LEFT_OVER = str.maketrans({OPEN: "{", COMMA: ",", CLOSE: "}", UNSURE: None, FOUND: UNKNOWN})
_HOME_AS_TEXT = re.compile(r"^(?:~|\$HOME|\$\{HOME\})(?=/|$)")
_MENTIONS = [re.compile(each) for each in (r"""[^\s'"`;&|<>()\[\],=]+""", r"'([^'\n]+)'", r'"([^"\n]+)"')]
_JOINT = re.compile(r"""['"] *[/,] *['"]""")
_FOLDER_OPTIONS = ("-C", "--chdir", "--directory", "--work-tree")


class _TooMany(Exception):
    pass


def protected_by(
    patterns: Sequence[str],
    folder: str,
    home: str,
    *,
    paths: Sequence[str] = (),
    command: str | None = None,
    reads: bool,
) -> str | None:
    """Returns the pattern of a protected place that the call touches, or a few words for another cause, or None."""
    steps = analyse(command)[1] if command is not None else ()
    search = _Search(patterns, folder, home, reads)
    try:
        found = search.in_paths(paths) or next(filter(None, map(search.in_step, steps)), None)
    except _TooMany:
        return TOO_MANY
    if found or runs_sayso(steps):
        return found or SAYSO_PROGRAM
    return HOST_PROGRAM if any(map(sets_up_a_host, steps)) else None


class _Search:
    def __init__(self, patterns: Sequence[str], folder: str, home: str, reads: bool) -> None:
        self.windows, self.reads = is_windows(folder), reads
        self.folder, self.home = resolve(folder), resolve(home)
        self.places = [place for pattern in patterns for place in places_of(pattern, self.folder, self.home)]
        # A `cd` may fail or end with its subshell, so every folder that the command has been in stays possible.
        self.folders = [self.folder]
        self.seen: set[tuple[Names, bool, bool]] = set()
        self.work = 0

    def in_paths(self, paths: Sequence[str]) -> str | None:
        resolved = (resolve(path, self.folder, windows=self.windows) for path in paths)
        return next(filter(None, map(self._place_of, resolved)), None)

    def in_step(self, step: Step) -> str | None:
        reads = self.reads or step.reads
        programs = programs_of(step)
        shapes = [word.shape for word in step.words]
        folders = self.folders
        if "git" in programs or not reads:
            for target in _folder_options(shapes):
                folders = self._after_entering(target, folders)
        # The shell looks for a program with no slash on its PATH, and not in the folder.
        named = shapes[1:] if step.kind == "program" and "/" not in shapes[0] else shapes
        for shape in named:
            for path in self._paths(_spellings(shape), folders):
                if found := self._place_of(path, reads=reads):
                    return found
            # A script may be given to any part of a command that changes things, and may start from the home folder.
            for path in () if self.reads else self._paths(_mentions(shape), [*folders, self.home]):
                if found := self._place_of(path, reads=reads):
                    return found
        for path in () if reads else self._paths(iter(trees_of(step)), folders):
            if found := self._place_of(path, below=True):
                return found
        if programs & {"cd", "pushd"}:
            targets = [shape for shape in shapes[1:] if not shape.startswith("-")]
            self.folders = self._after_entering(targets[-1] if targets else HOME, self.folders)
        return None

    def _after_entering(self, target: str, folders: list[Names]) -> list[Names]:
        folders = list(dict.fromkeys([*folders, *self._paths(iter([target]), folders)]))
        if len(folders) > _MAX_FOLDERS:
            raise _TooMany
        return folders

    def _paths(self, shapes: Iterator[str], folders: Sequence[Names]) -> Iterator[Names]:
        for shape in filter(None, shapes):
            for each in self._without_braces(shape):
                each = _HOME_AS_TEXT.sub(HOME, each.translate(_LEFT_OVER))
                for folder in folders:
                    self._spend(len(folder) + len(each) // 8 + 1)
                    path = each.replace(HOME, "/" + "/".join(self.home))
                    path = "./" + path[1:] if path.startswith(HERE) else path
                    yield resolve(path.replace(HERE, UNKNOWN), folder, windows=self.windows)

    def _without_braces(self, shape: str) -> Iterator[str]:
        todo = [shape]
        while todo:
            shape = todo.pop()
            if not (braces := _BRACES.search(shape)):
                yield shape
                continue
            inside = braces[1]
            choices = inside.split(COMMA) if COMMA in inside else [ANY if ".." in inside else f"{{{inside}}}"]
            self._spend(len(choices) * (len(shape) // 8 + 1))
            todo += [shape[: braces.start()] + choice + shape[braces.end() :] for choice in choices]

    def _place_of(self, path: Names, *, reads: bool = False, below: bool = False) -> str | None:
        if (path, reads, below) in self.seen:
            return None
        self.seen.add((path, reads, below))
        plain = not below and not MARK.search("".join(path))
        for place in self.places:
            if plain and not place.plain_names.issubset(path):
                continue
            self._spend(len(path) + 1)
            # `ls *` names nothing in the project, any more than `ls` does.
            nearby = place.anywhere or place.names[: len(self.folder)] == self.folder or path[:1] == (UNKNOWN,)
            relation = place.relation(path, star_names_it=not (reads and nearby))
            if relation == "inside" or (below and relation == "above"):
                return place.pattern
        return None

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > _MAX_WORK:
            raise _TooMany


def _folder_options(shapes: Sequence[str]) -> Iterator[str]:
    for shape, following in pairwise([*shapes, ""]):
        name, equals, value = shape.partition("=")
        if name in _FOLDER_OPTIONS:
            yield value if equals else following


def _spellings(shape: str) -> Iterator[str]:
    """The word, and what may be a path within it: `--file=x`, `-ox`, `HEAD:x`, `@x`."""
    yield shape
    yield shape.partition("=")[2]
    if not re.search(r"\s", shape):
        yield from re.split("[=:,@]", shape)[1:]
    if letters := re.match("-[A-Za-z0-9]{1,8}", shape):
        yield from (shape[start:] for start in range(2, letters.end() + 1))


def _mentions(shape: str) -> Iterator[str]:
    """A script may put a path together from its names, as in `home / ".claude" / "settings.json"`."""
    texts = dict.fromkeys((shape, _JOINT.sub("/", shape)))
    found = (mention for text in texts for expression in _MENTIONS for mention in expression.findall(text))
    return (mention for mention in dict.fromkeys(found) if mention != shape)
