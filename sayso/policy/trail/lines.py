"""The entries of a list, a status or a diff that a server gives as text."""

import re
from collections.abc import Collection, Iterable

from sayso.policy.trail.names import is_a_total, mentions

_LABEL = re.compile(r"[\s*-]*([^\W\d][^\d:]{0,30}):\**\s")
_NAMES_A_FILE = re.compile(r"(\t|--- |\+\+\+ |\[(FILE|DIR)\] )(?!/dev/null)")


def differ_only_in(before: str, now: str, paths: Collection[str]) -> bool:
    """Whether the texts are about some of these files, and no other file has come into them or gone."""

    def is_about(text: str) -> bool:
        folder = text.rpartition(" ")[2].strip().rstrip("/")  # A new folder is listed in place of its files.
        return any(mentions(text, path) or path.startswith(f"{folder}/") for path in paths)

    old, new = ({line for line in text.splitlines() if _NAMES_A_FILE.match(line)} for text in (before, now))
    return any(map(is_about, old | new)) and all(map(is_about, old ^ new))


def entries_about(text: str, id: str) -> str:
    """Each line that has the id, with the lines that are indented under it and the `Label: value` lines around it."""
    lines, chosen = text.splitlines(), set[int]()
    for number, line in enumerate(lines):
        if number not in chosen and mentions(line, id):
            labels = {_label(line)}
            chosen |= {number, *_belonging(lines, range(number + 1, len(lines)), labels, _indent(line))}
            if _label(line):
                chosen.update(_belonging(lines, range(number - 1, -1, -1), labels, len(text)))
    return "\n".join(lines[number] for number in sorted(chosen))


def _belonging(lines: list[str], numbers: Iterable[int], labels: set[str | None], depth: int) -> Iterable[int]:
    """An entry ends at an empty line, or where a label comes again."""
    for number in numbers:
        line, label = lines[number], _label(lines[number])
        if not line.strip() or (_indent(line) <= depth and (not label or label in labels or is_a_total(label))):
            return
        labels.add(label)
        yield number


def _label(line: str) -> str | None:
    return found[1] if (found := _LABEL.match(line)) else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
