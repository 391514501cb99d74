"""The large place to paste or drop a contract."""

from __future__ import annotations

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QPlainTextEdit

from tosguard.core.message import Message
from tosguard.core.translation import tr
from tosguard.gui.widgets.dropping import may_hold_one
from tosguard.gui.widgets.parts import STRETCH, centre_text, column, label, panel, styled

_INVITATION = Message("Paste the text here, or drop a file")
_FORMS = Message("PDF, Word, a saved web page, an email, plain text or a photo")


class PasteBox(QPlainTextEdit):
    pasted = Signal(QMimeData)

    def __init__(self) -> None:
        super().__init__()
        styled(self, "drop")
        self.setAccessibleName(tr(_INVITATION))
        self.setAccessibleDescription(tr(_FORMS))
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)  # the window takes them
        self.setMinimumHeight(110)
        lines = label(tr(_INVITATION), "invitation"), label(tr(_FORMS), "aside")
        centre_text(*lines)
        invitation = panel(column(STRETCH, *lines, STRETCH))
        self.setLayout(column(invitation))
        invitation.lower()  # behind the text, which takes the clicks
        self.textChanged.connect(lambda: invitation.setVisible(not self.toPlainText()))

    def canInsertFromMimeData(self, data: QMimeData) -> bool:
        return may_hold_one(data)

    def insertFromMimeData(self, data: QMimeData) -> None:
        """Into an empty box, pasting is all that it takes to start the check."""
        if self.toPlainText().strip() and data.hasText() and not data.hasUrls():
            super().insertFromMimeData(data)
        else:
            self.pasted.emit(data)
