"""A passage on a card. Pressing it shows the passage in the document."""

from __future__ import annotations

import html
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.core.casework import ReviewedFinding
from tosguard.core.point import Quote, page_label
from tosguard.core.translation import tr
from tosguard.core.wording import in_quotes
from tosguard.gui.widgets.parts import button, label, row, shortened, styled, turn

_LONGEST_LEAD_IN, _LONGEST = 160, 500  # the rest is highlighted beside the card
_ROOMY = 300  # pixels; in less, the link goes under the quote


def _lead_in(clause: Quote | ReviewedFinding) -> str:
    return f"{shortened(clause.lead_in, _LONGEST_LEAD_IN)} … " if clause.lead_in else ""


def quoted(clause: Quote | ReviewedFinding) -> str:
    """A list item comes after the words that introduce its list."""
    return in_quotes(_lead_in(clause) + shortened(clause.quote, _LONGEST))


def _with_key_words(quote: Quote) -> str:
    """`quoted`, as HTML with those words underlined. It is cut in code points, before Qt has it."""
    underlined = {offset for start, end in quote.key_words for offset in range(start, end)}
    letters = enumerate(quote.quote[:_LONGEST], quote.start)
    pieces = []
    for is_key, run in groupby(letters, lambda letter: letter[0] in underlined):
        words = html.escape("".join(letter for _, letter in run))
        pieces.append(f"<u><b>{words}</b></u>" if is_key else words)
    cut = "…" if len(quote.quote) > _LONGEST else ""
    return in_quotes(html.escape(_lead_in(quote)) + "".join(pieces) + cut)


class PassageQuote(QFrame):
    pressed = Signal()

    def __init__(self, quote: Quote, role: str = "passage", prefix: str = "") -> None:
        super().__init__()
        styled(self, role)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.words = label()
        if quote.key_words:
            self.words.setTextFormat(Qt.TextFormat.RichText)
            self.words.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.words.setText(prefix + (_with_key_words if quote.key_words else quoted)(quote))
        place = page_label(quote.page) or tr("Show")
        self.link = button(place, self.pressed.emit, "link", tr("Show this in the document"))
        self.link.setAccessibleDescription(prefix + quoted(quote))
        self._row = row(self.words, self.link, gap=4, margins=(8, 5, 3, 6))
        self._row.setAlignment(self.link, Qt.AlignmentFlag.AlignTop)
        self.setLayout(self._row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        turn(self._row, across=self.width() > _ROOMY)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
