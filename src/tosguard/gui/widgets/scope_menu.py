"""The entries of a menu that say how much a saved report shows."""

from __future__ import annotations

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from tosguard.core.translation import tr, tr_each
from tosguard.export.contents import CONTENTS, FLAGGED, Scope


class ScopeMenu(QMenu):
    """Nothing here is stored, so that notes never go out because of an earlier day's choice."""

    def __init__(self, parent: QMenu, *, with_contents: bool = True) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Contents"))
        self._group = QActionGroup(self)
        self._contents: str | None = None
        for value, text in tr_each(CONTENTS).items() if with_contents else ():
            action = self._group.addAction(text)
            action.setCheckable(True)
            action.setChecked(value == FLAGGED)
            action.setData(value)
        self.addActions(self._group.actions())
        self.addSeparator()
        self._notes = self.addAction(tr("With notes, tags and file paths"))
        self._notes.setCheckable(True)
        self._group.triggered.connect(lambda action: self._choose(action.data()))
        self._notes.toggled.connect(lambda: self._choose(self._contents))
        self._choose(None)
        parent.addMenu(self)

    @property
    def scope(self) -> Scope:
        return Scope(self._contents, self._notes.isChecked())

    def _choose(self, contents: str | None) -> None:
        self._contents, ticked = contents, (a.text() for a in self.actions() if a.isChecked())
        chosen = "; ".join(ticked)
        self.setTitle(tr("Contents: {choice}", choice=chosen) if chosen else tr("Contents"))
