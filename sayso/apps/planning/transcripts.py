"""Text, WebVTT and SRT transcripts as turns."""

import codecs
import html
import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sayso.apps.planning.english import FUNCTION_WORDS, VERBS, stem
from sayso.apps.planning.talk import MAX_TURN_CHARACTERS, Utterance
from sayso.base.errors import Invalid, TooLarge, shorten

MAX_TRANSCRIPT_BYTES = 2 * 1024 * 1024
"""More than a day of talk."""
UNKNOWN_SPEAKER = "speaker"

_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm]\b)?"
_TIMING = re.compile(r"\d[\d:.,]{2,15} *--> *\d[\d:.,]{2,15}")
_BROKEN_TIMING = re.compile(r"\d[\d:.,]{2,15} *-{1,3} ?>")
_CUE_SETTINGS = re.compile(r"\b(?:align|line|position|size|vertical|region|[xy][12]):\S+", re.I)
_SIGNATURE = re.compile(r"WEBVTT\b", re.I)
_ASIDE = r"(?:NOTE|STYLE|REGION)(?:\s|$)"
_STAMP = rf"[\[(]{_CLOCK}(?: ?(?:-|-->) ?{_CLOCK})?[\])]"
_LEADING_STAMP = re.compile(rf"(?:{_STAMP}|\d\d:\d\d:\d\d(?:[.,]\d+)?)[ -]*")
_NAME = r"[^\W\d_][\w.'\u2019-]{0,30}(?:,? [\w.'\u2019()/-]{1,30}){0,3}?"
_LABEL = re.compile(
    rf"(?:>> ?|- ?)?(?:\*\*)?(?:\[(?P<boxed>{_NAME})\]:?|(?P<name>{_NAME})(?: ?{_STAMP})?(?:\*\*)? ?:(?:\*\*)?)"
    r"(?!//|\d\d\b) *"
)
# Teams and Otter put the speaker and the time on a line of their own.
_HEADING = re.compile(rf"({_NAME})(?: {{2,}}|\t+){_CLOCK}|({_NAME}) {_STAMP}")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)? +([^<>]{1,100})>", re.I)
_MARKUP = re.compile(
    r"</?(?:[vcibu]|font|lang|ruby|services)(?:[. ][^<>]{0,200})?>|<[\d:.]{5,15}>|\{\\[^{}]{0,100}\}", re.I
)
_FIELD = r"title|subject|topic|date|time|location|attendees|participants|present|meeting|transcript|duration"
_HEADER = re.compile(rf"\**(?:{_FIELD})\** ?:", re.I)
_RULE = re.compile(r"[-=_*]{3,}")
_TITLE = re.compile(r"#+ |(?:transcript|minutes|recording) (?:of|from|for)\b|call (?:with|transcript|notes)\b", re.I)
_DATED = re.compile(r"\b\d{4}-\d\d-\d\d\b|\b\d\d?(?:st|nd|rd|th)?(?: [a-z]{3,9})?(?:,? |[./]\d\d?[./])20\d\d\b", re.I)
_OCCASION = re.compile(
    r"\b(?:call|meeting|transcript|notes|minutes|recording|interview|sync|stand-?up|session|planning|conversation)\b",
    re.I,
)
_NOT_A_NAME = re.compile(r"\b(?:i|we|you|is|are|the|please|to|this|that|it|thing|note|ok|okay|so)\b", re.I)
_ALSO_A_NAME = re.compile(r"(?i:you(?: \(.*\))?)|(?:The|THE|IT) [A-Z]\w*|IT")


