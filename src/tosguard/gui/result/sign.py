"""A tone as a small round sign. Its glyph and its edge tell it as well as its colour."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tosguard.core.point import BAD, GOOD, MIXED, NEUTRAL, NOTE, UNSURE, Tone
from tosguard.gui.widgets.theme import colours, scaled_font

_GLYPHS = {BAD: "×", MIXED: "!", GOOD: "✓", UNSURE: "?", NEUTRAL: "–", NOTE: "i"}


def tone_colours(tone: Tone) -> tuple[str, str]:
    """Its ink and its fill."""
    palette = colours()
    return {
        BAD: (palette.danger, palette.danger_wash),
        MIXED: (palette.mark_line, palette.mark),
        GOOD: (palette.good, palette.good_wash),
        NOTE: (palette.accent, palette.accent_wash),
        UNSURE: (palette.muted, palette.surface),
        NEUTRAL: (palette.muted, palette.well),
    }[tone]


def sign_size() -> int:
    return QFontMetrics(scaled_font()).height() + 6


def paint_sign(painter: QPainter, room: QRectF, tone: Tone) -> None:
    ink, fill = tone_colours(tone)
    edge = Qt.PenStyle.DashLine if tone == UNSURE else Qt.PenStyle.SolidLine
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(ink), 1.2, edge))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(room.adjusted(1, 1, -1, -1))
    painter.setFont(scaled_font(room.height() / sign_size(), bold=True))
    painter.drawText(room, Qt.AlignmentFlag.AlignCenter, _GLYPHS[tone])


class Sign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tone = NEUTRAL
        self.setFixedSize(sign_size(), sign_size())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_sign(painter, QRectF(self.rect()), self.tone)
