"""The finding that is being read, in full."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from tosguard.core import wording
from tosguard.core.casework import ReviewedFinding
from tosguard.core.categories import Category
from tosguard.gui.marks import caption, headline, quoted
from tosguard.gui.parts import STRETCH, button, column, label, row, show_text, styled
from tosguard.gui.review.verdict_row import VerdictRow
from tosguard.gui.review.verdicts import verdict_in_full


def _cited(law: tuple[str, ...]) -> str:
    """Names each act once, as in "GDPR, Article 4(11), Article 7"."""
    places: dict[str, list[str]] = {}
    for reference in law:
        act, _, place = reference.rpartition(", ")
        places.setdefault(act, [act] if act else []).append(place)
    return "; ".join(", ".join(parts) for parts in places.values())


class OpenCard(QFrame):
    copy_wanted = Signal()
    explain_toggled = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "open-card")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.caption, self.headline = label(role="caption"), label(role="heading")
        self.quote = label(role="quote")
        self.review = VerdictRow()
        self.opinion = label(role="opinion")
        self.explanation, self.author = label(), label(role="note")
        self.advice, self.law = label(), label(role="note")
        self.certainty = label(role="note")
        self._advice_title = label("What you can do", "caption")
        self.explain_button = button("", self.explain_toggled.emit, "link")
        why = row(label("Why it matters", "caption", wrap=False), STRETCH, self.explain_button)
        copy = button("Copy quote", self.copy_wanted.emit, "link")
        begin = partial(self.review.wanted.emit, "begin")
        self._begin = button("Review…", begin, "link", "Confirm or dismiss the findings")
        footer = row(column(self.law, self.certainty, gap=1), self._begin, copy, gap=2)
        footer.setStretch(0, 1)
        self.setLayout(
            column(
                column(self.caption, self.headline, gap=0),
                self.quote,
                self.review,
                column(why, self.explanation, self.author, gap=1),
                column(self._advice_title, self.advice, gap=1),
                self.opinion,
                footer,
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
        self.headline.setText(headline(category))
        self.quote.setText(quoted(each))
        self.review.show_verdict(verdict := verdict_in_full(each, known))
        show_text(self.advice, category.advice)
        self._advice_title.setVisible(bool(category.advice))
        show_text(self.opinion, wording.second_opinion(finding) if finding else "")
        law = finding.law if finding and finding.category == each.category else category.law
        show_text(self.law, f"The law: {_cited(law)}" if law else "")
        certainty = wording.certainty(finding) if finding else "The model did not flag this"
        self.certainty.setText(f"{certainty}.")
        self.setAccessibleName(f"{headline(category)}. {self.caption.text()}. {verdict}".strip())
        self.explain(category.explanation, "", "")

    def explain(self, explanation: str, author: str, action: str) -> None:
        """`author` says who wrote it, where that is not ToSGuard; `action` labels the button."""
        self.explain_button.setText(action)
        self.explain_button.setVisible(bool(action))
        self.explanation.setText(explanation)
        show_text(self.author, author)
        read_out = (self.quote, self.explanation, self.author, self.advice, self.opinion, self.law)
        self.setAccessibleDescription(" ".join(each.text() for each in (*read_out, self.certainty)))
