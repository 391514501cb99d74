"""One sign for each point: a whole list at a glance."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from tosguard.core.point import Point
from tosguard.gui.result.sign import paint_sign, sign_size
from tosguard.gui.widgets.parts import tooltip


class SignStrip(QWidget):
    """A short cut for the mouse; the cards say the same, and the keys reach those."""

    picked = Signal(object)  # a point's key

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[Point] = ()
        self.setFixedHeight(sign_size() + 2)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_points(self, points: Sequence[Point]) -> None:
        self.points = points
        self.update()

    def _step(self) -> float:
        return min(self.width() / max(len(self.points), 1), self.height() + 3)

    def _point_at(self, place: QPoint) -> Point | None:
        index = int(place.x() // self._step())
        return self.points[index] if 0 <= index < len(self.points) else None

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self._step(), self.height())
        with QPainter(self) as painter:
            for index, point in enumerate(self.points):
                room = QRectF(index * self._step(), (self.height() - size) / 2, size, size)
                paint_sign(painter, room, point.tone)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if point := self._point_at(event.position().toPoint()):
            self.picked.emit(point.key)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (asked := self._point_at(event.pos())):
            QToolTip.showText(event.globalPos(), tooltip(f"{asked.standing}: {asked.title}"))
            return True
        return super().event(event)
