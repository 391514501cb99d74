"""The visible text that a page holds as characters, with their places."""

from __future__ import annotations

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

from tosguard.reading.layout.page import Floats, Line, turned
from tosguard.reading.pdf.character_places import boxes_of, origin_of

Indices = NDArray[np.intp]
_LINE = re.compile(r"[^\r\n\ufffe]+\ufffe?")  # PDFium writes a line's last hyphen as U+FFFE
_SPACES = [ord(space) for space in " \t\r\n\xa0\u202f\u3000"] + list(range(0x2000, 0x200B))
_BOLD = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_CROWDED = 8_000  # characters on a page, past which many may lie outside it


@dataclass(frozen=True)
class _Sheet:
    """The visible part of a page, in the PDF's own coordinates."""

    left: float
    bottom: float
    right: float
    top: float
    rotation: int

    def displayed(self, x: Any, y: Any) -> tuple[Any, Any]:
        """From the top left of the page as it is shown."""
        return {
            0: (x - self.left, self.top - y),
            90: (y - self.bottom, x - self.left),
            180: (self.right - x, y - self.bottom),
            270: (self.top - y, self.right - x),
        }[self.rotation]

    def sides_passed(self, boxes: Floats) -> NDArray[np.bool_]:
        """For each box and each side of the page, whether it lies wholly beyond."""
        left, top, right, bottom = boxes.T
        return np.stack(
            [right < self.left, left > self.right, top < self.bottom, bottom > self.top]
        )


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


def _angle(handle: Any, index: int, sheet: _Sheet) -> int:
    a, b, _, _ = _matrix(handle, index)
    angle = sheet.rotation - math.degrees(math.atan2(b, a)) if math.isfinite(a + b) else 0
    quarter = round(angle / 90) * 90
    return (quarter if abs(angle - quarter) < 6 else round(angle / 5) * 5) % 360


def _is_bold(handle: Any, index: int) -> bool:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    return _BOLD.search(name.value) is not None


def _glyphs(handle: Any, text: str, codes: Any, sheet: _Sheet) -> tuple[Indices, Indices]:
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


def _runs(
    handle: Any, codes: Any, glyphs: Indices, boxes: Floats, angle: int, sheet: _Sheet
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
    # Each glyph takes one place in the text, and one more where a space follows it.
    places = np.arange(len(glyphs)) + np.concatenate([[0], np.cumsum(spaced | breaks)])
    letters = np.full(places[-1] + 2, ord(" "), dtype="<u4")
    letters[places] = codes[glyphs]
    edges = np.empty(len(letters), dtype=np.float32)
    edges[places + 1] = rights
    edges[places] = lefts
    text = letters.tobytes().decode("utf-32-le", "surrogatepass").replace("\ufffe", "-")
    cuts = [0, *(np.flatnonzero(breaks) + 1).tolist(), len(glyphs)]
    for order, (first, end) in enumerate(pairwise(cuts)):
        start, stop = int(places[first]), int(places[end - 1]) + 1
        own = edges[start : stop + 1]
        if own[-1] < own[0]:  # written from right to left
            own = np.linspace(lefts[end - 1], rights[first], len(own))
        left, right = float(own[0]), max(float(own[-1]), float(own[0]) + 0.1)
        # The commonest height is the text's own, not a bullet's or a footnote mark's.
        typical = first + int(heights[first:end].argsort()[(end - first) // 2])
        index = int(glyphs[typical])
        yield Line(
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


def typed_lines(page: pypdfium2.PdfPage) -> list[Line]:
    """As the PDF has them: not yet cleaned, and perhaps gibberish."""
    sheet = _Sheet(*page.get_bbox(), rotation=page.get_rotation())  # type: ignore[misc]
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
        return lines
