"""A point in brief, whichever kind of document it came from."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from tosguard.core.point import Point
from tosguard.gui.result.review.verdicts import verdict_label
from tosguard.gui.result.sign import Sign
from tosguard.gui.widgets.parts import (
    STRETCH,
    column,
    label,
    panel,
    row,
    shortened,
    show_text,
    styled,
)

_LONGEST_GIST = 140  # characters
_ROOMY = 340  # pixels; in less, the words take the sign's room


class Card(QFrame):
    pressed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.point: Point | None = None
        self._sign = Sign()
        self.standing, self.caption = label(wrap=False), label(role="caption")
        self.title, self.brief, self.caution = label(role="strong"), label(), label(role="note")
        self.verdict, self._excerpt = label(role="decided", wrap=False), label(role="aside")
        top = row(self.standing, self.caption, self.verdict, gap=4)
        top.setStretch(1, 1)
        for each in (self.standing, self.verdict):
            top.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        words = column(top, self.title, self.brief, self._excerpt, self.caution, gap=1)
        self._sign_room = panel(column(self._sign, STRETCH))
        self._body = column(row(self._sign_room, words, gap=10), margins=(12, 8, 12, 9))
        self.setLayout(self._body)

    def show_point(self, point: Point, is_clause: bool) -> None:
        """`is_clause`: it is about its quote, and not a question with its evidence."""
        if point != self.point:
            self.point, self._sign.tone = point, point.tone
            show_text(styled(self.standing, f"tone-{point.tone}"), point.standing)
            self.caption.setText(
                f"· {point.caption}" if point.standing and point.caption else point.caption
            )
            self.title.setText(point.headline)
            show_text(self.caution, point.caution)
            self._fill(point, is_clause)
            spoken = (point.headline, point.standing, point.caption, point.brief, point.decision)
            self.setAccessibleName(". ".join(filter(None, spoken)))
            self.update()

    def _fill(self, point: Point, is_clause: bool) -> None:
        styled(self, "folded-point" if point.folded else "point")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        gist = point.lines[0].text if is_clause and point.lines else ""
        show_text(self.brief, point.brief or shortened(gist, _LONGEST_GIST))
        quote = " ".join(each.quote for each in point.quotes) if is_clause else ""
        show_text(self._excerpt, shortened(quote, _LONGEST_GIST))
        show_text(self.verdict, verdict_label(point.subjects))
        self.setAccessibleDescription(f"{gist} {quote} {point.caution}".strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sign_room.setVisible(self.width() > _ROOMY)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
