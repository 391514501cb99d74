"""A notice, an answer or a requirement. Its details are made when it is first opened."""

from __future__ import annotations

from functools import cached_property, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.core.translation import tr
from tosguard.gui.result.passage_quote import PassageQuote
from tosguard.gui.result.point import Point
from tosguard.gui.result.sign import Sign
from tosguard.gui.widgets.parts import STRETCH, button, column, label, panel, row, styled

_MOST_PASSAGES = 12
_ROOMY = 340  # pixels; in less, the words take the sign's room


class PointCard(QFrame):
    pressed = Signal()
    passage_pressed = Signal(int)
    copy_wanted = Signal()

    def __init__(self, point: Point) -> None:
        super().__init__()
        self.point = point
        self.quotes: list[PassageQuote] = []
        self.is_open = False
        standing = label(point.standing, f"tone-{point.tone}", wrap=False)
        caption = row(standing, label(f"· {point.caption}", "caption"), gap=4)
        caption.setStretch(1, 1)
        caption.setAlignment(standing, Qt.AlignmentFlag.AlignTop)
        self._words = column(caption, label(point.headline, "strong"), gap=1)
        for text, role in ((point.brief, ""), (point.caution, "note")):
            if text:
                self._words.addWidget(label(text, role))
        self._sign = panel(column(Sign(point.tone), STRETCH))
        self.setLayout(row(self._sign, self._words, gap=10, margins=(12, 8, 12, 9)))
        self.setAccessibleName(f"{point.standing}. {point.headline} {point.brief}".strip())
        facts = (text for _, text in point.facts)
        read_out = (point.caption, point.caution, *facts, point.request, point.opinion)
        self.setAccessibleDescription(" ".join(filter(None, (*read_out, point.small_print))))
        self._set_look()

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        self._details.setVisible(is_open)
        self._set_look()

    def point_at(self, index: int) -> None:
        for number, quote in enumerate(self.quotes):
            quote.set_current(number == index)

    def _set_look(self) -> None:
        styled(self, "open-point" if self.is_open else "point").update()
        policy, shape = Qt.FocusPolicy, Qt.CursorShape
        # The list's arrow keys reach the closed ones.
        self.setFocusPolicy(policy.StrongFocus if self.is_open else policy.NoFocus)
        self.setCursor(shape.ArrowCursor if self.is_open else shape.PointingHandCursor)

    @cached_property
    def _details(self) -> QFrame:
        point, layout = self.point, column(gap=8, margins=(0, 7, 0, 0))
        if point.request:
            copy = button(tr("Copy"), self.copy_wanted.emit, "link", tr("Copy what to ask for"))
            title = row(label(tr("What to ask them to add"), "caption"), copy)
            title.setStretch(0, 1)
            layout.addLayout(column(title, label(point.request, "request"), gap=1))
        for name, text in point.facts:
            if text:
                layout.addLayout(column(label(name, "caption"), label(text), gap=1))
        self.quotes = [PassageQuote(each) for each in point.passages[:_MOST_PASSAGES]]
        for index, quote in enumerate(self.quotes):
            quote.pressed.connect(partial(self.passage_pressed.emit, index))
        if self.quotes:
            heading = point.passages_title or tr("What the document says")
            layout.addLayout(column(label(heading, "caption"), *self.quotes, gap=4))
        more = tr("The others are marked in the text.") if point.passages[_MOST_PASSAGES:] else ""
        for text, role in ((more, "note"), (point.opinion, "opinion"), (point.small_print, "note")):
            if text:
                layout.addWidget(label(text, role))
        details = panel(layout)
        self._words.addWidget(details)
        return details

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sign.setVisible(self.width() > _ROOMY)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self.is_open:
            self.pressed.emit()
