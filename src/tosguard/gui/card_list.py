"""A card for each finding: the flagged ones, then the borderline ones behind a fold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from tosguard.core.categories import Category
from tosguard.core.report import BORDERLINE, Finding
from tosguard.core.wording import clause_count, counted
from tosguard.gui.closed_card import ClosedCard
from tosguard.gui.marks import FindingKey, key_of
from tosguard.gui.open_card import OpenCard
from tosguard.gui.parts import STRETCH, button, column, discard, label, panel, show_text


class CardList(QScrollArea):
    picked = Signal(object)  # a finding's key
    stepped = Signal(int)  # -1 or 1, by the arrow keys
    fold_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[FindingKey, ClosedCard] = {}
        self.open_card = OpenCard()
        self._open_key: FindingKey | None = None
        self.fold = button("", self.fold_toggled.emit)
        self._empty = label(role="lead")
        self._rows = column(self.fold, self.open_card)
        self.top = column()  # on a small screen the overview moves here, to scroll away
        self.setWidget(
            panel(column(self.top, self._empty, self._rows, STRETCH, margins=(0, 0, 2, 0)))
        )
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Findings")
        self.open_card.hide()

    def show_findings(
        self, findings: Sequence[Finding], categories: dict[str, Category], unfolded: bool
    ) -> None:
        """Cards that are already there stay where they are on the screen."""
        borderline = [finding for finding in findings if finding.status == BORDERLINE]
        flagged = [finding for finding in findings if finding.status != BORDERLINE]
        with self._place_kept():
            old, self.cards = self.cards, {}
            for finding in flagged + borderline if unfolded else flagged:
                key, category = key_of(finding), categories[finding.category]
                card = old.pop(key, None) or self._new_card(finding, category)
                card.category = category
                if card.finding != finding:
                    card.show_finding(finding)
                self.cards[key] = card
            for card in old.values():
                discard(card)
            rows: list[QWidget] = list(self.cards.values())
            rows.insert(len(flagged), self.fold)
            self._arrange(rows)
            clauses = counted(clause_count(borderline), "borderline clause")
            self.fold.setText(f"{'Hide' if unfolded else 'Show'} {clauses}")
            self.fold.setVisible(bool(borderline))
            show_text(self._empty, "" if flagged else "No flagged clauses to show.")
            self.open(self._open_key)

    def open(self, key: FindingKey | None) -> None:
        """The open card takes the closed one's place."""
        if self._open_key != key and self._open_key in self.cards:
            self.cards[self._open_key].show()
        self._open_key = key
        card = self.cards.get(key) if key else None
        if card:
            self._rows.removeWidget(self.open_card)
            self._rows.insertWidget(self._rows.indexOf(card), self.open_card)
            self.open_card.show_finding(card.finding, card.category)
            card.hide()
        self.open_card.setVisible(bool(card))

    def reveal_open_card(self) -> None:
        self._settle()
        bar, card = self.verticalScrollBar(), self.open_card.geometry()
        bar.setValue(
            min(max(bar.value(), card.bottom() + 1 - self.viewport().height()), card.top())
        )

    def _new_card(self, finding: Finding, category: Category) -> ClosedCard:
        card = ClosedCard(finding, category)
        card.clicked.connect(partial(self.picked.emit, key_of(finding)))
        return card

    def _arrange(self, rows: list[QWidget]) -> None:
        self._rows.removeWidget(self.open_card)
        for index, widget in enumerate(rows):
            item = self._rows.itemAt(index)
            if not item or item.widget() is not widget:
                self._rows.removeWidget(widget)
                self._rows.insertWidget(index, widget)

    def _settle(self) -> None:
        """Qt lays out later, from the inside outwards; positions are needed now."""
        for _ in range(3):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    @contextmanager
    def _place_kept(self) -> Iterator[None]:
        bar = self.verticalScrollBar()
        sight = range(bar.value(), bar.value() + self.viewport().height())
        in_sight = [
            (widget, widget.y() - bar.value())
            for widget in (self.open_card, *self.cards.values(), self.fold)
            if not widget.isHidden() and widget.y() < sight.stop
            if widget.y() + widget.height() > sight.start
        ]
        yield
        self._settle()
        for widget, distance in in_sight:
            if not widget.isHidden():
                bar.setValue(widget.y() - distance)
                break

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)
