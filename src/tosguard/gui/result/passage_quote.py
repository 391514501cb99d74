"""A passage on a card. Pressing it shows the passage in the document."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.core.assessments import Passage
from tosguard.core.translation import tr
from tosguard.gui.result.marks import page_label
from tosguard.gui.widgets.parts import button, label, row, shortened, styled, turn

_LONGEST = 320  # the rest is highlighted beside it
_ROOMY = 300  # pixels; in less, the link goes under the quote


class PassageQuote(QFrame):
    pressed = Signal()

    def __init__(self, passage: Passage) -> None:
        super().__init__()
        styled(self, "passage")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.quote = label(f"“{shortened(passage.quote, _LONGEST)}”")
        place = page_label(passage.page) or tr("Show")
        self.show_button = button(place, self.pressed.emit, "link", tr("Show this in the document"))
        self.show_button.setAccessibleDescription(self.quote.text())
        self._row = row(self.quote, self.show_button, gap=4, margins=(8, 5, 3, 6))
        self._row.setAlignment(self.show_button, Qt.AlignmentFlag.AlignTop)
        self.setLayout(self._row)

    def set_current(self, current: bool) -> None:
        styled(self, "current-passage" if current else "passage").update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        turn(self._row, across=self.width() > _ROOMY)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
