"""A plain-text contract in the forms that people bring: PDF, Word file, web page and scan."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from html import escape
from typing import Any

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter
from reportlab.lib.enums import TA_JUSTIFY, TA_LEFT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph

from tosguard.reading.pdf.rendering import page_picture

_MARGIN, _GUTTER = 60, 18  # points
_SCAN_DPI = 200
_OFFICE = "http://schemas.openxmlformats.org"


def _paragraphs(text: str) -> Iterator[str]:
    """Escaped for HTML and XML."""
    for line in text.splitlines():
        if words := line.split():
            yield escape(" ".join(words), quote=False)


def _header_and_footer(canvas: Any, document: Any) -> None:
    canvas.setFont("Helvetica", 8)
    canvas.drawString(_MARGIN, A4[1] - 40, "Customer terms, printed copy")
    canvas.drawRightString(A4[0] - _MARGIN, A4[1] - 40, "Edition 7")
    canvas.drawCentredString(A4[0] / 2, 36, f"Page {document.page}")


def _pdf(text: str, columns: int, style: ParagraphStyle, **page: Any) -> bytes:
    width = (A4[0] - 2 * _MARGIN - (columns - 1) * _GUTTER) / columns
    frames = [
        Frame(_MARGIN + column * (width + _GUTTER), _MARGIN, width, A4[1] - 2 * _MARGIN, 0, 0, 0, 0)
        for column in range(columns)
    ]
    output = io.BytesIO()
    document = BaseDocTemplate(output, pageTemplates=[PageTemplate(frames=frames, **page)])
    document.build([Paragraph(paragraph, style) for paragraph in _paragraphs(text)])
    return output.getvalue()


def one_column_pdf(text: str) -> bytes:
    style = ParagraphStyle("", fontSize=10, leading=13, spaceAfter=6, alignment=TA_LEFT)
    return _pdf(text, 1, style)


def two_column_pdf(text: str) -> bytes:
    style = ParagraphStyle(
        "", fontName="Times-Roman", fontSize=9, leading=11, spaceAfter=4, alignment=TA_JUSTIFY
    )
    return _pdf(text, 2, style, onPage=_header_and_footer)


def scanned(pdf: bytes) -> bytes:
    """Pictures alone: each page slightly crooked, blurred, grainy and compressed."""
    random = np.random.default_rng(0)
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=A4)
    for page in pypdfium2.PdfDocument(pdf):
        picture = page_picture(page, _SCAN_DPI / 72, grey=True)
        picture = picture.rotate(random.uniform(-1, 1), Image.Resampling.BICUBIC, fillcolor=255)
        pixels = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.6)))
        grainy = 20 + 0.87 * pixels + random.normal(0, 5, pixels.shape)
        jpeg = io.BytesIO()
        Image.fromarray(grainy.clip(0, 255).astype(np.uint8)).save(jpeg, "JPEG", quality=70)
        canvas.drawImage(ImageReader(jpeg), 0, 0, *A4)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def word_file(text: str) -> bytes:
    body = "".join(f"<w:p><w:r><w:t>{each}</w:t></w:r></w:p>" for each in _paragraphs(text))
    kind = "application/vnd.openxmlformats"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{kind}-package.relationships+xml"/>'
        '<Override PartName="/word/document.xml" '
        f'ContentType="{kind}-officedocument.wordprocessingml.document.main+xml"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
        '<Relationship Id="main" Target="word/document.xml" '
        f'Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument"/></Relationships>',
        "word/document.xml": f'<w:document xmlns:w="{_OFFICE}/wordprocessingml/2006/main">'
        f"<w:body>{body}</w:body></w:document>",
    }
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>{xml}')
    return output.getvalue()


def web_page(text: str) -> bytes:
    """With a menu, a cookie banner and a footer around the contract."""
    body = "\n".join(f"<p>{paragraph}</p>" for paragraph in _paragraphs(text))
    return (
        '<!DOCTYPE html><html><head><meta charset="utf-8"><title>Terms</title></head><body>'
        '<nav><a href="/">Home</a> <a href="/prices">Prices</a> <a href="/help">Help</a></nav>'
        '<div class="cookie-banner">By browsing on, you accept our biscuits and cookies. '
        "<button>Fine</button></div>"
        f'<div id="content">{body}</div>'
        '<footer><a href="/jobs">Jobs</a> <a href="/press">Press</a></footer></body></html>'
    ).encode()
