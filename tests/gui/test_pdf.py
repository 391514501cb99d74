import psutil
import pytest
from pypdf import PdfReader
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from support.contract_texts import ARBITRATION, CONTRACT, TERMINATION
from support.pdf_files import make_pdf
from support.window_driver import click, pick_file, press_button, wait_until, words_on

from tosguard.core.document import Pages
from tosguard.gui.result.marks import Span
from tosguard.gui.result.page_margin import page_caption
from tosguard.gui.widgets.theme import LIGHT

pytestmark = pytest.mark.usefixtures("in_reading_order")

OPENING = CONTRACT.replace(ARBITRATION, "Our office is in Tartu.").split("\n\n")
ROOMS = ("kitchen", "garden", "cellar", "attic", "porch", "study", "garage", "hall")
FILLER = [[f"You can keep a separate list of recipes for the {room}."] for room in ROOMS]


def test_a_locked_pdf_from_its_password_to_its_marked_pages(app, tmp_path):
    app.open(make_pdf(tmp_path / "locked.pdf", [OPENING, *FILLER, [ARBITRATION]], "sesame"))
    assert "This PDF is locked" in words_on(app.window)
    for password in ("wrong", "sesame"):
        QTest.keyClicks(app.workspace.pending.password, f"{password}\r")
        app.finish()
        assert ("did not open it" in words_on(app.window)) == (password == "wrong")
    assert {TERMINATION, ARBITRATION} <= set(app.highlighted())

    pages = app.result.contract.pages
    assert not pages.images
    press_button(app.window, "Original pages")
    wait_until(lambda: 1 in pages.images)
    first = app.cards.reviewed.finding
    app.keys("Ctrl+K")
    last = app.cards.reviewed.finding
    assert "Page 10" in app.card.caption.text()
    wait_until(lambda: 10 in pages.images)
    assert 5 not in pages.images  # it was never in sight

    box = pages.boxes(Span(last.start, last.end))[0].toRect()
    assert pages.viewport().rect().contains(box)
    picture = pages.viewport().grab(box).toImage()
    row = [picture.pixelColor(x, picture.height() // 2) for x in range(picture.width())]
    assert QColor(LIGHT.mark_current) in row and min(c.lightness() for c in row) < 90  # and print

    pages.reveal(Span(first.start, first.end))
    click(pages.viewport(), pages.boxes(Span(first.start, first.end))[0].center().toPoint())
    assert app.cards.reviewed.finding == first

    app.keys("Ctrl+Shift+S")
    pick_file(app.window, tmp_path / "marked.pdf")
    wait_until((tmp_path / "marked.pdf").exists)
    marked = PdfReader(tmp_path / "marked.pdf")
    if marked.is_encrypted:
        marked.decrypt("sesame")
    assert marked.pages[9]["/Annots"][0].get_object()["/Subtype"] == "/Highlight"


def test_a_pdf_that_is_gone_says_so_in_place_of_its_pages(app, tmp_path):
    app.open(path := make_pdf(tmp_path / "terms.pdf", [OPENING]))
    assert [caption for _, caption, _ in app.text.margin.notes] == ["Page 1"]
    path.unlink()
    app.keys("Ctrl+D")
    wait_until(lambda: app.result.contract.pages.problems)
    assert "does not exist" in app.result.contract.pages.problems[0]


def test_scanned_and_unread_pages_are_named():
    pages = Pages(starts=(0, 50, 50, 50, 90), by_ocr=(4,), unread=(2, 3, 5))
    assert page_caption(pages, [1]) == "Page 1"
    assert page_caption(pages, [2, 3, 4]) == "Pages 2–3 not read\nPage 4 scanned"
    assert page_caption(pages, [5]) == "Page 5 not read"


def test_pages_do_not_wait_for_a_check(app, tmp_path):
    app.open(make_pdf(tmp_path / "terms.pdf", [OPENING]))
    psutil.Process(app.workspace.checks.worker.pid).suspend()
    app.keys("F5")
    app.keys("Ctrl+D")
    wait_until(lambda: app.result.contract.pages.images)
    assert app.documents.busy
