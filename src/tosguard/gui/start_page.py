"""The first thing that a person sees."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tosguard.core.document import Source
from tosguard.core.wording import counted
from tosguard.gui import sources
from tosguard.gui.parts import STRETCH, button, centred, column, label, panel, row, shortened
from tosguard.gui.paste_box import PasteBox
from tosguard.library.batches import Batch


class StartPage(QWidget):
    brought = Signal(object)  # a list of sources
    open_wanted = Signal()
    paste_wanted = Signal()
    folder_wanted = Signal()
    place_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        title = label("Know what you are agreeing to", "hero")
        lead = label(
            "ToSGuard reads terms of service and shows you the clauses that could hurt you, "
            "in plain words.",
            "lead",
        )
        promise = label(
            "Nothing leaves this computer. Nothing is kept unless you save it or check a folder."
        )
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
        folder = button("Check a whole folder…", self.folder_wanted.emit, "link")
        compare = partial(self.place_wanted.emit, "comparison")
        more = row(STRETCH, folder, button("Compare two versions…", compare, "link"), STRETCH)
        self.reminder = label()
        self._go_on = button("Go to the folder", partial(self.place_wanted.emit, "folder"))
        reminder = row(self.reminder, self._go_on, margins=(14, 6, 8, 6))
        reminder.setStretch(0, 1)
        self._reminder_box = panel(reminder, "progress")
        self._reminder_box.hide()
        parts = (self._reminder_box, self._welcome, self.box, actions, promise, more)
        content = column(STRETCH, *parts, STRETCH, gap=14)
        content.setStretchFactor(self.box, 6)
        self.setLayout(centred(panel(content), 780))
        self.setFocusProxy(self.box)
        self._offer_check()

    def offer_unfinished(self, batches: Sequence[Batch]) -> None:
        batch = next((each for each in batches if each.waiting), None)
        self._reminder_box.setVisible(bool(batch))
        if batch:
            name, left = shortened(batch.name, 60), counted(batch.waiting, "file")
            self.reminder.setText(f"The folder “{name}” has {left} still to check.")
            self._go_on.show()

    def warn(self, message: str) -> None:
        self.reminder.setText(message)
        self._go_on.hide()
        self._reminder_box.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._welcome.setVisible(self.height() > 400)

    def _offer_check(self) -> None:
        typed = not self.box.document().isEmpty()
        self._check.setVisible(typed)
        self._paste.setVisible(not typed)

    def _check_typed(self) -> None:
        self.brought.emit([Source(sources.PASTED, content=self.box.toPlainText())])
