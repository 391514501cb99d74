"""The whole contract as text, with its findings highlighted."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from tosguard.core.document import Document
from tosguard.core.translation import tr
from tosguard.gui.result.marks import Span
from tosguard.gui.result.page_margin import PageMargin
from tosguard.gui.result.shown_text import ShownText
from tosguard.gui.result.tick_bar import TickBar
from tosguard.gui.widgets.parts import styled
from tosguard.gui.widgets.theme import Colours, colours, scaled_font

_LINE_CHARACTERS = 90  # longer lines are hard to follow


@cache
def _verdict_look(palette: Colours, confirmed: bool, current: bool) -> QTextCharFormat:
    look, styles = QTextCharFormat(), QTextCharFormat.UnderlineStyle
    look.setForeground(QColor(palette.text if confirmed else palette.muted))
    if confirmed:
        look.setBackground(QColor(palette.verdict_current if current else palette.verdict_wash))
    elif current:
        look.setBackground(QColor(palette.well))
    look.setUnderlineStyle(styles.WaveUnderline if confirmed else styles.DashUnderline)
    look.setUnderlineColor(QColor(palette.verdict))
    return look


@cache
def _look(palette: Colours, flagged: bool | None, current: bool) -> QTextCharFormat:
    """`flagged` is None for a passage that is no finding: a notice, or what an answer rests on."""
    look, styles = QTextCharFormat(), QTextCharFormat.UnderlineStyle
    look.setForeground(QColor(palette.text))
    if flagged is None:
        look.setBackground(QColor(palette.accent_current if current else palette.accent_wash))
        look.setUnderlineStyle(styles.DashDotLine)
        look.setUnderlineColor(QColor(palette.accent))
        return look
    fill = palette.mark_current if current else palette.mark if flagged else palette.well
    look.setBackground(QColor(fill))
    look.setUnderlineStyle(styles.SingleUnderline if flagged else styles.DotLine)
    look.setUnderlineColor(QColor(palette.mark_line))
    return look


class TextView(QPlainTextEdit):
    """Unlike QTextEdit, this lays out only what is on screen, whatever the contract's length."""

    clicked_at = Signal(int)  # an offset in the report's text

    def __init__(self) -> None:
        super().__init__()
        self._shown = ShownText("")
        self._spans: dict[Span, bool] = {}
        self._current: Span | None = None
        self._palette = colours()
        self._decided: frozenset[Span] = frozenset()
        self._noted: frozenset[Span] = frozenset()
        self.margin = PageMargin(self)
        styled(self, "paper")
        self.setAccessibleName(tr("Contract text"))
        self.setReadOnly(True)
        self.setAcceptDrops(False)  # the window takes them
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
        self.setVerticalScrollBar(TickBar(self._ticks))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(14)
        self.set_zoom(1)

    def show_document(self, document: Document) -> None:
        self._noted = frozenset()
        self.mark({}, None)
        self._shown = ShownText(document.text)
        self.setCurrentCharFormat(QTextCharFormat())
        self.setPlainText(self._shown.text)
        bold = QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        edit = QTextCursor(self.document())
        edit.beginEditBlock()
        for heading in document.headings:
            self._cursor(Span(*heading)).mergeCharFormat(bold)
        edit.endEditBlock()
        self.margin.show_pages(document.pages, self._shown)
        self._place_margins()

    @property
    def selection(self) -> Span:
        cursor = self.textCursor()
        return Span(*map(self._shown.offset, (cursor.selectionStart(), cursor.selectionEnd())))

    def set_kinds(self, decided: frozenset[Span], noted: frozenset[Span]) -> None:
        """As in `Marks`. Takes effect with the next `mark`."""
        if (decided, noted) != (self._decided, self._noted):
            self._decided, self._noted, self._spans = decided, noted, {}

    def mark(self, spans: dict[Span, bool], current: Span | None) -> None:
        wanted = spans, current, colours()
        if not spans or wanted != (self._spans, self._current, self._palette):
            self._spans, self._current, self._palette = wanted
            self._set_marks()

    def _looks(self) -> Iterator[tuple[Span, QTextCharFormat]]:
        for span in dict.fromkeys(
            [*sorted(self._noted), *self._spans, *filter(None, [self._current])]
        ):
            look = _verdict_look if span in self._decided else _look
            yield span, look(self._palette, self._spans.get(span), span == self._current)

    def _set_marks(self) -> None:
        """Never straight from a scroll signal: Qt scrolls as it sets marks, and would crash."""
        selections = []
        for span, look in self._looks():
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = self._cursor(span), look
            selections.append(selection)
        self.setExtraSelections(selections)
        self.verticalScrollBar().update()

    def reveal(self, span: Span) -> None:
        start, end = (self._cursor(Span(offset, offset)) for offset in span)
        in_sight = all(self.viewport().rect().contains(self.cursorRect(c)) for c in (start, end))
        self.setTextCursor(start)
        if not in_sight:
            self.centerCursor()

    def set_zoom(self, zoom: float) -> None:
        size = scaled_font(1.1 * zoom).pointSizeF()
        self.setStyleSheet(f"QPlainTextEdit {{ font-size: {size:.1f}pt; }}")
        self._place_margins()

    def _cursor(self, span: Span) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._shown.position(span.start))
        cursor.setPosition(self._shown.position(span.end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _ticks(self) -> Iterator[tuple[float, bool | None]]:
        for span, flagged in (dict.fromkeys(self._noted) | self._spans).items():
            position = self._shown.position(span.start)
            block = self.document().findBlock(position)
            within = (position - block.position()) / block.length()
            yield block.firstLineNumber() + within * block.lineCount(), flagged

    def _place_margins(self) -> None:
        line = _LINE_CHARACTERS * self.fontMetrics().horizontalAdvance("x")
        spare = max((self.width() - self.margin.width() - line) // 2, 0)
        self.setViewportMargins(spare + self.margin.width(), 0, spare, 0)
        text = self.viewport().geometry()
        self.margin.move(text.left() - self.margin.width(), text.top())
        self.margin.setFixedHeight(text.height())

    def _offset_at(self, point: QPoint) -> int:
        return self._shown.offset(self.cursorForPosition(point).position())

    def event(self, event: QEvent) -> bool:
        # Not in `resizeEvent`: that is the viewport's, which the margins resize in turn.
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize:
            self._place_margins()
        elif event.type() == QEvent.Type.PaletteChange:
            self.mark(self._spans, self._current)
        return handled

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        offset = self._offset_at(event.position().toPoint())
        marked = any(start <= offset < end for start, end in (*self._spans, *self._noted))
        shape = Qt.CursorShape
        self.viewport().setCursor(shape.PointingHandCursor if marked else shape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.clicked_at.emit(self._offset_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked_at.emit(self._shown.offset(self.textCursor().position()))
        else:
            super().keyPressEvent(event)
