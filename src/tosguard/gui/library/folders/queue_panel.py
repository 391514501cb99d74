"""A folder's queue: how far it is, what still waits, and the files that failed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import PurePath

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.options import Options
from tosguard.core.progress import Progress
from tosguard.core.translation import tr, tr_n
from tosguard.gui.runner import Job, Runner
from tosguard.gui.widgets.parts import button, column, label, panel, row, shortened, tell
from tosguard.gui.widgets.progress_strip import ProgressStrip
from tosguard.jobs import folder_tasks
from tosguard.jobs.folder_tasks import QueueNews, Survey

_MOST_LINES = 3  # of failures in sight


class QueuePanel(QWidget):
    began = Signal(int)  # the folder's id
    advanced = Signal()  # another file is done, or the queue has stopped

    def __init__(self) -> None:
        super().__init__()
        self._runner = Runner(self)  # its own, so that other checks don't wait for a whole folder
        self._job: Job | None = None
        self._done: int | None = None
        self._batch_id: int | None = None
        self._problem = ""
        self.progress = ProgressStrip(self.cancel)
        self.stopped = label()
        self._resume = button(tr("Resume"), lambda: self._go_on(failed_too=False), "primary")
        stopped = row(self.stopped, self._resume, margins=(14, 6, 8, 6))
        stopped.setStretch(0, 1)
        self._stopped_box = panel(stopped, "progress")
        self._failed_title = label(role="danger")
        self._retry = button(tr("Try these again"), lambda: self._go_on(failed_too=True), "link")
        self.failures = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.failures.setAccessibleName(tr("Files that could not be checked"))
        flag = Qt.TextInteractionFlag
        self.failures.setTextInteractionFlags(
            flag.TextSelectableByMouse | flag.TextSelectableByKeyboard
        )
        head = row(self._failed_title, self._retry)
        head.setStretch(0, 1)
        self._failed_box = panel(
            column(head, self.failures, gap=2, margins=(14, 4, 8, 8)), "warning"
        )
        self.setLayout(column(self.progress, self._stopped_box, self._failed_box, gap=6))
        for part in (self.progress, self._stopped_box, self._failed_box):
            part.hide()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def check(self, paths: Sequence[str], options: Options) -> None:
        self._start(folder_tasks.check_folder, list(paths), options)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._finish("")

    def show_survey(self, survey: Survey) -> None:
        self._batch_id = survey.batch.id if survey.batch else None
        failed = [
            f"{PurePath(file.source.name).name}: {tr(file.error.message)}"
            for file in survey.unsaved
            if file.error
        ]
        waiting = len(survey.unsaved) - len(failed)
        paused = (
            tr_n(
                waiting,
                "Stopped with {n} file still to check.",
                "Stopped with {n} files still to check.",
            )
            if waiting
            else ""
        )
        self.stopped.setText(f"{paused} {self._problem}".strip())
        self._stopped_box.setVisible(bool(self.stopped.text()) and not self.busy)
        self._resume.setVisible(bool(waiting))
        self._failed_title.setText(
            tr_n(len(failed), "{n} file could not be checked", "{n} files could not be checked")
        )
        if (listed := "\n".join(failed)) != self.failures.toPlainText():
            self.failures.setPlainText(listed)
        lines = min(len(failed), _MOST_LINES)
        self.failures.setFixedHeight(lines * self.failures.fontMetrics().lineSpacing() + 22)
        self._failed_box.setVisible(bool(failed))
        self._retry.setVisible(not self.busy)

    def _go_on(self, failed_too: bool) -> None:
        self._start(folder_tasks.resume_folder, self._batch_id, failed_too)

    def _start(self, task: Callable[..., str], *arguments: object) -> None:
        if self.busy:
            tell(
                self,
                tr("A folder is still being checked; let it finish or cancel it, then try again."),
            )
            return
        self._done, self._problem = None, ""
        self._job = self._runner.start(
            task, *arguments, on_done=self._finish, on_error=self._fail, on_progress=self._advance
        )
        self._stopped_box.hide()
        self._retry.hide()
        self.progress.begin(tr("Looking through the folder…"))
        self.progress.setFocus()

    def _advance(self, progress: Progress) -> None:
        news = progress.partial
        assert isinstance(news, QueueNews)
        self.progress.set_progress(progress)
        self.progress.words.setText(shortened(tr(news.sentence), 140))
        if self._done is None:
            self.began.emit(news.batch_id)
        elif progress.done != self._done:
            self.advanced.emit()
        self._done = progress.done

    def _fail(self, error: TosGuardError) -> None:
        self._problem = tr(error.message)
        self._finish("")

    def _finish(self, notice: str) -> None:
        self._job = None
        self._runner.release()
        self.progress.hide()
        self.advanced.emit()
        if notice:
            tell(self, tr(notice))
