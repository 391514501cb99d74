"""How many clauses one category has. Pressing it shows only those."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from tosguard.core.categories import Category
from tosguard.core.wording import counted
from tosguard.gui.parts import tooltip
from tosguard.gui.theme import colours, scaled_font


class CategoryBar(QAbstractButton):
    def __init__(self, category: Category, count: int, most: int) -> None:
        super().__init__()
        self.category, self.count, self._share = category, count, count / most
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        name = f"{category.name}: {counted(count, 'clause')}"
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{category.headline}. Press to show only these.")
        self.setToolTip(tooltip(f"{name}\nClick to show only these."))

    def sizeHint(self) -> QSize:
        return QSize(120, QFontMetrics(scaled_font()).height() + 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, whole = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.surface))
            painter.drawRoundedRect(whole, 6, 6)
            painter.setBrush(QColor(palette.mark_current if self.isChecked() else palette.mark))
            painter.drawRoundedRect(
                whole.adjusted(0, 0, (self._share - 1) * whole.width(), 0), 6, 6
            )
            painter.setBrush(Qt.BrushStyle.NoBrush)
            lit = self.hasFocus() or self.underMouse()
            edge = palette.accent if lit else palette.text if self.isChecked() else palette.line
            painter.setPen(QPen(QColor(edge), 2 if self.hasFocus() else 1))
            painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            self._write(painter, whole.adjusted(10, 0, -10, 0))

    def _write(self, painter: QPainter, room: QRectF) -> None:
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor(colours().text))
        painter.setFont(scaled_font(bold=True))
        count = painter.drawText(room, middle | Qt.AlignmentFlag.AlignRight, f"{self.count:,}")
        painter.setFont(scaled_font(bold=self.isChecked()))
        width = int(room.width() - count.width()) - 8
        words = painter.fontMetrics().elidedText(
            self.category.headline, Qt.TextElideMode.ElideRight, width
        )
        painter.drawText(room, middle, words)
