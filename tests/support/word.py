"""Word documents with only the part that holds their text."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_PORTRAIT = "<w:r><w:drawing><w:txbxContent><w:p><w:r><w:t>MG</w:t></w:r></w:p></w:txbxContent></w:drawing></w:r>"


def packed(markup, part="word/document.xml", method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        archive.writestr(part, markup)
    return file.getvalue()


def document(body):
    return f'<w:document xmlns:w="{_NAMESPACE}"><w:body>{body}</w:body></w:document>'


def run(text):
    return f'<w:r><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def as_docx(text):
    """Lays text out as Teams does: a paragraph for each block, with a portrait, and with breaks between its lines."""
    blocks = ("<w:r><w:br/></w:r>".join(map(run, block.split("\n"))) for block in text.split("\n\n"))
    return packed(document("".join(f"<w:p>{_PORTRAIT}{block}</w:p>" for block in blocks)))
