"""Companies by category: a number in each cell, and the more findings the stronger its colour."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from tosguard.core.categories import categories
from tosguard.core.translation import tr
from tosguard.gui.library.folders.counts import Line, category_name
from tosguard.gui.widgets.clause_list import Index
from tosguard.gui.widgets.parts import styled, tooltip
from tosguard.gui.widgets.theme import DARK, colours, scaled_font

_NAME, _TOTAL = 0, 1  # the columns before the categories
_TOP_LEVEL = QModelIndex()
_HEADER_LETTERS = 16
_NAME_LETTERS, _WIDEST_CELL = 28, 64  # the latter in pixels
_Role = Qt.ItemDataRole


class _Cells(QAbstractTableModel):
    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self.lines: list[Line] = []
        self.keys: list[str | None] = [None, None]  # each column's category
        self.titles = ["", tr("Total")]
        self.most = 0
        self.sorting = (_TOTAL, True)  # the column, and whether the largest comes first

    def fill(self, lines: Sequence[Line], first_title: str) -> None:
        self.beginResetModel()
        own = sorted({key for line in lines for key in line.counts} - set(categories()))
        self.keys = [None, None, *categories(), *own]
        self.titles = [first_title, tr("Total"), *map(category_name, (*categories(), *own))]
        self.most = max((count for line in lines for count in line.counts.values()), default=0)
        self.lines = sorted(lines, key=lambda line: line.name.casefold())
        column, descending = self.sorting
        if column == _NAME:
            self.lines = self.lines[:: -1 if descending else 1]
        else:
            key = self.keys[column] if column < len(self.keys) else None
            self.lines.sort(key=lambda line: (line.count(key), line.doubtful), reverse=descending)
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _TOP_LEVEL) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal or section not in range(len(self.titles)):
            return None
        if role == _Role.ToolTipRole:
            return tooltip(self.titles[section])
        spoken = role in (_Role.DisplayRole, _Role.AccessibleTextRole)
        return self.titles[section] if spoken else None

    def data(self, index: Index, role: int = 0) -> object:
        if not index.isValid():
            return None
        line, column = self.lines[index.row()], index.column()
        if role == _Role.DisplayRole:
            name = f"⚠ {line.name}" if line.doubtful else line.name
            return name if column == _NAME else line.figure(self.keys[column])
        if role not in (_Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        doubt = ". " + tr("Not checked reliably, so there may be more") if line.doubtful else ""
        figure = line.figure(self.keys[column]).replace("–", tr("Not looked for"))
        words = f"{line.name}, {self.titles[column or _TOTAL]}: {figure}"
        return tooltip(words + doubt) if role == _Role.ToolTipRole else words + doubt


class _Header(QHeaderView):
    """The categories' names run upwards, so that all their columns fit side by side."""

    def __init__(self, cells: _Cells) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._cells, self._metrics = cells, QFontMetrics(scaled_font(0.85))
        self.setSectionsClickable(True)
        self.setStyleSheet("QHeaderView { background: transparent; }")
        self.setMinimumSectionSize(2 * self._metrics.height() + 2)

    def _lines(self, section: int) -> list[str]:
        """At most two."""
        title = self._cells.titles[section].replace("\N{SOFT HYPHEN}", "")
        for letters in range(_HEADER_LETTERS, 2 * _HEADER_LETTERS):
            if len(lines := textwrap.wrap(title, letters, break_long_words=False)) <= 2:
                return lines
        return textwrap.wrap(title, letters, max_lines=2, placeholder="…")

    def sectionSizeFromContents(self, section: int) -> QSize:
        lines = self._lines(section) if section else []
        length = max(map(self._metrics.horizontalAdvance, lines), default=0)
        return QSize(self.minimumSectionSize(), length + self._metrics.height() + 8)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        align, (sorted_by, descending) = Qt.AlignmentFlag, self._cells.sorting
        arrow = "▴▾"[descending] if section == sorted_by else ""
        painter.setFont(scaled_font(0.85))
        painter.setPen(QColor(colours().text))
        if section == _NAME:
            title = f"{self._cells.titles[_NAME]} {arrow}"
            painter.drawText(rect.adjusted(8, 0, 0, 0), align.AlignBottom, title)
            return
        painter.drawText(rect, align.AlignBottom | align.AlignHCenter, arrow)
        painter.translate(rect.left(), rect.bottom() - self._metrics.height())
        painter.rotate(-90)
        upright = QRect(0, 0, rect.height(), rect.width())
        painter.drawText(upright, align.AlignVCenter, "\n".join(self._lines(section)))


