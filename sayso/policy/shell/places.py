"""Compares paths, which may hold globs and unknown pieces, with the patterns of protected places."""

import posixpath
import re
import unicodedata
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Literal

from sayso.policy.shell.words import ANY, MARK, ONE, UNKNOWN

Names = tuple[str, ...]
"""A path from the root, in lower case. If its first name is UNKNOWN, that stands for any folder."""

_WINDOWS = re.compile(r"[A-Za-z]:[\\/]|\\\\")
_AS_FNMATCH = str.maketrans({ANY: "*", UNKNOWN: "*", ONE: "?", "*": "[*]", "?": "[?]", "[": "[[]"})
_ANY_DEPTH = ANY * 2


def is_windows(path: str) -> bool:
    return bool(_WINDOWS.match(path))


def resolve(path: str, folder: Names = (), *, windows: bool = False) -> Names:
    """On Windows, `C:\\a` becomes `/c/a`, as Git Bash has it."""
    path = unicodedata.normalize("NFD", path).casefold()
    if windows or is_windows(path):
        path = re.sub(r"^(?://[?.]/)?([a-z]):/", r"/\1/", path.replace("\\", "/"))
        # Windows ignores the dots and spaces that end a name, and what follows a colon names a stream of the file.
        path = "/".join(name.partition(":")[0].rstrip(". ") or name for name in path.split("/"))
    if path.startswith(UNKNOWN):
        first, _, rest = path.partition("/")
        folder, path = (UNKNOWN,), posixpath.join(first if first.strip(UNKNOWN + ANY) else "", rest.lstrip("/"))
    names = [] if path.startswith("/") else list(folder)
    for name in path.split("/"):
        if name == "..":
            names = names if names == [UNKNOWN] else names[:-1]
        elif name not in ("", "."):
            names.append(name)
    return tuple(names)


@dataclass(frozen=True)
class Place:
    pattern: str
    names: Names
    anywhere: bool
    """Whether the names may start in any folder, as after `**/`."""

    @cached_property
    def plain_names(self) -> frozenset[str]:
        return frozenset(name for name in self.names if ANY not in name)

    def relation(self, path: Names, *, star_names_it: bool = True) -> Literal["inside", "above"] | None:
        """Whether the path could be the place or lie inside it, or else be a folder that holds it."""
        last = len(self.names)
        reached = {0}
        if path[:1] == (UNKNOWN,):
            reached, path = {0, *range(last)}, path[1:]
        for name in path:
            if last in reached:
                break
            vague = not name.strip(ANY + UNKNOWN)
            if self.anywhere and not vague:
                reached.add(0)
            elif self.anywhere:
                reached.discard(0)
            if name == _ANY_DEPTH:
                reached = {end for start in reached for end in self._past_visible_names(start)}
            else:
                reached = {index + 1 for index in reached if _could_be(name, self.names[index])}
            if vague and not star_names_it:
                reached.discard(last)
            if not reached and not self.anywhere:
                return None
        return "inside" if last in reached else "above" if reached else None

    def _past_visible_names(self, start: int) -> range:
        hidden = (index for index in range(start, len(self.names)) if self.names[index].startswith("."))
        return range(start, next(hidden, len(self.names)) + 1)


def places_of(pattern: str, *folders: Names) -> list[Place]:
    """A pattern for any folder is also anchored in the given ones, where the place most likely exists."""
    path = pattern.replace("\\", "/") if pattern.startswith("**") else pattern
    if not path.startswith("**/"):
        return [Place(pattern, resolve(path.replace("*", ANY)), anywhere=False)]
    names = resolve(path[3:].replace("*", ANY))
    return [Place(pattern, names, True), *(Place(pattern, folder + names, False) for folder in folders)]


def _could_be(name: str, protected: str) -> bool:
    if not MARK.search(name):
        return name == protected or (ANY in protected and fnmatchcase(name, protected.translate(_AS_FNMATCH)))
    if name.startswith((ANY, ONE)) and protected.startswith("."):
        return False
    if ANY not in protected:
        return matches(name, protected)
    # Both have wildcards, so only their starts and their ends can tell them apart.
    (start, *_, end), (other_start, *_, other_end) = MARK.split(name), MARK.split(protected)
    return (start.startswith(other_start) or other_start.startswith(start)) and (
        end.endswith(other_end) or other_end.endswith(end)
    )


def matches(shape: str, name: str) -> bool:
    return len(MARK.sub("", shape)) <= len(name) and fnmatchcase(name, shape.translate(_AS_FNMATCH))
