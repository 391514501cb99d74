"""Shows the frame at once, and loads the workspace and its menu behind it."""

from __future__ import annotations

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtGui import QPaintEvent

from tosguard.gui.shell.frame import Frame
from tosguard.gui.widgets.dropping import DropTaker

if TYPE_CHECKING:
    from tosguard.gui.models.dialog import ModelsDialog
    from tosguard.gui.shell.workspace import Workspace

# Modules of gui/, loaded one at a time so that the window answers in between.
_LOADED_BEHIND = (
    "runner",
    "open_documents",
    "result.contract_pane",
    "result.side_pane",
    "result.page",
    "shell.main_menu",
)


class MainWindow(Frame):
    completed = Signal()  # the workspace is there

    def __init__(self) -> None:
        super().__init__()
        self.start.box.pasted.connect(self._take)
        DropTaker(self, self._take)
        self._to_load = list(_LOADED_BEHIND)
        self._loading = QTimer(self, interval=0)
        self._loading.timeout.connect(self._load_more)
        self.closing.connect(self._loading.stop)

    @cached_property
    def workspace(self) -> Workspace:
        self._to_load.clear()
        self._loading.stop()
        from tosguard.gui.shell.main_menu import MainMenu
        from tosguard.gui.shell.workspace import Workspace

        QTimer.singleShot(0, self, self.completed.emit)
        workspace = Workspace(self)
        self.header.menu.setMenu(MainMenu(workspace).menu)
        return workspace

    @property
    def models(self) -> ModelsDialog:
        return self.workspace.models

    def come_forward(self, files: list[str]) -> None:
        """For a start of the program, with the files that it was given."""
        self.workspace.open_paths(files)
        self.setWindowState(self.windowState() & ~QtCore.Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def _take(self, data: QMimeData) -> None:
        self.workspace.take(data)

    def _load_more(self) -> None:
        if self._to_load:
            import_module(f"tosguard.gui.{self._to_load.pop(0)}")
        else:
            _ = self.workspace

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._to_load:
            self._loading.start()
