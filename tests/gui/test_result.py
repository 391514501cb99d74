"""Reading a result, by mouse, keyboard and screen reader."""

from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QColor, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPlainTextEdit, QWidget
from support import shown_reports
from support.contract_texts import ARBITRATION, CONTRACT, TERMINATION
from support.reports import report_of
from support.window_driver import click, press_button, visible, wait_until, words_on

from tosguard.core.categories import categories
from tosguard.core.custom_categories import CustomCategory
from tosguard.core.document import Clause, Document, Source
from tosguard.core.report import EngineRun, Finding, Vote
from tosguard.gui.result.category_bar import CategoryBar
from tosguard.gui.result.find_bar import FindBar
from tosguard.gui.result.passage_quote import PassageQuote
from tosguard.gui.widgets.theme import DARK, LIGHT

pytestmark = pytest.mark.usefixtures("in_reading_order")


def show_made_up_report(app, count):
    """Every tenth clause is flagged, in turn in each category; every hundredth is borderline."""
    quotes = [f"Clause {n} has exactly ten words for you to read." for n in range(count * 10)]
    clauses, findings, start = [], [], 0
    for number, quote in enumerate(quotes):
        clauses.append(Clause(start, start + len(quote)))
        if number % 10 == 0:
            category = list(categories().values())[number // 10 % len(categories())]
            status = "borderline" if number % 100 == 90 else "flagged"
            judgement = (0.9, "potentially_unfair", category.explanation, category.law)
            votes = (Vote("encoder", 0.9, True),)
            where = (start, start + len(quote), None, quote)
            findings.append(Finding(category.id, status, *where, *judgement, votes))
        start += len(quote) + 1
    document = Document("made up", "\n".join(quotes), tuple(clauses))
    engines = (EngineRun("encoder", "none", "cpu", 0),)
    report = report_of(document, findings=tuple(findings), engines=engines)
    app.show(report)
    return report


def place_of(app, words):
    cursor = app.text.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 3)
    return app.text.cursorRect(cursor).center()


def in_sight(app, words):
    return app.text.viewport().rect().contains(place_of(app, words))


def card_top(app):
    return app.card.mapTo(app.cards.list.viewport(), QPoint(0, 0)).y()


def test_clicking_either_side_moves_the_other(app):
    report = show_made_up_report(app, 30)
    third = report.flagged[2]
    assert not in_sight(app, third.quote)
    app.cards.list.verticalScrollBar().setValue(200)
    click(next(card for card in app.closed_cards() if card.point.finding.finding == third))
    assert in_sight(app, third.quote)
    category = categories()[third.category]
    for part in (third.quote, category.name, category.advice, third.explanation, "very sure"):
        assert part in words_on(app.card)
    assert category.law[0] in words_on(app.card) and "EU law" in app.result.overview.caveat.text()

    last = report.flagged[-1]
    app.text.setTextCursor(app.text.document().find(last.quote))
    click(app.text.viewport(), place_of(app, last.quote))
    assert app.cards.reviewed.finding == last
    assert 0 <= card_top(app) <= app.cards.list.viewport().height() - app.card.height()


def test_bars_filter_and_borderline_clauses_unfold(app):
    report = show_made_up_report(app, 30)
    assert app.highlighted() == [finding.quote for finding in report.flagged]
    bar = next(bar for bar in app.result.overview.bars if bar.category.id == "arbitration")
    click(bar)
    assert app.highlighted() == [f.quote for f in report.flagged if f.category == "arbitration"]
    assert bar.isChecked() and app.side.position.text() == f"1 of {len(app.highlighted())}"
    press_button(app.window, "Show all")
    assert not bar.isChecked()
    press_button(app.window, "Show 3 borderline clauses")
    assert app.cards.reviewed.finding == report.borderline[0]
    assert app.card.standing.text() == "Borderline"
    looks = {selection.format.underlineStyle() for selection in app.text.extraSelections()}
    assert len(app.highlighted()) == 30 and len(looks) == 2  # not by colour alone


def test_cards_of_an_own_category_lead_with_its_name(app):
    report = show_made_up_report(app, 2)
    own = CustomCategory("Exit fee", "Leaving costs money.").as_category()
    findings = tuple(replace(finding, category=own.id) for finding in report.findings)
    app.documents.current.report = replace(report, _categories=(own,), findings=findings)
    app.documents.changed.emit()
    assert app.card.title.text() == app.closed_cards()[0].title.text() == "Exit fee"


