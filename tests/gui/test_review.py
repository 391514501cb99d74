"""Keeping one contract, reviewing it, and what is made of the review."""

import csv
import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMessageBox
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION
from support.library_cases import UNFAIR, judged, report_on, saved, source_of, verdicts
from support.pdf_files import make_pdf
from support.window_driver import (
    message_on,
    pick_file,
    press_button,
    shown,
    visible,
    wait_until,
    words_on,
)

from tosguard.core.casework import Case
from tosguard.core.report import document_of
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.gui.result.review.note_form import NoteForm
from tosguard.gui.result.review.similar_dialog import SimilarDialog
from tosguard.gui.widgets.form import Form
from tosguard.gui.widgets.theme import LIGHT
from tosguard.jobs.saving import save
from tosguard.library.cases import load_case, save_case
from tosguard.library.database import library_path
from tosguard.library.listing import list_entries

pytestmark = pytest.mark.usefixtures("in_reading_order")


def press(app, *keys):
    for key in keys:
        app.keys(key)
        app.settle()


def pick_category(app, name):
    menu = shown(app.window, QMenu)
    entry = next(action.text() for action in menu.actions() if name in action.text())
    QTest.keyClick(menu, entry[1])  # its number
    app.settle()


def underlines(app):
    return {
        each.cursor.selectedText(): each.format.underlineColor().name()
        for each in app.text.extraSelections()
    }


def test_a_review_offers_to_keep_the_contract_and_the_same_text_is_recognised(app, home):
    app.paste(CONTRACT)
    first = app.cards.reviewed.finding.quote
    assert not app.card.review.isVisible()
    press(app, "C")
    assert "Keep this contract" in message_on(app.window)
    assert not (home / "library").exists()

    press(app, "C")
    press_button(shown(app.window, QMessageBox), "Keep in the library")
    app.settle()
    (entry,) = list_entries()
    assert verdicts(load_case(entry.id)) == {first: "confirmed"}

    app.paste(CONTRACT)
    press_button(app.result, "Keep in the library")
    app.settle()
    assert "had this file already" in app.workspace.status.currentMessage()
    assert len(list_entries()) == len(app.documents.contracts) == 1
    assert app.result.case_bar.progress.text().startswith("1 confirmed")


def test_a_whole_review_by_keyboard_is_saved_at_once_and_can_be_undone(app):
    case = saved()
    app.open_saved(case)
    assert not app.documents.busy and app.result.case_bar.progress.text() == "3 left to review"
    press(app, "C", "D", "R")
    pick_category(app, "Jurisdiction")
    press(app, "N")
    form = shown(app.window, NoteForm)
    QTest.keyClicks(form.note, "<b>Ask</b> a colleague")
    press_button(form, "Save")
    app.settle()
    decided = {TERMINATION: "confirmed", LIABILITY: "dismissed", ARBITRATION: "changed"}
    assert verdicts(load_case(case.id)) == decided
    assert "Note: <b>Ask</b> a colleague" in words_on(app.card)
    assert app.card.caption.text().startswith("Jurisdiction") and "1215/2012" in words_on(app.card)
    assert "Flagged as Arbitration. The model is very sure" in words_on(app.card)

    app.text.setFocus()
    app.text.setTextCursor(app.text.document().find(HARMLESS))
    press(app, "A")
    pick_category(app, "Content removal")
    assert verdicts(load_case(case.id)) == decided | {HARMLESS: "added"}
    assert HARMLESS in words_on(app.card) and "did not flag" in words_on(app.card)
    assert "Content removal" not in app.result.overview.notes.text()
    assert set(underlines(app).values()) == {LIGHT.verdict}
    bar, labels = app.cards.list.verticalScrollBar(), set()
    for place in range(0, bar.maximum() + 200, 200):  # only the cards in sight exist
        bar.setValue(place)
        labels |= {card.verdict.text() for card in app.closed_cards()}
    assert "✓ Confirmed" in labels
    progress = "2 confirmed, 1 added, 1 dismissed, 0 left to review"
    assert app.result.case_bar.progress.text() == progress
    bars = {bar.category.id for bar in app.result.overview.bars}
    assert bars == {"unilateral_termination", "jurisdiction", "content_removal"}

    press(app, *["Ctrl+Z"] * 4)
    assert verdicts(load_case(case.id)) == {TERMINATION: "confirmed"}
    assert (
        app.cards.reviewed.finding.quote == LIABILITY
        and underlines(app)[LIABILITY] == LIGHT.mark_line
    )
    press(app, "Ctrl+Y")
    assert verdicts(load_case(case.id))[LIABILITY] == "dismissed"
    press(app, "T")
    assert LIABILITY not in verdicts(load_case(case.id))
    assert load_case(case.id).report == case.report


