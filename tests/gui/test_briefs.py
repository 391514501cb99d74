"""The contents of a saved report, the sender of a letter, and what a heat map rests on."""

from support.contract_texts import ARBITRATION, TERMINATION
from support.library_cases import judged, saved
from support.window_driver import pick_file, press_button, shown, wait_until, words_on

from tosguard.core.sender import stored_sender
from tosguard.gui.library.folders.page import FolderPage
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.gui.result.review.sender_form import SenderForm


def test_a_saved_report_has_the_contents_that_were_chosen(app, tmp_path):
    app.open_saved(judged(saved(), TERMINATION, "confirmed", note="weak point"))

    def report(name):
        app.choose("Save", "Report: Plain text…")
        pick_file(app.window, path := tmp_path / name)
        wait_until(path.exists)
        return path.read_text("utf-8")

    usual = report("usual.txt")
    assert ARBITRATION in usual and "weak point" not in usual
    app.choose("Contents: What was flagged", "Only what was confirmed")
    app.choose("Contents: Only what was confirmed", "With notes, tags and file paths")
    chosen = report("chosen.txt")
    assert ARBITRATION not in chosen and "weak point" in chosen


def test_a_sender_is_stored_and_enters_the_open_letter(app, tmp_path):
    app.open_saved(judged(saved(), TERMINATION, "confirmed"))
    app.keys("Ctrl+E")
    letter = shown(app.window, LetterDialog)
    press_button(letter, "Sender…")
    form = shown(letter, SenderForm)
    form.name.setText("Fair Deal")
    form.template.setText(str(tmp_path / "gone.docx"))
    press_button(form, "Save")
    assert "no Word file" in words_on(form) and not stored_sender().name
    form.template.clear()
    press_button(form, "Save")
    assert stored_sender().name == "Fair Deal"
    assert letter.editor.toPlainText().startswith("Fair Deal\n")


def test_the_heat_map_says_how_much_is_unreviewed(app):
    judged(saved(), TERMINATION, "confirmed")
    page = FolderPage(app.window.preferences, app.workspace._saver._runner)
    page.refresh()
    wait_until(lambda: page.survey)
    assert page.basis.text().startswith("Unreviewed: 2 of 3.")