def test_keyboard_steps_finds_and_copies(app):
    report = show_made_up_report(app, 30)
    for keys, index in (("Down", 1), ("Ctrl+J", 2), ("Up", 1), ("Ctrl+K", 0), ("Shift+F8", -1)):
        app.keys(keys)
        assert app.cards.reviewed.finding == report.flagged[index]
        assert in_sight(app, report.flagged[index].quote)
    app.keys("Ctrl+C")
    assert QApplication.clipboard().text() == report.flagged[-1].quote

    app.keys("Ctrl+F")
    QTest.keyClicks(QApplication.focusWidget(), "CLAUSE 20 ")
    assert app.result.contract.find_bar.count.text() == "1 found"
    assert app.text.textCursor().selectedText() == "Clause 20 " and in_sight(app, "Clause 20 ")
    app.keys("Esc")
    app.keys("Return")
    assert app.cards.reviewed.finding.quote.startswith("Clause 20 ")

    app.text.setFocus()
    app.text.setTextCursor(app.text.document().find("exactly ten"))
    app.keys("Ctrl+C")
    assert QApplication.clipboard().text() == "exactly ten"


def test_tab_reaches_every_control_and_each_has_a_name(app):
    def check_page():
        reached = set()
        for _ in range(45):
            QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
            reached.add(QApplication.focusWidget())
        for control in reached:
            name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
            assert sum(map(str.isalpha, name)) >= 3, control
        missed = set(visible(app.window, QAbstractButton)) - reached
        assert {b.text() for b in missed} <= {"×"}

    app.keys("Ctrl+N")
    check_page()
    show_made_up_report(app, 30)
    check_page()
    app.keys("Ctrl+L")
    check_page()


def test_a_thousand_findings_make_few_cards_and_votes_keep_the_readers_place(app):
    report = show_made_up_report(app, 1000)
    assert len(report.text.split()) == 100_000
    app.cards.step(500)
    assert len(app.closed_cards()) < 10
    assert len(list(app.text.verticalScrollBar().ticks())) == 900
    reading, top, line = (
        app.cards.reviewed.finding,
        card_top(app),
        app.text.verticalScrollBar().value(),
    )

    vote = Vote("llm", 0.2, False, "pocket", "unreliable")
    voted = [replace(f, status="flagged", votes=(*f.votes, vote)) for f in report.findings]
    app.documents.current.report = replace(report, findings=tuple(voted))
    app.documents.changed.emit()
    QApplication.processEvents()
    assert app.cards.reviewed.finding.quote == reading.quote
    assert (card_top(app), app.text.verticalScrollBar().value()) == (top, line)
    assert "The models disagree" in app.card.opinion.text()
    assert "unreliable" in app.card.opinion.text()
    for card in app.closed_cards():
        assert card.caption.text().endswith("Models disagree (one is unreliable)")


def test_findings_that_arrive_above_the_first_card_do_not_push_it_away(app):
    whole = show_made_up_report(app, 30)
    for findings in (whole.findings[20:], whole.findings):
        app.documents.current.report = replace(whole, findings=findings)
        app.documents.changed.emit()
        QApplication.processEvents()
        assert app.cards.reviewed.finding == whole.findings[20] and card_top(app) == 0


def test_everything_fits_a_small_screen_at_twice_the_size(app):
    show_made_up_report(app, 30)
    app.window.resize(683, 340)
    wait_until(lambda: app.cards.list.isAncestorOf(app.result.overview))
    assert app.window.centralWidget().minimumSizeHint().width() <= 683
    for widget in (app.text, app.cards.list):
        assert app.window.rect().contains(QRect(widget.mapTo(app.window, QPoint()), widget.size()))
        assert widget.height() >= 150 and widget.width() >= 250


def test_a_bar_for_every_category_leaves_room_to_read(app):
    show_made_up_report(app, 60)
    assert len(visible(app.window, CategoryBar)) == len(categories()) >= 19
    assert not app.cards.isAncestorOf(app.result.overview) and app.text.height() >= 300
    for size in ((800, 600), (700, 560), (640, 480)):
        app.window.resize(*size)
        wait_until(lambda: app.result.width() == app.window.width())
        bars = visible(app.window, CategoryBar)
        assert bars and all(bar.height() >= bar.sizeHint().height() for bar in bars)
        assert app.text.height() >= 200
    press_button(app.result, f"{len(categories()) - len(bars)} more categories")
    assert len(visible(app.window, CategoryBar)) == len(categories())


