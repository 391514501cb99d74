"""Retakes every picture in docs/help/images/ from the real window and the shipped encoder.

The contracts are the invented ones in resources/samples/. It needs a display, for example:

    xvfb-run -s "-screen 0 1600x1000x24" python docs/developing/take_screenshots.py
"""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from tosguard.core.folders import manual_folder, resources_folder
from tosguard.core.settings import save_setting
from tosguard.gui import sources
from tosguard.gui.result.review.letter_dialog import LetterDialog
from tosguard.gui.shell.main_window import MainWindow

GYM = resources_folder() / "samples" / "gym.md"
# The sample gym's rivals, each with the sections that its contract does without.
RIVALS = {
    "Copperfen": ("1.3", "2.4"),
    "Marrowgate": ("1.4", "2.2", "2.3", "4.1"),
    "Quillhaven": ("1.3", "1.4", "2.4", "3.4", "4.1"),
}
NEW_WORDING = {
    "€39": "€49",
    "three months' notice": "one month's notice",
    "Classes can be booked in our app up to seven days ahead.": (
        "We may end your membership at any time, without notice and without a refund."
    ),
}


def pause(milliseconds: int) -> None:
    """Unlike QTest's waits, this lets the window's background threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def take(widget: QWidget, name: str) -> None:
    pause(1000)
    widget.grab().save(str(path := manual_folder() / "images" / f"{name}.png"))
    with Image.open(path) as picture:  # with 256 colours it is a fraction of the size
        reduced = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    reduced.save(path, optimize=True)


def wait(done: Callable[[], object]) -> None:
    for _ in range(3000):
        if done():
            return
        pause(100)
    raise TimeoutError("The window did not get there in five minutes.")


def show_alone(window: MainWindow, path: Path) -> None:
    documents = window.workspace.documents
    for contract in [*documents.contracts]:
        documents.close(contract)
    window.workspace.open_paths([str(path)])
    wait(lambda: not documents.busy)


def take_contract(window: MainWindow) -> None:
    workspace, side = window.workspace, window.workspace.result.side
    show_alone(window, GYM)
    take(window, "summary")
    side.digest.concerns[0].click()
    take(window, "card")

    side.show_view("ask")
    side.ask.field.setText("How do I cancel my membership?")
    side.ask.field.returnPressed.emit()
    wait(side.ask.summary.text)
    take(window, "ask")

    workspace.review.actions["cancellation"].trigger()
    wait(lambda: window.findChildren(LetterDialog))
    for letter in window.findChildren(LetterDialog):
        take(letter, "cancellation")
        letter.close()


def take_review(window: MainWindow) -> None:
    result, review = window.workspace.result, window.workspace.review.actions
    result.side.digest.concerns[0].click()
    review["keep"].trigger()
    wait(result.case_bar.isVisible)
    for _ in range(2):
        review["confirm"].trigger()
        pause(1000)
    result.cards.step(-1)
    window.workspace.status.clearMessage()
    take(window, "review")


def take_folder(window: MainWindow, folder: Path) -> None:
    workspace = window.workspace
    folder.mkdir()
    shutil.copy(GYM, folder)
    for name, without in RIVALS.items():
        lines = GYM.read_text("utf-8").replace("Brindlewick", name).splitlines()
        text = "\n".join(line for line in lines if not line.startswith(without))
        (folder / f"{name}.md").write_text(text, "utf-8")
    workspace.open_paths([str(folder)])
    wait(lambda: not workspace.casework.folder.queue.busy)
    window.resize(1366, 560)
    take(window, "heat-map")
    window.resize(1366, 400)
    workspace.enter("library")
    take(window, "library")


def take_comparison(window: MainWindow, folder: Path) -> None:
    new = old = GYM.read_text("utf-8")
    for before, after in NEW_WORDING.items():
        new = new.replace(before, after)
    versions = {folder / "gym-2025.md": old, folder / "gym-2026.md": new}
    for path, text in versions.items():
        path.write_text(text, "utf-8")
    window.resize(1366, 700)
    window.workspace.enter("comparison")
    page = window.workspace.casework.comparison
    page.bring_several(sources.from_paths(map(str, versions)))
    wait(lambda: page.comparison)
    take(window, "comparison")


def main(home: Path) -> None:
    QApplication(["tosguard", "-style", "Fusion"])
    save_setting("country", "IE")
    save_setting("window_language", "en")
    window = MainWindow()
    window.resize(900, 600)
    window.show()
    wait(lambda: window.workspace.status.engines.text().startswith("Model:"))
    take(window, "start")

    window.resize(1366, 768)
    for sample, name in (("privacy.md", "policy"), ("dpa.md", "agreement")):
        show_alone(window, GYM.with_name(sample))
        take(window, name)
    take_contract(window)
    take_review(window)
    take_folder(window, home / "Gyms")
    take_comparison(window, home)

    window.workspace.show_models()
    take(window.workspace.models, "models")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TOSGUARD_HOME"] = folder
        main(Path(folder))
