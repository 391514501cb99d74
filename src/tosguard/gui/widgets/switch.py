"""A row of options of which exactly one is on."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from tosguard.gui.widgets.parts import button, clear, row, styled


class Switch(QFrame):
    picked = Signal(str)  # by the user; the owner answers with `set_value`, or declines

    def __init__(self, name: str, labels: dict[str, str]) -> None:
        super().__init__()
        styled(self, "switch")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.buttons: dict[str, QPushButton] = {}
        self._row = row(gap=0, margins=(2, 2, 2, 2))
        self.setLayout(self._row)
        self.offer(labels)

    def offer(self, labels: dict[str, str]) -> None:
        """The new buttons take the old ones' place in the order of Tab."""
        old = [*self.buttons.values()]
        clear(self._row)
        self.buttons = {
            value: button(text, partial(self._pick, value), "segment")
            for value, text in labels.items()
        }
        for each in self.buttons.values():
            each.setCheckable(True)
            self._row.addWidget(each)
        for first, second in pairwise([*old[-1:], *self.buttons.values()]):
            self.setTabOrder(first, second)
        self.set_value(next(iter(labels)))

    def set_value(self, value: str) -> None:
        self.value = value
        for key, each in self.buttons.items():
            each.setChecked(key == value)

    def _pick(self, value: str) -> None:
        self.set_value(self.value)
        self.picked.emit(value)
