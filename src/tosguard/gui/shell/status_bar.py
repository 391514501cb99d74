"""Says which models really ran, and where."""

from __future__ import annotations

from PySide6.QtWidgets import QStatusBar

from tosguard.core import wording
from tosguard.core.translation import tr
from tosguard.gui.open_documents import OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import OneLineNote, tooltip
from tosguard.jobs import tasks


class StatusBar(QStatusBar):
    def __init__(self, documents: OpenDocuments, preferences: Preferences, runner: Runner) -> None:
        super().__init__()
        self._documents, self._preferences, self._runner = documents, preferences, runner
        self._readiness = ""
        self.engines = OneLineNote()
        self.addWidget(self.engines, 1)
        self.setContentsMargins(18, 0, 18, 0)
        self.setSizeGripEnabled(False)
        documents.changed.connect(self._show)
        preferences.changed.connect(self._follow_choice)
        self._warm_up()

    def say(self, message: str) -> None:
        self.showMessage(message, 6000)

    def _follow_choice(self, key: str) -> None:
        if key in ("encoder", "device"):
            self._warm_up()

    def _warm_up(self) -> None:
        """Load the model while the user is still fetching the contract."""
        self._set_readiness(tr("Loading the model…"))
        self._runner.start(
            tasks.warm_up,
            self._preferences.options(),
            on_done=lambda run: self._set_readiness(
                tr("Model: {model}", model=wording.engine_line(run))
            ),
            on_error=lambda error: self._set_readiness(tr(error.message)),
        )

    def _set_readiness(self, readiness: str) -> None:
        self._readiness = readiness
        self._show()

    def _show(self) -> None:
        report = self._documents.current and self._documents.current.report
        text = wording.engines_line(report) if report else self._readiness
        self.engines.setText(text)
        self.engines.setToolTip(tooltip(text))
