"""The window in German, Italian and Polish."""

import re
import threading
from dataclasses import replace

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QMessageBox, QToolButton, QWidget
from support import assessed_reports, shown_reports
from support.window_driver import driving, message_on, visible, words_on

from tosguard.core import wording
from tosguard.core.answer import Answer, Citation
from tosguard.core.document import Source
from tosguard.core.folders import resources_folder
from tosguard.core.options import Options
from tosguard.core.probe import ProbeResult
from tosguard.core.progress import ignore_progress
from tosguard.core.report import document_of
from tosguard.core.settings import setting
from tosguard.core.translation import in_english, language, set_language, tr, tr_n
from tosguard.export.letter import draft_letter
from tosguard.gui.language import SETTING, first_known, install_language, language_for
from tosguard.gui.relayed import tr_relayed
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.jobs import tasks
from tosguard.jobs.folder_queue import QueueProgress
from tosguard.kinds.suitability import suitability_warnings
from tosguard.library.listing import list_entries
from tosguard.reading import page_warnings, refusals
from tosguard.versions.changes import compare_versions

OTHERS = ("de", "it", "pl")
FRENCH = (
    "Nous pouvons modifier les conditions de ce contrat et vous en serez informé par la poste. "
)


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
    [(["de-AT", "en"], "de"), (["fr-FR", "pl_PL"], "pl"), (["en-GB", "it"], "en"), (["C"], "en")],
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


def test_polish_has_three_plural_forms_and_german_its_own_separators(speak):
    def clauses(count):
        return tr_n(count, "{n} clause", "{n} clauses")

    assert [clauses(n) for n in (0, 1, 1200)] == ["0 clauses", "1 clause", "1,200 clauses"]
    speak("pl")
    words = [clauses(n).split()[1] for n in (1, 2, 5, 12, 22)]
    assert words == ["klauzula", "klauzule", "klauzul", "klauzul", "klauzule"]
    speak("de")
    assert clauses(1200) == "1.200 Klauseln"
    assert tr("Probably {low:.1f} to {high:.1f}", low=4, high=6.5) == "Wahrscheinlich 4,0 bis 6,5"


@pytest.mark.parametrize(
    "text",
    ["", "{name} & {", "Close\0d", "half \ud83d", "Fees and charges apply, or not. Who pays?\n"],
)
def test_an_unknown_text_is_shown_as_it_is(speak, text):
    speak("de")
    assert tr(text) == tr_relayed(text) == text


def test_an_unknown_sentence_among_known_ones_is_kept(speak):
    speak("de")
    said = tr_relayed("A new doubt of a later release. The language model agrees.")
    assert said == "A new doubt of a later release. Das Sprachmodell sieht es ebenso."


def test_another_thread_writes_english(speak):
    speak("de")
    said = []
    thread = threading.Thread(target=lambda: said.append(tr("Close")))
    thread.start()
    thread.join()
    assert (tr("Close"), said) == ("Schließen", ["Close"])


def relayed_examples():
    """As the worker writes them."""
    terms, agreement = assessed_reports.detailed_report(), assessed_reports.agreement_report()
    policy, warned = assessed_reports.policy_report(), replace(terms, warnings=(refusals.CUT_OFF,))
    french = replace(document_of(terms), text=FRENCH * 9)
    cited = (Citation(0, 1, None, "x"),)
    for pages in ([2], [1, 2, 3, 5, 7]):
        yield from (page_warnings._unread(pages, blank) for blank in (False, True))
    for kind in ("terms", "privacy", "dpa"):
        warnings = suitability_warnings(french, ["en", "de"], Options(), (kind,))
        yield from (warning.message for warning in warnings)
    for old, new in ((terms, terms), (warned, terms), (policy, terms), (agreement, agreement)):
        comparison = compare_versions(old, new)
        yield comparison.summary
        yield from (warning.message for warning in comparison.warnings)
        yield from (change.reason for change in comparison.changes if change.reason)
    sample = Source("dpa.md", resources_folder() / "samples" / "dpa.md")
    checked = tasks.check(sample, Options(kind="dpa", device="cpu"), on_progress=ignore_progress)
    yield from (each.explanation for each in checked.requirements)
    yield from map(wording.short_result, (policy, agreement))
    yield from ProbeResult("m1", 10, 9, 10, 6, 200, "cpu").sentences
    yield Answer("?", cited).summary
    yield Answer("?", cited * 2, "Yes", "m1", "unreliable").summary
    yield QueueProgress(3, 10, 130).sentence
    yield refusals.damaged("PDF").message
    yield refusals.unsupported("a spreadsheet, presentation or e-book", "save it as PDF").message
    yield refusals.too_large("100,000 words or 900,000 characters").message


@pytest.fixture
def examples():
    return list(relayed_examples())


def test_what_the_worker_writes_is_recognised_whole(examples, marked):
    assert [text for text in examples if left_in_english(tr_relayed(text))] == []


def test_a_warning_keeps_its_pages(speak):
    english = page_warnings._unread([1, 2, 3, 7], blank=False)
    speak("pl")
    assert "nie sprawdzono: strony 1–3 i 7." in tr_relayed(english)


def test_no_english_reaches_the_window_but_the_documents_own(marked):
    reports = [
        replace(assessed_reports.both_report(), warnings=(refusals.CUT_OFF,)),
        shown_reports.policy(),
        assessed_reports.agreement_report(),
    ]
    own = {"ToSGuard", "PDF", "English", "Deutsch", "Italiano", "Polski"}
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


def test_the_library_and_a_letter_stay_english(speak):
    report = replace(assessed_reports.both_report(), warnings=(refusals.CUT_OFF,))
    result = wording.short_result(report)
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
        with in_english():
            english = draft_letter(app.documents.current.for_export(), "company")
        assert dialog.editor.toPlainText() == english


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
