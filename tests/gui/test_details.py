"""Sensitivity, order, reasons, places and notices."""

from dataclasses import replace

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPushButton
from support import shown_reports
from support.contract_texts import ARBITRATION, HARMLESS, LIABILITY, TERMINATION
from support.library_cases import verdicts
from support.shown_reports import COURT
from support.window_driver import press_button, shown, visible, words_on

from tosguard.core.document import FURNITURE, HIDDEN, PICTURE, LeftOut
from tosguard.core.report import document_of
from tosguard.core.settings import setting
from tosguard.gui.result.country_form import CountryForm
from tosguard.gui.result.left_out_dialog import LeftOutDialog
from tosguard.library.cases import load_case


def quotes(app):
    return [each.quotes[0].quote for each in app.cards.list.points.values()]


def test_the_worst_comes_first_unless_the_reading_order_is_chosen(app):
    app.show(shown_reports.terms())
    assert quotes(app) == [COURT, ARBITRATION, TERMINATION]
    app.choose("Order of the findings", "As in the contract")
    assert quotes(app) == [TERMINATION, ARBITRATION, COURT]


def test_no_card_moves_while_it_is_reviewed(app):
    app.show(shown_reports.terms())
    for keys in ("Ctrl+B", "D", "V", "C"):
        app.keys(keys)
        app.settle()
    assert quotes(app) == [COURT, ARBITRATION, TERMINATION]
    assert verdicts(app.documents.current.case) == {COURT: "dismissed", TERMINATION: "confirmed"}


def test_key_words_are_underlined_after_an_emoji_and_markup_stays_text(app):
    app.show(shown_reports.terms())
    drawn = QTextDocument()
    drawn.setHtml(app.card.quotes[0].words.text())
    assert drawn.toPlainText() == f"“{COURT}”"
    pieces = [each.fragment() for each in drawn.begin()]
    underlined = [piece.text() for piece in pieces if piece.charFormat().fontUnderline()]
    assert underlined == ["courts of <b>Delaware</b>"]
    assert "A court abroad" in words_on(app.card) and "1215/2012" in words_on(app.card)
    assert COURT in app.card.accessibleDescription()


def test_the_card_asks_for_the_country_and_then_says_that_the_court_is_abroad(app):
    app.show(shown_reports.terms())
    press_button(app.card, "Set your country…")
    form = shown(app.window, CountryForm)
    form.country.setCurrentText("Poland")
    press_button(form, "Save")
    assert setting("country") == "PL" and not app.documents.busy
    assert "outside your country (Poland)" in words_on(app.card)
    app.keys("Ctrl+J")
    assert "outside your country" not in words_on(app.card)
    assert "Poland, as of" in words_on(app.card)


def test_the_sensitivity_changes_without_a_check_and_keeps_reviews(app):
    app.show(shown_reports.terms())
    app.keys("Ctrl+B")
    app.settle()
    app.keys("Ctrl+K")
    app.keys("C")
    app.settle()
    press_button(app.result, "Miss less")
    assert not app.documents.busy and LIABILITY in quotes(app)
    press_button(app.result, "Fewer false alarms")
    app.settle()
    assert not app.documents.busy and len(app.report.flagged) == 2
    assert quotes(app) == [COURT, TERMINATION, ARBITRATION]  # the second because it is confirmed
    saved = load_case(app.documents.current.case.id)
    assert saved.report.sensitivity == "strict" and saved.reviews[0].quote == TERMINATION


def test_a_report_that_was_not_ranked_is_checked_again(app):
    app.show(replace(shown_reports.terms(), sensitivity=None))
    press_button(app.result, "Balanced")
    assert app.documents.busy


def test_what_a_reader_left_out_is_counted_and_can_be_read(app):
    app.show(report := shown_reports.terms())
    assert not [each for each in visible(app.result, QPushButton) if "left out" in each.text()]
    parts = LeftOut(FURNITURE, "Home | Shop"), LeftOut(HIDDEN, "<b>No</b> refunds")
    document = replace(document_of(report), left_out=(*parts, LeftOut(PICTURE, page=4)))
    app.show(replace(report, _document=document))
    press_button(app.result, "3 parts were left out…")
    text = shown(app.window, LeftOutDialog).text.toPlainText()
    assert text.index("page 4") < text.index("<b>No</b> refunds") < text.index("Home | Shop")


def test_a_notice_has_its_own_list_and_its_own_mark(app):
    report = shown_reports.terms()
    app.show(report)
    lines = {e.cursor.selectedText(): e.format.underlineStyle() for e in app.text.extraSelections()}
    assert lines[HARMLESS] != lines[TERMINATION] and HARMLESS not in quotes(app)
    app.text.clicked_at.emit(report.notices[0].start)
    assert app.side.view == "notices" and HARMLESS in words_on(app.side)
    app.text.clicked_at.emit(report.text.index(TERMINATION))
    assert app.card.isVisible() and TERMINATION in words_on(app.card)
