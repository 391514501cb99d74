"""Shorthand for the tests of the readers, and small word-processor files made on the spot."""

import io
import zipfile

import pytest
from PIL import Image, ImageDraw

from tosguard.core.document import Source
from tosguard.core.errors import InputError
from tosguard.core.progress import ignore_progress
from tosguard.reading.documents import read_document

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
OPEN_DOCUMENT = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "style", "draw", "svg")
)


def read(content, name="contract"):
    return read_document(Source(name, content=content), None, "auto", ignore_progress)


def lines(content, name="contract"):
    return [line for line in read(content, name).text.split("\n") if line]


def quotes(content):
    document = read(content)
    return [document.quote(clause) for clause in document.clauses]


def wordings(content):
    document = read(content)
    return [document.wording(clause) for clause in document.clauses]


def headings(content):
    document = read(content)
    return [document.text[start:end] for start, end in document.headings]


def warning_codes(content):
    return [warning.code for warning in read(content).warnings]


def left_out(content):
    return [(part.kind, part.text) for part in read(content).left_out]


def picture_of(text, size=(900, 200)):
    """A PNG file with the text on four lines."""
    picture, buffer = Image.new("L", size, "white"), io.BytesIO()
    ImageDraw.Draw(picture).multiline_text((10, 10), f"{text}\n" * 4, font_size=20, spacing=14)
    picture.save(buffer, "PNG")
    return buffer.getvalue()


def refusal(content):
    with pytest.raises(InputError) as caught:
        read(content)
    return caught.value


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def word_file(body, linked=None, **parts):
    """`parts` are the contents of styles.xml, numbering.xml, footnotes.xml and the like, and
    `linked` is a file that the body refers to as "linked"."""
    links = "".join(f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in parts)
    links += '<Relationship Id="linked" Type="x/other" Target="linked"/>' if linked else ""
    return zipped(
        {
            **({"word/linked": linked} if linked else {}),
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"word/{name}.xml": f"<w:part {WORD}>{xml}</w:part>" for name, xml in parts.items()},
        }
    )


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}</w:p>"


def odt_file(body, styles="", manifest="<manifest/>", picture=b""):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "META-INF/manifest.xml": manifest,
            "picture.png": picture,
            "styles.xml": f"<office:document-styles {OPEN_DOCUMENT}>{styles}"
            "</office:document-styles>",
            "content.xml": f"<office:document-content {OPEN_DOCUMENT}><office:body><office:text>"
            f"{body}</office:text></office:body></office:document-content>",
        }
    )