def decode(source: bytes, name: str) -> str:
    """UTF-8, or UTF-16 with its mark as Windows saves it, with one kind of line end."""
    wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = source.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise Invalid(f"{name} is not UTF-8 text (byte {error.start:,}). Save it as plain text in UTF-8.") from None
    if "\0" in text:
        raise Invalid(f"{name} is not text: it has NUL bytes. Save it as plain text in UTF-8.")
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def read_transcript(source: bytes, name: str = "The transcript") -> list[Utterance]:
    """Turns numbered from 1. The content tells the format, whatever the file is called."""
    if len(source) > MAX_TRANSCRIPT_BYTES:
        raise TooLarge(f"{name} is larger than {MAX_TRANSCRIPT_BYTES:,} bytes. Split it.")
    # Files that were joined have a mark at the start of each.
    lines = [line.lstrip("\ufeff").strip() for line in decode(source, name).splitlines()]
    timed = _SIGNATURE.match(next(filter(None, lines), "")) or any(_TIMING.match(line) for line in lines)
    said = _sentences_joined(_cues(lines, name)) if timed else _lines(lines)
    if not (turns := numbered(said)):
        raise Invalid(f"{name} has no speech in it.")
    return turns


def numbered(said: Iterable[tuple[str, str]]) -> list[Utterance]:
    """Speakers and their words as turns. What is too long for one turn becomes several."""
    spelling: dict[str, str] = {}
    pieces = (
        (spelling.setdefault(who.casefold(), who), piece) for who, text in said for piece in _pieces(text.strip())
    )
    return [Utterance(number=number, speaker=who, text=text) for number, (who, text) in enumerate(pieces, 1)]


def _pieces(text: str) -> list[str]:
    if 0 < len(text) <= MAX_TURN_CHARACTERS:
        return [text]
    return textwrap.wrap(text, MAX_TURN_CHARACTERS, replace_whitespace=False, expand_tabs=False)


def _is_order(word: str) -> bool:
    return stem(word) in VERBS and not word.lower().endswith(("ing", "s"))


def _is_name(words: str) -> bool:
    """ "One more thing:" and "Add guest:" begin a sentence."""
    if _ALSO_A_NAME.fullmatch(words):
        return True
    first, _, rest = words.partition(" ")
    asks = rest.islower() and _is_order(first) and first != "mark"
    return not (asks or _NOT_A_NAME.search(words) or re.fullmatch(_FIELD, words, re.I))


def _labelled(line: str) -> tuple[str | None, str]:
    if (label := _LABEL.match(line)) and _is_name(who := label["boxed"] or label["name"]):
        # `[laughs]` alone is a sound.
        return (who, line[label.end() :]) if label["name"] or line[label.end() :] else (None, "")
    return None, line


def _is_title(line: str, following: str) -> bool:
    """Where it could be either, it is speech: a title among the turns can be seen, and a lost request cannot."""
    if _TITLE.match(line):
        return True
    words = re.findall(r"[\w']+", line.lower())
    if not words or len(words) > 12 or line[-1] in ".?!" or _is_order(words[0]):
        return False
    if FUNCTION_WORDS.intersection(words) - {"of", "with", "and", "for", "on", "may"}:
        return False
    return bool(_OCCASION.search(line) or _DATED.search(line) or _HEADER.match(following) or _RULE.match(following))


def _below_title(lines: list[str]) -> list[str]:
    """From the first line that is not a title, a date or the list of who was there."""
    lines, listing = list(filter(None, lines)), False
    for at, (line, following) in enumerate(pairwise([*lines, ""])):
        if _HEADER.match(line):
            listing = line.rstrip("*").endswith(":")
        elif _RULE.fullmatch(line) or (listing and re.match(r"[-*\u2022] [^:]*$", line)):
            continue
        elif _speaker_and_words(line)[0] or not _is_title(line, following):
            return lines[at:]
    return []


def _speaker_and_words(line: str) -> tuple[str | None, str]:
    if (heading := _HEADING.fullmatch(line)) and _is_name(who := heading[1] or heading[2]):
        return who, ""
    if stamp := _LEADING_STAMP.match(line):
        return _labelled(line[stamp.end() :])
    if (clock := re.match(rf"{_CLOCK} [ -]*", line)) and (said := _labelled(line[clock.end() :]))[0]:
        return said
    return _labelled(line)


