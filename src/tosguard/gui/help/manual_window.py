"""Help: the manual's pages, beside the window and without a network."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from tosguard.core.folders import manual_folder
from tosguard.core.translation import tr
from tosguard.gui.help.manual_view import ManualView
from tosguard.gui.widgets.menus import command
from tosguard.gui.widgets.parts import OneLineNote, button, column, fit_to_screen, row, styled


def _title(page: Path) -> str:
    with page.open(encoding="utf-8", errors="replace") as file:
        return file.readline().lstrip("# ").strip()


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("ToSGuard help"))
        folder = manual_folder().resolve()
        self.pages = sorted(folder.glob("*.md"))  # their names begin with numbers
        self._history: list[tuple[Path, int]] = []  # with how far each was scrolled
        self.contents = styled(QListWidget(), "contents")
        self.contents.setWordWrap(True)
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setFixedWidth(250)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([_title(page) for page in self.pages])
        self.contents.currentRowChanged.connect(lambda index: self.go_to(self.pages[index]))
        self.view, self.note = ManualView(), OneLineNote()
        self.view.link_followed.connect(self.go_to)
        self.view.said.connect(self.note.setText)
        self._back = button(tr("‹ Back"), self.go_back, "quiet")
        self.search = QLineEdit(placeholderText=tr("Find on this page…"))
        self.search.setMaximumWidth(220)
        self.search.setAccessibleName(tr("Find on this page"))
        self.search.returnPressed.connect(self._find)
        command(self, tr("Back"), self.go_back, "Alt+Left")
        command(self, tr("Find"), self.search.setFocus, "Ctrl+F")
        tools = row(self._back, self.note, self.search)
        tools.setStretch(1, 1)
        self.setLayout(row(self.contents, column(tools, self.view), margins=(12, 12, 16, 14)))
        fit_to_screen(self, 1120, 780)
        self._show(self.pages[0] if self.pages else folder / "missing.md")

    def go_to(self, page: Path, anchor: str = "") -> None:
        if self.view.page:
            self._history.append((self.view.page, self.view.verticalScrollBar().value()))
        self._show(page, anchor)

    def go_back(self) -> None:
        if self._history:
            page, place = self._history.pop()
            self._show(page)
            self.view.verticalScrollBar().setValue(place)

    def _show(self, page: Path, anchor: str = "") -> None:
        self.view.show_page(page, anchor)
        self.note.clear()
        self._back.setEnabled(bool(self._history))
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(self.pages.index(page) if page in self.pages else -1)

    def _find(self) -> None:
        found = self.view.find(self.search.text())
        if not found:
            self.view.moveCursor(QTextCursor.MoveOperation.Start)
            found = self.view.find(self.search.text())
        self.note.setText("" if found else tr("These words are not on this page."))
