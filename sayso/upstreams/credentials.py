"""Which values are credentials, and finding one in a text, as it is or encoded."""

import base64
import hashlib
import json
import math
import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache

_SHORTEST = 6
"""Masking anything shorter would make even a log hard to read."""
_SHORTEST_PHRASE, _SHORTEST_RANDOM, _LONGER_THAN_A_WORD = 12, 16, 24
_LONGEST_SPELT_OUT = 2048
"""The pattern for every spelling of each character of a longer one would be slow to compile."""

_CHANGE_OF_KIND = re.compile(r"(?=[a-z][A-Z0-9]|[A-Z][0-9]|[0-9][A-Za-z])")
_PATH = re.compile(r"(~|\.{0,2})/[\w./ -]+")
_ESCAPED_LETTER = re.compile(r"(?i)(?:\\u00|%)([3-7][0-9a-f])")
_BACKSLASHES = r"\\{1,7}"
"""Each level of JSON inside JSON doubles them."""
_OTHER_SPELLINGS = {
    " ": r"\+",
    "\n": _BACKSLASHES + "n",
    "\r": _BACKSLASHES + "r",
    "\t": _BACKSLASHES + "t",
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
}


def looks_random(text: str) -> bool:
    """True for generated keys, and false for words, names and paths."""
    runs = re.findall(r"[A-Za-z0-9]+", text)
    length, changes = sum(map(len, runs)), len(_CHANGE_OF_KIND.findall(text))
    camel_case = "".join(runs).isalpha() and 0 < 6 * changes <= length
    if length < _SHORTEST_RANDOM or camel_case:
        return False
    return max(map(len, runs)) >= _LONGER_THAN_A_WORD or changes >= max(4, length / 8)


def _is_distinctive(password: str) -> bool:
    """A phrase such as `correct-horse-battery` will not turn up in data by chance. `postgres1` will."""
    one_word = len(password) < _SHORTEST_RANDOM and re.fullmatch(r"[A-Za-z]+[0-9]*", password)
    return len(password) >= _SHORTEST_PHRASE and not one_word and not _PATH.fullmatch(password)


def in_base64(text: str) -> list[str]:
    """What base64 makes of the text inside a longer one. That depends on where it starts, and whether it is last."""
    forms = []
    for before in range(3):
        encoded = base64.b64encode(b"\0" * before + text.encode(errors="replace")).decode()
        start, whole = math.ceil(before * 4 / 3), len(encoded.rstrip("=")) - encoded.endswith("=")
        forms += [encoded[start:], encoded[start:whole]]
    return list(dict.fromkeys(forms + [form.replace("+", "-").replace("/", "_") for form in forms]))


def with_plain_letters(text: str) -> str:
    """The text with its percent and JSON escapes of letters and digits undone, to search in."""
    return _ESCAPED_LETTER.sub(lambda found: chr(int(found[1], 16)), text)


class Credential:
    def __init__(self, text: str, *, strong: bool, until: float) -> None:
        self.text = text
        self.strong = strong
        """It cannot be in a tool's result by chance, so masking it there damages nothing."""
        self.until = until
        self._forms = [text, *in_base64(text)] if strong else [text]
        # No encoding but base64 changes letters and digits, so a quick search for these rules out nearly every text.
        self._anchors = {max(re.findall(r"[A-Za-z0-9]*", form), key=len) for form in self._forms}

    def may_be_in(self, plain: str) -> bool:
        return any(anchor in plain for anchor in self._anchors)

    def replace(self, text: str, by: Callable[[re.Match[str]], str]) -> str:
        return self._pattern.sub(by, text)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        exact = [self.text]
        for _ in range(2):
            exact += [json.dumps(text, ensure_ascii=only)[1:-1] for text in exact for only in (True, False)]
        exact = sorted({*exact, *self._forms}, key=len, reverse=True)
        loose = []
        if len(self.text) <= _LONGEST_SPELT_OUT:
            loose = ["".join(map(_spellings, self.text))]
            loose += ["".join(one if one.isalnum() else _spellings(one) for one in form) for form in self._forms[1:]]
        pattern = "|".join([*loose[:1], *map(re.escape, exact), *loose[1:]])
        return re.compile(pattern if self.strong else rf"(?<![A-Za-z0-9])(?:{pattern})(?![A-Za-z0-9])")


def _spellings(character: str) -> str:
    units = character.encode("utf-16-be", errors="replace").hex(" ", 2).split()
    spellings = [
        "".join(f"%(?:25)?(?i:{byte:02x})" for byte in character.encode(errors="replace")),
        "".join(f"{_BACKSLASHES}u(?i:{unit})" for unit in units),
        *filter(None, [_OTHER_SPELLINGS.get(character)]),
        (r"\\{0,7}" if character in "/\\\"'" else "") + re.escape(character),
    ]
    return f"(?>{'|'.join(spellings)})"  # it is atomic, so no text can make the search backtrack for long


@lru_cache(maxsize=1024)
def fingerprint(credential: str) -> str:
    """The same in every process. It is short, and slow to make, so that it is of little use for testing guesses."""
    return hashlib.pbkdf2_hmac("sha256", credential.encode(errors="replace"), b"sayso mask", 20_000, 4).hex()


class Credentials:
    """Those of one upstream, or of the whole process. Threads may share it."""

    def __init__(self, also_in: "Credentials | None" = None) -> None:
        self._known: dict[str, Credential] = {}
        self._also_in = also_in

    def add(self, value: str, *, certain: bool = True, lasts: float | None = None) -> None:
        """Without `certain`, its name only suggests a credential, as `PROJECT_KEY` does, so it must look like one.

        `lasts` is in seconds, for tokens that are replaced all day and would otherwise pile up.
        """
        value, until = value.strip(), math.inf if lasts is None else time.time() + lasts
        if signed := re.fullmatch(r"(?is)(bearer|basic|token) +(.+)", value):
            value = signed[2]
            if signed[1].lower() == "basic":
                with suppress(ValueError):
                    self.add(base64.b64decode(value).decode().partition(":")[2])
        strong = looks_random(value) or (certain and _is_distinctive(value))
        if strong or (certain and len(value) >= _SHORTEST):
            self._keep(Credential(value, strong=strong, until=until))
        for part in re.split(r"""[\s;,=:"']+""", value) if certain else ():  # such as one cookie of several
            if part != value and looks_random(part):
                self._keep(Credential(part, strong=True, until=until))

    def known(self) -> list[Credential]:
        return list(self._known.copy().values())

    def _keep(self, credential: Credential) -> None:
        for old in self.known() if credential.until < math.inf else ():
            if old.until < time.time():
                self._known.pop(old.text, None)
        self._known[credential.text] = credential
        if self._also_in:
            self._also_in._keep(credential)
