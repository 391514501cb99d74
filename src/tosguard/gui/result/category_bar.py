"""How many clauses one category has. Pressing it shows only those."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from tosguard.core.categories import Category
from tosguard.core.custom_categories import ID_PREFIX
from tosguard.core.translation import language, tr, tr_n
from tosguard.gui.widgets.parts import tooltip
from tosguard.gui.widgets.theme import colours, scaled_font

_SIDE = 8


class CategoryBar(QAbstractButton):
    def __init__(self, category: Category, count: int, most: int) -> None:
        super().__init__()
        self.category, self.count, self._share = category, count, count / most
        self.short = False  # the name in place of the headline
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        name = f"{tr(category.name)}: " + tr_n(count, "{n} clause", "{n} clauses")
        self.setAccessibleName(name)
        self.setAccessibleDescription(
            f"{tr(category.headline)}. " + tr("Press to show only these.")
        )
        self.setToolTip(tooltip(f"{name}\n" + tr("Click to show only these.")))

    def sizeHint(self) -> QSize:
        return QSize(120, QFontMetrics(scaled_font()).height() + 13)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, whole = colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        track = QRectF(_SIDE, whole.bottom() - 7.5, self.width() - 2 * _SIDE, 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus() or self.underMouse():
                painter.setPen(QColor(palette.accent if self.hasFocus() else palette.line))
                painter.setBrush(QColor(palette.mark if self.isChecked() else palette.accent_wash))
                painter.drawRoundedRect(whole, 6, 6)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1.0, palette.well), (self._share, palette.bar)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), 2, 2)
            self._write(painter, QRectF(_SIDE, 2, track.width(), track.top() - 3))

    def _write(self, painter: QPainter, room: QRectF) -> None:
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor(colours().text))
        painter.setFont(scaled_font(bold=True))
        figure = language().figure(f"{self.count:,}")
        count = painter.drawText(room, middle | Qt.AlignmentFlag.AlignRight, figure)
        painter.setFont(scaled_font(bold=self.isChecked()))
        width = int(room.width() - count.width()) - 8
        words, own = tr(self.category.headline), self.category.id.startswith(ID_PREFIX)
        if own or self.short or painter.fontMetrics().horizontalAdvance(words) > width:
            words = tr(self.category.name)
        fitted = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, width)
        painter.drawText(room, middle, fitted)
