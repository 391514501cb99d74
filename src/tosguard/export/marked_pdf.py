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
from tosguard.core.assessments import Notice
from tosguard.core.errors import OutputError, UsageError
from tosguard.core.geometry import Geometry, Rectangle
from tosguard.core.notices import topics
from tosguard.core.own_output import PDF_MARK
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.report import FLAGGED, Finding, Report, categories_of, document_of
from tosguard.export.assessment_blocks import WORTH_KNOWING, opening_blocks
from tosguard.export.blocks import ACCENT, Card, Paragraph
from tosguard.export.case_outline import legal_notes
from tosguard.export.points import assessed_points
from tosguard.export.text import score_line

Point = tuple[float, float]
_AUTHOR = "ToSGuard"
_FLAGGED_COLOUR, _BORDERLINE_COLOUR = "ffd54a", "cfe3f7"
_NOTICE_COLOUR, _EVIDENCE_COLOUR = "e3d7f5", "cdeeee"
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


def _point(page: PageObject, across: float, down: float) -> Point:
    """From shares of the page as displayed to the PDF's own coordinates."""
    sheet = _box(page, "/MediaBox") or _LETTER
    shown = _box(page, "/CropBox") or sheet
    left, bottom = map(max, sheet[:2], shown[:2])
    right, top = map(min, sheet[2:], shown[2:])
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


def _labelled(facts: dict[str, str]) -> Iterator[str]:
    return (f"{label}: {fact}" for label, fact in facts.items())


def _comment(report: Report, finding: Finding, home: str | None) -> Iterator[str]:
    category = categories_of(report)[finding.category]
    yield f"{_title(report, finding)}: {category.headline}"
    yield wording.finding_facts(finding)
    yield from _labelled(wording.finding_details(finding, home))
    if finding.explained_by:
        yield f"Written by {finding.explained_by}: {finding.explanation}"
    yield from _labelled(wording.category_facts(category))
    yield wording.second_opinion(finding)


def _card_comment(card: Card) -> Iterator[str]:
    yield from (card.title, card.statement)
    yield from _labelled(card.facts)


def _notice_comment(notice: Notice) -> Iterator[str]:
    topic = topics()[notice.topic]
    yield f"{WORTH_KNOWING}, not counted as unfair. {topic.name}: {topic.headline}"
    yield from _labelled(wording.category_facts(topic))


def _overview(report: Report) -> Iterator[str]:
    """It lists every answer and requirement, since one that is missing has no place to mark."""
    yield wording.summary(report)
    yield from (f"Warning: {warning.message}" for warning in report.warnings)
    for block in opening_blocks(report):
        yield block.text if isinstance(block, Paragraph) else score_line(block)
    worst = wording.worst_first(report.flagged)[:_MOST_LISTED]
    listed = (f"{_title(report, f)}: {wording.finding_facts(f)}" for f in worst)
    yield "\n".join(["Read these first:", *listed]) if worst else ""
    yield wording.not_found_line(report)
    for point in assessed_points(report):
        yield "\n".join(filter(None, _card_comment(point.card)))
    yield wording.engines_line(report)
    yield legal_notes([report])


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


def _marks(report: Report, home: str | None) -> Iterator[_Mark]:
    """Each lies on top of those before it."""
    for point in assessed_points(report):
        comment = tuple(_card_comment(point.card))
        yield from (
            _Mark(p.start, p.end, _EVIDENCE_COLOUR, point.tag, comment) for p in point.marked
        )
    for notice in report.notices:
        subject, comment = (
            f"{WORTH_KNOWING}: {topics()[notice.topic].name}",
            (*_notice_comment(notice),),
        )
        yield _Mark(notice.start, notice.end, _NOTICE_COLOUR, subject, comment)
    for finding in (*report.borderline, *report.flagged):
        colour = _FLAGGED_COLOUR if finding.status == FLAGGED else _BORDERLINE_COLOUR
        comment = tuple(_comment(report, finding, home))
        yield _Mark(finding.start, finding.end, colour, _title(report, finding), comment)
    for start, end in sorted({span for finding in report.flagged for span in finding.key_words}):
        yield _Mark(start, end, ACCENT, "Key words", (), "/Underline")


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
    report: Report,
    on_progress: OnProgress,
    home: str | None = None,
) -> bytes:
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
        marks = list(_marks(report, home))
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
