"""On the open card: what the person decided, and the buttons to decide."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tosguard.gui.parts import STRETCH, button, column, label, panel, row, show_text

_BUTTONS = {
    "confirm": ("Confirm", "small", "Confirm this finding (C)"),
    "dismiss": ("Dismiss", "small", "Dismiss this finding (D)"),
    "category": ("Category…", "small", "Change the category (R)"),
    "note": ("Note…", "small", "Write a note (N)"),
    "similar": ("Similar clauses", "link", "Similar clauses in the other contracts (S)"),
}


class VerdictRow(QWidget):
    wanted = Signal(str)  # the name of a review command

    def __init__(self) -> None:
        super().__init__()
        self.verdict = label()
        self._remove = button(
            "Take back", partial(self.wanted.emit, "remove"), "link", "Take back my review (T)"
        )
        decided = row(self.verdict, self._remove, margins=(10, 4, 4, 4))
        decided.setStretch(0, 1)
        self._decided = panel(decided, "verdict")
        self._buttons = [
            button(text, partial(self.wanted.emit, name), role, hint)
            for name, (text, role, hint) in _BUTTONS.items()
        ]
        buttons = panel(row(*self._buttons[:-1], STRETCH, self._buttons[-1], gap=6))
        buttons.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self._decided, buttons, gap=6))

    def show_verdict(self, words: str) -> None:
        show_text(self.verdict, words)
        self._decided.setVisible(bool(words))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Those that don't fit are still in the menu."""
        needed = 0
        for each in self._buttons:
            needed += each.sizeHint().width() + 6
            each.setVisible(needed <= self.width())
