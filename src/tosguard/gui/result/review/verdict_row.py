"""On the open card: what the person decided, and the buttons to decide."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from tosguard.core.message import Message
from tosguard.core.point import Point
from tosguard.core.translation import tr
from tosguard.core.wording import in_quotes
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    column,
    label,
    literal,
    panel,
    row,
    shortened,
    show_text,
)

_LONGEST_QUOTE = 40
_BUTTONS = {
    "confirm": (Message("Confirm"), "small", Message("Confirm this finding (C)")),
    "dismiss": (Message("Dismiss"), "small", Message("Dismiss this finding (D)")),
    "category": (Message("Category…"), "small", Message("Change the category (R)")),
    "note": (Message("Note…"), "small", Message("Write a note (N)")),
    "similar": (
        Message("Similar clauses"),
        "link",
        Message("Similar clauses in the other contracts (S)"),
    ),
}


class VerdictRow(QWidget):
    wanted = Signal(str)  # the name of a review command
    part_picked = Signal(object)  # the key of one finding of the card, or None for all

    def __init__(self) -> None:
        super().__init__()
        self.verdict = label()
        self._remove = button(
            tr("Take back"),
            partial(self.wanted.emit, "remove"),
            "link",
            tr("Take back my review (T)"),
        )
        self._spread = button(
            tr("Apply to alike clauses…"),
            partial(self.wanted.emit, "alike"),
            "link",
            tr("Apply this decision to alike clauses in the other contracts (L)"),
        )
        history = button(
            tr("History"), partial(self.wanted.emit, "history"), "link", tr("Who decided what (H)")
        )
        links = panel(row(self._remove, history, self._spread, STRETCH, gap=2))
        links.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._decided = panel(column(self.verdict, links, gap=0, margins=(10, 4, 4, 0)), "verdict")
        self.earlier = label(role="opinion")
        self.earlier.hide()
        self._of_finding = True
        self._buttons = [
            button(tr(text), partial(self.wanted.emit, name), role, tr(hint))
            for name, (text, role, hint) in _BUTTONS.items()
        ]
        buttons = panel(row(*self._buttons[:-1], STRETCH, self._buttons[-1], gap=6))
        buttons.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.scope = button("", None, "link", tr("Review one finding, or all of them (F)"))
        self.scope.setMenu(QMenu(self))
        self._scope_row = panel(row(self.scope, STRETCH))
        self._scope_row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self._decided, self.earlier, self._scope_row, buttons, gap=4))

    def show_parts(self, card: Point, chosen: Point | None) -> None:
        parts, shown = card.parts, chosen or card
        self._of_finding = bool(shown.finding)
        self._spread.setVisible(any(each.verdict for each in shown.findings))
        self._fit()
        self._scope_row.setVisible(len(parts) > 1)
        whole = tr("The whole passage")
        self.scope.setText(
            literal(tr("Applies to: {what} ▾", what=chosen.name if chosen else whole))
        )
        (menu := self.scope.menu()).clear()
        menu.addAction(whole, partial(self.part_picked.emit, None))
        for each in parts:
            state = each.decision or each.standing
            quoted = in_quotes(shortened(each.quotes[0].quote, _LONGEST_QUOTE))
            words = f"{each.name}: {quoted} {state}"
            menu.addAction(literal(words), partial(self.part_picked.emit, each.key))

    def show_verdict(self, words: str) -> None:
        show_text(self.verdict, words)
        self._decided.setVisible(bool(words))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Those that don't fit are still in the menu."""
        needed = 0
        for name, each in zip(_BUTTONS, self._buttons, strict=True):
            needed += each.sizeHint().width() + 6
            applies = self._of_finding or name not in ("category", "similar")
            each.setVisible(applies and needed <= self.width())
