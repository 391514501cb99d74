"""Cards under their headings, of which one is open and points at a passage."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from tosguard.core.translation import tr
from tosguard.gui.result.marks import Span
from tosguard.gui.result.point import Point
from tosguard.gui.result.point_card import PointCard
from tosguard.gui.widgets.parts import STRETCH, clear, column, label, panel


class PointList(QScrollArea):
    pointed = Signal(bool)  # at another passage; whether the document should scroll to it
    said = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.cards: list[PointCard] = []
        self.open_card: PointCard | None = None
        self._passage = 0
        self.top = column()  # for what scrolls away with the cards
        self._rows = column()
        canvas = panel(column(self.top, self._rows, STRETCH, margins=(0, 0, 2, 0)))
        canvas.setMinimumWidth(1)  # never wider than what can be seen
        self.setWidget(canvas)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(name)

    @property
    def spans(self) -> list[Span]:
        """The open card's passages."""
        passages = self.open_card.point.passages if self.open_card else ()
        return [Span(each.start, each.end) for each in passages]

    @property
    def current(self) -> Span | None:
        return self.spans[self._passage] if self.spans else None

    @property
    def position(self) -> tuple[int, int]:
        return self.cards.index(self.open_card) + 1 if self.open_card else 0, len(self.cards)

    def show_points(self, points: Sequence[Point], same_document: bool) -> None:
        """In the same document, the card that is being read stays open."""
        if same_document and list(points) == [card.point for card in self.cards]:
            return
        reading = self.open_card.point.key if same_document and self.open_card else None
        had_focus = self.isAncestorOf(QApplication.focusWidget() or self.window())
        if had_focus:
            self.setFocus()  # or it would wander as the old cards go, and scroll
        clear(self._rows)
        self.cards, self.open_card = [], None
        for section, members in groupby(points, lambda point: point.section):
            self._rows.addWidget(label(section, "section"))
            for point in members:
                self._add(PointCard(point))
        if card := next((each for each in self.cards if each.point.key == reading), None):
            self._open(card, 0)
            if had_focus:
                card.setFocus()
        elif self.cards:
            self._open(self.cards[0], 0)
            self.verticalScrollBar().setValue(0)

    def step(self, by: int) -> None:
        if self.open_card:
            self.go_to(self.cards[(self.cards.index(self.open_card) + by) % len(self.cards)])

    def go_to(self, card: PointCard, passage: int = 0, move: bool = True) -> None:
        if card is not self.open_card:
            self.setFocus()
        self._open(card, passage)
        if not card.isAncestorOf(QApplication.focusWidget() or self):
            card.setFocus()
            QTimer.singleShot(0, card, partial(self._reveal, card))
        self.pointed.emit(move)

    def card_at(self, offset: int) -> tuple[PointCard, int] | None:
        """With the number of its passage there. The open card comes first."""
        for card in sorted(self.cards, key=lambda card: card is not self.open_card):
            for index, passage in enumerate(card.point.passages):
                if passage.start <= offset < passage.end:
                    return card, index
        return None

    def copy(self) -> None:
        point = self.open_card.point if self.open_card else None
        if point and point.request:
            QApplication.clipboard().setText(point.request)
            self.said.emit(tr("What to ask for was copied."))
        elif point and point.passages:
            QApplication.clipboard().setText(point.passages[self._passage].quote)
            self.said.emit(tr("The quote was copied."))

    def _add(self, card: PointCard) -> None:
        card.pressed.connect(partial(self.go_to, card))
        card.passage_pressed.connect(partial(self.go_to, card))
        card.copy_wanted.connect(self.copy)
        self._rows.addWidget(card)
        self.cards.append(card)

    def _open(self, card: PointCard, passage: int) -> None:
        if self.open_card and self.open_card is not card:
            self.open_card.set_open(False)
        self.open_card, self._passage = card, passage
        card.set_open(True)
        card.point_at(passage)

    def _reveal(self, card: PointCard) -> None:
        for _ in range(3):  # a new height goes from the card to the list, and on to the scroll bar
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        bar = self.verticalScrollBar()
        top = card.mapTo(self.viewport(), QPoint()).y() + bar.value()
        if card is self.cards[0] and card.height() + top <= self.viewport().height():
            bar.setValue(0)
        else:
            bar.setValue(min(max(bar.value(), top + card.height() - self.viewport().height()), top))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        if event.key() in (key.Key_Up, key.Key_Down):
            self.step(1 if event.key() == key.Key_Down else -1)
        elif event.key() in (key.Key_Left, key.Key_Right) and self.open_card and self.spans:
            by = 1 if event.key() == key.Key_Right else -1
            self.go_to(self.open_card, (self._passage + by) % len(self.spans))
        else:
            super().keyPressEvent(event)
