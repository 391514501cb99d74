"""What the desktop around the window does: colours, drops, screens and file events."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog, QMessageBox, QWidget
from support.window_driver import driving, shown, wait_until

from tosguard.gui.shell.single_instance import SingleInstance
from tosguard.gui.widgets.dropping import DropTaker
from tosguard.gui.widgets.file_dialogs import ask_where_to_save
from tosguard.gui.widgets.parts import confirm
from tosguard.gui.widgets.theme import DARK, LIGHT, apply_theme, colours

# Prints the arguments that Qt kept, then the files of each event that is passed on.
OPENED_WITH = """
import sys
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from tosguard.gui.app import _Application, _arguments_for_qt

app = _Application(_arguments_for_qt(sys.argv[1:]))
print(app.arguments()[1:], app.style().name())
app.files_arrived.connect(print)
for event in (QFileOpenEvent("other.pdf"), QFileOpenEvent(QUrl("mailto:a@fernway.example"))):
    app.sendEvent(app, event)
"""


@pytest.mark.parametrize(("background", "expected"), [("#202020", DARK), ("#efefef", LIGHT)])
def test_a_desktop_that_names_no_colour_scheme_is_followed_by_its_palette(
    qapp, background, expected
):
    if qapp.styleHints().colorScheme() != Qt.ColorScheme.Unknown:
        pytest.skip("this desktop names its colour scheme")
    qapp.setStyleSheet("")
    qapp.setPalette(QPalette(QColor(background)))
    for choice in ("system", "system", "light", "system", "dark", "system"):
        apply_theme(choice)
        assert colours() is {"system": expected, "light": LIGHT, "dark": DARK}[choice]


def test_enter_still_cancels_a_deletion_after_the_theme_has_changed(app):
    deleted = []
    confirm(app.window, "Delete it?", "Delete", lambda: deleted.append(True))
    box = shown(app.window, QMessageBox)
    for theme in ("dark", "light", "dark"):
        app.window.preferences.set("theme", theme)
        QApplication.processEvents()
        assert box.focusWidget().text() == "Cancel"
    QTest.keyClick(box.focusWidget(), Qt.Key.Key_Return)
    assert not box.isVisible() and not deleted


def test_the_theme_moves_no_focus_in_qts_own_dialogs(app):
    ask_where_to_save(app.window, "report.pdf", print)
    dialog = shown(app.window, QFileDialog)
    cancel = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Cancel)
    cancel.setFocus()
    app.window.preferences.set("theme", "dark")
    QApplication.processEvents()
    assert dialog.focusWidget() is cancel


@pytest.mark.parametrize("also", [Qt.DropAction.CopyAction, Qt.DropAction.IgnoreAction])
def test_a_drop_is_read_and_never_answered_as_a_move(qtbot, also):
    qtbot.addWidget(widget := QWidget())
    taken, data = [], QMimeData()
    DropTaker(widget, lambda dropped: taken.append(dropped.text()))
    data.setText("terms")
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(5, 5), Qt.DropAction.MoveAction | also, data, *keys)
        QApplication.sendEvent(widget, event)
    assert (taken, event.dropAction()) == (["terms"], also)


def test_qt_is_told_the_command_lines_files_and_only_events_with_a_file_are_passed_on():
    command = [sys.executable, "-c", OPENED_WITH, "my terms.pdf", "-platform"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.stdout.splitlines() == ["['my terms.pdf'] fusion", "['other.pdf']"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every file name is Unicode")
def test_a_file_name_in_an_old_encoding_reaches_the_window_unchanged(qapp):
    name, arrived, instance = os.fsdecode(b"/Geb\xfchren.txt"), [], SingleInstance()
    instance.files_arrived.connect(arrived.extend)
    assert not instance.hand_over([])
    instance.listen()
    code = "import sys; from tosguard.gui.app import run; sys.exit(run(sys.argv[1:]))"
    with subprocess.Popen([sys.executable, "-c", code, name]) as second:
        wait_until(lambda: second.poll() is not None)
    instance.close()
    assert arrived == [name]


def test_a_window_last_seen_on_a_screen_that_is_gone_comes_back_in_sight(qtbot):
    with driving((700, 500)) as app:
        app.window.move(5000, 4000)
    with driving(None) as again:
        assert again.window.screen().geometry().contains(again.window.geometry())
