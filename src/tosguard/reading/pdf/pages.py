"""Reads one page: its typed text where that is legible, and the rest by OCR."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from statistics import median_low

import pypdfium2
from PIL import Image, ImageDraw

from tosguard.core.document import HIDDEN, LeftOut
from tosguard.reading import ink
from tosguard.reading.layout.page import Line, Page, cleaned, turned
from tosguard.reading.pdf.additions import additions_to, any_missing, contents_of, flattened
from tosguard.reading.pdf.artwork import Artwork, artwork_of
from tosguard.reading.pdf.comments import comments_on
from tosguard.reading.pdf.legibility import has_wrong_ligatures, is_misread, legible_lines
from tosguard.reading.pdf.rendering import A4, page_picture
from tosguard.reading.pdf.strokes import added_strokes, drawn_strokes, has_insertions
from tosguard.reading.pdf.text_layer import typed_lines

Tick = Callable[[], None]
_OCR_PIXELS = 6_000_000  # A4 at 250 dots an inch
_FINEST_SCALE = 5  # pixels a point, for small pages
_LONGEST_WATERMARK = 30  # characters
_LEAST_RECOGNISED = 0.8  # of the letters in a text layer that is replaced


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


def _letters(lines: Sequence[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _is_sparse(lines: Sequence[Line]) -> bool:
    """No more than a header, a stamp or a page number."""
    return _letters(lines) < 300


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
        corrected=found.corrected,
        unread=found.unread or garbled or (not found.lines and _is_sparse(typed.lines)),
    )


def _is_watermark(line: Line, main_angle: float) -> bool:
    return (
        bool(line.angle % 90) and line.angle != main_angle and len(line.text) <= _LONGEST_WATERMARK
    )


def _clean(lines: Iterable[Line]) -> tuple[Line, ...]:
    return tuple(filter(None, map(cleaned, lines)))


def _read(page: pypdfium2.PdfPage, number: int, ocr_tick: Tick | None) -> Page:
    found, outside = typed_lines(page)
    main_angle = median_low([x.angle for x in found if len(x.text) > _LONGEST_WATERMARK] or [0])
    printed = [line for line in found if not _is_watermark(line, main_angle)]
    legible, artwork = legible_lines(printed), artwork_of(page)
    lines = _clean(legible)
    typed = Page(
        page.get_width(),
        page.get_height(),
        lines,
        by_ocr=artwork.hidden_text and bool(lines),
        watermarks=_clean(line for line in found if _is_watermark(line, main_angle)),
        strokes=tuple(drawn_strokes(page, artwork.drawings)),
        left_out=tuple(LeftOut(HIDDEN, text, number) for text in outside),
    )
    garbled = len(legible) < len(printed) or has_wrong_ligatures(legible)
    if not lines and not garbled and ink.is_blank(_glance((), page)):
        return replace(typed, unread=True, blank=True)
    incomplete = (
        not lines
        or garbled
        or (typed.by_ocr and is_misread(lines))
        or _shows_more(page, lines, artwork)
    )
    # Only reading a scan afresh can show that its hidden text lacks a "not".
    if ocr_tick is None or not (incomplete or typed.by_ocr):
        return replace(typed, unread=incomplete)
    # A text layer that is wrong or incomplete in one place can't be trusted in another.
    trusted = replace(typed, lines=()) if garbled or artwork.hidden_text else typed
    recognised = _recognised(page, trusted, ocr_tick)
    lost = _letters(recognised.lines) <= _LEAST_RECOGNISED * _letters(lines)
    return replace(typed, unread=True) if lost else recognised


def read_page(pdf: pypdfium2.PdfDocument, index: int, ocr_tick: Tick | None) -> Page:
    """With `ocr_tick`, OCR is used where it is needed, and calls it as a sign of life."""
    number = index + 1
    try:
        with closing(pdf[index]) as page:
            comments, strokes = tuple(comments_on(page, number)), tuple(added_strokes(page))
            corrected = has_insertions(page)
            if additions := additions_to(page):
                own = contents_of(page)
            else:
                found = _read(page, number, ocr_tick)
        if additions:
            with flattened(pdf, index) as page:
                found, lost = _read(page, number, ocr_tick), own - contents_of(page)
            if lost or any_missing(additions, found.lines):
                found = replace(found, unread=True, blank=False)
    except pypdfium2.PdfiumError:
        return Page(*A4, unread=True)
    corrected |= found.corrected
    strokes, left_out = found.strokes + strokes, found.left_out + comments
    return replace(found, strokes=strokes, corrected=corrected, left_out=left_out)
