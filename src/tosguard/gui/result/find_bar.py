"""Finding words in the contract."""

from __future__ import annotations

import re

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tosguard.core.translation import tr, tr_n
from tosguard.gui.widgets.parts import button, label, row

# Contracts are typeset, and searches are typed.
_ALIKE = ("'’‘‚`´ʼ", '"“”„«»', "-‐‑–—", " \u00a0\u2009\u202f")


def _pattern(words: str) -> str:
    """Means the same to Python and to Qt."""
    kinds = (next((kind for kind in _ALIKE if letter in kind), letter) for letter in words)
    return "".join(f"[{re.escape(kind)}]" for kind in kinds)


class FindBar(QWidget):
    searched = Signal()

    def __init__(self, view: QPlainTextEdit) -> None:
        super().__init__()
        self._view = view
        self.field = QLineEdit()
        self.field.setPlaceholderText(tr("Find…"))
        self.field.setAccessibleName(tr("Find in the contract"))
        self.field.setMaximumWidth(240)
        self.field.textChanged.connect(self._restart)
        self.count = label(role="note", wrap=False)
        self._arrows = (
            button("‹", lambda: self.find_next(backwards=True), "quiet", tr("Previous match")),
            button("›", self.find_next, "quiet", tr("Next match")),
        )
        self.setLayout(row(self.count, self.field, *self._arrows, gap=4))
        for each in (self.count, *self._arrows):
            each.hide()

    def begin(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def end(self) -> bool:
        """Returns whether the user was finding something."""
        finding = self.field.hasFocus()
        if finding:
            self.field.clear()
            self._view.setFocus()
        return finding

    def find_next(self, backwards: bool = False) -> None:
        """Goes round at either end."""
        if not (words := self.field.text()):
            return
        self.searched.emit()
        flags = QTextDocument.FindFlag.FindBackward if backwards else QTextDocument.FindFlag(0)
        document = self._view.document()
        sought = QRegularExpression(_pattern(words))
        match = document.find(sought, self._view.textCursor(), flags)
        if match.isNull():
            match = document.find(sought, document.characterCount() - 1 if backwards else 0, flags)
        if not match.isNull():
            self._view.setTextCursor(match)
            self._view.centerCursor()

    def _restart(self, words: str) -> None:
        cursor = self._view.textCursor()
        cursor.setPosition(cursor.selectionStart(), QTextCursor.MoveMode.MoveAnchor)
        self._view.setTextCursor(cursor)
        text = self._view.toPlainText()
        matches = len(re.findall(_pattern(words), text, re.IGNORECASE)) if words else 0
        self.count.setText(tr_n(matches, "{n} found") if matches else tr("Not found"))
        for each in (self.count, *self._arrows):
            each.setVisible(bool(words))
        self.find_next()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.find_next(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)