def _lines(lines: list[str]) -> list[tuple[str, str]]:
    """A line with no name runs on from the last speaker's. Before the first speaker, each is a turn."""
    lines = _below_title(lines)
    # "7:30" alone may be an answer. Stamps begin before the first words, or near zero, or count seconds.
    stamped = any(
        re.fullmatch(_CLOCK, line) and (at < 1 or re.match(r"0+:|\d+:\d\d:", line)) for at, line in enumerate(lines)
    )
    turns: list[tuple[str | None, list[str]]] = []
    for line in lines:
        if not (stamped and re.fullmatch(_CLOCK, line)):
            who, text = _speaker_and_words(line)
            if who or not (turns and turns[-1][0]):
                turns.append((who, []))
            turns[-1][1].append(text)
    return [(who or UNKNOWN_SPEAKER, " ".join(filter(None, parts))) for who, parts in turns]


def _cues(lines: list[str], name: str) -> Iterator[tuple[str, str]]:
    speaker = UNKNOWN_SPEAKER
    for line in _captions(lines, name):
        before, *voices = _VOICE.split(line)
        who, text = _labelled(_plain(before))
        yield (speaker := who or speaker), text.removeprefix("- ")
        for voice, words in zip(voices[::2], voices[1::2], strict=True):
            yield (speaker := _plain(voice)), _plain(words)


def _captions(lines: list[str], name: str) -> list[str]:
    """All but the timings, the cues' ids, a title and WebVTT's own blocks. Empty lines may have been lost or added."""
    # A file with an empty line after every line needs two to end a block.
    gap = 1 if any(map(all, pairwise(lines))) else 2
    filled = [(at, line) for at, line in enumerate(lines) if line]
    above: list[str] = []
    said: list[str] = []
    signature, timed, has_ids, aside, previous = "", False, False, False, -9
    for (at, line), (_, following) in pairwise([*filled, (0, "")]):
        opens, previous = at - previous > gap, at
        aside &= not opens
        if timing := _TIMING.match(line):
            timed, aside = True, False
            said.append(_CUE_SETTINGS.sub("", line[timing.end() :]))
        elif _BROKEN_TIMING.match(line):
            raise Invalid(
                f"{name}, line {at + 1}: {shorten(line, 60)!r} is not a timing such as 00:01.000 --> 00:04.000."
            )
        elif _SIGNATURE.match(line):
            signature, aside = line, True
        elif signature and (opens or not timed) and re.match(_ASIDE, line, 0 if signature[0] == "W" else re.I):
            aside = True
        elif _TIMING.match(following) and _is_id(line, opens=opens, expected=has_ids or not timed):
            has_ids = True
        elif not aside:
            (said if timed else above).append(line)
    return _below_title(above) + said


def _is_id(line: str, *, opens: bool, expected: bool) -> bool:
    """Of a line just above a timing. Where the empty lines were lost, it may as well end the cue before."""
    if line[-1] in ".?!" or _labelled(line)[0] or _VOICE.search(line):
        return False
    counted = " " not in line and any(map(str.isdigit, line))
    return (counted and (opens or expected)) or (opens and FUNCTION_WORDS.isdisjoint(line.lower().split()))


def _plain(text: str) -> str:
    return " ".join(html.unescape(_MARKUP.sub("", text)).split())


def _sentences_joined(cues: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Captions break in mid-sentence, and rolling ones show each line twice."""
    turns: list[tuple[str, str]] = []
    previous = None
    for who, text in cues:
        if not text or (who, text) == previous:
            continue
        previous = who, text
        if turns and turns[-1][0] == who and turns[-1][1][-1] not in ".?!" and len(turns[-1][1]) < 500:
            turns[-1] = who, f"{turns[-1][1]} {text}"
        else:
            turns.append((who, text))
    return turns
