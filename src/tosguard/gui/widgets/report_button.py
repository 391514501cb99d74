"""A button that saves a report on several documents, in the format that is chosen from its menu."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton

from tosguard.core.translation import tr
from tosguard.export.formats import FORMATS
from tosguard.gui.runner import Runner
from tosguard.gui.saving import Saver
from tosguard.gui.widgets.scope_menu import ScopeMenu


class ReportButton(QPushButton):
    def __init__(
        self, runner: Runner, say: Callable[[str], object], *, with_contents: bool = True
    ) -> None:
        super().__init__(tr("Save as a report ▾"))
        self._saver = Saver(self, runner)
        self._saver.said.connect(say)
        self.setAccessibleName(tr("Save as a report"))
        formats = QMenu(self)
        for key, known in FORMATS.items():
            formats.addAction(f"{tr(known.label)}…", partial(self._save, key))
        formats.addSeparator()
        self.contents = ScopeMenu(formats, with_contents=with_contents)
        self.setMenu(formats)

    def offer(
        self, task: Callable[..., bytes], subject: object, name: str, originals: Sequence[Path]
    ) -> None:
        """The worker runs `task(subject, format_name, scope)`. `originals` are left alone."""
        self._task, self._subject, self._name, self._originals = task, subject, name, originals

    def _save(self, format_name: str) -> None:
        name = self._name + FORMATS[format_name].suffix
        arguments = self._subject, format_name, self.contents.scope
        self._saver.save(name, self._task, *arguments, originals=self._originals)
