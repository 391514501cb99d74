"""A tone as a small round sign. Its glyph and its edge tell it as well as its colour."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tosguard.core.privacy import UNSURE
from tosguard.gui.result.point import SIGNS, tone_colours
from tosguard.gui.widgets.theme import colours, scaled_font


def sign_size() -> int:
    return QFontMetrics(scaled_font()).height() + 6


def paint_sign(painter: QPainter, room: QRectF, tone: str) -> None:
    ink, fill = tone_colours(tone, colours())
    edge = Qt.PenStyle.DashLine if tone == UNSURE else Qt.PenStyle.SolidLine
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(ink), 1.2, edge))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(room.adjusted(1, 1, -1, -1))
    painter.setFont(scaled_font(room.height() / sign_size(), bold=True))
    painter.drawText(room, Qt.AlignmentFlag.AlignCenter, SIGNS[tone])


class Sign(QWidget):
    def __init__(self, tone: str) -> None:
        super().__init__()
        self._tone = tone
        self.setFixedSize(sign_size(), sign_size())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_sign(painter, QRectF(self.rect()), self._tone)
