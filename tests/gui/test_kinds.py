"""Privacy policies, data processing agreements, and a kind that the window has never met."""

from dataclasses import dataclass, replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QPushButton
from support import shown_reports
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, TERMINATION
from support.pdf_files import make_pdf
from support.reports import changed
from support.tuned_files import write_tuned
from support.window_driver import (
    click,
    driving,
    pick_file,
    press_button,
    shown,
    visible,
    wait_until,
    words_on,
)

from tosguard.core.document import Caution, Source
from tosguard.core.folders import resources_folder
from tosguard.core.message import Message
from tosguard.core.point import BAD, Line, Overview, Point, PointList, Quote, Score
from tosguard.core.report import Result
from tosguard.core.settings import setting
from tosguard.gui import sources
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.gui.result.score_gauge import ScoreGauge
from tosguard.gui.widgets.form import Form
from tosguard.kinds.kind import Kind
from tosguard.kinds.privacy.result import policy_score
from tosguard.kinds.registry import KINDS


def cards(app):
    return {point.item: point for point in app.cards.list.points.values()}


def keep(app):
    app.keys("Ctrl+B")
    app.settle()


def test_a_policy_shows_its_score_and_the_worst_and_best_answers_first(app):
    report = shown_reports.policy()
    app.show(report)
    gauge = app.result.overview.panel.gauge
    assert gauge.isVisible() and gauge.score.value == policy_score(report.answers).value
    app.window.resize(1366, 1000)
    wait_until(lambda: app.closed_cards()[2:])
    worst, best, silent, unsure = app.card, *app.closed_cards()[:3]
    assert [card.standing.text() for card in (worst, best, unsure)] == ["Bad", "Good", "Unsure"]
    assert "80% sure" in words_on(worst) and "% sure" not in words_on(unsure)
    assert "silence" in words_on(silent) and silent.point.standing != "Good"
    assert "flagged" not in words_on(app.window).lower()
    assert not app.result.overview.sensitivity.isVisible()
    app.keys("Down")
    assert app.card.standing.text() == "Good" and app.card.hasFocus()


def test_a_score_with_a_warning_shows_no_range_and_silence_alone_no_score(app):
    report, panel = shown_reports.policy(), app.result.overview.panel
    app.show(replace(report, warnings=(Caution("language", "This is not English."),)))
    assert "Not reliable" in panel.gauge.accessibleDescription()
    app.show(changed(report, answers=tuple(replace(a, silent=True) for a in report.answers)))
    assert not panel.isVisible()


def test_a_passage_is_shown_in_the_text_and_on_the_original_page(app, tmp_path):
    pages = [[each] for each in CONTRACT.split("\n\n")]
    path = make_pdf(tmp_path / "policy.pdf", pages)
    app.show(shown_reports.policy(Source(path.name, path)), path)
    assert app.highlighted() == [HARMLESS, ARBITRATION]
    app.keys("Right")
    assert app.text.selection.start == app.report.text.index(ARBITRATION)
    app.keys("Ctrl+D")
    view = app.result.contract.pages
    wait_until(lambda: 5 in view.images)
    press_button(app.card, "Page 3")
    wait_until(lambda: 3 in view.images)
    assert view.viewport().rect().contains(view.boxes(app.cards.marks.current)[0].toRect())


