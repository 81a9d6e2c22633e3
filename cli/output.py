"""Printing text that came from agents and tools."""

import unicodedata
from collections.abc import Sequence

_HIDDEN = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}


def visible(text: str, *, lines: bool = False) -> str:
    """Control and invisible characters are spelt out, so that they cannot redraw a terminal or hide a value."""
    return "".join(
        character
        if unicodedata.category(character) not in _HIDDEN or (lines and character == "\n")
        else f"<U+{ord(character):04X}>"
        for character in text
    )


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]], when_empty: str) -> None:
    if not rows:
        print(when_empty)
        return
    cells = [header, *(["-" if value is None else visible(str(value)) for value in row] for row in rows)]
    widths = [max(len(row[column]) for row in cells) for column in range(len(header))]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
