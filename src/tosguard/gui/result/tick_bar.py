"""A scroll bar with a tick at each finding."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollBar

from tosguard.gui.widgets.theme import colours


class TickBar(QScrollBar):
    def __init__(self, ticks: Callable[[], Iterable[tuple[float, bool | None]]]) -> None:
        """`ticks` gives each clause's place, in this bar's units, and whether it is flagged.

        That is None for a passage that is no finding: its tick is on the other side.
        """
        super().__init__(Qt.Orientation.Vertical)
        self.ticks = ticks

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scale = (self.height() - 3) / max(self.maximum() + self.pageStep(), 1)
        with QPainter(self) as painter:
            for place, flagged in self.ticks():
                width = self.width() - 2 if flagged else 5
                left = self.width() - 1 - width if flagged is None else 1
                colour = colours().accent if flagged is None else colours().mark_line
                painter.fillRect(left, round(place * scale), width, 2, QColor(colour))
