"""The window in other languages than English."""

import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QMessageBox, QToolButton, QWidget
from support import assessed_reports, shown_reports
from support.window_driver import driving, message_on, pick_file, visible, wait_until, words_on

from tosguard.core.settings import setting
from tosguard.core.translation import in_language, language, set_language, tr, translations
from tosguard.export.letter import draft_letter
from tosguard.gui.language import SETTING, first_known, install_language, language_for
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.kinds.registry import short_result
from tosguard.library.listing import list_entries
from tosguard.reading import refusals

OTHERS = [*translations()][1:]


@pytest.fixture
def speak(qapp):
    yield install_language
    install_language("en")


@pytest.fixture
def marked(speak):
    """German, with ⟦ and ⟧ around whatever comes from the catalogue."""
    speak("de")
    real = language()

    def look_up(text, count):
        return (found := real.look_up(text, count)) and f"⟦{found}⟧"

    set_language(real._replace(look_up=look_up))


def left_in_english(text):
    text = re.sub(r"<[^>]*>", "", text)
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return re.findall(r"[^\W\d]{2,}", text)


def texts_in(window):
    for each in window.findChildren(QWidget):
        if isinstance(each, QToolButton):
            continue  # Qt's own
        yield from (each.accessibleName(), each.accessibleDescription(), each.toolTip())
        if isinstance(each, QLabel | QAbstractButton):
            yield each.text()
        yield each.property("placeholderText") or ""
    yield from (action.text() for action in window.findChildren(QAction))


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["de-AT", "en"], "de"), (["ja-JP", "pl_PL"], "pl"), (["en-GB", "it"], "en"), (["C"], "en")],
)
def test_the_first_of_the_systems_languages_that_is_translated_is_taken(tags, code):
    assert first_known(tags) == code


def test_a_chosen_language_goes_before_the_systems(monkeypatch):
    monkeypatch.setenv("TOSGUARD_LANGUAGE", "it")
    assert [language_for(each) for each in ("pl", "system", None, "xx")] == ["pl", *["it"] * 3]


def test_choosing_a_language_saves_it_and_says_in_that_language_when_it_begins(app):
    app.choose("Language", "Polski")
    assert "następnego uruchomienia" in message_on(app.window)
    assert setting(SETTING) == "pl"


def test_no_english_reaches_the_window_but_the_documents_own(marked):
    reports = [
        replace(assessed_reports.both_report(), warnings=(refusals.CUT_OFF,)),
        shown_reports.policy(),
        assessed_reports.agreement_report(),
    ]
    own = {"ToSGuard", "PDF", *translations().values()}
    own |= {"As", "read"}  # the made-up explanation of each requirement
    for report in reports:
        own |= {*left_in_english(f"{report.text} {report.source}")}
        own |= {word for each in report.findings for r in each.reasons for word in r.text.split()}
    found = set()
    with driving() as app:
        for report in reports:
            app.show(report)
            found |= {*texts_in(app.window)}
        for place in ("library", "folder", "comparison"):
            app.workspace.enter(place)
        app.settle()
        found |= {*texts_in(app.window)}
    assert len(found) > 300
    assert "\n".join(text for text in found if set(left_in_english(text)) - own) == ""


@pytest.mark.parametrize("code", OTHERS)
def test_keys_work_and_the_buttons_of_qt_are_translated(speak, code):
    def keys():
        with driving() as app:
            return [action.shortcuts() for action in app.window.findChildren(QAction)]

    english = keys()
    speak(code)
    assert keys() == english
    box = QMessageBox()
    assert box.addButton(box.StandardButton.Cancel).text().replace("&", "") == tr("Cancel")


def test_the_library_stays_english_and_a_letter_is_in_the_contracts_language(speak):
    report = replace(assessed_reports.both_report(), warnings=(refusals.CUT_OFF,))
    result = short_result(report)
    speak("de")
    with driving() as app:
        app.show(report)
        assert "Diese Datei bricht plötzlich ab" in words_on(app.window)
        for keys in ("Ctrl+B", "C"):
            app.keys(keys)
            app.settle()
        assert [entry.result for entry in list_entries()] == [result]
        app.keys("Ctrl+E")
        (dialog,) = visible(app.window, LetterDialog)
        with in_language("en"):
            english = draft_letter(app.documents.current.for_export(), "company")
        assert dialog.editor.toPlainText() == english


def test_a_saved_report_is_in_the_windows_language(speak, app, tmp_path):
    app.show(shown_reports.terms())
    speak("de")
    app.keys("Ctrl+S")
    pick_file(app.window, path := tmp_path / "report.html")
    wait_until(path.exists)
    report = path.read_text("utf-8")
    assert tr("What is wrong") in report and "What is wrong" not in report


@pytest.mark.parametrize("size", [(1366, 700), (720, 420)])
def test_no_german_button_is_clipped(speak, size):
    speak("de")
    clipped = set()
    with driving(size) as app:
        for report in (None, shown_reports.terms(), shown_reports.agreement()):
            if report:
                app.show(report)
            app.settle()
            buttons = (b for b in visible(app.window, QAbstractButton) if b.text())
            clipped |= {b.text() for b in buttons if b.width() < b.sizeHint().width() - 4}
    assert clipped == set()
