"""Retakes the pictures in docs/images/ from the real window and the shipped encoder.

It needs a display, for example:

    xvfb-run -s "-screen 0 1600x1000x24" python docs/take_screenshots.py
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tosguard.gui import sources
from tosguard.gui.main_window import MainWindow

IMAGES = Path(__file__).parent / "images"


def take(widget: QWidget, name: str) -> None:
    QTest.qWait(500)
    widget.grab().save(str(IMAGES / f"{name}.png"), quality=0)


def main() -> None:
    QApplication([])
    window = MainWindow()
    window.resize(1366, 768)
    window.show()
    window.session.open([sources.sample()])
    while window.session.busy:
        QTest.qWait(100)
    window.result.findings.step(1)
    take(window, "result")
    window.choices.set("theme", "dark")
    window.models.present()
    take(window.models, "models")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOSGUARD_HOME"] = home
        main()
