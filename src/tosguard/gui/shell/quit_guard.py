"""Asks before the window closes on work that would be lost. A folder's queue can be resumed."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.gui.library.task_strip import TaskStrip
from tosguard.gui.saving import Saver
from tosguard.gui.widgets.parts import confirm

_QUESTION = Message(
    "ToSGuard is still writing a file or changing the library. Quit before that is done?"
)


class QuitGuard(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or not self._at_work():
            return False
        event.ignore()
        confirm(self._window, tr(_QUESTION), tr("Quit anyway"), self._quit)
        return True

    def _at_work(self) -> bool:
        savers, tasks = self._window.findChildren(Saver), self._window.findChildren(TaskStrip)
        return any(each.busy for each in savers) or any(each.busy for each in tasks)

    def _quit(self) -> None:
        self._window.removeEventFilter(self)
        self._window.close()
