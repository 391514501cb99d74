"""One of the two versions: where it is dropped, checked and then shown."""

from __future__ import annotations

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedWidget, QWidget

from tosguard.core.document import Source
from tosguard.core.message import Message
from tosguard.core.report import Report, document_of
from tosguard.core.translation import tr
from tosguard.gui import sources
from tosguard.gui.comparing.marked_text import MarkedText
from tosguard.gui.open_documents import OpenDocuments
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.pending_page import PendingPage
from tosguard.gui.runner import Runner
from tosguard.gui.saving import file_name
from tosguard.gui.widgets.dropping import DropTaker
from tosguard.gui.widgets.file_dialogs import ask_for_file
from tosguard.gui.widgets.parts import (
    STRETCH,
    OneLineNote,
    button,
    column,
    label,
    panel,
    row,
    shortened,
    tell,
    tooltip,
)

# The title, the invitation, and the names of the text and of the three buttons.
_WORDS = {
    "old": (
        Message("Old version"),
        Message("Drop the old version here"),
        Message("Text of the old version"),
        Message("Open the old version"),
        Message("Paste the old version"),
        Message("Change the old version"),
    ),
    "new": (
        Message("New version"),
        Message("Drop the new version here"),
        Message("Text of the new version"),
        Message("Open the new version"),
        Message("Paste the new version"),
        Message("Change the new version"),
    ),
}


class VersionPane(QWidget):
    changed = Signal()  # its report came or went
    several_brought = Signal(object)  # sources, which are more than one pane can take

    def __init__(self, preferences: Preferences, checks: Runner) -> None:
        super().__init__()
        self.report: Report | None = None
        self.source: Source | None = None  # None for a report that was handed in
        self.documents = OpenDocuments(self, preferences, checks)
        self.documents.changed.connect(self._follow_check)
        self._title = label(role="strong", wrap=False)
        self._name = OneLineNote()
        self._other = button(tr("Change…"), self._choose, "link")
        self._invitation = label(role="lead")
        self._invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._open = button(tr("Open…"), self._choose, "primary")
        self._paste = button(tr("Paste"), lambda: self.take(QApplication.clipboard().mimeData()))
        actions = row(STRETCH, self._open, self._paste, STRETCH)
        self._empty = panel(column(STRETCH, self._invitation, actions, STRETCH, gap=14), "card")
        self.pending = PendingPage(self.documents)
        self.text = MarkedText()
        self._body = QStackedWidget()
        for page in (self._empty, self.pending, self.text):
            self._body.addWidget(page)
        self._body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        head = row(self._title, self._name, self._other, gap=4)
        head.setStretch(1, 1)
        layout = column(head, self._body, gap=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMinimumWidth(200)
        DropTaker(self, self.take)

    def take_focus(self) -> None:
        """Not as a focus proxy: Tab would reach that through this pane even while it is hidden."""
        (self.text if self.report else self._open).setFocus()

    def name_as(self, age: str) -> None:
        """`age` is "old" or "new"."""
        title, invitation, *names = map(tr, _WORDS[age])
        self._title.setText(title)
        self._invitation.setText(invitation)
        for each, name in zip(
            (self.text, self._open, self._paste, self._other), names, strict=True
        ):
            each.setAccessibleName(name)

    @property
    def vacant(self) -> bool:
        return not (self.report or self.documents.current)

    def bring(self, version: Source | Report | None) -> None:
        self.source, self.report = None, None
        if self.documents.current:
            self.documents.close(self.documents.current)
        if isinstance(version, Source):
            self.documents.open([version])
        else:
            self._show(version)

    def take(self, data: QMimeData | None) -> None:
        brought = sources.from_mime(data) if data else []
        if not brought:
            tell(
                self,
                tr("There was no text to compare; select the terms, copy them, and paste again."),
            )
        elif len(brought) > 1:
            self.several_brought.emit(brought)
        else:
            self.bring(brought[0])

    def _choose(self) -> None:
        title = self._open.accessibleName()
        ask_for_file(self, title, "", lambda path: self.bring(Source(path.name, path=path)))

    def _follow_check(self) -> None:
        contract = self.documents.current
        if not contract:
            self._show(self.report)
        elif contract.report and not (self.documents.busy or contract.problem):
            # Left open, it would be checked again, unseen, whenever a setting changes.
            self.source, self.report = contract.source, contract.report
            self.documents.close(contract)
        else:
            self._show(None)
            self._body.setCurrentWidget(self.pending)
            self.pending.show_contract(contract)

    def _show(self, report: Report | None) -> None:
        self.report = report
        self._name.setText(shortened(file_name(report.source), 120) if report else "")
        self._name.setToolTip(tooltip(report.source) if report else "")
        self._other.setVisible(bool(report))
        self._body.setCurrentWidget(self.text if report else self._empty)
        if report:
            self.text.show_document(document_of(report))
        self.changed.emit()