@pytest.mark.parametrize(("key", "field"), [("N", "note"), ("F2", "notes"), ("F2", "company")])
def test_escape_asks_before_it_discards_what_was_typed(app, key, field):
    app.open_saved(case := saved())
    press(app, key)
    shown(app.window, Form).reject()
    assert not visible(app.window, Form)
    press(app, key)
    form = shown(app.window, Form)
    QTest.keyClicks(getattr(form, field), "A thought")
    QTest.keyClick(form, Qt.Key.Key_Escape)
    assert "not saved" in message_on(form) and form.isVisible()
    form.close()
    press_button(shown(form, QMessageBox), "Discard")
    assert not visible(app.window, Form) and load_case(case.id) == case


def test_a_letter_marks_its_gaps_and_closes_unasked_if_untouched(app):
    app.open_saved(judged(saved(title="Terms\N{NO-BREAK SPACE}2026"), TERMINATION, "confirmed"))
    press(app, "Ctrl+E")
    shown(app.window, LetterDialog).reject()
    assert not visible(app.window, LetterDialog)
    press(app, "Ctrl+E")
    letter = shown(app.window, LetterDialog)
    letter.editor.setPlainText("😀 [[Date]] [a] [[")
    marks = letter.editor.document().firstBlock().layout().formats()
    assert [(mark.start, mark.length) for mark in marks] == [(3, 8)]
    assert letter.status.text().startswith("1 place")


def test_typing_in_a_field_reviews_nothing(app):
    app.open_saved(case := saved())
    press(app, "Ctrl+F", "C", "D")
    assert app.result.contract.find_bar.field.text().lower() == "cd"
    press(app, "Ctrl+L", "Tab", "C")  # nor does a key while the cards are hidden
    assert not load_case(case.id).reviews


def test_what_could_not_be_saved_is_not_shown_as_saved(app):
    app.open_saved(saved())
    with closing(sqlite3.connect(library_path())) as db:
        db.execute("PRAGMA user_version = 999")
    press(app, "C")
    assert "Your review was not saved" in message_on(app.window)
    assert app.result.case_bar.progress.text() == "3 left to review"
    press(app, "N")
    form = shown(app.window, NoteForm)
    form.note.setPlainText("A long thought")
    press_button(form, "Save")
    assert "newer ToSGuard" in message_on(app.window)
    assert form.isVisible() and form.note.toPlainText() == "A long thought"
    form.reject()

    app.paste(CONTRACT.replace("Fernway", "Dunlin"))
    press(app, "Ctrl+B")
    assert "was not kept" in message_on(app.window)
    assert not app.result.case_bar.isVisible()


def test_a_contract_that_the_library_has_lost_no_longer_shows_as_saved(app):
    app.open_saved(saved())
    library_path().write_bytes(b"scribbles" * 999)
    press(app, "C")
    assert "was set aside" in message_on(app.window)
    assert not app.result.case_bar.isVisible() and TERMINATION in app.highlighted()
    press_button(app.result, "Keep in the library")
    app.settle()
    assert len(list_entries()) == 1


def test_a_review_that_found_no_room_on_the_disk_can_be_made_again(app):
    resource = pytest.importorskip("resource")
    app.open_saved(case := saved())
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    try:
        press(app, "C")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "make room on the disk" in message_on(app.window)
    assert app.result.case_bar.progress.text() == "3 left to review"
    assert not load_case(case.id).reviews
    press(app, "Ctrl+K", "C")
    assert verdicts(load_case(case.id)) == {TERMINATION: "confirmed"}


def test_a_busy_library_does_not_stop_the_window(app):
    app.open_saved(case := saved())
    with closing(sqlite3.connect(library_path())) as db:
        db.execute("BEGIN IMMEDIATE")
        app.keys("C")
        app.keys("D")
        assert app.cards.reviewed.finding.quote == ARBITRATION
        assert app.result.case_bar.progress.text() == "3 left to review"
    app.settle()
    assert verdicts(load_case(case.id)) == {TERMINATION: "confirmed", LIABILITY: "dismissed"}


