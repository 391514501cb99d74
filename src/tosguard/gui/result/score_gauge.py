"""A score on its scale, with the range in which it probably lies."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tosguard.core.point import BAD, GOOD, MIXED, UNSURE, Score
from tosguard.core.translation import language, tr
from tosguard.gui.result.sign import tone_colours
from tosguard.gui.widgets.parts import tooltip
from tosguard.gui.widgets.theme import colours, scaled_font

_SIDE, _TRACK = 18, 14
_CELLS = (BAD,) * 4 + (MIXED,) * 3 + (GOOD,) * 3


class ScoreGauge(QWidget):
    def __init__(self, score: Score) -> None:
        super().__init__()
        self.score, self._line = score, QFontMetrics(scaled_font()).height()
        self.setFixedHeight(2 * self._line + _TRACK + 32)
        self.setAccessibleName(
            tr(
                "{name}: about {value:.1f} out of {best}",
                name=score.name,
                value=score.value,
                best=score.best,
            )
        )
        self.setAccessibleDescription(self._range())
        self.setToolTip(tooltip(score.explanation))

    def _range(self) -> str:
        if self.score.doubtful:
            return tr("Not reliable: see the warning")
        return tr("Probably {low:.1f} to {high:.1f}", low=self.score.low, high=self.score.high)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = self._write_number(painter) + 2 * _SIDE
            track = QRectF(left, self._line + 18, self.width() - left - _SIDE, _TRACK)
            self._paint_scale(painter, track)
            self._paint_range(painter, track)

    def _write_number(self, painter: QPainter) -> float:
        """Returns where it ends."""
        align = Qt.AlignmentFlag
        room = QRectF(_SIDE, 4, self.width(), self.height() - self._line - 12)
        painter.setFont(scaled_font(2.6, bold=True))
        painter.setPen(QColor(colours().muted if self.score.doubtful else colours().text))
        number = painter.drawText(
            room, align.AlignBottom, language().figure(f"{self.score.value:.1f}")
        )
        painter.setFont(scaled_font())
        painter.setPen(QColor(colours().muted))
        beneath = room.translated(0, room.height() - 3)
        unit = painter.drawText(beneath, align.AlignTop, tr("out of {best}", best=self.score.best))
        return max(number.right(), unit.right())

    def _paint_scale(self, painter: QPainter, track: QRectF) -> None:
        step = track.width() / len(_CELLS)
        for index, tone in enumerate(_CELLS):
            ink, fill = tone_colours(UNSURE if self.score.doubtful else tone)
            painter.setPen(QPen(QColor(ink), 0.6))
            painter.setBrush(QColor(fill))
            cell = QRectF(track.left() + index * step + 1.5, track.top(), step - 3, _TRACK)
            painter.drawRoundedRect(cell, 4, 4)
        painter.setFont(scaled_font(0.92))
        painter.setPen(QColor(colours().muted))
        beneath = QRectF(track.left(), track.bottom() + 8, track.width(), self._line)
        worst, best = tr("0: worst for you"), tr("{best}: best for you", best=self.score.best)
        if painter.fontMetrics().horizontalAdvance(f"{worst}  {best}") > track.width():
            worst, best = "0", str(self.score.best)
        painter.drawText(beneath, Qt.AlignmentFlag.AlignLeft, worst)
        painter.drawText(beneath, Qt.AlignmentFlag.AlignRight, best)

    def _paint_range(self, painter: QPainter, track: QRectF) -> None:
        ink, score = QColor(colours().text), self.score
        low, value, high = (
            track.left() + track.width() * each / self.score.best
            for each in (score.low, score.value, score.high)
        )
        if not self.score.doubtful:
            painter.setPen(QPen(ink, 1.4))
            painter.setBrush(QBrush(QColor(colours().muted), Qt.BrushStyle.BDiagPattern))
            painter.drawRoundedRect(QRectF(low, track.top() - 3, high - low, _TRACK + 6), 6, 6)
        painter.setPen(QPen(QColor(colours().surface), 2))
        painter.setBrush(ink)
        painter.drawEllipse(QPointF(value, track.center().y()), 9, 9)
        painter.setFont(scaled_font(0.92, bold=True))
        painter.setPen(ink)
        width = painter.fontMetrics().horizontalAdvance(self._range()) + 2
        if width <= track.width():  # the summary and the warning say the same
            left = max(min(value - width / 2, track.right() - width), track.left())
            painter.drawText(QRectF(left, 10, width, self._line), self._range())
