import subprocess
import sys

from contract_texts import CONTRACT

# Fails once inside Qt's loop, then prints what a person would see and closes the window.
SCRIPT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox
from tosguard.gui.app import run

def look():
    (window,) = [w for w in app.topLevelWidgets() if isinstance(w, QMainWindow)]
    if window.session.busy:
        return QTimer.singleShot(50, look)
    print(window.result.summary.text(), window.findChild(QMessageBox).text())
    window.findChild(QMessageBox).accept()
    window.close()

app = QApplication([])
QTimer.singleShot(0, lambda: 1 / 0)
QTimer.singleShot(50, look)
sys.exit(run(sys.argv[1:]))
"""


def test_it_opens_a_file_survives_a_fault_and_ends_cleanly(tmp_path):
    (tmp_path / "terms.txt").write_text(CONTRACT)
    command = [sys.executable, "-c", SCRIPT, str(tmp_path / "terms.txt")]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0 and "Traceback" not in result.stderr
    assert result.stdout.startswith("Found ") and "ZeroDivisionError" in result.stdout