def test_only_checking_again_replaces_a_saved_report_and_it_keeps_the_reviews(app):
    case = judged(saved(), ARBITRATION, "confirmed")
    app.open_saved(case)
    app.keys("Ctrl+N")
    app.choose("Sensitivity", "Miss less")
    app.open_saved(case)
    assert not app.documents.busy and app.report.engines[0].model == "test-encoder"
    app.keys("F5")
    app.finish()
    app.settle()
    again = load_case(case.id)
    assert again.report.engines[0].model != "test-encoder" and app.documents.current.kept
    assert verdicts(again) == {ARBITRATION: "confirmed"}


def test_a_report_without_its_file_says_why_it_cannot_be_checked_again(app):
    app.open_saved(save_case(Case.of(report_on(source_of())), None).case)
    app.keys("F5")
    assert "not its file" in app.result.problem.text() and TERMINATION in app.highlighted()


def test_a_saved_locked_pdf_asks_for_its_password_and_shows_its_pages(app, tmp_path):
    path = make_pdf(tmp_path / "locked.pdf", [CONTRACT.split("\n\n")], "sesame")
    source = source_of(path.read_bytes(), path.name)
    path.unlink()
    report = report_on(source, password="sesame")
    assert document_of(report).pages.geometry
    app.open_saved(save(Case.of(report), source).case)
    app.keys("Ctrl+D")
    QTest.keyClicks(shown(app.window, Form).findChild(QLineEdit), "sesame\r")
    wait_until(lambda: app.result.contract.pages.images)
    assert not app.documents.busy


def test_a_similar_clause_opens_in_its_own_contract_even_if_unflagged(app):
    reworded = TERMINATION.replace("or none", "whatever")
    saved(CONTRACT.replace(TERMINATION, reworded), "dunlin.txt", {LIABILITY: UNFAIR[LIABILITY]})
    app.open_saved(saved())
    press_button(app.card, "Similar clauses")
    dialog = shown(app.window, SimilarDialog)
    wait_until(lambda: dialog.list.rows)
    assert [row.quote for row in dialog.list.rows] == [reworded]
    QTest.keyClicks(dialog.list, "\r")
    app.settle()
    assert app.documents.current.name == "dunlin.txt" and reworded in app.highlighted()


def test_reports_carry_the_decisions_and_the_letter_the_confirmed_clauses(app, tmp_path):
    app.open_saved(saved())
    press(app, "Ctrl+E")
    assert "No finding has been confirmed" in message_on(app.window)
    press(app, "C", "D")
    files = {"Table for Excel": "r.csv", "PDF": "r.pdf", "Word document": "r.docx"}
    for label, name in files.items():
        app.choose("Save", f"Report: {label}…")
        pick_file(app.window, tmp_path / name)
        wait_until((tmp_path / name).exists)
    rows = csv.DictReader(io.StringIO((tmp_path / "r.csv").read_text("utf-8-sig")))
    decisions = {TERMINATION: "confirmed", LIABILITY: "dismissed", ARBITRATION: "not reviewed"}
    assert {row["quote"]: row["decision"] for row in rows} == decisions
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")
    assert b"1 dismissed" in zipfile.ZipFile(tmp_path / "r.docx").read("word/document.xml")

    press(app, "Ctrl+E")
    letter = shown(app.window, LetterDialog)
    to_company = letter.editor.toPlainText()
    press_button(letter, "Copy")
    assert QApplication.clipboard().text() == to_company
    assert TERMINATION in to_company and LIABILITY not in to_company
    press_button(letter, "To a consumer authority")
    assert letter.editor.toPlainText() != to_company
    letter.editor.appendPlainText("Greetings from Łódź")
    press_button(letter, "Close")
    assert "Discard" in message_on(letter) and letter.isVisible()
    press_button(letter, "Save for Word…")
    pick_file(letter, tmp_path / "letter.docx")
    wait_until(lambda: letter.status.text().startswith("Saved"))
    assert "Łódź" in zipfile.ZipFile(tmp_path / "letter.docx").read("word/document.xml").decode()
    press_button(letter, "Close")
    assert not visible(app.window, LetterDialog)
