"""Text, WebVTT and SRT transcripts as turns."""

import codecs
import html
import re
import textwrap
from collections.abc import Iterable, Iterator

from sayso.errors import Invalid, TooLarge, shorten
from sayso.planning.talk import MAX_TURN_CHARACTERS, Turn

MAX_TRANSCRIPT_BYTES = 2 * 1024 * 1024
"""More than a day of talk."""
UNKNOWN_SPEAKER = "speaker"

_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm]\b)?"
_TIMING = re.compile(r"\d[\d:.,]{2,15} *--> *\d[\d:.,]{2,15}")
_STAMP = rf"[\[(]{_CLOCK}(?: ?- ?{_CLOCK})?[\])]"
_LEADING_STAMP = re.compile(rf"(?:{_STAMP}|\d\d:\d\d:\d\d(?:[.,]\d+)?|{_CLOCK}(?= [^:]{{1,40}}: ))[ -]*")
_NAME = r"[^\W\d_][\w.'\u2019-]{0,30}(?:,? [\w.'\u2019()/-]{1,30}){0,3}?"
_LABEL = re.compile(
    rf"(?:>> ?|- ?)?(?:\*\*)?(?:\[(?P<boxed>{_NAME})\]:?|(?P<name>{_NAME})(?: ?{_STAMP})?(?:\*\*)? ?:(?:\*\*)?)"
    r"(?!//|\d\d\b) *"
)
# Teams and Otter put the speaker and the time on a line of their own.
_HEADING = re.compile(rf"({_NAME})(?: {{2,}}|\t+){_CLOCK}|({_NAME}) {_STAMP}")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)? +([^<>]{1,100})>", re.I)
_MARKUP = re.compile(r"</?(?:[vcibu]|font|lang|ruby|rt)(?:[. ][^<>]{0,200})?>|<[\d:.]{5,15}>|\{\\[^{}]{0,100}\}", re.I)
_ABOUT_THE_FILE = re.compile(r"title|subject|date|attendees|participants|present|meeting|transcript|duration", re.I)
_NOT_A_NAME = re.compile(r"\b(?:i|we|you|is|are|the|please|to|this|that|it|thing|note|ok|okay|so)\b", re.I)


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


def read_transcript(source: bytes, name: str = "The transcript") -> list[Turn]:
    """Turns numbered from 1. The content tells the format, whatever the file is called."""
    if len(source) > MAX_TRANSCRIPT_BYTES:
        raise TooLarge(f"{name} is larger than {MAX_TRANSCRIPT_BYTES:,} bytes. Split it.")
    lines = [line.strip() for line in decode(source, name).split("\n")]
    first = next(filter(None, lines), "")
    timed = first.upper().startswith("WEBVTT") or any(_TIMING.match(line) for line in lines)
    said = _sentences_joined(_cues(lines, name)) if timed else _lines(lines)
    if not (turns := numbered(said)):
        raise Invalid(f"{name} has no speech in it.")
    return turns


def numbered(said: Iterable[tuple[str, str]]) -> list[Turn]:
    """Speakers and their words as turns. What is too long for one turn becomes several."""
    spelling: dict[str, str] = {}
    pieces = (
        (spelling.setdefault(who.casefold(), who), piece) for who, text in said for piece in _pieces(text.strip())
    )
    return [Turn(number=number, speaker=who, text=text) for number, (who, text) in enumerate(pieces, 1)]


def _pieces(text: str) -> list[str]:
    if 0 < len(text) <= MAX_TURN_CHARACTERS:
        return [text]
    return textwrap.wrap(text, MAX_TURN_CHARACTERS, replace_whitespace=False, expand_tabs=False)


def _labelled(line: str) -> tuple[str | None, str]:
    if (label := _LABEL.match(line)) and not _NOT_A_NAME.search(who := label["boxed"] or label["name"]):
        # `[laughs]` alone is a sound.
        return (who, line[label.end() :]) if label["name"] or line[label.end() :] else (None, "")
    return None, line


def _lines(lines: list[str]) -> list[tuple[str, str]]:
    """In a file that names its speakers, what comes before the first is a title, and other lines run on."""
    read: list[tuple[str | None, str]] = []
    for line in filter(None, lines):
        if heading := _HEADING.fullmatch(line):
            read.append((heading[1] or heading[2], ""))
        elif not re.fullmatch(_CLOCK, line):
            read.append(_labelled(line[stamp.end() :] if (stamp := _LEADING_STAMP.match(line)) else line))
    start = next((at for at, (who, _) in enumerate(read) if who and not _ABOUT_THE_FILE.fullmatch(who)), None)
    if start is None:
        return [(UNKNOWN_SPEAKER, text) for who, text in read if who is None]
    turns: list[tuple[str, list[str]]] = []
    for who, text in read[start:]:
        if who:
            turns.append((who, []))
        turns[-1][1].append(text)
    return [(who, " ".join(filter(None, parts))) for who, parts in turns]


def _cues(lines: list[str], name: str) -> Iterator[tuple[str, str]]:
    """A cue runs from its timing to the next empty line, or to the next cue where the empty lines were lost."""
    speaker, inside, empty = UNKNOWN_SPEAKER, False, False
    lines = [*lines, ""]
    for at, line in enumerate(lines[:-1]):
        if _TIMING.match(line):
            inside = empty = True
        elif re.match(r"\d[\d:.,]{2,15} *-{1,3} ?>", line):
            raise Invalid(
                f"{name}, line {at + 1}: {shorten(line, 60)!r} is not a timing such as 00:01.000 --> 00:04.000."
            )
        elif not line:
            inside = inside and empty
        elif inside and not (line.isdigit() and _TIMING.match(lines[at + 1])):
            empty = False
            before, *voices = _VOICE.split(line)
            who, text = _labelled(_plain(before))
            yield (speaker := who or speaker), text.removeprefix("- ")
            for voice, words in zip(voices[::2], voices[1::2], strict=True):
                yield (speaker := _plain(voice)), _plain(words)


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
