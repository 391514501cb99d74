"""Work that a caseworker does once: for alike clauses, for a new version, for many documents."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QMenu, QMessageBox
from support import gym_contract
from support.assessed_reports import agreement_report
from support.contract_texts import CONTRACT, LIABILITY, TERMINATION
from support.library_cases import UNFAIR, judged, lookalike, next_version, saved, verdicts
from support.window_driver import message_on, press_button, shown, visible, wait_until, words_on

from tosguard.core.casework import CONFIRMED, Case
from tosguard.gui.library.details_form import DetailsForm
from tosguard.gui.library.list_dialog import ListDialog
from tosguard.gui.result.review.alike_form import AlikeForm
from tosguard.gui.widgets.form import Form
from tosguard.library.cases import load_case, save_case

pytestmark = pytest.mark.usefixtures("in_reading_order")


def press(app, *keys):
    for key in keys:
        app.keys(key)
        app.settle()


def test_a_card_shows_earlier_decisions_and_applies_its_own_to_the_ticked(app):
    judged(lookalike("Acme"), TERMINATION, "dismissed")
    brio, own = lookalike("Brio"), saved()
    app.window.preferences.set("reviewer", "Ada")
    app.open_saved(own)
    assert "Acme, 100% alike: Dismissed (Unilateral termination)" in words_on(app.card)
    press(app, "C")
    assert "Acme" not in words_on(app.card)
    press(app, "Ctrl+K", "H")
    history = shown(app.window, ListDialog)
    assert "Confirmed · Unilateral termination · Ada" in history.list.rows[0].caption
    press_button(history, "Close")

    press_button(app.card, "Apply to alike clauses…")
    wait_until(lambda: visible(app.window, AlikeForm))
    form = shown(app.window, AlikeForm)
    assert form.chosen == [] and "Brio" in form.boxes[1].text()
    QTest.keyClick(form.boxes[1], " ")
    press_button(form, "Apply")
    app.settle()
    assert [verdicts(load_case(n))[TERMINATION] for n in (1, 2)] == ["dismissed", CONFIRMED]
    press(app, "Ctrl+Z")
    assert not load_case(brio.id).reviews and verdicts(load_case(own.id))


def test_a_new_version_is_offered_its_reviews_and_compared(app):
    older = saved()
    for quote in UNFAIR:
        older = judged(older, quote, CONFIRMED)
    app.open_saved(next_version())
    bar = app.result.case_bar
    assert "Is this a new version of" in bar.news.text()
    press_button(bar, "Yes, carry the reviews over")
    app.settle()
    assert "1 still there, 1 softened, 1 gone" in message_on(app.window)
    assert bar.progress.text() == "1 confirmed, 1 left to review (1 changed)"
    press_button(bar, "What changed?")
    app.settle()
    page = app.workspace.casework.comparison
    wait_until(lambda: page.comparison)
    first = page.changes.rows[0]
    assert first.quote == LIABILITY and "Still there" in page.verdict.text()
    for pane in page.panes:
        assert LIABILITY in [each.cursor.selectedText() for each in pane.text.extraSelections()]


def test_the_offer_follows_the_company_and_a_refusal_is_remembered(app):
    saved(company="Oakly Ltd")
    app.open_saved(next_version())
    bar = app.result.case_bar
    assert not bar.news.isVisible()
    press(app, "F2")
    form = shown(app.window, DetailsForm)
    form.company.setText("Oakly")
    press_button(form, "Save")
    press_button(bar, "No")
    press(app, "Ctrl+W")
    app.open_saved(load_case(2))
    assert app.documents.current.case.company == "Oakly" and not bar.news.isVisible()


def test_an_alike_clause_is_shown_whole_with_the_words_that_differ(app):
    other = LIABILITY.replace(" not ", " <b>always</b> ")
    saved(CONTRACT.replace(LIABILITY, other), unfair={})
    app.open_saved(saved())
    press(app, "V", "C", "L")  # C has gone on to the next card
    form = shown(app.window, AlikeForm)
    assert LIABILITY.replace(" not ", " not <b>always</b> ") in words_on(form)
    assert any(">not</s> <u" in each.text() for each in visible(form, QLabel))


def test_v_passes_over_only_a_card_that_was_in_sight_and_keeps_to_its_list(app):
    report = gym_contract.gym()
    app.open_saved(save_case(Case.of(report), report.text.encode()).case)
    for view, expected in (("summary", "findings 1"), ("findings", "findings 2")):
        app.side.show_view(view)
        press(app, "V")
        assert f"{app.side.view} {app.cards.position[0]}" == expected
    app.side.show_view("facts")
    second = list(app.cards.list.points.values())[1]
    press(app, "V", "D")
    assert [each.category for each in load_case(1).reviews] == [f"facts:{second.item}"]


def test_a_requirement_is_reviewed_and_other_is_a_category(app):
    report = agreement_report()
    app.open_saved(save_case(Case.of(report), report.text.encode()).case)
    first = app.cards.point
    press(app, "D")
    assert app.cards.point.key != first.key and not visible(app.window, QMessageBox)
    assert app.cards.list.points[first.key].dismissed and len(load_case(1).reviews) == 1
    assert app.result.case_bar.progress.text() == "1 point decided"
    press_button(app.result, "Copy all requests")
    copied = QApplication.clipboard().text()
    assert app.cards.point.request in copied and first.request not in copied

    app.open_saved(saved())
    press(app, "R")
    menu = shown(app.window, QMenu)
    QTest.keyClick(menu, next(a.text() for a in menu.actions() if "Other:" in a.text())[1])
    app.settle()
    assert load_case(2).reviews[0].new_category == "other"


def test_the_selected_documents_are_tagged_and_linked(app):
    saved(), next_version()
    page = app.show_library()
    page.table.selectAll()

    def do(name, *typed):
        next(each for each in page.selection.actions() if name in each.text()).trigger()
        form = shown(app.window, Form)
        for field, words in zip(form.findChildren(QLineEdit), typed, strict=False):
            field.setText(words)
        press_button(form, "Save")
        wait_until(lambda: not page.tasks.busy)

    do("Ta&g", "gyms")
    do("supersedes")
    assert [(load_case(n).tags, load_case(n).superseded_by) for n in (1, 2)] == [
        (("gyms",), 2),
        (("gyms",), None),
    ]
