"""The left side of a result: the contract as text or as its original pages."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tosguard.core.document import Document, LeftOut, Pages
from tosguard.core.translation import tr, tr_n
from tosguard.gui.open_documents import Contract
from tosguard.gui.result.find_bar import FindBar
from tosguard.gui.result.left_out_dialog import LeftOutDialog
from tosguard.gui.result.marks import Marks, Span
from tosguard.gui.result.pages_view import PagesView
from tosguard.gui.result.text_view import TextView
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import STRETCH, button, column, label, panel, row
from tosguard.gui.widgets.switch import Switch

_ROOMY = 620  # pixels; in less, adding a finding is left to its key and the menu
_CROWDED = 440  # pixels; in less, finding words takes the whole row


class ContractPane(QWidget):
    clicked_at = Signal(int)  # an offset in the report's text
    add_wanted = Signal()

    def __init__(self, page_runner: Runner) -> None:
        super().__init__()
        self.text, self.pages = TextView(), PagesView(page_runner)
        self._current: Span | None = None
        self._zoom = 1.0
        self._is_pdf = False
        self._views = QStackedWidget()
        for view in (self.text, self.pages):
            self._views.addWidget(view)
            view.clicked_at.connect(self.clicked_at)
        self._title = label(tr("The document"), "strong", wrap=False)
        self._switch = Switch(
            tr("Show the contract as"), {"text": tr("Text"), "pages": tr("Original pages")}
        )
        self._switch.picked.connect(self._show_view)
        self.find_bar = FindBar(self.text)
        self.find_bar.searched.connect(lambda: self._show_view("text"))
        self.find_bar.field.textChanged.connect(self._fit_tools)
        self.reviewing = False
        self._add = button(
            tr("Add as a finding…"),
            self.add_wanted.emit,
            "link",
            tr("Add the selection as a finding (A)"),
        )
        self._add.hide()
        self.text.copyAvailable.connect(self._offer_adding)
        tools = row(self._title, self._switch, STRETCH, self._add, self.find_bar)
        tools.addStrut(self._switch.sizeHint().height())
        self._left_out: tuple[LeftOut, ...] = ()
        self._show_left_out = button("", lambda: LeftOutDialog(self, self._left_out).open(), "link")
        self._foot = panel(row(self._show_left_out, STRETCH))
        self._foot.setMinimumWidth(1)
        self.setLayout(column(tools, column(self._views, self._foot, gap=0)))

    def show_document(self, contract: Contract, document: Document) -> None:
        pages = document.pages or Pages(())
        self._is_pdf = bool(pages.geometry and not contract.missing_file)
        self._current, self._left_out = None, document.left_out
        if count := len(self._left_out):
            self._show_left_out.setText(
                tr_n(count, "{n} part was left out…", "{n} parts were left out…")
            )
        self._foot.setVisible(bool(self._left_out))
        self.find_bar.field.clear()
        self.text.show_document(document)
        self.pages.show_pdf(contract if self._is_pdf else None, pages)
        self._fit_tools()
        self._show_view("text")

    def mark(self, marks: Marks) -> None:
        self._current = marks.current
        self.pages.decided, self.pages.noted = marks.decided, marks.noted
        self.text.set_kinds(marks.decided, marks.noted)
        for view in (self.text, self.pages):
            view.mark(marks.spans, marks.current)

    def reveal_current(self) -> None:
        if self._current:
            (self.pages if self._switch.value == "pages" else self.text).reveal(self._current)

    def show_match(self, searched: str) -> None:
        """Goes to what a search of the library asked for, or else to one of its words."""
        text, phrase = self.text.toPlainText().lower(), searched.replace('"', "").lower().strip()
        self.find_bar.field.setText(next((w for w in (phrase, *phrase.split()) if w in text), ""))

    def toggle_pages(self) -> None:
        if self._is_pdf:
            self._show_view("text" if self._switch.value == "pages" else "pages")

    def zoom_by(self, factor: float) -> None:
        self._zoom = min(max(self._zoom * factor, 0.6), 3)
        self.text.set_zoom(self._zoom)
        self.pages.set_zoom(self._zoom)
        self.reveal_current()

    def _fit_tools(self) -> None:
        room = self.width() > _CROWDED or not self.find_bar.field.text()
        self._switch.setVisible(room and self._is_pdf)
        self._title.setVisible(room and not self._is_pdf)

    def _offer_adding(self, selected: bool) -> None:
        self._add.setVisible(selected and self.reviewing and self.width() > _ROOMY)

    def _show_view(self, name: str) -> None:
        if name != self._switch.value:
            self._switch.set_value(name)
            self._views.setCurrentWidget(self.pages if name == "pages" else self.text)
            self.reveal_current()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tools()
