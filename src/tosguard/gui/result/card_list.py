"""Cards under their headings, of which one is open.

Only the cards in sight exist, however many points there are. The others' heights are estimates.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from tosguard.core.point import Point
from tosguard.core.translation import tr_n
from tosguard.gui.result.card import Card
from tosguard.gui.result.marks import Key
from tosguard.gui.result.open_card import OpenCard
from tosguard.gui.widgets.parts import button, column, discard, label, panel

_GAP, _USUAL_LINES = 8, 6
Row = Key | QWidget


def _height(widget: QWidget, width: int) -> int:
    widget.resize(width, widget.height())  # a narrow widget arranges itself otherwise
    if layout := widget.layout():
        layout.activate()  # else it answers for the text that it had before
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )


class CardList(QScrollArea):
    picked = Signal(object)  # a point's key
    fold_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.points: dict[Key, Point] = {}  # those with a card, in order
        self.closed_cards: dict[Key, Card] = {}  # those in sight
        self._of_clauses = self._laying_out = False
        self._open_key: Key | None = None
        self._rows: list[Row] = []
        self._places: dict[Row, range] = {}  # from each row's top to its bottom
        self._heights: dict[Key, int] = {}  # of the closed cards that have been in sight
        self._headings: dict[str, QLabel] = {}
        self._canvas = QWidget()
        self.empty = label(role="lead")
        self.top = column()  # for what scrolls away with the cards
        self._head = panel(column(self.top, self.empty))
        self.open_card = OpenCard(self._canvas)
        self.fold = button("", self.fold_toggled.emit)
        for widget in (self._head, self.fold):
            widget.setParent(self._canvas)
        self.setWidget(self._canvas)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.verticalScrollBar().valueChanged.connect(self._lay_out)

    def show_points(self, points: Sequence[Point], of_clauses: bool, unfolded: bool) -> None:
        """Takes effect with the next `open`. The folded ones come last, behind a button."""
        plain = [point for point in points if not point.folded]
        folded = [point for point in points if point.folded]
        beneath = {point.key: point for point in folded if unfolded}
        self.points = {point.key: point for point in plain} | beneath
        self._of_clauses, self._rows = of_clauses, []
        spare, self._headings = self._headings, {}
        for point in plain:
            if not of_clauses and point.heading and point.heading not in self._headings:
                heading = spare.pop(point.heading, None) or label(point.heading, "section")
                heading.setParent(self._canvas)
                heading.show()
                self._headings[point.heading] = heading
                self._rows.append(heading)
            self._rows.append(point.key)
        for heading in spare.values():
            discard(heading)
        self._rows += [self.fold, *beneath] if folded else []
        clauses = len(folded)
        self.fold.setText(
            tr_n(clauses, "Hide {n} borderline clause", "Hide {n} borderline clauses")
            if unfolded
            else tr_n(clauses, "Show {n} borderline clause", "Show {n} borderline clauses")
        )
        self.fold.setVisible(bool(folded))

    def open(self, key: Key | None, part: Point | None = None) -> None:
        """`part` is one of the card's findings, to show alone."""
        self._open_key = key
        if key:
            self.open_card.show_point(part or self.points[key], self._of_clauses)
            self.open_card.review.show_parts(self.points[key], part)
        self.open_card.setVisible(bool(key))
        self._lay_out()

    def reveal_open_card(self) -> None:
        """With what stands above the first card, if both fit."""
        self._lay_out()
        if key := self._open_key:
            bar, place, room = self.verticalScrollBar(), self._places[key], self.viewport().height()
            at_top = key == next(iter(self.points)) and place.stop <= room
            bar.setValue(0 if at_top else min(max(bar.value(), place.stop - room), place.start))

    def _rows_in_sight(self) -> list[Row]:
        top = self.verticalScrollBar().value()
        bottom = top + self.viewport().height()
        return [row for row, at in self._places.items() if at.stop > top and at.start < bottom]

    def _lay_out(self) -> None:
        if self._laying_out:  # it scrolls as it goes
            return
        self._laying_out = True
        self._place_rows()
        while self._make_cards_in_sight():
            self._place_rows()
        self._laying_out = False

    def _place_rows(self) -> None:
        """What is being read stays where it is on the screen, whatever changes above it."""
        bar, before, in_sight = self.verticalScrollBar(), self._places, self._rows_in_sight()
        scrolled, width = bar.value(), self.viewport().width() - 2
        usual = _USUAL_LINES * self.fontMetrics().height()
        self._places, top = {}, 0
        for row in (self._head, *self._rows):
            shown = self.open_card if row == self._open_key else row
            if isinstance(shown, QWidget):
                height = _height(shown, width)
                shown.setGeometry(0, top, width, height)
            else:
                height = self._heights.get(shown, usual)
            self._places[row] = range(top, top + height)
            top += height + _GAP if height else 0
        self._canvas.resize(width, top)
        if not scrolled and self._places[self._head] != before.get(self._head):
            in_sight = []  # a warning that appears at the very top is not scrolled out of sight
        for row in sorted(in_sight, key=lambda row: row != self._open_key):
            if row in self._places:
                bar.setValue(scrolled + self._places[row].start - before[row].start)
                break

    def _make_cards_in_sight(self) -> bool:
        """Returns whether one is not as high as was thought."""
        spare, self.closed_cards, misjudged = self.closed_cards, {}, False
        for key in self._rows_in_sight():
            if isinstance(key, QWidget) or key == self._open_key:
                continue
            if not (card := spare.pop(key, None)):
                card = Card(self._canvas)
                card.pressed.connect(partial(self.picked.emit, key))
            card.show_point(self.points[key], self._of_clauses)
            card.show()
            self._heights[key] = height = _height(card, self._canvas.width())
            card.setGeometry(0, self._places[key].start, self._canvas.width(), height)
            self.closed_cards[key] = card
            misjudged |= height != len(self._places[key])
        for card in spare.values():
            discard(card)
        return misjudged

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scroll area watches its widget, which is told when a child wants another size."""
        if event.type() == QEvent.Type.LayoutRequest and watched is self._canvas:
            self._lay_out()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows are for the owner, to move between cards and quotes."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()
        else:
            super().keyPressEvent(event)
