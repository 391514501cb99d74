"""A letter as a Word file: a plain one, or inside an organisation's own template."""

from __future__ import annotations

import io
import re
import zipfile
from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml.ns import qn
from docx.shared import Mm, Pt
from docx.text.paragraph import Paragraph

from tosguard.core.errors import InputError
from tosguard.core.message import Message
from tosguard.core.own_output import MAKER
from tosguard.core.translation import tr
from tosguard.export.text import PLACEHOLDER, printable_lines
from tosguard.export.word import blank_letter

_MARK = re.compile(r"\{\{\s*letter\s*\}\}", re.IGNORECASE)
_NEW_PAGE = "* * *"
_SUBJECT = re.compile(r"[^\W\d]+\s?:\s.*")
_NUMBERED = re.compile(r"\d+\. [^.\n]{1,160}")
_QUOTATION = re.compile(r"(\d+\.\d+ )?[“„«]")
_LARGEST_TEMPLATE = 100_000_000  # bytes, unpacked


def open_template(path: str) -> Document:
    """A .docx, or a .dotx, which differs in one word that python-docx refuses."""
    copy = io.BytesIO()
    try:
        with zipfile.ZipFile(path) as source, zipfile.ZipFile(copy, "w") as target:
            if sum(each.file_size for each in source.infolist()) > _LARGEST_TEMPLATE:
                raise ValueError("too large for a letterhead")
            for name in source.namelist():
                content = source.read(name)
                if name == "[Content_Types].xml":
                    content = content.replace(b".template.main+xml", b".document.main+xml")
                target.writestr(name, content)
        return docx.Document(copy)
    except Exception as error:  # a stranger's file can fail in many ways
        raise InputError(
            "bad_template",
            Message(
                "The template {path} is missing or is no Word file; save it as .docx or .dotx and "
                "choose it again, or use none.",
                path=path,
            ),
        ) from error


def _place_in(document: Document) -> Paragraph:
    """The template's paragraph with the mark, else a new one at its end."""
    paragraphs = (Paragraph(each, document) for each in document.element.body.iter(qn("w:p")))
    marked = next((each for each in paragraphs if _MARK.search(each.text)), None)
    if marked is None:
        return document.add_paragraph()
    before, after = _MARK.split(marked.text, maxsplit=1)
    if before.strip():
        marked.insert_paragraph_before(before, marked.style)
    marked.text = after
    return marked


def _write(text: str, place: Paragraph) -> None:
    paragraphs = re.split(r"\n\s*\n", "\n".join(printable_lines(text)).strip("\n"))
    subject, style = next(filter(_SUBJECT.fullmatch, paragraphs), None), place.style
    for before, words in zip(["", *paragraphs], paragraphs, strict=False):
        if words == _NEW_PAGE:
            continue
        paragraph = place.insert_paragraph_before(style=style)
        heading = words == subject or before == _NEW_PAGE or bool(_NUMBERED.fullmatch(words))
        layout = paragraph.paragraph_format
        layout.space_after = Pt(10)
        layout.page_break_before = before == _NEW_PAGE or None
        # A greeting stays with what follows it.
        layout.keep_with_next = heading or words.endswith((",", ":")) or None
        layout.left_indent = Mm(8) if _QUOTATION.match(words) else None
        for index, part in enumerate(PLACEHOLDER.split(words)):
            font = paragraph.add_run(part).font
            font.bold = heading or None
            font.highlight_color = WD_COLOR_INDEX.YELLOW if index % 2 else None


def letter_to_docx(text: str, template: str = "") -> bytes:
    """A blank line ends a paragraph. The placeholders that are left are highlighted."""
    document = open_template(template) if template else blank_letter(tr("Letter"))
    place = _place_in(document)
    _write(text, place)
    # The last paragraph of a section holds its page size and its letterhead.
    if not place.text.strip() and not place._p.xpath(".//w:sectPr"):
        place._p.getparent().remove(place._p)
    about = document.core_properties
    about.last_modified_by, about.modified = MAKER, datetime.now(UTC)
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()
