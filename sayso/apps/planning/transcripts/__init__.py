"""A transcript as turns, from text, captions or a Word document."""

import codecs
import re
import textwrap
from collections.abc import Iterable

from sayso.apps.planning.talk import MAX_TURN_CHARACTERS, Utterance
from sayso.apps.planning.transcripts.captions import is_captions, read_captions
from sayso.apps.planning.transcripts.text import read_text
from sayso.apps.planning.transcripts.word import word_text
from sayso.base.errors import Invalid, TooLarge

MAX_TRANSCRIPT_BYTES = 2 * 1024 * 1024
"""More than a day of talk."""

_INVISIBLE = re.compile(r"\ufeff|\x1b\[[\d;]{0,20}m")
"""Files that were joined have a mark at the start of each, and a terminal's output has colours."""
_OTTERS_CREDIT = re.compile(r"transcribed by (?:https://)?otter\.ai/?", re.I)
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\xd0\xcf\x11\xe0": "an old Office file, or one with a password",
}


def decode(source: bytes, name: str) -> str:
    """Returns the text of a Word document, of UTF-8, or of UTF-16 with its mark, with one kind of line end."""
    if source.startswith(b"PK\x03\x04"):
        return word_text(source, name)
    for mark, kind in _OTHER_FORMATS.items():
        if source.startswith(mark):
            raise Invalid(f"{name} is {kind}. Save it as plain text, or as a .docx with no password.")
    wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = source.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise Invalid(f"{name} is not UTF-8 text (byte {error.start:,}). Save it as plain text in UTF-8.") from None
    if "\0" in text:
        raise Invalid(f"{name} is not text: it has NUL bytes. Save it as plain text in UTF-8.")
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def read_transcript(source: bytes, name: str = "The transcript") -> list[Utterance]:
    """Returns turns numbered from 1. The content tells the format, whatever the file is called."""
    return turns_of(decode(source, name), name)


def turns_of(text: str, name: str) -> list[Utterance]:
    if len(text.encode()) > MAX_TRANSCRIPT_BYTES:
        raise TooLarge(f"{name} has more than {MAX_TRANSCRIPT_BYTES:,} bytes of text. Split it.")
    # Word and web pages pad with spaces that do not break.
    lines = [line.strip() for line in _INVISIBLE.sub("", re.sub("[\xa0\u202f]", " ", text)).splitlines()]
    lines = ["" if _OTTERS_CREDIT.fullmatch(line) else line for line in lines]
    if not (turns := numbered(read_captions(lines, name) if is_captions(lines) else read_text(lines))):
        raise Invalid(f"{name} has no speech in it.")
    return turns


def numbered(said: Iterable[tuple[str, str]]) -> list[Utterance]:
    """Makes turns of speakers and their words. What is too long for one turn becomes several."""
    spelling: dict[str, str] = {}
    pieces = (
        (spelling.setdefault(who.casefold(), who), piece) for who, text in said for piece in _pieces(text.strip())
    )
    return [Utterance(number=number, speaker=who, text=text) for number, (who, text) in enumerate(pieces, 1)]


def _pieces(text: str) -> list[str]:
    if 0 < len(text) <= MAX_TURN_CHARACTERS:
        return [text]
    return textwrap.wrap(text, MAX_TURN_CHARACTERS, replace_whitespace=False, expand_tabs=False)
