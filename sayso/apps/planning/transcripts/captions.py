"""WebVTT and SRT, also as Teams writes them and as editors leave them, which caption libraries refuse or cut short."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from sayso.apps.planning.english import FUNCTION_WORDS
from sayso.apps.planning.transcripts.speakers import (
    LONGEST_NAME,
    UNKNOWN_SPEAKER,
    is_name,
    labelled,
    look_like_speakers,
    sentences_joined,
)
from sayso.apps.planning.transcripts.text import below_title
from sayso.base.errors import Invalid, shorten

_TIMING = re.compile(r"\d[\d:.,]{2,15} *--> *\d[\d:.,]{2,15}")
_TEAMS_TIMING = re.compile(r"\d:\d:\d+\.\d+ -->")
_BROKEN_TIMING = re.compile(r"\d[\d:.,]{2,15} *-{1,3} ?>")
_CUE_SETTINGS = re.compile(r"\b(?:align|line|position|size|vertical|region|[xy][12]):\S+", re.I)
_SIGNATURE = re.compile(r"WEBVTT\b", re.I)
_ASIDE = r"(?:NOTE|STYLE|REGION)(?:\s|$)"
_VOICE = re.compile(rf"<v(?:\.[^\s<>]*)? +([^\s<>][^<>]{{0,{LONGEST_NAME}}})>", re.I)
_MARKUP = re.compile(r"</?(?:[vcibu]|font|lang|ruby|rt)(?:[. ][^<>]{0,200})?>|<[\d:.]{5,15}>|\{\\[^{}]{0,100}\}", re.I)


def is_captions(lines: list[str]) -> bool:
    return bool(_SIGNATURE.match(next(filter(None, lines), ""))) or any(map(_TIMING.match, lines))


def read_captions(lines: list[str], name: str) -> list[tuple[str, str]]:
    above, *cues = _cues(lines, name)
    # Teams' older transcripts name the speaker on the first line of each cue.
    tops = [cue[0] for cue in cues if len(cue) > 1]
    by_teams = any(map(_TEAMS_TIMING.match, lines)) and any(map(is_name, tops))
    if (by_teams or look_like_speakers(tops)) and len(tops) > len(cues) / 2 and not any(map(_VOICE.search, tops)):
        return sentences_joined([*_spoken([below_title(above)]), *map(_below_name, filter(None, cues))])
    return sentences_joined(_spoken([below_title(above), *cues]))


def _below_name(cue: list[str]) -> tuple[str, str]:
    if len(cue) > 1 and len(cue[0]) <= LONGEST_NAME and (is_name(cue[0]) or cue[0][-1] not in ".?!"):
        return cue[0], " ".join(cue[1:])
    return UNKNOWN_SPEAKER, " ".join(cue)


def _spoken(cues: list[list[str]]) -> Iterator[tuple[str, str]]:
    speaker = UNKNOWN_SPEAKER
    for cue in cues:
        voiced = False
        for line in cue:
            before, *voices = _VOICE.split(line)
            # Once a tag has named the speaker, a colon in the rest of the cue names nobody.
            who, text = (None, _plain(before)) if voiced else labelled(_plain(before))
            yield (speaker := who or speaker), text.removeprefix("- ")
            for voice, words in zip(voices[::2], voices[1::2], strict=True):
                voiced = True
                yield (speaker := _plain(voice) or UNKNOWN_SPEAKER), _plain(words)


def _cues(lines: list[str], name: str) -> list[list[str]]:
    """Returns the lines above the first timing, then those of each cue. Empty lines may have been lost or added."""
    # A file with an empty line after every line needs two to end a block.
    gap = 1 if any(map(all, pairwise(lines))) else 2
    filled = [(at, line) for at, line in enumerate(lines) if line]
    cues: list[list[str]] = [[]]
    signature, has_ids, aside, previous = "", False, False, -9
    for (at, line), (_, following) in pairwise([*filled, (0, "")]):
        opens, previous, timed = at - previous > gap, at, len(cues) > 1
        aside &= not opens
        if timing := _TIMING.match(line):
            aside, beside = False, _CUE_SETTINGS.sub("", line[timing.end() :]).strip()
            cues.append([beside] if beside else [])
        elif _BROKEN_TIMING.match(line):
            raise Invalid(
                f"{name}, line {at + 1}: {shorten(line, 60)!r} is not a timing such as 00:01.000 --> 00:04.000."
            )
        elif _SIGNATURE.match(line):
            signature, aside = line, True
        elif signature and (opens or not timed) and re.match(_ASIDE, line, 0 if signature[0] == "W" else re.I):
            aside = True
        elif _TIMING.match(following) and _is_id(line, opens=opens, expected=has_ids or not timed):
            has_ids |= " " not in line
        elif not aside:
            cues[-1].append(line)
    return cues


def _is_id(line: str, *, opens: bool, expected: bool) -> bool:
    """Judges a line just above a timing. Where the empty lines were lost, it may as well end the cue before."""
    if line[-1] in ".?!" or labelled(line)[0] or _VOICE.search(line):
        return False
    counted = " " not in line and any(map(str.isdigit, line))
    return (counted and (opens or expected)) or (opens and FUNCTION_WORDS.isdisjoint(line.lower().split()))


def _plain(text: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub("", text)).split())
