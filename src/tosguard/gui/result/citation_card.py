"""A clause that an answer rests on. Pressing it shows the clause in the contract."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame

from tosguard.core.answer import Citation
from tosguard.core.translation import tr
from tosguard.gui.result.marks import page_label, quoted
from tosguard.gui.widgets.parts import STRETCH, button, column, label, row, styled


class CitationCard(QFrame):
    pressed = Signal()

    def __init__(self, number: int, citation: Citation) -> None:
        super().__init__()
        styled(self, "card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        place = f"[{number}] {page_label(citation.page)}".strip()
        self.quote = label(quoted(citation))
        show = button(tr("Show in the contract"), self.pressed.emit, "link")
        show.setAccessibleDescription(f"{place} {self.quote.text()}")
        head = row(label(place, "caption", wrap=False), STRETCH, show)
        self.setLayout(column(head, self.quote, gap=0, margins=(14, 6, 10, 11)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
