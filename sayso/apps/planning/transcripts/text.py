"""Text in which a speaker is named before the words, or on a line above them as Zoom, Teams and Otter do."""

import re
from itertools import pairwise

from sayso.apps.planning.english import FUNCTION_WORDS
from sayso.apps.planning.transcripts.speakers import (
    CLOCK,
    FIELD,
    LONGEST_NAME,
    STAMP,
    UNKNOWN_SPEAKER,
    is_capitalised,
    is_name,
    is_order,
    labelled,
    look_like_speakers,
    sentences_joined,
)

_ANYONE = rf"\S.{{0,{LONGEST_NAME - 1}}}?"
# A heading in brackets, or set off by a wide gap, can hold any name at all.
_HEADING = re.compile(rf"\[({_ANYONE})\] +{CLOCK}|({_ANYONE})(?<![\s?!])(?:\s{{2,40}}|\t){CLOCK}")
_CLOSE_HEADING = re.compile(rf"(?:\*\*)?({_ANYONE})(?:\*\*)? (?:({STAMP})|{CLOCK})")
_LEADING_STAMP = re.compile(rf"(?:{STAMP}|(?:\d{{4}}-\d\d-\d\d )?\d\d:\d\d:\d\d(?:[.,]\d+)?)[\s-]*")
_ZOOM_CHAT = re.compile(rf"From {{1,2}}({_ANYONE})(?: {{1,2}}to [^:]{{1,200}})? ?:(?:\s+|$)")

_NOTICE = re.compile(
    rf"[^:]{{1,{LONGEST_NAME}}} (?:(?:started|stopped) transcription|(?:joined|left) the meeting)", re.I
)
_OTTER_LIST = re.compile(r"summary keywords|speakers", re.I)
_WHEN = re.compile(rf"(?:.{{0,200}}(?:20\d\d|{CLOCK}).{{0,40}}|(?:\d+[hms] ?){{1,3}})(?<![.?!])", re.I)
_HEADER = re.compile(rf"\**(?:{FIELD})\** ?:", re.I)
_RULE = re.compile(r"[-=_*]{3,}")
_TITLE = re.compile(r"#+ |(?:transcript|minutes|recording) (?:of|from|for)\b|call (?:with|transcript|notes)\b", re.I)
_DATED = re.compile(r"\b\d{4}-\d\d-\d\d\b|\b\d\d?(?:st|nd|rd|th)?(?: [a-z]{3,9})?(?:,? |[./]\d\d?[./])20\d\d\b", re.I)
_OCCASION = re.compile(
    r"\b(?:call|meeting|transcript|notes|minutes|recording|interview|sync|stand-?up|session|planning|conversation)\b",
    re.I,
)


def read_text(lines: list[str]) -> list[tuple[str, str]]:
    lines = _below_otters_lists(list(filter(None, lines)))
    if headings := _headings(lines):
        # Either layout can have a line that looks like the other, such as an agenda's "Break  10:30" or "Cake: 600".
        labels = [at for at, line in enumerate(lines) if at not in headings and _speaker_and_words(line)[0]]
        first = min(headings)
        if len(headings) >= len(labels) or (first < labels[0] and _starts_the_clock(lines[first])):
            return _under_headings(lines, headings)
    lines = below_title(lines)
    if look_like_speakers(lines[::2]):
        return _under_headings(lines, {at: lines[at] for at in range(0, len(lines), 2) if is_name(lines[at])})
    return _line_by_line(lines)


def _below_otters_lists(lines: list[str]) -> list[str]:
    """Otter writes a title, a date, a line of keywords and a line of speakers. A list can be empty."""
    start = 0
    for at, (line, following) in enumerate(pairwise(lines[:8])):
        if _OTTER_LIST.fullmatch(line) and (line.isupper() or " " in line or start):
            start = at + (1 if _HEADING.fullmatch(following) else 2)
        elif _HEADING.fullmatch(line) and not _DATED.search(line):
            break
    return lines[start:]


