"""The text of a Word document. It is streamed, because Teams writes kilobytes of markup for each remark."""

import re
import zlib
from io import BytesIO, StringIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from sayso.base.errors import Invalid, TooLarge

MAX_UNPACKED_BYTES = 32 * 1024 * 1024
"""This bounds the document's body. Its pictures and other parts are never unpacked."""

_DEEPEST = 200
_CHARACTERS = {"p": "\n", "br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-"}
_NOT_SPEECH = frozenset({"drawing", "pict", "pPr", "del", "moveFrom"})


def word_text(source: bytes, name: str) -> str:
    """Returns a line for each paragraph, also in tables, as it reads with tracked changes accepted."""
    try:
        with ZipFile(BytesIO(source)) as archive:
            body = next(
                (one for one in archive.infolist() if re.fullmatch(r"word/document\d*\.xml", one.filename)), None
            )
            # Word uses no other method, and zipfile unpacks the others without a bound.
            if body is None or body.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Invalid(f"{name} is an archive, and not a Word document. Use a .docx, text, WebVTT or SRT file.")
            if body.file_size > MAX_UNPACKED_BYTES:
                raise TooLarge(f"{name} unpacks to more than {MAX_UNPACKED_BYTES:,} bytes. Save it as plain text.")
            with archive.open(body) as markup:
                return _text_of(markup.read(body.file_size))
    except (BadZipFile, zlib.error, expat.ExpatError, EOFError, ValueError, LookupError, RuntimeError):
        raise Invalid(f"{name} is a damaged Word document. Download it again, or save it as plain text.") from None


def _text_of(markup: bytes) -> str:
    text, inside = StringIO(), list[str]()

    def start(tag: str, _: object) -> None:
        inside.append(tag.rpartition(":")[2])
        if len(inside) > _DEEPEST:
            refuse()

    def end(_: str) -> None:
        if (character := _CHARACTERS.get(inside.pop())) and _NOT_SPEECH.isdisjoint(inside):
            text.write(character)

    def words(data: str) -> None:
        if inside[-1] == "t" and _NOT_SPEECH.isdisjoint(inside):
            text.write(data)

    def refuse(*_: object) -> None:
        raise ValueError("Word writes no entities, and does not nest so deeply.")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, words
    parser.StartDoctypeDeclHandler = refuse
    parser.Parse(markup, True)
    return text.getvalue()