def test_an_agreement_leads_with_what_is_missing_and_tells_every_status_apart(app):
    report = shown_reports.agreement()
    app.show(report)
    by_rule, request = cards(app), {each.rule: each.request for each in report.requirements}
    assert list(by_rule)[:3] == ["R23", "R12", "R3"] and len(by_rule) == 47
    looks = [by_rule[rule] for rule in ("R23", "R12", "R3", "R1", "R46")]
    assert len({each.tone for each in looks}) == len({each.standing for each in looks}) == 5
    assert request["R23"] in words_on(app.card) and not by_rule["R3"].request
    app.keys("Ctrl+C")
    assert QApplication.clipboard().text() == request["R23"]
    press_button(app.result, "Copy all requests")
    assert QApplication.clipboard().text() == f"1. {request['R23']}\n2. {request['R12']}"
    click(strip := app.result.overview.panel.strip, QPoint(strip.height() * 3 // 2, 8))
    assert app.cards.point.item == "R12"


def test_an_agreement_has_a_letter_only_while_there_is_something_to_ask_for(app):
    report, action = shown_reports.agreement(), app.workspace.review.actions["letter"]
    met = tuple(replace(each, status="met") for each in report.requirements)
    for without in (shown_reports.policy(), changed(report, requirements=met)):
        app.show(without)
        assert not action.isEnabled()
    app.show(report)
    keep(app)
    press_button(app.result.case_bar, "Draft a letter…")
    letter = shown(app.window, LetterDialog)
    request = next(each.request for each in report.requirements if each.rule == "R23")
    assert request in letter.editor.toPlainText()
    assert "what the model did not find" in words_on(letter)


def test_a_small_window_leaves_room_to_read_an_agreement(app):
    app.show(shown_reports.agreement())
    app.window.resize(640, 480)
    wait_until(lambda: app.result.width() == 640)
    assert app.side.cards.isAncestorOf(app.result.overview) and app.text.height() >= 200


def test_the_second_opinion_joins_the_card_that_is_being_read(app):
    report = shown_reports.agreement()
    app.show(report)
    app.keys("Ctrl+J")
    seconded = (replace(each, llm_status="missing") for each in report.requirements)
    app.documents.current.report = changed(report, requirements=tuple(seconded))
    app.documents.changed.emit()
    card = app.card
    QApplication.processEvents()
    assert card.point.item == "R12" and card.hasFocus()
    assert "Models disagree" in words_on(card) and "language model" in words_on(card)


@pytest.mark.parametrize("make", [shown_reports.policy, shown_reports.agreement])
def test_the_library_and_the_heat_map_show_no_zero_for_it(app, make):
    app.show(make())
    keep(app)
    table = app.show_library().table
    cells = [table.item(0, column).text() for column in range(table.columnCount())]
    assert table.entries[0].result in cells and not {"0", "Nothing flagged"} & set(cells)
    column = cells.index(table.entries[0].result)
    first_statement = cells[column].partition(",")[0]
    assert table.columnWidth(column) > table.fontMetrics().horizontalAdvance(first_statement)
    app.keys("Ctrl+Shift+H")
    page = app.workspace.casework.folder
    wait_until(lambda: page.survey)
    assert page.map.cells.index(0, 1).data() == "–" and "No finding" not in page.summary.text()


def test_a_checklist_needs_a_sound_file_and_uses_a_language_model_if_there_is_one(app, tmp_path):
    app.show(shown_reports.agreement())
    (tmp_path / "bad.toml").write_text("format = 1")
    press_button(app.result, "Use your own checklist…")
    pick_file(app.window, tmp_path / "bad.toml")
    app.finish()
    assert "bad.toml" in app.result.problem.text() and len(cards(app)) == 47
    tuned = str(write_tuned(tmp_path / "tuned.gguf"))
    for llm, mode in (("", "quick"), ("chosen.gguf", "thorough"), (tuned, "quick")):
        app.window.preferences.set("llm", llm)
        app.documents.cancel()
        press_button(app.result, "Use your own checklist…")
        pick_file(app.window, sound := resources_folder() / "dpa" / "rules.toml")
        options = app.documents.current.options
        assert (options.checklist, options.mode) == (str(sound), mode)


def test_a_saved_checklist_result_is_never_replaced_by_the_gdprs(app):
    app.show(changed(shown_reports.agreement(), checklist="Ours", parties=None))
    keep(app)
    case = app.documents.current.case
    app.keys("Ctrl+W")
    app.open_saved(case)
    app.keys("F5")
    assert not app.documents.busy and "choose it again" in app.result.problem.text()


def test_the_real_models_guess_the_kind_and_take_corrections_for_that_document_only(app):
    app.workspace.bring([sources.sample("privacy")])
    app.finish()
    assert app.result.kind.accessibleName() == "Looks like: Privacy policy"
    app.choose("Check this document as", "Both terms and a privacy policy")
    app.finish()
    assert app.report.kinds == ("terms", "privacy") and app.side.view == "findings"
    press_button(app.side, "Privacy")
    assert len(visible(app.result.list_overview, ScoreGauge)) == 1 and len(cards(app)) == 12

    app.workspace.bring([sources.sample("dpa")])
    app.finish()
    assert app.report.kind == "dpa" and setting("kind") is None
    before = app.report.parties
    press_button(app.result, "Correct the parties…")
    form = shown(app.window, Form)
    press_button(form, "Swap the two")
    press_button(form, "Check again")
    app.finish()
    assert app.report.parties.given and before.controller[0] in app.report.parties.processor


def test_the_heat_map_shows_no_zero_for_a_category_that_was_not_looked_for(app):
    report = shown_reports.terms()
    looked_for = {each.id: each for each in report._categories if each.id != "penalty"}
    app.show(replace(report, _categories=tuple(looked_for.values())))
    keep(app)
    app.keys("Ctrl+Shift+H")
    wait_until(lambda: app.page.survey)
    cells = app.page.map.cells
    figures = {key: cells.index(0, column).data() for column, key in enumerate(cells.keys)}
    assert [figures[key] for key in ("penalty", "exit_cost", "arbitration")] == ["–", "0", "1"]
    assert app.page.map.horizontalScrollBar().maximum() == 0


def test_the_language_of_a_document_can_be_corrected(app):
    app.paste(CONTRACT)
    app.choose("It is written in", "German")
    app.finish()
    assert app.report.language == "de"


def test_the_findings_of_a_policy_are_counted_marked_and_reached_by_the_review(app):
    answers = shown_reports.policy().answers
    app.show(changed(shown_reports.terms(), kinds=("privacy", "terms"), answers=answers))
    assert app.side.view == "answers" and TERMINATION in app.highlighted()
    assert app.side.switch.buttons["findings"].text() == "Findings (3)"
    keep(app)
    app.cards.step(-1)  # V goes through the answers first
    app.keys("V")
    assert app.cards.reviewed.open and len(app.result.list_overview.bars) == 3
    app.window.resize(1, 1)
    wait_until(lambda: not app.side.switch.isVisible())
    (chooser,) = (each for each in visible(app.side, QPushButton) if each.menu())
    chooser.menu().actions()[0].trigger()
    assert app.side.view == "answers"


@dataclass(frozen=True)
class WarrantyResult(Result):
    kind = "warranty"


class Warranty(Kind):
    result_type, sample = WarrantyResult, "terms.md"
    label, name, caveat = map(Message, ("Warranty", "a warranty", "Your rights go further."))

    def check(self, report, parts, options, on_progress):
        return report

    def summary(self, report):
        return "It covers little."

    def point_lists(self, case, country):
        quotes = (Quote.of(shown_reports.passage(case.report, HARMLESS)),)
        details = {"quotes": quotes, "lines": (Line("Lasts", "One week"),)}
        point = Point(("term",), "term", "Term", "How long?", BAD, "Short", **details)
        return [PointList("cover", "Cover", "Cover", (point,))]

    def overview(self, case, country):
        return Overview(score=Score("Cover", 2, 1, 3, 5))


@pytest.mark.parametrize("kinds", [("warranty",), ("terms", "warranty")])
def test_a_new_kind_needs_nothing_but_its_line_in_the_registry(qtbot, monkeypatch, kinds):
    monkeypatch.setitem(KINDS, "warranty", Warranty())
    with driving() as app:
        assert "Sample: Warranty" in [b.text() for b in visible(app.window, QPushButton)]
        assert "Warranty" in [action.text() for action in app.result.kind.menu().actions()]
        app.show(replace(shown_reports.terms(), kinds=kinds))
        press_button(app.side, "Cover")
        for words in ("It covers little.", "How long?", "One week", "Your rights go further."):
            assert words in words_on(app.result)
        assert [gauge.score.best for gauge in visible(app.result, ScoreGauge)] == [5]
        assert HARMLESS in app.highlighted()
