"""Telling a speaker's name from the start of a sentence."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from sayso.apps.planning.english import VERBS, stem

UNKNOWN_SPEAKER = "speaker"
LONGEST_NAME = 100

CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm]\b)?"
STAMP = rf"[\[(]{CLOCK}(?: ?(?:-|-->) ?{CLOCK})?[\])]"
FIELD = r"title|subject|topic|date|time|location|attendees|participants|present|meeting|transcript|duration"

_LABEL = re.compile(
    rf"(?:>> ?|- ?)?(?:\*\*)?(?:\[(?P<boxed>[^][:]{{1,{LONGEST_NAME}}})\]:?"
    rf"|(?P<name>[^:]{{1,{LONGEST_NAME}}}?)(?: ?{STAMP})?(?:\*\*)? ?:(?:\*\*)?)(?!//|\d\d\b)\s*"
)
_TELEPHONE = re.compile(r"\+[\d*() .-]{7,25}|(?:[() .-]*[\d*]){10,15}")
_AFFILIATION = re.compile(r"\([^()]*\)|\[[^][]*\]|\|.*")
_JOINER = re.compile(r" [-&+/@\u2013\u2014] ")
_PARTICLES = frozenset({"and", "of", "the", "from", "at", "de", "del", "la", "van", "von", "der", "da", "bin", "al"})
_SENTENCE_MARK = re.compile(r'[?!;"<>=$]|[a-z]{5}\. ')
_NOT_A_NAME = re.compile(r"\b(?:i|we|you|is|are|the|please|to|this|that|it|thing|note|ok|okay|so)\b", re.I)
_ALSO_A_NAME = re.compile(r"(?i:you)|(?:THE|IT) [A-Z]\w*|IT [a-z]+|IT")


def is_order(word: str) -> bool:
    return stem(word) in VERBS and not word.lower().endswith(("ing", "s"))


@lru_cache(maxsize=1024)
def is_name(label: str) -> bool:
    """People add pronouns, a company or a partner to their name. "One more thing" and "Add guest" begin a sentence."""
    if len(label) > LONGEST_NAME or re.fullmatch(FIELD, label, re.I):
        return False
    parts = _JOINER.split(_AFFILIATION.sub("", label).strip())
    return bool(_TELEPHONE.fullmatch(label)) or all(map(_is_one_name, parts))


def _is_one_name(name: str) -> bool:
    if _ALSO_A_NAME.fullmatch(name) or _TELEPHONE.fullmatch(name):
        return True
    first, *rest = name.split() or [""]
    if not any(map(str.isalpha, first)) or _SENTENCE_MARK.search(name):
        return False
    orders = is_order(first) and first.lower() not in ("mark", "bill")
    # Capitals make "So Yeon Kim" a name. They do not make one of "Add Tom Reed" or "Okay, Tom".
    if 0 < len(rest) < 8 and is_capitalised(name) and not (orders or first.endswith(",") or first == "Please"):
        return True
    return len(rest) < 4 and not _NOT_A_NAME.search(name) and not (orders and rest and " ".join(rest).islower())


def is_capitalised(name: str) -> bool:
    words = _AFFILIATION.sub("", name).split() or [""]
    return not (name.isupper() or words[-1].islower() or any(one.islower() for one in set(words) - _PARTICLES))


def look_like_speakers(names: Sequence[str]) -> bool:
    """Says whether lines that have no colon or time to mark them name who speaks next. A speaker comes back."""
    alike = [one for one in names if is_name(one) and is_capitalised(one) and not one.endswith(".")]
    return len(set(alike)) < len(alike) >= 0.8 * len(names)


def labelled(line: str) -> tuple[str | None, str]:
    """Splits `Name: words` or `[Name] words`."""
    if (label := _LABEL.match(line)) and is_name(who := (label["boxed"] or label["name"]).strip()):
        # `[laughs]` alone is a sound.
        return (who, line[label.end() :]) if label["name"] or line[label.end() :] else (None, "")
    return None, line


def sentences_joined(said: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Machines break a speaker's words in mid-sentence, and rolling captions show each line twice."""
    turns: list[tuple[str, str]] = []
    previous = None
    for who, text in said:
        if not text or (who, text) == previous:
            continue
        previous = who, text
        if turns and turns[-1][0] == who and turns[-1][1][-1] not in ".?!" and len(turns[-1][1]) < 500:
            turns[-1] = who, f"{turns[-1][1]} {text}"
        else:
            turns.append((who, text))
    return turns
