"""One version's whole text, with its changed clauses and words marked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QColor, QTextCharFormat

from tosguard.gui.result.marks import Span
from tosguard.gui.result.text_view import TextView
from tosguard.gui.widgets.theme import colours

_SCREENFUL = 20_000  # characters, generously; only the changes within it are marked


def _clause_look(current: bool) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setBackground(QColor(colours().mark if current else colours().well))
    return look


def _word_look(deleted: bool) -> QTextCharFormat:
    palette, look = colours(), QTextCharFormat()
    look.setForeground(QColor(palette.danger if deleted else palette.accent))
    look.setFontStrikeOut(deleted)
    look.setFontUnderline(not deleted)
    return look


class MarkedText(TextView):
    def __init__(self) -> None:
        self._words: Mapping[Span, Sequence[Span]] = {}
        self._deleted = False
        super().__init__()
        self.set_zoom(0.92)
        afterwards = QTimer(self, singleShot=True, interval=0)
        afterwards.timeout.connect(self._set_marks)
        self.verticalScrollBar().valueChanged.connect(lambda: afterwards.start())

    def show_changes(
        self, judged: dict[Span, bool], words: Mapping[Span, Sequence[Span]], deleted: bool
    ) -> None:
        """By changed passage: whether it is worse or better, and its changed words."""
        self.mark({}, None)
        self._words, self._deleted = words, deleted
        self.mark(judged, None)

    def go_to(self, span: Span) -> None:
        """An empty span is the place of a clause that only the other version has."""
        self.setTextCursor(self._cursor(Span(span.start, span.start)))
        self.centerCursor()
        self.mark(self._spans, span)

    def _looks(self) -> Iterator[tuple[Span, QTextCharFormat]]:
        top, word_look = self._offset_at(QPoint(0, 0)), _word_look(self._deleted)
        if self._current and self._current not in self._spans:  # a confirmed clause that stayed
            yield self._current, _clause_look(current=True)
        for span in self._spans:
            if span.end >= top and span.start < top + _SCREENFUL:
                yield span, _clause_look(span == self._current)
                yield from ((word, word_look) for word in self._words[span])
