import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import RectangleObject
from support.error_codes import failing_with
from support.pdf_files import GLAZE, KILN, column, drawn_pdf, edited, picture_of, placed, read
from support.reports import report_of

from tosguard.core import wording
from tosguard.core.casework import Case
from tosguard.core.categories import categories
from tosguard.core.document import Document, Source
from tosguard.core.progress import ignore_progress
from tosguard.core.report import FLAGGED, POTENTIALLY_UNFAIR, EngineRun, Finding
from tosguard.jobs import pdf_tasks

PDF = drawn_pdf(placed(*column(GLAZE, top=600), *column(KILN, top=500)), placed())


def report_on(data, quote, password=None):
    found = read(data, password)
    start = found.text.index(quote)
    finding = Finding(
        category="unilateral_termination",
        status=FLAGGED,
        start=start,
        end=start + len(quote),
        page=1,
        quote=quote,
        confidence=0.9,
        severity=POTENTIALLY_UNFAIR,
        explanation="",
        law=(),
        votes=(),
    )
    document = Document("terms.pdf", found.text, (), pages=found.pages)
    run = EngineRun("encoder", "a model", "cpu", 0)
    return report_of(document, findings=(finding,), engines=(run,), warnings=found.warnings)


def marked(data, quote, password=None):
    source, report = Source("terms.pdf", content=data), report_on(data, quote, password)
    return pdf_tasks.marked_pdf(source, password, Case(report), on_progress=ignore_progress)


def marks(data, kind, page=0, password=None):
    annotations = PdfReader(io.BytesIO(data), password=password).pages[page].annotations or []
    return [mark for each in annotations if (mark := each.get_object())["/Subtype"] == kind]


def turned_and_cropped(turn):
    def edit(pdf):
        pdf.pages[0].rotate(turn).cropbox = RectangleObject((40, 300, 900, 700))

    return edited(PDF, edit)


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_the_highlight_covers_exactly_the_quote(turn):
    data, quote = turned_and_cropped(turn), KILN[12:130]
    (highlight,) = marks(marked(data, quote), "/Highlight")
    text = pypdfium2.PdfDocument(data)[0].get_textpage()
    covered = [
        text.get_text_bounded(*(corners.min(axis=0) + 1), *(corners.max(axis=0) - 1)).strip()
        for corners in np.array(highlight["/QuadPoints"], dtype=float).reshape(-1, 4, 2)
    ]
    assert " ".join(covered) == quote
    assert categories()["unilateral_termination"].headline in highlight["/Contents"]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_the_windows_rectangles_hold_all_the_ink_of_the_rendered_page(turn):
    data = turned_and_cropped(turn)
    source, found = Source("terms.pdf", content=data), read(data)
    sizes = pdf_tasks.page_sizes(source, None, on_progress=ignore_progress)
    assert sizes[0] == pytest.approx((400, 555) if turn % 180 else (555, 400), abs=0.5)
    png = pdf_tasks.render_page(source, None, 1, 800, on_progress=ignore_progress)
    pixels = np.array(Image.open(io.BytesIO(png)).convert("L"))
    height, width = pixels.shape
    assert (width, pixels.min()) == (800, 0)
    for _, left, top, right, bottom in found.pages.geometry.rectangles(0, len(found.text)):
        assert (right - left) * (bottom - top) < 0.03
        rows = slice(int(top * height), int(bottom * height) + 1)
        pixels[rows, int(left * width) - 1 : int(right * width) + 2] = 255
    assert pixels.min() > 200


def test_a_viewer_shows_the_highlight():
    assert picture_of(marked(PDF, KILN)).getpixel((300, 700)) < picture_of(PDF).getpixel((300, 700))


def test_a_clause_over_two_pages_is_marked_on_both():
    first, *others = column(KILN, top=90)
    data = drawn_pdf(placed(first), placed(*[(x, y + 690, text) for x, y, text in others]))
    copy = marked(data, KILN)
    assert [len(marks(copy, "/Highlight", page)[0]["/QuadPoints"]) for page in (0, 1)] == [8, 16]


def test_warnings_and_the_disclaimer_travel_with_the_copy():
    copy = marked(PDF, KILN)
    (overview,), (unread,) = marks(copy, "/Text"), marks(copy, "/Text", page=1)
    assert "page 2 could not be read" in overview["/Contents"]
    assert wording.NOT_LEGAL_ADVICE in overview["/Contents"]
    assert "not checked" in unread["/Contents"]
    assert read(copy).text == read(PDF).text


def test_a_locked_pdf_stays_locked():
    copy = marked(edited(PDF, lambda pdf: pdf.encrypt("clay")), KILN, "clay")
    with failing_with("password_needed"):
        read(copy)
    assert len(marks(copy, "/Highlight", password="clay")) == 1


def test_an_empty_password_still_opens_the_copy():
    copy = marked(edited(PDF, lambda pdf: pdf.encrypt("", "owner")), KILN, "another file's")
    assert KILN in read(copy).text


def test_only_the_checked_pdf_can_be_marked():
    other = Source("terms.pdf", content=drawn_pdf(placed()))
    with failing_with("cannot_mark"):
        pdf_tasks.marked_pdf(other, None, Case(report_on(PDF, KILN)), on_progress=ignore_progress)
    pasted = report_of(Document("pasted", KILN, ()))
    with failing_with("not_a_pdf"):
        pdf_tasks.marked_pdf(
            Source("x", content=KILN), None, Case(pasted), on_progress=ignore_progress
        )


@pytest.mark.parametrize("box", [(0, 0, 0, 0), (900, 1000, -200, -200)])
def test_a_crop_box_that_viewers_ignore_moves_no_mark(box):
    data = edited(PDF, lambda pdf: setattr(pdf.pages[0], "cropbox", RectangleObject(box)))
    (found,), (expected,) = (marks(marked(each, KILN), "/Highlight") for each in (data, PDF))
    assert found["/QuadPoints"] == pytest.approx(expected["/QuadPoints"], abs=0.01)


@pytest.mark.parametrize(
    ("algorithm", "key"), [("AES-256", "nº1"), ("AES-256", "nº1".encode()), ("RC4-128", "nº1")]
)
def test_the_password_that_opened_the_original_opens_the_copy(algorithm, key):
    data = edited(PDF, lambda pdf: pdf.encrypt(key, algorithm=algorithm))
    assert KILN in read(marked(data, KILN, "nº1"), "nº1").text
