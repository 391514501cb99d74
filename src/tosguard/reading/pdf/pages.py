"""Reads one page: its typed text where that is legible, and the rest by OCR."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace

import pypdfium2
from PIL import Image, ImageDraw

from tosguard.reading import ink
from tosguard.reading.layout.page import Line, Page, cleaned, turned
from tosguard.reading.pdf.additions import additions_to, any_missing, contents_of, flattened
from tosguard.reading.pdf.artwork import Artwork, artwork_of
from tosguard.reading.pdf.legibility import legible_lines
from tosguard.reading.pdf.rendering import A4, page_picture
from tosguard.reading.pdf.text_layer import typed_lines

Tick = Callable[[], None]
_OCR_PIXELS = 6_000_000  # A4 at 250 dots an inch
_FINEST_SCALE = 5  # pixels a point, for small pages
_LONGEST_WATERMARK = 30  # characters


def _without(lines: Sequence[Line], page: pypdfium2.PdfPage, scale: float) -> Image.Image:
    """A picture of the page with `lines` painted over."""
    picture = page_picture(page, scale, grey=True)
    scale, draw = picture.width / page.get_width(), ImageDraw.Draw(picture)
    for line in lines:
        left, right = line.left - line.size / 5, line.right + line.size / 5
        top, bottom = line.top - line.size / 8, line.bottom + line.size / 8
        corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        draw.polygon([turned(x * scale, y * scale, -line.angle) for x, y in corners], fill=255)
    return picture


def _is_sparse(lines: Sequence[Line]) -> bool:
    """No more than a header, a stamp or a page number."""
    return sum(len(line.text) for line in lines) < 300


def _glance(lines: Sequence[Line], page: pypdfium2.PdfPage) -> Image.Image:
    # A page larger than A3 is mostly a scan that took its pixels for points.
    longest = max(page.get_size())
    return _without(lines, page, ink.SCALE * (A4[1] / longest if longest > 1.5 * A4[1] else 1))


def _shows_more(page: pypdfium2.PdfPage, lines: Sequence[Line], artwork: Artwork) -> bool:
    if not artwork.may_be_writing:
        return False
    rest = _glance(lines, page)
    if not _is_sparse(lines):
        return ink.shows_writing(rest, words_in_a_row=5)  # anything less is a logo
    if artwork.may_be_scan and not artwork.hidden_text:
        return not ink.is_blank(rest)
    return ink.shows_writing(rest, words_in_a_row=2)


def _recognised(page: pypdfium2.PdfPage, typed: Page, tick: Tick) -> Page:
    """`typed`, with whatever else the page shows."""
    from tosguard.reading.ocr.recognition import recognise

    scale = min((_OCR_PIXELS / (typed.width * typed.height)) ** 0.5, _FINEST_SCALE)
    picture = _without(typed.lines, page, scale)
    found = recognise(picture, picture.width / typed.width, tick)
    garbled = len(legible_lines(found.lines)) < 0.7 * len(found.lines)  # it is printed that way
    return replace(
        typed,
        lines=typed.lines + found.lines,
        by_ocr=found.by_ocr,
        unread=found.unread or garbled or (not found.lines and _is_sparse(typed.lines)),
    )


def _read(page: pypdfium2.PdfPage, ocr_tick: Tick | None) -> Page:
    printed = [
        line
        for line in typed_lines(page)
        if not line.angle % 90 or len(line.text) > _LONGEST_WATERMARK
    ]
    legible = legible_lines(printed)
    width, height = page.get_size()
    artwork = artwork_of(page)
    lines = tuple(filter(None, map(cleaned, legible)))
    typed = Page(width, height, lines, by_ocr=artwork.hidden_text and bool(lines))
    garbled = len(legible) < len(printed)
    if not lines:
        if not garbled and ink.is_blank(_glance((), page)):
            return replace(typed, unread=True, blank=True)
    elif not garbled and not _shows_more(page, lines, artwork):
        return typed
    if ocr_tick is None:
        return replace(typed, unread=True)
    # A text layer that is wrong or incomplete in one place can't be trusted in another.
    trusted = replace(typed, lines=()) if garbled or artwork.hidden_text else typed
    found = _recognised(page, trusted, ocr_tick)
    return found if found.lines else replace(typed, unread=True)


def read_page(pdf: pypdfium2.PdfDocument, index: int, ocr_tick: Tick | None) -> Page:
    """With `ocr_tick`, OCR is used where it is needed, and calls it as a sign of life."""
    try:
        with closing(pdf[index]) as page:
            if not (additions := additions_to(page)):
                return _read(page, ocr_tick)
            own = contents_of(page)
        with flattened(pdf, index) as page:
            found, lost = _read(page, ocr_tick), own - contents_of(page)
    except pypdfium2.PdfiumError:
        return Page(*A4, unread=True)
    if lost or any_missing(additions, found.lines):
        return replace(found, unread=True, blank=False)
    return found
