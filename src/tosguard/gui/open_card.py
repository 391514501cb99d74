"""The finding that is being read, in full."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from tosguard.core import wording
from tosguard.core.categories import Category
from tosguard.core.report import Finding
from tosguard.gui.marks import caption, quoted
from tosguard.gui.parts import STRETCH, button, column, label, row, show_text, styled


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
        self.opinion = label(role="opinion")
        self.explanation, self.author = label(), label(role="note")
        self.advice, self.law = label(), label(role="note")
        self.certainty = label(role="note")
        self._advice_title = label("What you can do", "caption")
        self.explain_button = button("", self.explain_toggled.emit, "link")
        why = row(label("Why it matters", "caption", wrap=False), STRETCH, self.explain_button)
        copy = button("Copy quote", self.copy_wanted.emit, "link")
        footer = row(column(self.law, self.certainty, gap=1), copy)
        footer.setStretch(0, 1)
        self.setLayout(
            column(
                column(self.caption, self.headline, gap=0),
                self.quote,
                column(why, self.explanation, self.author, gap=1),
                column(self._advice_title, self.advice, gap=1),
                self.opinion,
                footer,
                gap=9,
                margins=(14, 9, 14, 10),
            )
        )

    def show_finding(self, finding: Finding, category: Category) -> None:
        self.caption.setText(caption(finding, category))
        self.headline.setText(category.headline)
        self.quote.setText(quoted(finding))
        show_text(self.advice, category.advice)
        self._advice_title.setVisible(bool(category.advice))
        show_text(self.opinion, wording.second_opinion(finding))
        show_text(self.law, f"The law: {_cited(finding.law)}" if finding.law else "")
        self.certainty.setText(f"{wording.certainty(finding)}.")
        self.setAccessibleName(f"{category.headline}. {self.caption.text()}")

    def explain(self, explanation: str, author: str, action: str) -> None:
        """`author` says who wrote it, where that is not ToSGuard; `action` labels the button."""
        self.explain_button.setText(action)
        self.explain_button.setVisible(bool(action))
        self.explanation.setText(explanation)
        show_text(self.author, author)
        read_out = (self.quote, self.explanation, self.author, self.advice, self.opinion, self.law)
        self.setAccessibleDescription(" ".join(each.text() for each in (*read_out, self.certainty)))
