"""A label that breaks a word which is wider than itself, where Qt would cut it off."""

from __future__ import annotations

import re

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel

# Never a tag or an entity of rich text. Qt itself breaks after a hyphen, unless a digit follows.
_LONG_WORD = re.compile(r"(?:[^\s<>&;-]|-(?=\d)){12,}")
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"
_INDENT = 8  # pixels; at most what Qt keeps free inside a label with a frame


class WrappingLabel(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # or one long word, such as a path, would widen the window

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        self._text = text
        super().setText(_LONG_WORD.sub(self._fitted, text))

    def clear(self) -> None:
        self._text = ""
        super().clear()

    def _fitted(self, word: re.Match[str]) -> str:
        room = self.contentsRect().width() - (_INDENT if self.frameWidth() else 0)
        fits = self.fontMetrics().horizontalAdvance(word[0]) <= room
        return word[0] if fits else _MAY_BREAK.join(word[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setText(self._text)