def _headings(lines: list[str]) -> dict[int, str]:
    """Finds the lines that hold a name and a time, and returns the names by position."""
    wide, close = dict[int, str](), dict[int, str]()
    for at, line in enumerate(lines):
        if (found := _HEADING.fullmatch(line)) and not (_DATED.search(line) or ": " in (found[2] or "")):
            wide[at] = found[1] or found[2]
        elif (found := _CLOSE_HEADING.fullmatch(line)) and is_name(who := found[1]):
            # With one space, "Friday 7:30" may be an answer. A heading has words below it.
            begun = close or _starts_the_clock(line)
            if found[2]:
                wide[at] = who
            elif begun and is_capitalised(who) and at - 1 not in close and at + 1 < len(lines):
                close[at] = who
    return wide or close


def _starts_the_clock(line: str) -> bool:
    """A time in a recording begins near zero, or counts seconds. A time that somebody says does neither."""
    return bool(re.match(r"0+:|\d+:\d\d:", line.split()[-1].lstrip("[(")))


def _under_headings(lines: list[str], headings: dict[int, str]) -> list[tuple[str, str]]:
    """Below a heading a colon names nobody. A time alone starts a paragraph, unless it is all that was said."""
    above = lines[: (first := min(headings))]
    dated = max((at for at, line in enumerate(above, 1) if _WHEN.fullmatch(line) or _NOTICE.fullmatch(line)), default=0)
    turns: list[tuple[str, list[str]]] = []
    for at, line in enumerate(lines[first:], first):
        if at in headings:
            turns.append((headings[at], []))
        elif at - 1 not in headings and re.fullmatch(CLOCK, line):
            turns.append((UNKNOWN_SPEAKER, []))
        elif at - 1 in headings or not _NOTICE.fullmatch(line):
            turns[-1][1].append(line)
    return _line_by_line(below_title(above[dated:])) + sentences_joined((who, " ".join(said)) for who, said in turns)


def _line_by_line(lines: list[str]) -> list[tuple[str, str]]:
    """A line with no name runs on from the last speaker's. Before the first speaker, each is a turn."""
    # "7:30" alone may be an answer. A stamp can also stand before the first words.
    stamped = any(re.fullmatch(CLOCK, line) and (at < 1 or _starts_the_clock(line)) for at, line in enumerate(lines))
    turns: list[tuple[str | None, list[str]]] = []
    for line in lines:
        if not (stamped and re.fullmatch(CLOCK, line)):
            who, text = _speaker_and_words(line)
            if who or not (turns and turns[-1][0]):
                turns.append((who, []))
            turns[-1][1].append(text)
    return [(who or UNKNOWN_SPEAKER, " ".join(filter(None, parts))) for who, parts in turns]


def _speaker_and_words(line: str) -> tuple[str | None, str]:
    if stamp := _LEADING_STAMP.match(line):
        chat = _ZOOM_CHAT.match(line, stamp.end())
        return (chat[1], line[chat.end() :]) if chat else labelled(line[stamp.end() :])
    if (clock := re.match(rf"{CLOCK}\s[\s-]*", line)) and (said := labelled(line[clock.end() :]))[0]:
        return said
    return labelled(line)


def below_title(lines: list[str]) -> list[str]:
    """Returns the lines from the first that is not a title, a date or the list of who was there."""
    listing = False
    for at, (line, following) in enumerate(pairwise([*lines, ""])):
        if _HEADER.match(line):
            listing = line.rstrip("*").endswith(":")
        elif _RULE.fullmatch(line) or (listing and re.match(r"[-*\u2022] [^:]*$", line)):
            continue
        elif _speaker_and_words(line)[0] or not _is_title(line, following):
            return lines[at:]
    return []


def _is_title(line: str, following: str) -> bool:
    """Where it could be either, it is speech: a title among the turns can be seen, and a lost request cannot."""
    if _TITLE.match(line):
        return True
    words = re.findall(r"[\w']+", line.lower())
    if not words or len(words) > 12 or line[-1] in ".?!" or is_order(words[0]):
        return False
    if FUNCTION_WORDS.intersection(words) - {"of", "with", "and", "for", "on", "may"}:
        return False
    return bool(_OCCASION.search(line) or _DATED.search(line) or _HEADER.match(following) or _RULE.match(following))
