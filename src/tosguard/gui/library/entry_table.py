"""One page of the library's documents."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.gui.library.filter_bar import STATES
from tosguard.gui.saving import file_name
from tosguard.gui.widgets.parts import shortened, styled, tooltip
from tosguard.library.listing import Entry

_COLUMNS = {  # with the most of the table's width that each takes; 0 shares the rest
    Message("Title"): 0,
    Message("Company"): 0.17,
    Message("File"): 0,
    Message("Result"): 0.3,
    Message("Review"): 0.24,
    Message("Tags"): 0.1,
    Message("Checked"): 0.12,
    Message("Found in"): 0,
}
_PADDING, _NARROW, _ROOMY = 20, 900, 1100  # pixels
_MOST_LETTERS = 48  # of a column, or one long result would leave no room for titles and files


def _cells(entry: Entry) -> dict[str, str]:
    found = entry.concerns
    count = (f"{found}+" if found else "?") if entry.warnings else str(found)
    parts = (
        tr("Findings: {count}", count=count) if entry.shows_count else "",
        tr(entry.result),
    )
    result = " · ".join(filter(None, parts))
    state = tr("No verdict") if entry.warnings and not found else tr(STATES[entry.state])
    if entry.superseded_by:
        state = tr("Superseded")
    return {
        "Title": entry.title,
        "Company": entry.company,
        "File": file_name(entry.source),
        "Result": f"⚠ {result}" if entry.warnings else result,
        "Review": state if entry.checked_as_terms or entry.superseded_by else "–",
        "Tags": ", ".join(entry.tags),
        "Checked": f"{entry.checked.astimezone():%Y-%m-%d}",
        "Found in": entry.excerpt,
    }


class EntryTable(QTableWidget):
    opened = Signal(object)  # an entry, by Enter or a double click

    def __init__(self) -> None:
        super().__init__(0, len(_COLUMNS))
        self.entries: Sequence[Entry] = ()
        styled(self, "paper")
        self.setAccessibleName(tr("Documents in the library"))
        self.setHorizontalHeaderLabels([*map(tr, _COLUMNS)])
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for index, share in enumerate(_COLUMNS.values()):
            if not share:
                header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
        self.cellDoubleClicked.connect(lambda row: self.opened.emit(self.entries[row]))

    @property
    def selected(self) -> list[Entry]:
        rows = {index.row() for index in self.selectionModel().selectedRows()}
        return [entry for row, entry in enumerate(self.entries) if row in rows]

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """Those that were selected stay so, and Enter goes on opening the same one."""
        current = self.entries[self.currentRow()].id if self.currentRow() >= 0 else None
        selected = {entry.id for entry in self.selected}
        self.clearSelection()
        self.entries = entries
        self.setRowCount(len(entries))
        searched = any(entry.excerpt for entry in entries)
        lines = 3 if searched else 1
        self.setWordWrap(searched)
        self.verticalHeader().setDefaultSectionSize(lines * self.fontMetrics().lineSpacing() + 14)
        flags = QItemSelectionModel.SelectionFlag
        for row, entry in enumerate(entries):
            for index, text in enumerate(_cells(entry).values()):
                self.setItem(row, index, item := QTableWidgetItem(shortened(text, 300)))
                item.setToolTip(tooltip(item.text()) if text else "")
            if entry.id in selected:
                self.selectionModel().select(self.model().index(row, 0), flags.Select | flags.Rows)
        row = next((row for row, entry in enumerate(entries) if entry.id == current), 0)
        self.setAutoScroll(False)
        self.setCurrentCell(row, 0, flags.NoUpdate)
        self.setAutoScroll(True)
        self._fit_columns()

    def _fit_columns(self) -> None:
        searched, narrow = any(entry.excerpt for entry in self.entries), self.width() < _NARROW
        crowded = searched or self.width() < _ROOMY
        widest = _MOST_LETTERS * self.fontMetrics().horizontalAdvance("x")
        hidden = {
            "File": narrow,
            "Review": searched and narrow,
            "Tags": crowded or not any(entry.tags for entry in self.entries),
            "Checked": crowded,
            "Found in": not searched,
        }
        for index, (name, share) in enumerate(_COLUMNS.items()):
            self.setColumnHidden(index, hidden.get(name, False))
            if share:
                items = (self.item(row, index) for row in range(self.rowCount()))
                widths = (self.fontMetrics().horizontalAdvance(i.text()) for i in items if i)
                needed = min(max(widths, default=0) + _PADDING, int(share * self.width()), widest)
                heading = self.horizontalHeader().sectionSizeHint(index)
                self.setColumnWidth(index, max(needed, heading))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self.opened.emit(self.entries[self.currentRow()])
        else:
            super().keyPressEvent(event)
