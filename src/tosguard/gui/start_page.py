"""The first thing that a person sees."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tosguard.core.document import Source
from tosguard.gui import sources
from tosguard.gui.parts import STRETCH, button, centred, column, label, panel, row
from tosguard.gui.paste_box import PasteBox


class StartPage(QWidget):
    brought = Signal(object)  # a list of sources
    open_wanted = Signal()
    paste_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        title = label("Know what you are agreeing to", "hero")
        lead = label(
            "ToSGuard reads terms of service and shows you the clauses that could hurt you, "
            "in plain words.",
            "lead",
        )
        promise = label("Nothing leaves this computer, and nothing is kept unless you save it.")
        for each in (title, lead, promise):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._welcome = panel(column(title, lead, margins=(0, 0, 0, 12)))
        self.box = PasteBox()
        self.box.setMaximumHeight(300)
        self.box.textChanged.connect(self._offer_check)
        self._check = button("Check this text", self._check_typed, "primary")
        self._paste = button("Paste and check", self.paste_wanted.emit, "primary")
        actions = row(
            STRETCH,
            self._check,
            self._paste,
            button("Open…", self.open_wanted.emit),
            button("Try a sample", lambda: self.brought.emit([sources.sample()])),
            STRETCH,
            gap=10,
        )
        content = column(STRETCH, self._welcome, self.box, actions, promise, STRETCH, gap=16)
        content.setStretchFactor(self.box, 6)
        self.setLayout(centred(panel(content), 780))
        self.setFocusProxy(self.box)
        self._offer_check()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._welcome.setVisible(self.height() > 400)

    def _offer_check(self) -> None:
        typed = not self.box.document().isEmpty()
        self._check.setVisible(typed)
        self._paste.setVisible(not typed)

    def _check_typed(self) -> None:
        self.brought.emit([Source(sources.PASTED, content=self.box.toPlainText())])
