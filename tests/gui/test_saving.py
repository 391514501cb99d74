"""Naming a file, and closing a window while it is being written."""

import threading

from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QWidget
from shiboken6 import isValid
from support.contract_texts import TERMINATION
from support.library_cases import judged, saved
from support.window_driver import message_on, pick_file, press_button, shown, visible, wait_until

from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.gui.widgets.file_dialogs import ask_where_to_save


def test_a_name_with_a_dot_gets_its_suffix_and_replaces_nothing_unasked(app, tmp_path):
    chosen, whole = [], tmp_path / "Gyms 25.12.2026.pdf"

    def choose(name):
        ask_where_to_save(app.window, "report.pdf", chosen.append)
        pick_file(app.window, tmp_path / name)

    for name in ("plain", "LOUD.PDF", "Gyms 25.12.2026"):
        choose(name)
    assert chosen == [tmp_path / "plain.pdf", tmp_path / "LOUD.PDF", whole]
    whole.touch()
    choose("Gyms 25.12.2026")
    assert "exists already" in message_on(app.window) and len(chosen) == 3
    choose("Gyms 25.12.2026")
    press_button(shown(app.window, QMessageBox), "Replace")
    assert chosen[3:] == [whole]


def test_saving_begins_in_the_folder_of_the_last_saved_file(app, tmp_path):
    (folder := tmp_path / "complaints").mkdir()
    ask_where_to_save(parent := QWidget(app.window), "a.pdf", lambda path: None)
    pick_file(parent, folder / "a.pdf")
    ask_where_to_save(parent, "b.csv", lambda path: None)
    assert shown(parent, QFileDialog).selectedFiles() == [(folder / "b.csv").as_posix()]


def test_a_letter_that_is_closed_at_once_is_still_written(app, tmp_path):
    app.open_saved(judged(saved(), TERMINATION, "confirmed"))
    app.keys("Ctrl+E")
    letter = shown(app.window, LetterDialog)
    press_button(letter, "Save as text…")
    pick_file(letter, path := tmp_path / "letter.txt")
    letter.reject()
    wait_until(lambda: not (isValid(letter) and letter.isVisible()))
    assert TERMINATION in path.read_text(encoding="utf-8")


def test_quitting_asks_while_a_report_is_written_but_not_once_that_is_cancelled(app, tmp_path):
    app.open_saved(saved())
    go_on = threading.Event()
    app.workspace._saver._runner.call(go_on.wait, on_done=id, on_error=id)  # the report has to wait
    app.keys("Ctrl+S")
    pick_file(app.window, tmp_path / "report.html")
    assert not app.window.close()
    assert "still writing" in message_on(app.window) and app.window.isVisible()
    press_button(shown(app.window, QProgressDialog), "Cancel")
    go_on.set()
    assert not visible(app.window, QProgressDialog) and app.window.close()
    assert not (tmp_path / "report.html").exists()


def test_an_export_can_be_given_up_to_quit(app, tmp_path):
    saved()
    page = app.show_library()
    go_on = threading.Event()
    page.tasks._runner.call(go_on.wait, on_done=id, on_error=id)
    app.window.closing.connect(go_on.set)
    app.choose("These documents", "Export for a colleague…")
    pick_file(page, tmp_path / "cases.tosguard")
    assert not app.window.close()
    press_button(shown(app.window, QMessageBox), "Quit anyway")
    assert not app.window.isVisible() and go_on.is_set()
