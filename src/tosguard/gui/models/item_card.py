"""A model, or a category of the user's own, with what can be done with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.gui.widgets.parts import STRETCH, button, column, label, row, styled, turn

_SIDE, _GAP = 16, 6
_FIRST_ROW = 3  # buttons, where not all fit beside each other


class ItemCard(QFrame):
    def __init__(
        self,
        name: str,
        standing: str,
        lines: Sequence[str],
        actions: dict[str, Callable[[], object]],
        *,
        urged: bool = False,
    ) -> None:
        """`standing` is its state in a few words; `urged` makes the first action stand out."""
        super().__init__()
        styled(self, "card")
        self.setAccessibleName(name)
        self.setAccessibleDescription(" ".join((standing, *lines)))
        self.buttons = {
            text: button(text, do, "primary" if urged and not index else "small")
            for index, (text, do) in enumerate(actions.items())
        }
        for text, each in self.buttons.items():
            each.setAccessibleName(f"{text}: {name}")
        state = label(standing, "caption")
        state.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        head = row(label(name, "heading"), state)
        words = (label(line, "note" if index else "") for index, line in enumerate(lines))
        buttons = [*self.buttons.values()]
        parts = (buttons[:_FIRST_ROW], buttons[_FIRST_ROW:])
        rows = (row(*part, STRETCH, gap=_GAP) for part in parts if part)
        self._actions = column(*rows, gap=_GAP, margins=(0, 5, 0, 0))
        self.setLayout(column(head, *words, self._actions, gap=3, margins=(_SIDE, 10, _SIDE, 10)))
        self.setMinimumWidth(1)  # or one row of buttons would keep it from becoming narrow

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = sum(each.sizeHint().width() + _GAP for each in self.buttons.values())
        turn(self._actions, across=needed + 2 * _SIDE <= self.width())
        self._actions.setStretch(0, 0)
        self._actions.setStretch(1, 1)
