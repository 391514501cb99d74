"""Has the language model explain the open card's clause."""

from __future__ import annotations

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tosguard.catalogue.tuned import tuned_model
from tosguard.core.casework import ReviewedFinding
from tosguard.core.errors import TosGuardError
from tosguard.core.progress import Progress
from tosguard.core.report import Finding
from tosguard.core.translation import tr
from tosguard.gui.open_documents import OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Job, Runner
from tosguard.gui.widgets.parts import STRETCH, button, column, label, row, show_text
from tosguard.jobs import llm_tasks

_PAUSE_MS = 400  # someone stepping through the cards doesn't start the model for each


class Explainer(QWidget):
    """In Thorough mode it starts by itself, unless the model explains no better than the card."""

    def __init__(self, documents: OpenDocuments, preferences: Preferences, runner: Runner) -> None:
        super().__init__()
        self._documents, self._preferences, self._runner = documents, preferences, runner
        self.text, self.status = label(role="request"), label(role="note")
        self._toggle = button("", lambda: self.stop() if self._job else self._start(), "link")
        self.setLayout(column(self.text, self.status, row(self._toggle, STRETCH), gap=1))
        self._finding: Finding | None = None
        self._job: Job | None = None
        self._writing = ("", "")  # while there is a job: the text so far, and what goes on
        self._given_up: dict[Finding, str] = {}  # with the reason, which the card shows
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._start)
        preferences.changed.connect(self._given_up.clear)

    def follow(self, each: ReviewedFinding | None) -> None:
        """The model can only explain the category that it gave."""
        finding = (
            each.finding
            if each and each.finding and each.finding.category == each.category
            else None
        )
        if finding != self._finding or self._documents.busy:
            self._cancel()
        self._finding = finding
        fresh = finding not in self._given_up and not self._job
        if fresh and self._can_start() and self._starts_unasked():
            self._pause.start()
        self._show()

    def stop(self) -> None:
        if self._job or self._pause.isActive():
            self._give_up(tr("Stopped."))

    def _can_start(self) -> bool:
        finding, llm = self._finding, self._preferences.get("llm")
        if not (finding and llm) or finding.explained_by or self._documents.busy:
            return False
        if not (tuned := tuned_model(llm)):
            return True
        report = self._documents.current and self._documents.current.report
        return bool(report and tuned.explains(report.language, finding.category))

    def _explains_badly(self) -> bool:
        tuned = tuned_model(self._preferences.get("llm"))
        return bool(tuned and tuned.explains_badly)

    def _starts_unasked(self) -> bool:
        return self._preferences.get("mode") == "thorough" and not self._explains_badly()

    def _start(self) -> None:
        self._cancel()
        if contract := self._documents.current:
            self._writing = ("", tr("Starting the language model…"))
            self._job = self._runner.start(
                llm_tasks.explain,
                contract.report,
                self._finding,
                self._preferences.options(),
                on_done=self._finish,
                on_error=self._fail,
                on_progress=self._advance,
            )
            self._show()

    def _cancel(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()
        self._job = None

    def _advance(self, progress: Progress) -> None:
        if isinstance(progress.partial, str) and progress.partial:
            self._writing = (progress.partial, tr("The language model is writing this…"))
        else:
            self._writing = ("", f"{tr(progress.stage.value)}…")
        self._show()

    def _finish(self, explained: Finding) -> None:
        self._job = None
        if self._finding and explained.explained_by:
            self._documents.replace_finding(self._finding, explained)
        else:
            self._give_up(tr("What the language model wrote did not pass the checks."))

    def _fail(self, error: TosGuardError) -> None:
        self._give_up(tr(error.message))

    def _give_up(self, reason: str) -> None:
        self._cancel()
        if self._finding:
            self._given_up[self._finding] = reason
        self._show()

    def _show(self) -> None:
        """A finished explanation is on the card already."""
        text, status, action = "", "", tr("Explain this clause") if self._can_start() else ""
        if self._job:
            (text, status), action = self._writing, tr("Stop")
        elif self._finding and self._finding.explained_by:
            status = tr("A language model wrote the reason above, and can be wrong.")
            if self._explains_badly():
                status = tr("This model's explanations are often wrong: go by the clause itself.")
        elif self._finding:
            status = self._given_up.get(self._finding, "")
        show_text(self.text, text)
        show_text(self.status, status)
        self._toggle.setText(action)
        self._toggle.setVisible(bool(action))
        self.setVisible(bool(status or action))
