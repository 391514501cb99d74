"""The finding that is being read, in full."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from tosguard.core import wording
from tosguard.core.casework import ReviewedFinding
from tosguard.core.categories import Category
from tosguard.core.countries import place_line
from tosguard.core.report import CLEARLY_UNFAIR, Finding
from tosguard.core.translation import tr
from tosguard.gui.result.marks import caption, headline, law_line, quoted, with_key_words
from tosguard.gui.result.review.verdict_row import VerdictRow
from tosguard.gui.result.review.verdicts import verdict_in_full
from tosguard.gui.widgets.parts import (
    STRETCH,
    button,
    column,
    label,
    panel,
    row,
    show_text,
    styled,
    turn,
)

_ROOMY = 420  # pixels; in less, the links go under what they belong to


class OpenCard(QFrame):
    copy_wanted = Signal()
    explain_toggled = Signal()
    country_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "open-card")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.caption, self.headline = label(role="caption"), label(role="heading")
        self.quote = label(role="quote")
        self.country: str | None = None  # the user's
        self._plain_quote = ""
        self.reasons, self.place = label(), label()
        self._reasons_box = panel(
            column(label(tr("What is wrong"), "caption"), self.reasons, gap=1)
        )
        self._set_country = button("", self.country_wanted.emit, "link")
        self._place_row = row(self.place, self._set_country, margins=(9, 4, 3, 4))
        self._place_box = panel(self._place_row, "passage")
        self.review = VerdictRow()
        self.opinion = label(role="opinion")
        self.explanation, self.author = label(), label(role="note")
        self.advice, self.law = label(), label(role="note")
        self.certainty = label(role="note")
        self._advice_title = label(tr("What you can do"), "caption")
        self.explain_button = button("", self.explain_toggled.emit, "link")
        self._why = row(label(tr("Why it matters"), "caption"), self.explain_button, gap=1)
        copy = button(tr("Copy quote"), self.copy_wanted.emit, "link")
        begin = partial(self.review.wanted.emit, "begin")
        self._begin = button(tr("Review…"), begin, "link", tr("Confirm or dismiss the findings"))
        links = row(STRETCH, self._begin, copy, gap=2)
        self._footer = row(column(self.law, self.certainty, gap=1), links, gap=2)
        self.setLayout(
            column(
                column(self.caption, self.headline, gap=0),
                self.quote,
                self.review,
                self._reasons_box,
                self._place_box,
                column(self._why, self.explanation, self.author, gap=1),
                column(self._advice_title, self.advice, gap=1),
                self._footer,
                self.opinion,  # last, or "The model is very sure" would seem to be about this one
                gap=9,
                margins=(14, 9, 14, 10),
            )
        )

    def set_reviewing(self, reviewing: bool) -> None:
        """Someone who only reads a contract sees one link in place of the buttons."""
        self.review.setVisible(reviewing)
        self._begin.setVisible(not reviewing)

    def show_finding(self, each: ReviewedFinding, known: Mapping[str, Category]) -> None:
        category, finding = known[each.category], each.finding
        self.caption.setText(caption(each, category))
        serious = finding and finding.severity == CLEARLY_UNFAIR
        styled(self.caption, "serious" if serious else "caption")
        self.headline.setText(headline(category))
        # The model's details are about the category that it gave.
        judged = finding if finding and finding.category == each.category else None
        self._show_details(each, judged)
        self.review.show_verdict(verdict := verdict_in_full(each, known))
        show_text(self.advice, tr(category.advice))
        self._advice_title.setVisible(bool(category.advice))
        show_text(self.opinion, wording.second_opinion(finding) if finding else "")
        show_text(self.law, law_line(judged.law if judged else category.law))
        certainty = wording.certainty(finding) if finding else tr("The model did not flag this")
        show_text(self.certainty, f"{certainty}." if judged is finding else "")
        self.setAccessibleName(f"{headline(category)}. {self.caption.text()}. {verdict}".strip())
        self.explain(tr(category.explanation), "", "")

    def _show_details(self, each: ReviewedFinding, judged: Finding | None) -> None:
        self._plain_quote = quoted(each)
        self.quote.clear()  # or the old words would be taken for the new format
        if judged and judged.key_words:
            self.quote.setTextFormat(Qt.TextFormat.RichText)
            self.quote.setText(with_key_words(each, judged.key_words))
        else:
            self.quote.setTextFormat(Qt.TextFormat.PlainText)
            self.quote.setText(self._plain_quote)
        reasons = judged.reasons if judged else ()
        self.reasons.setText("\n".join(f"•  {tr(reason.text)}" for reason in reasons))
        self._reasons_box.setVisible(bool(reasons))
        self.place.setText(place_line(judged, self.country) if judged else "")
        self._place_box.setVisible(bool(self.place.text()))
        self._set_country.setText(
            tr("Change country…") if self.country else tr("Set your country…")
        )
        self._set_country.setVisible(bool(judged and judged.places))

    def explain(self, explanation: str, author: str, action: str) -> None:
        """`author` says who wrote it, where that is not ToSGuard; `action` labels the button."""
        self.explain_button.setText(action)
        self.explain_button.setVisible(bool(action))
        self.explanation.setText(explanation)
        show_text(self.author, author)
        details = (self.reasons, self.place, self.explanation, self.author, self.advice)
        read_out = (each.text() for each in (*details, self.law, self.certainty, self.opinion))
        self.setAccessibleDescription(" ".join(filter(None, (self._plain_quote, *read_out))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        turn(self._place_row, self._why, self._footer, across=self.width() > _ROOMY)
