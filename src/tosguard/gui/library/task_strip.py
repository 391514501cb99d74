"""The library's long work, one piece at a time, and what came of the last."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QHideEvent
from PySide6.QtWidgets import QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.rechecks import Difference
from tosguard.core.translation import tr
from tosguard.gui.library.list_dialog import show_differences
from tosguard.gui.runner import Job, Runner
from tosguard.gui.widgets.parts import STRETCH, button, column, label, row, show_text, tell
from tosguard.gui.widgets.progress_strip import ProgressStrip
from tosguard.jobs.library_tasks import Rechecked


class TaskStrip(QWidget):
    ended = Signal()  # well or not: the library may have changed

    def __init__(self) -> None:
        super().__init__()
        self._runner = Runner(self)
        self._job: Job | None = None
        self._progress = ProgressStrip(self.cancel)
        self.outcome = label(role="opinion")
        self._differences: list[Difference] = []
        self._show = button(
            tr("Show them…"), lambda: show_differences(self.window(), self._differences), "link"
        )
        self.setLayout(column(self._progress, self.outcome, row(self._show, STRETCH)))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        words: str,
        task: Callable[..., str | Rechecked],
        *arguments: object,
        stoppable: bool = True,
    ) -> None:
        if self.busy:
            tell(self, tr("The library is still at work; let it finish, then try again."))
            return
        self._job = self._runner.start(
            task,
            *arguments,
            on_done=self._end,
            on_error=self._fail,
            on_progress=self._progress.set_progress,
        )
        self._progress.begin(words)
        self._progress.cancel.setEnabled(stoppable)
        self.outcome.hide()
        self._show.hide()
        self.show()

    def cancel(self) -> None:
        if self._job and self._progress.cancel.isEnabled():
            self._job.cancel()
            self._end(tr("Stopped before the end."))

    def _fail(self, error: TosGuardError) -> None:
        self._end("")
        tell(self.window(), tr(error.message))

    def _end(self, outcome: str | Rechecked) -> None:
        outcome, self._differences = (outcome, []) if isinstance(outcome, str) else outcome
        self._show.setVisible(bool(self._differences))
        self._job = None
        self._runner.release()
        self._progress.hide()
        outcome = tr(outcome)
        show_text(self.outcome, outcome)
        self.setVisible(bool(outcome))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, outcome))
        self.ended.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        """An outcome that was seen is gone when the person comes back."""
        if not (self.busy or event.spontaneous()):
            self.hide()
