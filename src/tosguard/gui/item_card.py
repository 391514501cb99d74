"""A model, or a category of the user's own, with what can be done with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from tosguard.gui.parts import STRETCH, button, column, label, row, styled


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
        buttons = row(*self.buttons.values(), STRETCH, gap=6, margins=(0, 5, 0, 0))
        self.setLayout(column(head, *words, buttons, gap=3, margins=(16, 10, 16, 10)))
