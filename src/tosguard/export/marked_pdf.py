"""A copy of the checked PDF, with each finding as a highlight that carries a comment."""

from __future__ import annotations

import io
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.annotations import Highlight, Text
from pypdf.constants import AnnotationFlag, UserAccessPermissions
from pypdf.errors import PyPdfError
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NullObject,
    TextStringObject,
)

from tosguard.core import wording
from tosguard.core.casework import Case
from tosguard.core.errors import OutputError, UsageError
from tosguard.core.geometry import Geometry, Rectangle
from tosguard.core.own_output import PDF_MARK
from tosguard.core.point import BAD, GOOD, MIXED, NEUTRAL, NOTE, UNSURE, Point, Score
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import document_of
from tosguard.core.translation import tr
from tosguard.export.blocks import ACCENT, Paragraph
from tosguard.export.cards import facts_of, statement_of
from tosguard.export.case_outline import not_shown, overview_blocks, result
from tosguard.export.contents import (
    EVERYTHING,
    FLAGGED,
    SUMMARY,
    USUAL,
    Scope,
    outward,
    shown_lists,
    shown_points,
)
from tosguard.export.contract_text import STRONGEST_FIRST, tag_of
from tosguard.export.text import score_line
from tosguard.kinds import registry

Corner = tuple[float, float]
_AUTHOR = "ToSGuard"
_COLOURS = {
    BAD: "ffb38a",
    MIXED: "ffd54a",
    GOOD: "cdeeee",
    NOTE: "e3d7f5",
    UNSURE: "cfe3f7",
    NEUTRAL: "cfe3f7",
}
_MOST_LISTED = 10
_LETTER = (0.0, 0.0, 612.0, 792.0)


@dataclass(frozen=True)
class _Mark:
    start: int
    end: int
    colour: str
    subject: str
    comment: tuple[str, ...]
    style: str = "/Highlight"


def _box(page: PageObject, name: str) -> tuple[float, ...] | None:
    """Left, bottom, right and top; None where PDFium, which placed the text, ignores it."""
    values = page.get(name, NullObject()).get_object()
    if not isinstance(values, ArrayObject) or len(values) != 4:
        return None
    numbers = [float(value.get_object()) for value in values]
    (left, right), (bottom, top) = sorted(numbers[::2]), sorted(numbers[1::2])
    return (left, bottom, right, top) if left < right and bottom < top else None


def _point(page: PageObject, across: float, down: float) -> Corner:
    """From shares of the page as displayed to the PDF's own coordinates."""
    sheet = _box(page, "/MediaBox") or _LETTER
    shown = _box(page, "/CropBox") or sheet
    left, bottom = map(max, sheet[:2], shown[:2])
    right, top = map(min, sheet[2:], shown[2:])
    for _ in range(int(page.rotation / 90) % 4):
        across, down = down, 1 - across
    return left + across * (right - left), top - down * (top - bottom)


def _corners(page: PageObject, place: Rectangle) -> list[Corner]:
    """In the order that viewers expect: along the top, then along the bottom."""
    return [
        _point(page, x, y) for y in (place.top, place.bottom) for x in (place.left, place.right)
    ]


