"""Retakes the pictures in docs/images/ from the real window and the shipped encoder.

It needs a display, for example:

    xvfb-run -s "-screen 0 1600x1000x24" python docs/take_screenshots.py
"""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from tosguard.gui import sources
from tosguard.gui.shell.main_window import MainWindow

IMAGES = Path(__file__).parent / "images"


def pause(milliseconds: int) -> None:
    """Unlike QTest's waits, this lets the window's background threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def take(widget: QWidget, name: str) -> None:
    pause(500)
    widget.grab().save(str(path := IMAGES / f"{name}.png"))
    with Image.open(path) as picture:  # with 256 colours it is a fraction of the size
        reduced = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    reduced.save(path, optimize=True)


def wait(done: Callable[[], object]) -> None:
    while not done():
        pause(100)


def take_casework(window: MainWindow, folder: Path) -> None:
    """Of the samples, and a dearer version of the sample terms."""
    workspace, terms = window.workspace, sources.sample().path.read_text("utf-8")
    dearer = terms.replace("6 euros", "9 euros").replace(
        "Every photograph is stored in two separate buildings.",
        "We may discontinue the service at any time, without notice or liability.",
    )
    folder.mkdir()
    for kind in ("privacy", "dpa"):
        shutil.copy(sources.sample(kind).path, folder)
    for year, text in ((2025, terms), (2026, dearer)):
        (folder / f"terms-{year}.md").write_text(text, "utf-8")
    workspace.open_paths([str(folder)])
    wait(lambda: not workspace.casework.folder.queue.busy)
    window.resize(1366, 400)
    workspace.enter("library")
    take(window, "library")
    window.resize(1366, 600)
    workspace.enter("comparison")
    workspace.casework.comparison.bring_several(
        sources.from_paths(map(str, folder.glob("terms-*")))
    )
    wait(lambda: workspace.casework.comparison.comparison)
    take(window, "comparison")


def main() -> None:
    QApplication(["tosguard", "-style", "Fusion"])
    window = MainWindow()
    window.resize(900, 600)
    window.show()
    workspace = window.workspace
    wait(lambda: workspace.status.engines.text().startswith("Model:"))
    take(window, "start")

    window.resize(1366, 768)
    for kind, name in (("privacy", "policy"), ("dpa", "agreement"), ("terms", "result")):
        for contract in [*workspace.documents.contracts]:
            workspace.documents.close(contract)
        workspace.bring([sources.sample(kind)])
        wait(lambda: not workspace.documents.busy)
        take(window, name)

    cards, review = workspace.result.cards, workspace.review.actions
    review["keep"].trigger()
    wait(workspace.result.case_bar.isVisible)
    for verdict in ("dismiss", "confirm", "confirm"):
        review[verdict].trigger()
    wait(lambda: "2 confirmed" in workspace.result.case_bar.progress.text())
    cards.step(-2)
    workspace.status.clearMessage()
    take(window, "review")

    take_casework(window, Path(os.environ["TOSGUARD_HOME"]) / "samples")

    window.preferences.set("theme", "dark")
    window.models.present()
    take(window.models, "models")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOSGUARD_HOME"] = home
        main()
