"""A copy of the checked PDF, with each finding as a highlight that carries a comment."""

from __future__ import annotations

import io
import secrets
from collections.abc import Iterator
from itertools import groupby

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.annotations import Highlight, Text
from pypdf.constants import AnnotationFlag, UserAccessPermissions
from pypdf.errors import PyPdfError
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, TextStringObject

from tosguard.core import wording
from tosguard.core.errors import OutputError, UsageError
from tosguard.core.geometry import Geometry, Rectangle
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import FLAGGED, Finding, Report, categories_of, document_of

Point = tuple[float, float]
_AUTHOR = "ToSGuard"
_FLAGGED_COLOUR, _BORDERLINE_COLOUR = "ffd54a", "cfe3f7"


def _point(page: PageObject, across: float, down: float) -> Point:
    """From shares of the page as displayed to the PDF's own coordinates."""
    boxes = (page.cropbox, page.mediabox)
    left = max(min(box.left, box.right) for box in boxes)
    right = min(max(box.left, box.right) for box in boxes)
    bottom = max(min(box.bottom, box.top) for box in boxes)
    top = min(max(box.bottom, box.top) for box in boxes)
    for _ in range(int(page.rotation / 90) % 4):
        across, down = down, 1 - across
    return left + across * (right - left), top - down * (top - bottom)


def _corners(page: PageObject, place: Rectangle) -> list[Point]:
    """In the order that viewers expect: along the top, then along the bottom."""
    return [
        _point(page, x, y) for y in (place.top, place.bottom) for x in (place.left, place.right)
    ]


def _around(points: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _title(report: Report, finding: Finding) -> str:
    name = categories_of(report)[finding.category].name
    return name if finding.status == FLAGGED else f"Borderline: {name}"


def _comment(report: Report, finding: Finding) -> Iterator[str]:
    category = categories_of(report)[finding.category]
    yield f"{_title(report, finding)}: {category.headline}"
    yield wording.finding_facts(finding)
    if finding.explained_by:
        yield f"Written by {finding.explained_by}: {finding.explanation}"
    yield from (f"{label}: {fact}" for label, fact in wording.category_facts(category).items())
    yield wording.second_opinion(finding)


def _overview(report: Report) -> Iterator[str]:
    yield wording.summary(report)
    yield from (f"Warning: {warning.message}" for warning in report.warnings)
    yield wording.not_found_line(report)
    yield wording.engines_line(report)
    yield wording.NOT_LEGAL_ADVICE


def _add(
    writer: PdfWriter, index: int, mark: DictionaryObject, subject: str, parts: Iterator[str]
) -> None:
    texts = {"/T": _AUTHOR, "/Subj": subject, "/Contents": "\n\n".join(filter(None, parts))}
    mark.update({NameObject(key): TextStringObject(text) for key, text in texts.items()})
    writer.add_annotation(index, mark)


def _add_note(writer: PdfWriter, index: int, subject: str, parts: Iterator[str], at: float) -> None:
    corners = _corners(writer.pages[index], Rectangle(index + 1, at, 0.01, at + 0.04, 0.04))
    note = Text(rect=_around(corners), text="", open=True, flags=AnnotationFlag.PRINT)
    _add(writer, index, note, subject, parts)


def _add_highlights(writer: PdfWriter, report: Report, finding: Finding, where: Geometry) -> None:
    places = where.rectangles(finding.start, finding.end)
    for number, on_page in groupby(places, key=lambda place: place.page):
        points = [point for place in on_page for point in _corners(writer.pages[number - 1], place)]
        highlight = Highlight(
            rect=_around(points),
            quad_points=ArrayObject(FloatObject(value) for point in points for value in point),
            highlight_color=_FLAGGED_COLOUR if finding.status == FLAGGED else _BORDERLINE_COLOUR,
            printing=True,
        )
        _add(writer, number - 1, highlight, _title(report, finding), _comment(report, finding))


def _copy(data: bytes, password: str | None) -> PdfWriter:
    """Locked with the password that opened the original."""
    reader = PdfReader(io.BytesIO(data))
    if not reader.is_encrypted:
        return PdfWriter(clone_from=reader)
    key = password if password and reader.decrypt(password) else ""
    reader.decrypt(key)
    writer = PdfWriter(clone_from=reader)
    allowed = reader.user_access_permissions or UserAccessPermissions.all()
    writer.encrypt(key, secrets.token_hex(), permissions_flag=allowed, algorithm="AES-256")
    return writer


def mark_pdf(data: bytes, password: str | None, report: Report, on_progress: OnProgress) -> bytes:
    pages = document_of(report).pages
    if not pages or not pages.geometry:
        raise UsageError(
            "not_a_pdf", "Only a PDF can be saved as a marked PDF; choose HTML for this document."
        )
    output = io.BytesIO()
    try:
        writer = _copy(data, password)
        if len(writer.pages) != len(pages.starts):
            raise PyPdfError("the two PDF libraries see different pages")
        _add_note(writer, 0, "Result", _overview(report), at=0.01)
        for number in pages.unread:
            warning = iter(["Some or all of this page could not be read, and was not checked."])
            _add_note(writer, number - 1, "Not checked", warning, at=0.06)
        # Where a clause has both kinds, the flagged highlight lies on top.
        for done, finding in enumerate((*report.borderline, *report.flagged)):
            on_progress(Progress(Stage.READING, done, len(report.findings)))
            _add_highlights(writer, report, finding, pages.geometry)
        writer.write(output)
    except (PyPdfError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise OutputError(
            "cannot_mark",
            "This PDF could not be copied with marks, as it is damaged or has changed since the "
            "check; check it again, or save the report as HTML.",
        ) from error
    return output.getvalue()