def _around(points: list[Corner]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _comment(point: Point) -> Iterator[str]:
    yield " · ".join(filter(None, (point.caption, point.standing)))
    yield statement_of(point)
    yield from (f"{label}: {fact}" for label, fact in facts_of(point).items())


def _overview(case: Case, home: str | None, contents: str) -> Iterator[str]:
    """It lists every answer and requirement, since one that is missing has no place to mark."""
    for block in (*result(case, lead=True), *overview_blocks(case, home)):
        assert isinstance(block, Paragraph | Score)  # only a digest has others
        yield block.text if isinstance(block, Paragraph) else score_line(block)
    yield not_shown(case, FLAGGED if contents == SUMMARY else contents)
    for listed in shown_lists(case, home, contents):
        if not listed.of_clauses:
            yield from ("\n".join(_comment(point)) for point in listed.points)
        elif worst := [each for each in listed.points if each.tone in (BAD, MIXED)][:_MOST_LISTED]:
            yield "\n".join([tr("Read these first:"), *(next(_comment(each)) for each in worst)])
    yield wording.engines_line(case.report)
    yield registry.legal_notes(case.report)


def _add(
    writer: PdfWriter, index: int, mark: DictionaryObject, subject: str, parts: Iterable[str]
) -> None:
    texts = {"/T": _AUTHOR, "/Subj": subject, "/Contents": "\n\n".join(filter(None, parts))}
    mark.update({NameObject(key): TextStringObject(text) for key, text in texts.items()})
    writer.add_annotation(index, mark)


def _add_note(writer: PdfWriter, index: int, subject: str, parts: Iterator[str], at: float) -> None:
    corners = _corners(writer.pages[index], Rectangle(index + 1, at, 0.01, at + 0.04, 0.04))
    note = Text(rect=_around(corners), text="", open=True, flags=AnnotationFlag.PRINT)
    _add(writer, index, note, subject, parts)


def _marks(points: list[Point]) -> Iterator[_Mark]:
    """Each lies on top of those before it."""
    for point in sorted(points, key=lambda each: -STRONGEST_FIRST.index(each.tone)):
        look = _COLOURS[point.tone], tag_of(point), tuple(_comment(point))
        yield from (_Mark(quote.start, quote.end, *look) for quote in point.marked)
    quotes = (quote for point in points if not point.folded for quote in point.marked)
    for start, end in sorted({span for quote in quotes for span in quote.key_words}):
        yield _Mark(start, end, ACCENT, tr("Key words"), (), "/Underline")


def _add_mark(writer: PdfWriter, mark: _Mark, where: Geometry) -> None:
    places = where.rectangles(mark.start, mark.end)
    for number, on_page in groupby(places, key=lambda place: place.page):
        points = [point for place in on_page for point in _corners(writer.pages[number - 1], place)]
        annotation = Highlight(
            rect=_around(points),
            quad_points=ArrayObject(FloatObject(value) for point in points for value in point),
            highlight_color=mark.colour,
            printing=True,
        )
        annotation[NameObject("/Subtype")] = NameObject(mark.style)
        _add(writer, number - 1, annotation, mark.subject, mark.comment)


def _copy(data: bytes, password: str | None) -> PdfWriter:
    """Locked with the password that opened the original."""
    reader = PdfReader(io.BytesIO(data))
    if not reader.is_encrypted:
        return PdfWriter(clone_from=reader)
    key = (password or "").encode(errors="replace").decode()
    # pypdf normalises a text and leaves bytes alone; some programs lock with the latter.
    if not (reader.decrypt(key.encode()) or reader.decrypt(key)):
        reader.decrypt(key := "")
    writer = PdfWriter(clone_from=reader)
    allowed = reader.user_access_permissions or UserAccessPermissions.all()
    writer.encrypt(key, secrets.token_hex(), permissions_flag=allowed, algorithm="AES-256")
    return writer


def mark_pdf(
    data: bytes,
    password: str | None,
    case: Case,
    on_progress: OnProgress,
    home: str | None = None,
    scope: Scope = USUAL,
) -> bytes:
    """It follows the reviews: what was dismissed is marked only in a copy of everything."""
    pages = document_of(case.report).pages
    if not pages or not pages.geometry:
        raise UsageError(
            "not_a_pdf", "Only a PDF can be saved as a marked PDF; choose HTML for this document."
        )
    output, case, contents = io.BytesIO(), outward(case, scope), scope.contents_for(case)
    try:
        writer = _copy(data, password)
        if len(writer.pages) != len(pages.starts):
            raise PyPdfError("the two PDF libraries see different pages")
        _add_note(writer, 0, tr("Result"), _overview(case, home, contents), at=0.01)
        for number in pages.unread:
            warning = iter([tr("Some or all of this page could not be read, and was not checked.")])
            _add_note(writer, number - 1, tr("Not checked"), warning, at=0.06)
        points = shown_points(case, home, contents)
        marks = list(_marks([p for p in points if scope.contents == EVERYTHING or not p.dismissed]))
        for done, mark in enumerate(marks):
            on_progress(Progress(Stage.READING, done, len(marks)))
            _add_mark(writer, mark, pages.geometry)
        writer.pdf_header += PDF_MARK
        writer.write(output)
    except (PyPdfError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise OutputError(
            "cannot_mark",
            "This PDF could not be copied with marks, as it is damaged or has changed since the "
            "check; check it again, or save the report as HTML.",
        ) from error
    return output.getvalue()
