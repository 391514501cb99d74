"""A card for each finding: the flagged ones, then the borderline ones behind a fold.

Closed cards are all as high as each other, so the list knows where each belongs without making
it. Only those in sight exist, however many findings there are.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from tosguard.core.casework import ReviewedFinding
from tosguard.core.categories import Category
from tosguard.core.translation import tr, tr_n
from tosguard.gui.result.closed_card import ClosedCard, closed_height
from tosguard.gui.result.marks import FindingKey, is_folded, key_of
from tosguard.gui.result.open_card import OpenCard
from tosguard.gui.widgets.parts import button, column, discard, label, panel

_GAP = 8
Row = FindingKey | QWidget


def _height(widget: QWidget, width: int) -> int:
    if layout := widget.layout():
        layout.activate()  # else it answers for the text that it had before
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )


class CardList(QScrollArea):
    picked = Signal(object)  # a finding's key
    stepped = Signal(int)  # -1 or 1, by the arrow keys
    fold_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.findings: dict[FindingKey, ReviewedFinding] = {}  # those with a card, in order
        self.closed_cards: dict[FindingKey, ClosedCard] = {}  # those in sight
        self._categories: dict[str, Category] = {}
        self._open_key: FindingKey | None = None
        self._places: dict[Row, range] = {}  # from each row's top to its bottom
        self._canvas = QWidget()
        self.empty = label(role="lead")
        self.top = column()  # on a small screen the overview moves here, to scroll away
        self._head = panel(column(self.top, self.empty))
        self.open_card = OpenCard()
        self.fold = button("", self.fold_toggled.emit)
        for widget in (self._head, self.open_card, self.fold):
            widget.setParent(self._canvas)
        self._rows: list[Row] = []
        self.setWidget(self._canvas)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Findings"))
        self.verticalScrollBar().valueChanged.connect(self._make_cards_in_sight)

    def show_findings(
        self, findings: Sequence[ReviewedFinding], categories: dict[str, Category], unfolded: bool
    ) -> None:
        """Takes effect with the next `open`."""
        flagged = {key_of(f): f for f in findings if not is_folded(f)}
        borderline = [finding for finding in findings if is_folded(finding)]
        beneath = {key_of(finding): finding for finding in borderline if unfolded}
        self.findings, self._categories = flagged | beneath, categories
        self._rows = [*flagged, *([self.fold] if borderline else []), *beneath]
        clauses = len({(f.start, f.end) for f in borderline})
        self.fold.setText(
            tr_n(clauses, "Hide {n} borderline clause", "Hide {n} borderline clauses")
            if unfolded
            else tr_n(clauses, "Show {n} borderline clause", "Show {n} borderline clauses")
        )
        self.fold.setVisible(bool(borderline))

    def open(self, key: FindingKey | None) -> None:
        self._open_key = key
        if key:
            self.open_card.show_finding(self.findings[key], self._categories)
        self.open_card.setVisible(bool(key))
        self._lay_out()

    def reveal_open_card(self) -> None:
        self._lay_out()
        if self._open_key:
            bar, place = self.verticalScrollBar(), self._places[self._open_key]
            bar.setValue(min(max(bar.value(), place.stop - self.viewport().height()), place.start))

    def _rows_in_sight(self) -> list[Row]:
        top = self.verticalScrollBar().value()
        bottom = top + self.viewport().height()
        return [row for row, at in self._places.items() if at.stop > top and at.start < bottom]

    def _lay_out(self) -> None:
        """What is being read stays where it is on the screen, whatever changes above it."""
        bar, before, in_sight = self.verticalScrollBar(), self._places, self._rows_in_sight()
        scrolled, width, closed = bar.value(), self.viewport().width() - 2, closed_height()
        self._places, top = {}, 0
        for row in (self._head, *self._rows):
            widget = self.open_card if row == self._open_key else row
            height = closed
            if isinstance(widget, QWidget):
                height = _height(widget, width)
                widget.setGeometry(0, top, width, height)
            self._places[row] = range(top, top + height)
            top += height + _GAP if height else 0
        self._canvas.resize(width, top)
        if not scrolled and self._places[self._head] != before.get(self._head):
            in_sight = []  # a warning that appears at the very top is not scrolled out of sight
        for row in sorted(in_sight, key=lambda row: row != self._open_key):
            if row in self._places:
                bar.setValue(scrolled + self._places[row].start - before[row].start)
                break
        self._make_cards_in_sight()

    def _make_cards_in_sight(self) -> None:
        spare, self.closed_cards = self.closed_cards, {}
        for key in self._rows_in_sight():
            if isinstance(key, QWidget) or key == self._open_key or key not in self.findings:
                continue
            if not (card := spare.pop(key, None)):
                card = ClosedCard(self._canvas)
                card.clicked.connect(partial(self.picked.emit, key))
            card.show_finding(self.findings[key], self._categories[self.findings[key].category])
            card.setGeometry(0, self._places[key].start, self._canvas.width(), closed_height())
            card.show()
            self.closed_cards[key] = card
        for card in spare.values():
            discard(card)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scroll area watches its widget, which is told when a child wants another size."""
        if event.type() == QEvent.Type.LayoutRequest and watched is self._canvas:
            self._lay_out()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)