class _Painter(QStyledItemDelegate):
    def __init__(self, cells: _Cells) -> None:
        super().__init__(cells)
        self._cells = cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, column, line = colours(), index.column(), self._cells.lines[index.row()]
        count, box = (
            line.count(self._cells.keys[column]),
            QRectF(option.rect).adjusted(2, 2, -2, -2),
        )
        fill = QColor(palette.mark_current if palette is DARK else palette.bar)
        fill.setAlphaF(0.2 + 0.8 * count / self._cells.most if count and column > _TOTAL else 0)
        current = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(
            QColor(palette.danger_wash) if line.doubtful and not fill.alpha() else fill
        )
        painter.setPen(QPen(QColor(palette.accent), 2) if current else QPen(Qt.PenStyle.NoPen))
        painter.drawRoundedRect(box, 5, 5)
        plain = palette.danger if line.doubtful else palette.text if not column else palette.muted
        painter.setPen(QColor(palette.text if count and column else plain))
        painter.setFont(scaled_font(bold=bool(count and column)))
        if column == _NAME:
            box.adjust(6, 0, -6, 0)
        text = " ".join(index.data().split())
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideMiddle, int(box.width())
        )
        across = Qt.AlignmentFlag.AlignHCenter if column else Qt.AlignmentFlag.AlignLeft
        painter.drawText(box, across | Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()


class HeatMap(QTableView):
    moved = Signal()  # another cell is the current one
    entered = Signal()  # the person wants to go on to its clauses

    def __init__(self) -> None:
        super().__init__()
        self.cells = _Cells(self)
        self._touched = False  # until the person moves it, the current cell is the top total
        styled(self, "paper")
        self.setAccessibleName(tr("Findings by category"))
        self.setAccessibleDescription(
            tr("Enter goes to a cell's clauses. Space sorts by its column.")
        )
        self.setModel(self.cells)
        self.setItemDelegate(_Painter(self.cells))
        self.setShowGrid(False)
        self.setStyleSheet("QTableView { selection-background-color: transparent; }")
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(QFontMetrics(scaled_font()).height() + 14)
        self.setHorizontalHeader(header := _Header(self.cells))
        header.sectionClicked.connect(self.sort_by)
        self.selectionModel().currentChanged.connect(self._move)

    @property
    def current(self) -> tuple[Line, str | None] | None:
        """The current cell's line and category; in the first two columns, all categories."""
        index = self.currentIndex()
        if not index.isValid():
            return None
        return self.cells.lines[index.row()], self.cells.keys[index.column()]

    def show_lines(self, lines: Sequence[Line], first_title: str) -> None:
        """The current cell stays, if its documents are still there."""
        before = self.current if self._touched else None
        scrolled = self.verticalScrollBar().value()
        ids, key = (set(before[0].case_ids), before[1]) if before else (set(), None)
        column = self.currentIndex().column() if before else _TOTAL
        self.cells.fill(lines, first_title)
        if key:
            column = self.cells.keys.index(key if key in self.cells.keys else None)
        rows = (row for row, line in enumerate(self.cells.lines) if ids & {*line.case_ids})
        self.setCurrentIndex(self.cells.index(next(rows, 0), column))
        self.verticalScrollBar().setValue(scrolled)
        self._touched = bool(before)
        self._fit_columns()

    def sort_by(self, column: int) -> None:
        """The most findings first, or names from A; the other way round the second time."""
        last, descending = self.cells.sorting
        self.cells.sorting = column, not descending if column == last else column != _NAME
        self.cells.fill(self.cells.lines, self.cells.titles[_NAME])
        self.setCurrentIndex(self.cells.index(0, column))
        self._fit_columns()

    def _fit_columns(self) -> None:
        """The names give way before the categories have to scroll."""
        room, count = self.viewport().width(), self.cells.columnCount()
        letter = self.fontMetrics().horizontalAdvance("x")
        least = self.horizontalHeader().minimumSectionSize()
        cell = min(max((room - _NAME_LETTERS * letter) // count, least), _WIDEST_CELL)
        for column in range(_TOTAL, count):
            self.setColumnWidth(column, cell + 12 * (column == _TOTAL))
        names = room - cell * (count - 1) - 12
        self.setColumnWidth(_NAME, min(max(names, 22 * letter), 2 * _NAME_LETTERS * letter))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _move(self) -> None:
        self._touched = True
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Space and self.current:
            self.sort_by(self.currentIndex().column())
        else:
            super().keyPressEvent(event)
