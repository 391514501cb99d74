"""The first thing that a person sees."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tosguard.core.translation import tr, tr_n
from tosguard.gui.shell.paste_box import PasteBox
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    centre_text,
    centred,
    column,
    label,
    panel,
    row,
    shortened,
)

if TYPE_CHECKING:
    from tosguard.library.batches import Batch


class StartPage(QWidget):
    typed = Signal(str)
    sample_wanted = Signal(str)  # its kind; empty for the usual one
    open_wanted = Signal()
    paste_wanted = Signal()
    folder_wanted = Signal()
    page_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        title = label(tr("Know what you are agreeing to"), "hero")
        lead = label(
            tr(
                "ToSGuard reads terms of service, privacy policies and data processing "
                "agreements, and shows you what could hurt you, in plain words."
            ),
            "lead",
        )
        promise = label(
            tr(
                "Nothing leaves this computer. Nothing is kept unless you save it or check a "
                "folder."
            )
        )
        centre_text(title, lead, promise)
        self._welcome = panel(column(title, lead, margins=(0, 0, 0, 12)))
        self.box = PasteBox()
        self.box.setMaximumHeight(300)
        self.box.textChanged.connect(self._offer_check)
        self._check = button(tr("Check this text"), self._check_typed, "primary")
        self._paste = button(tr("Paste and check"), self.paste_wanted.emit, "primary")
        actions = row(
            STRETCH,
            self._check,
            self._paste,
            button(tr("Open…"), self.open_wanted.emit),
            button(tr("Try a sample"), partial(self.sample_wanted.emit, "")),
            STRETCH,
            gap=10,
        )
        folder = button(tr("Check a whole folder…"), self.folder_wanted.emit, "link")
        compare = partial(self.page_wanted.emit, "comparison")
        more = row(STRETCH, folder, button(tr("Compare two versions…"), compare, "link"), STRETCH)
        self._sample_row = row(STRETCH, STRETCH)
        self._sample_row.addStrut(folder.sizeHint().height())  # so that nothing moves as they come
        self._samples = panel(self._sample_row)
        self._samples.setMinimumWidth(1)
        self.reminder = label()
        self._go_on = button(tr("Go to the folder"), partial(self.page_wanted.emit, "folder"))
        reminder = row(self.reminder, self._go_on, margins=(14, 6, 8, 6))
        reminder.setStretch(0, 1)
        self._reminder_box = panel(reminder, "progress")
        self._reminder_box.hide()
        links = column(more, self._samples, gap=0)
        parts = (self._reminder_box, self._welcome, self.box, actions, promise, links)
        content = column(STRETCH, *parts, STRETCH, gap=14)
        content.setStretchFactor(self.box, 6)
        self.setLayout(centred(panel(content), 780))
        self.setFocusProxy(self.box)
        self._offer_check()

    def offer_samples(self, names: Mapping[str, str]) -> None:
        for place, (kind, name) in enumerate(names.items(), 1):
            link = button(tr(name), partial(self.sample_wanted.emit, kind), "link")
            self._sample_row.insertWidget(place, link)

    def offer_unfinished(self, batches: Sequence[Batch]) -> None:
        batch = next((each for each in batches if each.waiting), None)
        self._reminder_box.setVisible(bool(batch))
        if batch:
            name = shortened(batch.name, 60)
            self.reminder.setText(
                tr_n(
                    batch.waiting,
                    "The folder “{name}” has {n} file still to check.",
                    "The folder “{name}” has {n} files still to check.",
                    name=name,
                )
            )
            self._go_on.show()

    def warn(self, message: str) -> None:
        self.reminder.setText(message)
        self._go_on.hide()
        self._reminder_box.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for extra in (self._welcome, self._samples):
            extra.setVisible(self.height() > 420)

    def _offer_check(self) -> None:
        typed = bool(self.box.toPlainText())
        self._check.setVisible(typed)
        self._paste.setVisible(not typed)

    def _check_typed(self) -> None:
        self.typed.emit(self.box.toPlainText())
        self.box.selectAll()  # or the next paste would be added to it; Ctrl+Z brings it back
        self.box.textCursor().removeSelectedText()
