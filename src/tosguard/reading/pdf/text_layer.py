"""The visible text that a page holds as characters, with their places."""

from __future__ import annotations

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

from tosguard.reading.layout.footnote_marks import is_raised, with_mark
from tosguard.reading.layout.page import Floats, Line, turned
from tosguard.reading.pdf.character_places import boxes_of, origin_of
from tosguard.reading.pdf.letter_spacing import spaced_out
from tosguard.reading.pdf.sheet import Sheet, sheet_of

Indices = NDArray[np.intp]
_LINE = re.compile(r"[^\r\n\ufffe]+\ufffe?")  # PDFium writes a line's last hyphen as U+FFFE
_SPACES = [ord(space) for space in " \t\r\n\xa0\u202f\u3000"] + list(range(0x2000, 0x200B))
_BOLD = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_CROWDED = 8_000  # characters on a page, past which many may lie outside it


def _characters(textpage: pypdfium2.PdfTextPage) -> str:
    """One for each of PDFium's indices, so a surrogate pair stays two."""
    handle, count = textpage.raw, textpage.count_chars()
    # Not `get_text_range`, which recurses once for each control character that opens the page.
    buffer = (ctypes.c_ushort * (count + 1))()
    written = max(raw.FPDFText_GetText(handle, 0, count, buffer) - 1, 0)
    text = bytes(buffer)[: 2 * written].decode("utf-16-le", "replace")
    if len(text) != count:
        codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(count))
        text = "".join(chr(code if 0 < code < 0x110000 else 0xFFFD) for code in codes)
    # U+FFFE also stands for a glyph whose letter the font does not tell.
    return re.sub(
        "[\x02\ufffe]",
        lambda found: "\ufffe" if raw.FPDFText_IsHyphen(handle, found.start()) == 1 else "\ufffd",
        text,
    )


