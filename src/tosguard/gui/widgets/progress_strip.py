"""What is being done, how far it is, and Cancel."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QProgressBar

from tosguard.core.progress import Progress
from tosguard.core.translation import tr
from tosguard.gui.widgets.parts import button, column, label, row, styled


class ProgressStrip(QFrame):
    def __init__(self, on_cancel: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "progress")
        self.words = label()
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(tr("Progress"))
        self.cancel = button(tr("Cancel"), on_cancel)
        layout = row(
            column(self.words, self._bar, gap=4), self.cancel, gap=16, margins=(14, 7, 10, 9)
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.cancel)

    def begin(self, words: str) -> None:
        self.words.setText(words)
        self._bar.setRange(0, 0)
        self.show()

    def set_progress(self, progress: Progress) -> None:
        # In per cent, because a download's bytes overflow Qt's integers.
        percent = 100 * progress.done // progress.total if progress.total else 0
        self._bar.setRange(0, 100 if progress.total else 0)
        self._bar.setValue(percent)
        self.words.setText(
            f"{tr(progress.stage.value)}…" + (f" {percent}%" if progress.total else "")
        )
