"""A result's lists of points, one at a time. Knows which point and which quote is being read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tosguard.core.casework import Review, ReviewedFinding
from tosguard.core.point import Point, PointList
from tosguard.core.report import Report
from tosguard.core.translation import tr
from tosguard.gui.open_documents import Contract
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.card_list import CardList
from tosguard.gui.result.marks import Key, Marks, Span, marks_of, spans_of
from tosguard.gui.widgets.parts import column
from tosguard.kinds.registry import point_lists

_NO_LIST = PointList("", "", "", ())


def _why_empty(report: Report) -> str:
    if report.warnings:
        return tr("This list is empty, but because of the warning above that is no reassurance.")
    return tr("No clause was flagged. A model can miss some, so ask about what matters to you.")


def _items(point: Point) -> list[str]:
    return [each.item for each in point.single if each.finding and each.folded == point.folded]


def _is_open(point: Point) -> bool:
    return any(each.open for each in point.findings)


def _ordered(listed: PointList, like: PointList | None, as_in_text: bool) -> PointList:
    """`like` is the same list before a review, under which no card may jump."""
    points = listed.points
    if listed.of_clauses and as_in_text:
        points = tuple(sorted(points, key=lambda point: (not spans_of(point), spans_of(point))))
    elif like:
        ranks = {point.key: rank for rank, point in enumerate(like.points)}
        points = tuple(sorted(points, key=lambda point: ranks.get(point.key, len(ranks))))
    return replace(listed, points=points)


class CardsPane(QWidget):
    wanted = Signal()  # in sight, because a card was opened
    pointed = Signal(bool)  # at another passage; whether the document should scroll to it
    said = Signal(str)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.lists: dict[str, PointList] = {}
        self.shown = _NO_LIST
        self.category = ""  # the only one whose findings are shown; empty for all
        self._preferences = preferences
        self._contract: Contract | None = None
        self._ordered_for: object = None
        self._keys: dict[str, Key | None] = {}  # each list's open card
        self._quote = 0
        self._part: Key | None = None  # the one finding of the open card that is being reviewed
        self._pointed: Span | None = None  # a clause without a card
        self._unfolded = False
        self.list = CardList()
        self.list.picked.connect(self._go_to)
        self.list.fold_toggled.connect(self._toggle_fold)
        self.card = self.list.open_card
        self.card.copy_wanted.connect(self.copy)
        self.card.quote_pressed.connect(self._go_to_quote)
        self.card.review.part_picked.connect(self._show_part)
        self.setLayout(column(self.list))

    @property
    def point(self) -> Point | None:
        return self.list.points.get(self._keys.get(self.shown.id) or ())

    @property
    def part(self) -> Point | None:
        parts = self.point.parts if self.point else ()
        return next((each for each in parts if each.key == self._part), None)

    @property
    def under_review(self) -> list[ReviewedFinding]:
        point = self.part or self.point
        return list(point.under_review) if point else []

    @property
    def reviewed(self) -> ReviewedFinding | None:
        return next(iter(self.under_review), None)

    @property
    def marks(self) -> Marks:
        point = self.part or self.point
        spans = spans_of(point)[self._quote :] if point else []
        current = self._pointed or next(iter(spans), None)
        return marks_of((point for _, point in self._marked()), current)

    @property
    def position(self) -> tuple[int, int]:
        keys = list(self.list.points)
        return keys.index(self.point.key) + 1 if self.point else 0, len(keys)

    def show_contract(self, contract: Contract, same_document: bool) -> None:
        case, before, first = contract.shown, self.point, next(iter(self.lists), None)
        country, order = self._preferences.get("country").upper(), self._preferences.get("order")
        ordered_for = case.report.findings, order
        steady = self.lists if same_document and ordered_for == self._ordered_for else {}
        self._contract, self._ordered_for = contract, ordered_for
        self.lists = {
            each.id: _ordered(
                each, steady.get(each.id) if each.of_clauses else None, order == "reading"
            )
            for each in point_lists(case, country or None)
        }
        if not same_document:
            self._keys, self._pointed, self._quote, self._unfolded = (
                contract.open_cards,
                None,
                0,
                False,
            )
        stay = same_document and self.shown.id in self.lists and first == next(iter(self.lists))
        self.shown = (
            self.lists[self.shown.id] if stay else next(iter(self.lists.values()), _NO_LIST)
        )
        now = next((p for p in self.shown.points if p.key == self._keys.get(self.shown.id)), None)
        moved_out = before and now and self.category not in _items(now)
        some = self._find(
            lambda p: any(f.stands and f.category == self.category for f in p.findings)
        )
        if moved_out or not (same_document and some):
            self.category = ""
        # A vote may move the card that is being read behind the fold.
        self._unfolded |= bool(now and now.folded)
        self.list.empty.setText(_why_empty(case.report))
        self._fill(afresh=not stay)

    def show_list(self, list_id: str) -> None:
        if list_id != self.shown.id:
            self.shown, self._pointed, self._quote = self.lists[list_id], None, 0
            self._fill(afresh=True)

    def set_filter(self, category: str) -> None:
        self.category = category
        if found := self._find(lambda point: bool(point.finding)):
            self.shown, self._keys[found[0].id] = found[0], None
        self._fill()
        self._go_to(None, focus=False)

    def step(self, by: int) -> None:
        if keys := list(self.list.points):
            self._go_to(keys[(self.position[0] - 1 + by) % len(keys)])

    def open_at(self, offset: int) -> None:
        """Opens the card of what is marked there. Where there are several, each click the next."""
        there = [
            (listed, point, number)
            for listed, point in self._marked()
            for number, span in enumerate(spans_of(point))
            if span.start <= offset < span.end
        ]
        if there:
            after = next((n + 1 for n, each in enumerate(there) if each[1] is self.point), 0)
            listed, point, number = there[after % len(there)]
            self.show_list(listed.id)
            self._go_to(point.key, number, move=False)

    def go_to_unreviewed(self, skip_current: bool) -> bool:
        """The next, going round at the end. Returns whether there is one."""
        points, index = list(self.list.points.values()), max(self.position[0] - 1, 0)
        if (part := self.part) and self.point:  # one by one, to the end of this card
            later = self.point.parts[self.point.parts.index(part) + 1 :] + self.point.parts
            if other := next((each for each in later if each != part and _is_open(each)), None):
                self._show_part(other.key)
                return True
        for point in (points[index:] + points[:index])[skip_current:]:
            if _is_open(point):
                self._go_to(point.key)
                return True
        return not (self.point and self.point.finding) and self._show_first(_is_open)

    def step_part(self) -> None:
        """Through the open card's findings, and back to all of them."""
        keys = [each.key for each in self.point.parts] if self.point else []
        if keys[1:]:
            order: list[Key | None] = [None, *sorted(keys), None]
            self._show_part(order[order.index(self.part.key if self.part else None) + 1])

    def show_key(self, key: Key) -> None:
        self._show_first(lambda point: point.key == key)

    def show_review(self, review: Review) -> None:
        def is_about(point: Point) -> bool:
            subjects = (each.finding or each.review or each for each in point.subjects)
            return any((each.start, each.quote, each.category) == review.key for each in subjects)

        self._show_first(is_about)

    def show_span(self, span: Span) -> None:
        """Opens its finding's card; a clause without one is only pointed out."""

        def is_on_it(point: Point, stands: bool) -> bool:
            return bool(
                point.finding and point.finding.stands == stands and span in spans_of(point)
            )

        if not any(self._show_first(partial(is_on_it, stands=each)) for each in (True, False)):
            self._pointed = span
            self.pointed.emit(True)

    def copy(self) -> None:
        if (point := self.part or self.point) and point.request:
            QApplication.clipboard().setText(point.request)
            self.said.emit(tr("What to ask for was copied."))
        elif point and point.quotes:
            quotes = point.quotes if point.finding else point.quotes[self._quote :][:1]
            QApplication.clipboard().setText(" ".join(each.quote for each in quotes))
            self.said.emit(tr("The quote was copied."))

    def _filtered(self, listed: PointList) -> Sequence[Point]:
        return [p for p in listed.points if not p.finding or self.category in ("", *_items(p))]

    def _marked(self) -> list[tuple[PointList, Point]]:
        """The shown list's come first. Findings are marked whichever list is shown."""
        shown = self.shown
        own = self.list.points.values() if shown.of_clauses else filter(None, [self.point])
        return [(shown, point) for point in own] + [
            (listed, point)
            for listed in self.lists.values()
            if listed.of_clauses and listed is not shown
            for point in self._filtered(listed)
            if (point.finding or shown.of_clauses) and not point.folded
        ]

    def _find(self, fits: Callable[[Point], bool]) -> tuple[PointList, Point] | None:
        lists = self.lists.values()
        return next(((each, point) for each in lists for point in each.points if fits(point)), None)

    def _show_first(self, fits: Callable[[Point], bool]) -> bool:
        if found := self._find(fits):
            listed, point = found
            self.show_list(listed.id)
            if point.key not in self.list.points:
                self._unfolded |= point.folded
                self.set_filter("")
            self._go_to(point.key)
        return bool(found)

    def _toggle_fold(self) -> None:
        self._unfolded = not self._unfolded
        self._fill()
        if self._unfolded:
            self._go_to(next(key for key, point in self.list.points.items() if point.folded))

    def _fill(self, afresh: bool = False) -> None:
        shown = self.shown
        self._unfolded |= afresh and bool(shown.points) and all(p.folded for p in shown.points)
        self.list.empty.setVisible(shown.of_clauses and not shown.points)
        self.list.setAccessibleName(shown.name)
        self.list.show_points(self._filtered(shown), shown.of_clauses, self._unfolded)
        self._open(self._keys.get(shown.id), self._quote)
        if afresh:
            self.list.verticalScrollBar().setValue(0)
            if self.position[0] > 1:
                self.list.reveal_open_card()

    def _open(self, key: Key | None, quote: int) -> None:
        """The first, if the key has no card."""
        points = self.list.points
        self._keys[self.shown.id] = key = key if key in points else next(iter(points), None)
        point = self.part or self.point
        self._quote = quote if point and point.quotes[quote:] else 0
        self.list.open(key, self.part)
        self.card.point_at(self._quote)
        in_library = bool(self._contract and self._contract.case)
        self.card.show_setting(in_library, bool(self._preferences.get("country")))
        self.pointed.emit(False)

    def _go_to(
        self, key: Key | None, quote: int = 0, focus: bool = True, move: bool = True
    ) -> None:
        self.wanted.emit()
        self._pointed = self._part = None
        self._open(key, quote)
        if self.point:
            self.list.reveal_open_card()
            if focus:
                self.card.setFocus()
            if move:
                self.pointed.emit(True)

    def _show_part(self, key: Key | None) -> None:
        self._part = key
        self._open(self._keys.get(self.shown.id), 0)
        self.list.reveal_open_card()
        self.pointed.emit(True)

    def _go_to_quote(self, number: int) -> None:
        if (point := self.point) and point.quotes:
            self._pointed = None
            self._open(point.key, number % len(point.quotes))
            self.pointed.emit(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        if event.key() in (key.Key_Up, key.Key_Down):
            self.step(1 if event.key() == key.Key_Down else -1)
        elif event.key() in (key.Key_Left, key.Key_Right):
            self._go_to_quote(self._quote + (1 if event.key() == key.Key_Right else -1))
        else:
            super().keyPressEvent(event)
