"""Pictures of a PDF's pages."""

from __future__ import annotations

import io
from contextlib import closing

import pypdfium2
from PIL import Image

from tosguard.reading.pdf.opening import open_pdf

A4 = (595, 842)  # stands in for a page that is too damaged to have a size
_LONGEST_SIDE = 8_000  # pixels; a page may claim to be five metres long


def page_picture(page: pypdfium2.PdfPage, scale: float, grey: bool = False) -> Image.Image:
    """The page as displayed, at `scale` pixels a point."""
    scale = min(scale, _LONGEST_SIDE / max(page.get_size()))
    with closing(page.render(scale=scale, grayscale=grey)) as bitmap:
        picture: Image.Image = bitmap.to_pil().copy()
    return picture


def page_sizes(data: bytes, password: str | None) -> list[tuple[float, float]]:
    with open_pdf(data, password) as pdf:
        sizes: list[tuple[float, float]] = []
        for index in range(len(pdf)):
            try:
                sizes.append(pdf.get_page_size(index))
            except pypdfium2.PdfiumError:
                sizes.append(A4)
        return sizes


def page_png(data: bytes, password: str | None, number: int, width: int) -> bytes:
    with open_pdf(data, password) as pdf:
        try:
            page = pdf[number - 1]
            # PDFium rounds the size up.
            picture = page_picture(page, (width - 0.01) / page.get_width())
        except pypdfium2.PdfiumError:
            picture = Image.new("L", (width, width * A4[1] // A4[0]), "white")
    output = io.BytesIO()
    picture.save(output, "PNG", compress_level=1)
    return output.getvalue()
