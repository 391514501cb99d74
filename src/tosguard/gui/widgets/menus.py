"""Menu entries, each with its keyboard shortcut."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from tosguard.core.translation import tr_each
from tosguard.gui.preferences import LABELS, Preferences


def command(window: QWidget, text: str, do: Callable[[], object], *keys: str) -> QAction:
    """The keys work anywhere in the window. On macOS, Qt reads Ctrl as Command."""
    action = QAction(text, window)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: do())
    window.addAction(action)
    return action


def menu(parent: QWidget, title: str, *entries: QAction | QMenu | None) -> QMenu:
    """None is a separator."""
    made = QMenu(title, parent)
    made.setAccessibleName(title.replace("&", ""))
    for entry in entries:
        if entry is None:
            made.addSeparator()
        else:
            made.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
    return made


def choice_menu(parent: QWidget, title: str, key: str, preferences: Preferences) -> QMenu:
    group = QActionGroup(parent)
    for value, text in tr_each(LABELS[key]).items():
        action = group.addAction(text)
        action.setCheckable(True)
        action.setData(value)
    group.triggered.connect(lambda action: preferences.set(key, action.data()))

    def tick() -> None:
        for action in group.actions():
            action.setChecked(action.data() == preferences.get(key))

    made = menu(parent, title, *group.actions())
    made.aboutToShow.connect(tick)
    return made
