"""A scroll bar with a tick at each finding."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollBar

from tosguard.gui.theme import colours


class TickBar(QScrollBar):
    def __init__(self, ticks: Callable[[], Iterable[tuple[float, bool]]]) -> None:
        """`ticks` gives each clause's place, in this bar's units, and whether it is flagged."""
        super().__init__(Qt.Orientation.Vertical)
        self.ticks = ticks

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scale = (self.height() - 3) / max(self.maximum() + self.pageStep(), 1)
        colour = QColor(colours().mark_line)
        with QPainter(self) as painter:
            for place, flagged in self.ticks():
                width = self.width() - 2 if flagged else 5
                painter.fillRect(1, round(place * scale), width, 2, colour)
