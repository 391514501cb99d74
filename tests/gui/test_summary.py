"""The first view of a contract, and cards that hold several findings."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from support import gym_contract as gym
from support.library_cases import source_of
from support.window_driver import click, driving, press_button, shown, words_on

from tosguard.core.casework import Case
from tosguard.core.settings import setting
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.gui.result.review.strike_form import StrikeForm
from tosguard.jobs.saving import save
from tosguard.library.listing import list_entries


def verdicts(app):
    return sorted((each.category, each.verdict) for each in app.documents.current.case.reviews)


def open_in_library(app):
    app.open_saved(save(Case.of(gym.gym()), source_of(gym.TEXT)).case)


def test_a_result_opens_on_its_summary(app):
    app.show(gym.gym())
    words = words_on(app.result)
    for each in ("Gym membership", "£32.50 per month", "not found: ask", "£390", "Not looked for"):
        assert each in words
    assert "Gym membership" in app.result.kind.text()
    assert len(app.side.digest.concerns) == 4


def test_a_key_fact_jumps_to_its_sentence_and_a_concern_to_its_card(app):
    app.show(gym.gym())
    click(app.side.digest.facts[1])
    assert f"1.2 {gym.TERM}" in app.highlighted() and app.side.view == "summary"
    click(app.side.digest.concerns[1])
    assert gym.INJURY in words_on(app.card) and "Section 4.1" in words_on(app.card)


def test_a_fact_that_was_not_found_leads_to_what_to_ask(app):
    app.show(gym.gym())
    click(app.side.digest.facts[5])
    assert "Is there a deposit" in words_on(app.card)


def test_the_country_is_asked_for_once(app):
    app.show(gym.gym())
    question = app.side.digest.country
    question.country.setCurrentIndex(question.country.findData("GB"))
    press_button(question, "OK")
    assert setting("country") == "GB" and not question.isVisible()
    QApplication.processEvents()
    click(app.side.digest.concerns[1])
    assert "Consumer Rights Act" in words_on(app.card)


def test_skipping_the_question_is_remembered(app):
    app.show(gym.gym())
    press_button(app.side.digest.country, "Skip")
    with driving() as later:
        later.show(gym.gym())
        assert later.side.digest.isVisible() and not later.side.digest.country.isVisible()
    assert setting("country") is None


def test_both_letters_can_be_copied_without_the_library(app):
    app.show(gym.gym())
    press_button(app.side, "Write a cancellation…")
    dialog = shown(app.window, LetterDialog)
    assert "Send it by registered post" in words_on(dialog)
    press_button(dialog, "Copy")
    assert gym.NOTICE in QApplication.clipboard().text()
    dialog.reject()
    press_button(app.side, "Ask to strike clauses…")
    form = shown(app.window, StrikeForm)
    form.clauses.item(0).setCheckState(Qt.CheckState.Unchecked)
    press_button(form, "Write the letter")
    letter = shown(app.window, LetterDialog).editor.toPlainText()
    assert gym.INJURY in letter and gym.LEAVING not in letter


def test_one_key_decides_a_whole_passage_and_one_undo_takes_it_back(app):
    open_in_library(app)
    app.keys("D")
    app.settle()
    with_borderline = ("exit_cost", "exit_cost", "lock_in", "penalty")
    assert verdicts(app) == [(key, "dismissed") for key in with_borderline]
    assert list_entries()[0].concerns == 3
    assert app.result.case_bar.progress.text() == "1 dismissed, 3 left to review"
    app.keys("Ctrl+Z")
    app.settle()
    assert verdicts(app) == []


def test_one_finding_of_a_passage_can_be_decided_alone(app):
    open_in_library(app)
    scope = app.card.review.scope.menu()
    next(each for each in scope.actions() if each.text().startswith("Penalt")).trigger()
    app.keys("D")
    app.settle()
    assert verdicts(app) == [("penalty", "dismissed")]
    assert app.cards.reviewed.category == "exit_cost" and app.cards.part
    app.keys("C")
    app.settle()
    assert verdicts(app) == [("exit_cost", "confirmed"), ("penalty", "dismissed")]
