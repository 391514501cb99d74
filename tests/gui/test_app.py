"""Starting, starting twice, unexpected faults and ending."""

import subprocess
import sys
from contextlib import contextmanager

import pytest
from PySide6.QtWidgets import QApplication
from support import worker_tasks
from support.contract_texts import CONTRACT, run_tosguard
from support.window_driver import driving, press_button, shown, visible

from tosguard.core.progress import Stage
from tosguard.gui.widgets.fault_dialog import FaultDialog, show_fault

# Fails once inside Qt's loop, then prints what a person would see and closes the window.
FAILING = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
from tosguard.gui.app import run
from tosguard.gui.widgets.fault_dialog import FaultDialog

def look():
    (window,) = [w for w in app.topLevelWidgets() if isinstance(w, QMainWindow)]
    if window.workspace.documents.busy:
        return QTimer.singleShot(50, look)
    summary = window.workspace.result.summary.text()
    print(summary, window.findChild(FaultDialog).details.toPlainText())
    window.findChild(FaultDialog).accept()
    window.close()

app = QApplication([])
QTimer.singleShot(0, lambda: 1 / 0)
QTimer.singleShot(50, look)
sys.exit(run(sys.argv[1:]))
"""
# Prints what it had loaded when it was first painted, then the path of each file it is handed.
RUNNING = """
import sys
from tosguard.cli.main import main
from tosguard.gui.shell.main_window import MainWindow

def paint(window, event, paint=MainWindow.paintEvent, told=[]):
    if not told:
        told.append(print(*sys.modules, flush=True))
    paint(window, event)

MainWindow.paintEvent = paint
MainWindow.come_forward = lambda window, files: print(*files, flush=True)
sys.exit(main([]))
"""


@contextmanager
def running_window():
    with subprocess.Popen([sys.executable, "-c", RUNNING], stdout=subprocess.PIPE) as process:
        try:
            yield lambda: process.stdout.readline().decode().rstrip()
        finally:
            process.kill()


def test_it_opens_a_file_survives_a_fault_and_ends_cleanly(tmp_path, home):
    (tmp_path / "terms.txt").write_text(CONTRACT)
    command = [sys.executable, "-c", FAILING, str(tmp_path / "terms.txt")]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0 and "Traceback" not in result.stderr
    assert result.stdout.startswith("Found ") and "ZeroDivisionError" in result.stdout
    assert not list(home.glob("window-*"))


def test_it_appears_before_the_rest_and_takes_a_second_starts_file_even_after_a_crash(tmp_path):
    for _ in range(2):  # the first is killed, and leaves its lock and its socket behind
        with running_window() as next_line:
            late = {
                "tosguard.core.report",
                "tosguard.gui.shell.workspace",
                "PySide6.QtNetwork",
                "numpy",
            }
            assert not late & set(next_line().split())
            assert run_tosguard("my terms.txt", cwd=tmp_path, timeout=120).returncode == 0
            assert next_line() == str(tmp_path / "my terms.txt")


def test_the_size_is_remembered(qtbot):
    with driving((700, 500)):
        pass
    with driving(None) as again:
        assert again.window.size().toTuple() == (700, 500)


def test_a_fault_is_one_dialog_whose_details_name_no_words_and_no_files(app, tmp_path):
    with pytest.raises(OSError) as raised:
        (tmp_path / "secret contract.pdf").read_text()
    for _ in range(2):
        show_fault(app.window, raised.value)
    (dialog,) = visible(app.window, FaultDialog)
    press_button(dialog, "Copy the details")
    details = QApplication.clipboard().text()
    assert "FileNotFoundError" in details and "read_text" in details
    assert "secret" not in details + dialog.message.text() and "/" not in details


def test_a_fault_in_the_worker_says_where_it_happened(app, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "tests"))
    app.workspace.library.start(worker_tasks.fail, Stage.CHECKING, on_done=print, on_error=print)
    assert "worker_tasks, line" in shown(app.window, FaultDialog).details.toPlainText()
