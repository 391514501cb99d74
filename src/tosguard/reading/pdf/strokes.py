"""Lines that are drawn on a page or added as comments, and so may strike words out."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator, Sequence
from typing import Any

import pypdfium2
from pypdfium2 import PdfMatrix, raw

from tosguard.reading.layout.page import Stroke, Tool
from tosguard.reading.pdf.comments import annotations_of, is_shown, words_in
from tosguard.reading.pdf.sheet import Sheet, sheet_of

Points = list[tuple[float, float]]
_MOST_SEGMENTS = 500  # a longer path is a drawing
_THICKEST = 5  # points
_PALEST = 240  # of 255
_FAINTEST = 0.7  # opacity; a fainter line is a highlighter's


def _stroke(points: Points, sheet: Sheet, tool: Tool, pen: float = 0) -> Stroke:
    xs, ys = zip(*(sheet.displayed(x, y) for x, y in points), strict=True)
    return Stroke(min(xs), min(ys), max(xs), max(ys), pen, tool)


def _straight_parts(path: Any, matrix: PdfMatrix) -> list[Points]:
    """None at all where the path has a curve."""
    parts: list[Points] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    count = raw.FPDFPath_CountSegments(path)
    for index in range(count if count <= _MOST_SEGMENTS else 0):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            return []
        if kind == raw.FPDF_SEGMENT_MOVETO or not parts:
            parts.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        parts[-1].append(matrix.on_point(x.value, y.value))
    return parts


def _pen(path: Any, matrix: PdfMatrix) -> float | None:
    """How wide its outline is drawn; None where it leaves no dark mark."""
    filled, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    *colour, alpha = channels = [ctypes.c_uint() for _ in range(4)]
    (raw.FPDFPageObj_GetStrokeColor if stroked else raw.FPDFPageObj_GetFillColor)(path, *channels)
    if min(each.value for each in colour) > _PALEST or alpha.value < 255 * _FAINTEST:
        return None
    raw.FPDFPageObj_GetStrokeWidth(path, width)
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5
    return float(width.value * scale) if stroked else 0


def _drawn(item: Any, outer: PdfMatrix, sheet: Sheet) -> Iterator[Stroke]:
    kind, own = raw.FPDFPageObj_GetType(item), raw.FS_MATRIX()
    if kind not in (raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH):
        return
    raw.FPDFPageObj_GetMatrix(item, own)
    matrix = PdfMatrix.from_raw(own).multiply(outer)
    if kind == raw.FPDF_PAGEOBJ_FORM:
        for index in range(raw.FPDFFormObj_CountObjects(item)):
            yield from _drawn(raw.FPDFFormObj_GetObject(item, index), matrix, sheet)
    elif (pen := _pen(item, matrix)) is not None:
        for points in _straight_parts(item, matrix):
            stroke = _stroke(points, sheet, Tool.RULER, pen)
            if min(stroke.right - stroke.left, stroke.bottom - stroke.top) < _THICKEST:
                yield stroke


def drawn_strokes(page: pypdfium2.PdfPage, drawings: Sequence[Any]) -> Iterator[Stroke]:
    """`drawings` are the page's objects other than text."""
    sheet = sheet_of(page)
    for item in drawings:
        yield from _drawn(item, PdfMatrix(), sheet)


def _corners(annotation: Any) -> Points:
    box = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, box)
    return [(box.left, box.top), (box.right, box.bottom)]


def _selections(annotation: Any) -> Iterator[Points]:
    quad = raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
        yield [(quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)]


def _pen_lines(annotation: Any) -> Iterator[Points]:
    for index in range(raw.FPDFAnnot_GetInkListCount(annotation)):
        points = (raw.FS_POINTF * raw.FPDFAnnot_GetInkListPath(annotation, index, None, 0))()
        if raw.FPDFAnnot_GetInkListPath(annotation, index, points, len(points)):
            yield [(point.x, point.y) for point in points]


def _is_opaque(annotation: Any) -> bool:
    opacity = ctypes.c_float(1)
    raw.FPDFAnnot_GetNumberValue(annotation, b"CA", opacity)
    return opacity.value >= _FAINTEST


def added_strokes(page: pypdfium2.PdfPage) -> Iterator[Stroke]:
    sheet, start, end = sheet_of(page), raw.FS_POINTF(), raw.FS_POINTF()
    for subtype, annotation in annotations_of(page):
        if not is_shown(annotation):
            continue
        if subtype == raw.FPDF_ANNOT_STRIKEOUT:
            for points in list(_selections(annotation)) or [_corners(annotation)]:
                yield _stroke(points, sheet, Tool.SELECTION)
        elif not _is_opaque(annotation):
            continue
        elif raw.FPDFAnnot_GetLine(annotation, start, end):
            yield _stroke([(start.x, start.y), (end.x, end.y)], sheet, Tool.LINE)
        elif subtype == raw.FPDF_ANNOT_INK:
            yield from (_stroke(points, sheet, Tool.HAND) for points in _pen_lines(annotation))


def has_insertions(page: pypdfium2.PdfPage) -> bool:
    """Whether a comment puts words into the text, or in the place of struck ones."""
    return any(
        subtype in (raw.FPDF_ANNOT_CARET, raw.FPDF_ANNOT_STRIKEOUT) and words_in(annotation)
        for subtype, annotation in annotations_of(page)
    )
