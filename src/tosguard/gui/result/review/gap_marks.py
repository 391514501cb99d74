"""Highlights what is left to fill in, as a letter is edited."""

from __future__ import annotations

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextCharFormat

from tosguard.export.text import PLACEHOLDER
from tosguard.gui.widgets.theme import colours


class GapMarks(QSyntaxHighlighter):
    _GAP = QRegularExpression(PLACEHOLDER.pattern)  # Qt's, for offsets in its own units

    def highlightBlock(self, text: str) -> None:
        look = QTextCharFormat()
        look.setBackground(QColor(colours().mark))
        gaps = self._GAP.globalMatch(text)
        while gaps.hasNext():
            gap = gaps.next()
            self.setFormat(gap.capturedStart(), gap.capturedLength(), look)
