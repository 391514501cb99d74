"""Lets a widget take the files or the text that are dropped on it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6 import QtCore
from PySide6.QtCore import QEvent, QMimeData, QObject
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


def may_hold_one(data: QMimeData) -> bool:
    return data.hasUrls() or data.hasText() or data.hasHtml() or data.hasImage()


class DropTaker(QObject):
    def __init__(self, widget: QWidget, take: Callable[[QMimeData], object]) -> None:
        super().__init__(widget)
        self._take = take
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Entering and moving are drop events too."""
        if (
            not isinstance(event, QDropEvent)
            or event.source()
            or not may_hold_one(event.mimeData())
        ):
            return False
        actions = QtCore.Qt.DropAction
        event.setDropAction(actions.CopyAction)  # which Qt disregards unless the source offers it
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._take(event.mimeData())
            if event.dropAction() == actions.MoveAction:  # the source would delete its original
                event.setDropAction(actions.IgnoreAction)
                event.ignore()
        return True