def _matrix(handle: Any, index: int) -> tuple[float, float, float, float]:
    """From a character's em square to the page."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    size = raw.FPDFText_GetFontSize(handle, index)
    return matrix.a * size, matrix.b * size, matrix.c * size, matrix.d * size


def _angle(handle: Any, index: int, sheet: Sheet) -> int:
    a, b, _, _ = _matrix(handle, index)
    angle = sheet.rotation - math.degrees(math.atan2(b, a)) if math.isfinite(a + b) else 0
    quarter = round(angle / 90) * 90
    return (quarter if abs(angle - quarter) < 6 else round(angle / 5) * 5) % 360


def _is_bold(handle: Any, index: int) -> bool:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    return _BOLD.search(name.value) is not None


def _glyphs(handle: Any, text: str, codes: Any, sheet: Sheet) -> tuple[Indices, Indices]:
    """The index and the angle of each character that prints something, perhaps on the page."""
    printing = np.flatnonzero(~np.isin(codes, _SPACES))
    spans = np.searchsorted(printing, [match.span() for match in _LINE.finditer(text)])
    spans = spans.reshape(-1, 2)
    spans = spans[spans[:, 0] < spans[:, 1]]
    if len(text) > _CROWDED:
        firsts, lasts = (
            sheet.sides_passed(boxes_of(handle, printing[ends].tolist()))
            for ends in (spans[:, 0], spans[:, 1] - 1)
        )
        spans = spans[~(firsts & lasts).any(axis=0)]
    angles = np.full(len(printing), -1)
    for start, end in spans.tolist():
        angle = _angle(handle, int(printing[start]), sheet)
        if angle == _angle(handle, int(printing[end - 1]), sheet):
            angles[start:end] = angle
        else:
            angles[start:end] = [_angle(handle, i, sheet) for i in printing[start:end].tolist()]
    return printing[angles >= 0], angles[angles >= 0]


def _size(handle: Any, index: int, height: float, advance: float) -> float:
    a, b, c, d = _matrix(handle, index)
    size = abs(a * d - b * c) / (math.hypot(a, b) or 1)
    # Fonts that draw their own glyphs can claim any size.
    return size if 0.4 * height < size < 2.5 * height or 1 < size / advance < 3.5 else height


def _has_typed_space(handle: Any, glyphs: Indices, gap: int) -> bool:
    between = range(glyphs[gap] + 1, glyphs[gap + 1])
    return any(raw.FPDFText_IsGenerated(handle, index) == 0 for index in between)


def _raised(
    handle: Any, glyphs: Indices, lifted: NDArray[np.bool_], line: Line, sheet: Sheet
) -> list[tuple[int, int]]:
    """The stretches of raised glyphs. Only those whose boxes are `lifted` are looked at, which
    may also come of another font."""
    raised = np.zeros(len(glyphs), dtype=bool)
    for place in np.flatnonzero(lifted).tolist():
        index = int(glyphs[place])
        baseline = turned(*sheet.displayed(*origin_of(handle, index)), line.angle)[1]
        size = _size(handle, index, line.size, line.size)
        raised[place] = is_raised((line.baseline - baseline) / line.size, size / line.size)
    return [found.span() for found in re.finditer(b"\x01+", raised.tobytes())]


def _runs(
    handle: Any, codes: Any, glyphs: Indices, boxes: Floats, angle: int, sheet: Sheet
) -> Iterator[Line]:
    """Characters that were drawn one after the other along one baseline."""
    xs, ys = turned(*sheet.displayed(boxes[:, ::2], boxes[:, 1::2]), angle)
    lefts, rights = xs.min(axis=1), xs.max(axis=1)
    middles, heights = ys.mean(axis=1), np.maximum(np.ptp(ys, axis=1), 0.1)
    taller = np.maximum(heights[1:], heights[:-1])
    gaps = (lefts[1:] - rights[:-1]) / taller
    breaks = (np.abs(np.diff(middles)) > 0.45 * taller) | (np.abs(gaps) > 2.5)
    # PDFium also makes up line breaks around a raised character.
    skipped, made_up = np.diff(glyphs), codes[glyphs[1:] - 1] == ord("\n")
    spaced = ~breaks & np.where(made_up & (skipped == 3), gaps > 0.1, (skipped > 1) | (gaps > 0.5))
    cuts = [0, *(np.flatnonzero(breaks) + 1).tolist(), len(glyphs)]
    printed = codes[glyphs].tobytes().decode("utf-32-le", "surrogatepass")
    for first, end in pairwise(cuts):
        is_typed = partial(_has_typed_space, handle, glyphs[first:end])
        inside, between = spaced_out(printed[first:end], gaps[first : end - 1], is_typed)
        spaced[first:][inside] = False
        for gap in (first + each for each in between):  # or it would pass for a gutter
            spaced[gap], rights[gap] = True, max(rights[gap], lefts[gap + 1] - taller[gap] / 4)
    # Each glyph takes one place in the text, and one more where a space follows it.
    places = np.arange(len(glyphs)) + np.concatenate([[0], np.cumsum(spaced | breaks)])
    letters = np.full(places[-1] + 2, ord(" "), dtype="<u4")
    letters[places] = codes[glyphs]
    edges = np.empty(len(letters), dtype=np.float32)
    edges[places + 1] = rights
    edges[places] = lefts
    text = letters.tobytes().decode("utf-32-le", "surrogatepass").replace("\ufffe", "-")
    for order, (first, end) in enumerate(pairwise(cuts)):
        start, stop = int(places[first]), int(places[end - 1]) + 1
        own = edges[start : stop + 1]
        if own[-1] < own[0]:  # written from right to left
            own = np.linspace(lefts[end - 1], rights[first], len(own))
        left, right = float(own[0]), max(float(own[-1]), float(own[0]) + 0.1)
        # The commonest height is the text's own, not a bullet's or a footnote mark's.
        typical = first + int(heights[first:end].argsort()[(end - first) // 2])
        index = int(glyphs[typical])
        line = Line(
            text[start:stop],
            own,
            left,
            right,
            baseline=turned(*sheet.displayed(*origin_of(handle, index)), angle)[1],
            size=_size(handle, index, float(heights[typical]), (right - left) / (stop - start)),
            angle=angle,
            order=order,
            guessed=raw.FPDFText_HasUnicodeMapError(handle, index) == 1,
            bold=all(_is_bold(handle, i) for i in (index, int(glyphs[end - 1]))),
        )
        lifted = middles[first:end] < middles[typical] - 0.04 * heights[typical]
        if lifted.any():
            for begin, past in reversed(_raised(handle, glyphs[first:end], lifted, line, sheet)):
                span = places[first + begin] - start, places[first + past - 1] + 1 - start
                line = with_mark(line, *span)
        yield line


def typed_lines(page: pypdfium2.PdfPage) -> tuple[list[Line], list[str]]:
    """As the PDF has them: not yet cleaned, and perhaps gibberish. And the text of the lines that
    lie outside the page, wholly or in part."""
    sheet = sheet_of(page)
    with closing(page.get_textpage()) as textpage:
        handle, text = textpage.raw, _characters(textpage)
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")
        glyphs, angles = _glyphs(handle, text, codes, sheet)
        boxes = boxes_of(handle, glyphs.tolist())
        visible = ~sheet.sides_passed(boxes).any(axis=0) & np.isfinite(boxes).all(axis=1)
        lines: list[Line] = []
        for angle in set(angles[visible].tolist()):
            chosen = visible & (angles == angle)
            lines += _runs(handle, codes, glyphs[chosen], boxes[chosen], angle, sheet)
    unseen = ~np.isin(codes, _SPACES)
    unseen[glyphs[visible]] = False
    found = _LINE.finditer(text) if unseen.any() else ()
    return lines, [x[0].replace("\ufffe", "-") for x in found if unseen[slice(*x.span())].any()]
