"""The point that is being read, in full."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from tosguard.core.point import Line, Point
from tosguard.core.translation import tr
from tosguard.core.wording import cited
from tosguard.gui.result.card import Card
from tosguard.gui.result.passage_quote import PassageQuote, quoted
from tosguard.gui.result.review.verdict_row import VerdictRow
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    clear,
    column,
    label,
    panel,
    row,
    show_text,
    styled,
    turn,
)

_MOST_QUOTES = 12
_ROOMY = 420  # pixels; in less, the links go under the small print


def _labelled(line: Line, role: str = "") -> QWidget:
    items = line.text.split("\n")
    text = "\n".join(f"•  {item}" for item in items) if items[1:] else line.text
    return panel(column(label(line.label, "caption"), label(text, role), gap=1))


class OpenCard(Card):
    quote_pressed = Signal(int)
    copy_wanted = Signal()
    country_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "open-point")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.quotes: list[PassageQuote] = []
        self.review = VerdictRow()
        self.explanation_room = column()
        self.small_print, self.opinion = label(role="note"), label(role="opinion")
        self._country = button("", self.country_wanted.emit, "link")
        self._country_row = panel(row(self._country, STRETCH))
        begin = partial(self.review.wanted.emit, "begin")
        self._begin = button(tr("Review…"), begin, "link", tr("Confirm or dismiss the findings"))
        self._copy = button("", self.copy_wanted.emit, "link")
        self._footer = row(self.small_print, row(STRETCH, self._begin, self._copy, gap=2), gap=2)
        self._clause, self._own, self._rest = column(gap=4), column(), column()
        parts = (
            self._clause,
            self.review,
            column(self._own, self._country_row, gap=0),
            self._rest,
            self.explanation_room,
            self._footer,
            self.opinion,  # last, or "The model is very sure" would seem to be about this one
        )
        self._body.addLayout(column(*parts))
        for each in (self.verdict, self._excerpt):
            each.hide()

    def show_setting(self, in_library: bool, has_country: bool) -> None:
        """Someone who only reads a contract sees one link in place of the review's buttons."""
        reviewable = bool(self.point and self.point.finding)
        self.review.setVisible(in_library and bool(self.point and self.point.subjects))
        self._begin.setVisible(reviewable and not in_library)
        self._country.setText(tr("Change country…") if has_country else tr("Set your country…"))

    def point_at(self, index: int) -> None:
        for number, quote in enumerate(self.quotes):
            if quote.property("role") != "flagged-passage":
                styled(quote, "current-passage" if number == index else "passage").update()

    def _fill(self, point: Point, is_clause: bool) -> None:
        if self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.setFocus()  # or it would wander as the old parts go, and scroll
        show_text(self.brief, point.brief)
        role = "flagged-passage" if point.finding else "passage"
        self.quotes = [PassageQuote(each, role) for each in point.quotes[:_MOST_QUOTES]]
        for index, quote in enumerate(self.quotes):
            quote.pressed.connect(partial(self.quote_pressed.emit, index))
            if is_clause:
                quote.link.hide()
        for layout, widgets in (
            (self._clause, self.quotes if is_clause else ()),
            (self._own, self._own_parts(point)),
            (self._rest, self._other_parts(point, is_clause)),
        ):
            clear(layout)
            for widget in widgets:
                layout.addWidget(widget)
                widget.show()  # at once, so that the card's new height is known
        for first, second in pairwise([self, *(quote.link for quote in self.quotes)]):
            self.setTabOrder(first, second)
        self._country_row.setVisible(point.depends_on_country)
        note = tr("Note: {note}", note=point.note) if point.note else ""
        self.review.show_verdict(f"{point.decision}\n{note}".strip())
        law = tr("The law: {cited}", cited=cited(point.law)) if point.law else ""
        self.small_print.setText(f"{law}\n{point.certainty}".strip())
        show_text(self.opinion, point.opinion)
        self._copy.setText(tr("Copy request") if point.request else tr("Copy quote"))
        self._copy.setVisible(bool(point.request or point.quotes))
        lines = (line.text for line in (*point.lines, *point.background))
        spoken = (point.caution, *map(quoted, point.quotes[:1]), point.request, *lines, law)
        self.setAccessibleDescription(
            " ".join(filter(None, (*spoken, point.certainty, point.opinion)))
        )

    def _own_parts(self, point: Point) -> Iterator[QWidget]:
        if point.request:
            yield _labelled(Line(tr("What to ask them to add"), point.request), "request")
        yield from map(_labelled, point.lines)

    def _other_parts(self, point: Point, is_clause: bool) -> Iterator[QWidget]:
        if self.quotes and not is_clause:
            yield panel(column(label(point.quotes_label, "caption"), *self.quotes, gap=4))
        if point.quotes[_MOST_QUOTES:]:
            yield label(tr("The others are marked in the text."), "note")
        yield from map(_labelled, point.background)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        turn(self._footer, across=self.width() > _ROOMY)
