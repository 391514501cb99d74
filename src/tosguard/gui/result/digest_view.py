"""The first view of a contract: its key facts, its worst concerns, and what to do next."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QSizePolicy, QWidget

from tosguard.core.point import Digest, Point, Quote, place_labels
from tosguard.core.translation import tr, tr_n
from tosguard.core.wording import in_quotes
from tosguard.gui.preferences import Preferences
from tosguard.gui.result.country_form import CountryQuestion
from tosguard.gui.result.marks import Span, spans_of
from tosguard.gui.result.sign import Sign
from tosguard.gui.widgets.parts import (
    STRETCH,
    OneLineNote,
    button,
    clear,
    column,
    label,
    panel,
    row,
    scrolling,
    shortened,
    show_text,
    styled,
    tooltip,
    turn,
)

_ROOMY = 470  # pixels; in less, everything is in one column
_LONGEST_NUMBER, _LONGEST_AMOUNTS = 18, 22  # characters


def _line(text: str, role: str) -> OneLineNote:
    line = styled(OneLineNote(), role)
    line.setText(" ".join(text.split()))
    return line


class PointButton(QPushButton):
    """A point in two lines. The tooltip has the whole sentence."""

    def __init__(self, point: Point, layout: QLayout) -> None:
        super().__init__()
        self.point, self._layout = point, layout
        styled(self, "line").setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(". ".join(filter(None, (point.headline, point.standing))))
        said = point.quotes[0].quote if point.quotes else point.lines[0].text
        self.setAccessibleDescription(said)
        self.setToolTip(tooltip(said))

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()


def _number(quote: Quote) -> list[str]:
    """Its section's or its page's. A heading would take the room of the words."""
    return [each for each in place_labels(quote) if len(each) <= _LONGEST_NUMBER][:1]


def _gist(quote: Quote) -> str:
    if not quote.key_words:
        return quote.unnumbered
    return f"…{quote.quote[quote.key_words[0][0] - quote.start :]}"


def _fact_button(fact: Point) -> PointButton:
    name = _line(
        " · ".join((fact.name, *(_number(fact.quotes[0]) if fact.quotes else ()))), "caption"
    )
    if fact.amounts:
        value = _line(fact.amounts, "strong")
    elif fact.quotes:
        value = _line(in_quotes(_gist(fact.quotes[0])), "")
    else:
        value = _line(fact.standing, "ask")
    return PointButton(fact, column(name, value, gap=0, margins=(8, 2, 6, 2)))


def _first_few(amounts: str) -> str:
    first, cut, _ = amounts[:_LONGEST_AMOUNTS].rpartition(" · ")
    if len(amounts) <= _LONGEST_AMOUNTS:
        return amounts
    return f"{first} …" if cut else shortened(amounts, _LONGEST_AMOUNTS)


def _concern_button(concern: Point) -> PointButton:
    sign, quote = Sign(), concern.single[0].quotes[0]
    sign.tone = concern.tone
    amounts = label(_first_few(concern.amounts), "amount", wrap=False)
    head = row(_line(concern.title, "strong"), *([amounts] if concern.amounts else []))
    head.setStretch(0, 1)
    words = " · ".join(
        filter(None, (concern.standing, *_number(quote), in_quotes(quote.unnumbered)))
    )
    return PointButton(
        concern, row(sign, column(head, _line(words, "note"), gap=0), margins=(8, 3, 8, 3))
    )


class DigestView(QWidget):
    opened = Signal(object)  # the key of a point whose card is wanted
    pointed = Signal(object)  # at a Span of the document
    all_wanted = Signal()
    letter_wanted = Signal(str)  # the name of a review command

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.facts: list[PointButton] = []
        self.concerns: list[PointButton] = []
        self._digest: Digest | None = None
        self._pointed: Span | None = None
        self.top, self.bottom = column(), column()  # for what scrolls away with the rest
        self.country = CountryQuestion(preferences)
        self.title, self.advice = label(role="heading"), label(role="aside")
        self.commitment = label(role="request")
        self._facts, self._concerns = QGridLayout(), column(gap=0)
        self._facts.setSpacing(0)
        self._more = button("", self.all_wanted.emit, "link")
        self._worst = panel(column(self._concerns, margins=(4, 4, 4, 4)), "card")
        self._worst_row = row(label(tr("What matters most"), "strong"), self._more, gap=0)
        self._worst_title = panel(self._worst_row)
        wanted = self.letter_wanted.emit
        self._strike = button(tr("Ask to strike clauses…"), partial(wanted, "strike"), "small")
        cancel = button(tr("Write a cancellation…"), partial(wanted, "cancellation"), "small")
        self._letters = row(cancel, self._strike)
        self._letter_box, self._below, self._pinned = panel(self._letters), column(), column()
        self._area = scrolling(
            column(
                self.top,
                column(self.title, self.advice, gap=0),
                panel(column(self._facts, self.commitment, gap=4, margins=(4, 4, 4, 4)), "card"),
                column(self._worst_title, self._worst, gap=0),
                self._below,
                self.bottom,
                STRETCH,
                gap=6,
                margins=(0, 0, 2, 0),
            )
        )
        self.setLayout(column(self.country, self._area, self._pinned, gap=6))
        self._arrange()

    def show_digest(self, digest: Digest, same_document: bool) -> None:
        if not same_document:
            self._area.verticalScrollBar().setValue(0)
        if digest == self._digest:
            return
        self._digest = digest
        self.title.setText(digest.title)
        self.advice.setText(digest.advice)
        show_text(self.commitment, digest.commitment)
        for layout in (self._facts, self._concerns):
            clear(layout)
        self.facts = [_fact_button(each) for each in digest.facts]
        for each in self.facts:
            each.clicked.connect(partial(self._show_fact, each.point))
        self._arrange()
        self.concerns = [_concern_button(each) for each in digest.concerns]
        for each in self.concerns:
            each.clicked.connect(partial(self.opened.emit, each.point.key))
            self._concerns.addWidget(each)
        for first, second in pairwise([self._more, *self.facts, *self.concerns]):
            self.setTabOrder(first, second)
        self._more.setText(tr_n(digest.more, "Show {n} more concern", "Show {n} more concerns"))
        self._more.setVisible(bool(digest.more))
        for widget in (self._worst, self._worst_title, self._strike):
            widget.setVisible(bool(digest.concerns))

    def _show_fact(self, fact: Point) -> None:
        """Each press shows its next sentence. For one that was not found: what to ask."""
        if not (spans := spans_of(fact)):
            self.opened.emit(fact.key)
            return
        after = spans.index(self._pointed) + 1 if self._pointed in spans else 0
        self._pointed = spans[after % len(spans)]
        self.pointed.emit(self._pointed)

    def _arrange(self) -> None:
        columns = 2 if self.width() > _ROOMY else 1
        for index, each in enumerate(self.facts):
            self._facts.removeWidget(each)
            self._facts.addWidget(each, *divmod(index, columns))
        self._facts.setColumnStretch(0, 1)
        self._facts.setColumnStretch(1, columns - 1)
        turn(self._letters, self._worst_row, across=columns > 1)
        self._letters.setStretch(1, columns - 1)
        home = self._pinned if columns > 1 else self._below
        if home.indexOf(self._letter_box) < 0:
            home.addWidget(self._letter_box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
