"""The start of the window against that of a bare PySide6 window, timed in one run."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time

_TIMED_RUNS = 7
# Both programs get the same paste, as soon as their text box has been painted.
_WATCH = """
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

def note():
    print(time.time(), time.process_time(), flush=True)

def paste(box):
    note()
    QApplication.clipboard().setText("We may close your account at any time.")
    box.paste()
    note()
    QApplication.closeAllWindows()

def watched(kind):
    paint, painted = kind.paintEvent, []

    def paint_and_paste(box, event):
        paint(box, event)
        if not painted:
            painted.append(QTimer.singleShot(0, lambda: paste(box)))

    kind.paintEvent = paint_and_paste
"""
_BARE = f"""
from PySide6.QtWidgets import QPlainTextEdit
{_WATCH}
class Box(QPlainTextEdit): ...
watched(Box)
app = QApplication([])
box = Box()
box.resize(1360, 880)
box.show()
app.exec()
"""
_OURS = f"""
from tosguard.cli.main import load_window, main
load_window()
{_WATCH}
from tosguard.gui.shell.paste_box import PasteBox
watched(PasteBox)
raise SystemExit(main([]))
"""


def _start(program: str, home: str) -> tuple[float, float, float]:
    """Seconds until it is ready for the paste, by clock and of CPU, and until it has taken it."""
    surroundings = {**os.environ, "TOSGUARD_HOME": home}
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        surroundings["QT_QPA_PLATFORM"] = "offscreen"
    # An installed program has its compiled modules; here the untimed first run makes them.
    surroundings.pop("PYTHONDONTWRITEBYTECODE", None)
    surroundings.setdefault("PYTHONPYCACHEPREFIX", f"{home}/compiled")
    command = [sys.executable, "-P", "-c", program]
    began = time.time()
    printed = subprocess.run(command, env=surroundings, stdout=subprocess.PIPE, check=True).stdout
    (ready, cpu), (taken, _) = (map(float, line.split()) for line in printed.splitlines())
    return ready - began, cpu, taken - began


def benchmark_window() -> dict[str, float]:
    """Whole processes, by turns. A paste that comes at once waits for the rest of the window."""
    with tempfile.TemporaryDirectory() as home:
        runs = [(*_start(_BARE, home), *_start(_OURS, home)) for _ in range(1 + _TIMED_RUNS)]
    bare, bare_cpu, _, ready, cpu, checking = map(statistics.median, zip(*runs[1:], strict=True))
    return {
        "bare_window_seconds": bare,
        "ready_for_a_paste_seconds": ready,
        "times_as_long": ready / bare,
        "times_the_cpu_time": cpu / bare_cpu,
        "earliest_paste_being_checked_seconds": checking,
    }
