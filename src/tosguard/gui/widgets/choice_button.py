"""Shows a setting's value, and offers the others in a menu."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tosguard.core.translation import tr
from tosguard.gui.preferences import LABELS, Preferences
from tosguard.gui.widgets.menus import choice_menu
from tosguard.gui.widgets.parts import styled


class ChoiceButton(QPushButton):
    def __init__(self, title: str, key: str, preferences: Preferences) -> None:
        super().__init__()
        styled(self, "link")
        self._title, self._key, self._preferences = title, key, preferences
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(choice_menu(self, title, key, preferences))
        preferences.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        chosen = LABELS[self._key][self._preferences.get(self._key)]
        self.setAccessibleName(f"{self._title}: {tr(chosen)}")
        self.setText(f"{self.accessibleName()} ▾")
