"""Retakes the pictures in docs/images/ from the real window and the shipped encoder.

It needs a display, for example:

    xvfb-run -s "-screen 0 1600x1000x24" python docs/take_screenshots.py
"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tosguard.gui import sources
from tosguard.gui.main_window import MainWindow

IMAGES = Path(__file__).parent / "images"


def take(widget: QWidget, name: str) -> None:
    QTest.qWait(500)
    widget.grab().save(str(IMAGES / f"{name}.png"), quality=0)


def wait(done: Callable[[], object]) -> None:
    while not done():
        QTest.qWait(100)


def main() -> None:
    QApplication([])
    window = MainWindow()
    window.resize(1366, 768)
    window.show()
    window.session.open([sources.sample()])
    wait(lambda: not window.session.busy)
    findings, review = window.result.findings, window.review.actions
    findings.step(1)
    take(window, "result")

    findings.step(-1)
    review["keep"].trigger()
    wait(window.result.case_bar.isVisible)
    for verdict in ("dismiss", "confirm", "confirm"):
        review[verdict].trigger()
    wait(lambda: "2 confirmed" in window.result.case_bar.progress.text())
    findings.step(-2)
    window.status.clearMessage()
    take(window, "review")

    window.choices.set("theme", "dark")
    window.models.present()
    take(window.models, "models")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOSGUARD_HOME"] = home
        main()
