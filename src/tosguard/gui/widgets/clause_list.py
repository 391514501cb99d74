"""A list of clauses in brief, of any length. Only the rows in sight are painted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from tosguard.gui.widgets.parts import shortened, styled, tooltip
from tosguard.gui.widgets.theme import colours, scaled_font

Index = QModelIndex | QPersistentModelIndex
_SIDE, _TOP = 12, 7


class Row(NamedTuple):
    caption: str
    quote: str
    tone: str = "muted"  # the caption's colour, by its name in the theme


def _fitted(text: str, metrics: QFontMetrics, room: QRect) -> str:
    """As many words as fit, with an ellipsis for the rest."""
    words = shortened(text, 3 * room.width() // max(metrics.averageCharWidth(), 1)).split()
    while len(words) > 1:
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, " ".join(words))
        if needed.height() <= room.height():
            break
        words[-2:] = [f"{words[-2]}…"]
    return " ".join(words)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: ClauseList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 3 * QFontMetrics(scaled_font()).lineSpacing() + 2 * _TOP + 6)

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """What the row had no room for."""
        if not index.isValid():
            return super().helpEvent(event, view, option, index)
        row = self._view.rows[index.row()]
        words = tooltip(f"{row.caption}\n{shortened(row.quote, 500)}")
        QToolTip.showText(event.globalPos(), words, view.viewport(), option.rect)
        return True

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, palette, box = self._view.rows[index.row()], colours(), option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(palette.accent_wash))
            painter.fillRect(box.x(), box.y(), 3, box.height(), QColor(palette.accent))
        painter.fillRect(box.x(), box.bottom(), box.width(), 1, QColor(palette.line))
        room = box.adjusted(_SIDE, _TOP, -_SIDE, -_TOP)
        painter.setFont(scaled_font(0.92, bold=True))
        painter.setPen(QColor(getattr(palette, row.tone)))
        metrics = painter.fontMetrics()
        caption = metrics.elidedText(row.caption, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.TextFlag.TextSingleLine, caption)
        room.setTop(room.top() + metrics.height() + 2)
        painter.setFont(scaled_font())
        painter.setPen(QColor(palette.text))
        quote = _fitted(row.quote, painter.fontMetrics(), room)
        painter.drawText(room, Qt.TextFlag.TextWordWrap, quote)
        painter.restore()


class ClauseList(QListView):
    moved = Signal(int)  # another row is the current one, or -1 for none
    chosen = Signal(int)  # by a click or Enter

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._spoken = QStringListModel(self)  # what a screen reader says of each row
        styled(self, "paper")
        self.setAccessibleName(name)
        self.setModel(self._spoken)
        self.setItemDelegate(_Painter(self))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.selectionModel().currentRowChanged.connect(lambda index: self.moved.emit(index.row()))
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    @property
    def current(self) -> int:
        """-1 where there is none."""
        return self.currentIndex().row()

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self._spoken.setStringList([f"{row.caption}. {row.quote[:500]}" for row in rows])
        self.go_to(0)

    def go_to(self, number: int) -> None:
        if self.rows:
            self.setCurrentIndex(self._spoken.index(number % len(self.rows)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current >= 0:
            self.chosen.emit(self.current)
        else:
            super().keyPressEvent(event)