def test_scrolling_through_cards_of_different_heights_leaves_no_gap_or_overlap(app):
    app.show(shown_reports.agreement())
    bar, seen = app.cards.list.verticalScrollBar(), set()
    for _ in range(30):
        bar.setValue(bar.value() + 200)
        cards = app.closed_cards()
        seen |= {card.point.key for card in cards}
        for upper, lower in pairwise(cards):
            alike = upper.point.heading == lower.point.heading
            assert 0 < lower.y() - upper.geometry().bottom() < (12 if alike else 60)
    assert len(seen) == len(app.report.requirements) - 1  # one is open


def test_a_shorter_document_never_gets_the_marks_of_the_last(app):
    app.show(shown_reports.terms())
    app.side.show_view("notices")
    marked = []
    app.side.marks_changed.connect(lambda marks: marked.extend(marks.spans))
    report = show_made_up_report(app, 1)
    assert set(marked) == {(report.findings[0].start, report.findings[0].end)}


def test_a_result_says_what_was_not_looked_for(app):
    report = show_made_up_report(app, 1)
    app.show(replace(report, _categories=report._categories[:-1]))
    assert f"yourself: {report._categories[-1].name}" in app.result.overview.notes.text()


def test_markup_stays_text_and_questions_work_without_a_language_model(app):
    markup = '<b>bold</b> <img src="x.png"> &amp;'
    clause = TERMINATION.replace("your account", f"your account {markup}")
    app.documents.open([Source(markup, content=CONTRACT.replace(TERMINATION, clause))])
    app.finish()
    click(app.text.viewport(), place_of(app, "We may suspend"))
    assert clause in app.highlighted() and markup in words_on(app.card)
    assert QTextDocumentFragment.fromHtml(app.workspace.tabs.tabToolTip(0)).toPlainText() == markup

    app.keys("Ctrl+L")
    QTest.keyClicks(QApplication.focusWidget(), "Is a dispute settled by arbitration?\r")
    wait_until(lambda: visible(app.side.ask, PassageQuote))
    cited = visible(app.side.ask, PassageQuote)[0]
    assert ARBITRATION in cited.words.text() and not app.side.ask.text.isVisible()
    app.text.verticalScrollBar().setValue(0)
    click(cited)
    assert app.text.textCursor().block().text() == ARBITRATION
    labels = set(app.window.findChildren(QLabel)) - {
        app.card.quotes[0].words
    }  # that one was read above
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    tips = [each.toolTip() for each in app.window.findChildren(QWidget)]
    assert not [tip for tip in tips if "<b>" in tip]

    app.side.ask.field.setText("Giraffes?")
    press_button(app.side.ask, "Ask")
    wait_until(app.side.ask.summary.isVisible)
    assert app.side.ask.summary.text().startswith("No clause was found")
    assert not visible(app.side.ask, PassageQuote)


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    grounds = (
        theme.window,
        theme.surface,
        theme.well,
        theme.accent_wash,
        theme.danger_wash,
        theme.verdict_wash,
    )
    pairs = [
        (ink, on)
        for ink in (theme.text, theme.muted, theme.accent, theme.danger, theme.verdict)
        for on in grounds
    ]
    pairs += [
        (theme.text, theme.mark),
        (theme.text, theme.mark_current),
        (theme.text, theme.verdict_current),
        (theme.on_accent, theme.accent),
    ]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("WE DON'T", "We don’t"),
        ('"as-is"', "“as‑is”"),
        ("30\u00a0days", "30 days"),
        ("gebÜhr [a^b].\\", "Gebühr [a^b].\\"),
    ],
)
def test_finding_disregards_how_a_sign_is_typeset(qtbot, typed, printed):
    qtbot.addWidget(view := QPlainTextEdit(f"😀 Note: {printed} here."))
    qtbot.addWidget(bar := FindBar(view))
    bar.field.setText(typed)
    assert (bar.count.text(), view.textCursor().selectedText()) == ("1 found", printed)
