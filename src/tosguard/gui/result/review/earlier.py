"""On the open card: what was decided about alike clauses of the other contracts."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QObject

from tosguard.core.casework import DECISIONS, UPHOLDING, category_for, signed
from tosguard.core.translation import tr, tr_n
from tosguard.core.wording import in_quotes
from tosguard.gui.open_documents import OpenDocuments
from tosguard.gui.result.cards_pane import CardsPane
from tosguard.gui.runner import Runner
from tosguard.gui.widgets.parts import shortened, show_text, tooltip
from tosguard.library.similar import MOST_LOOKED_UP, EarlierDecision, earlier_decisions

_MOST_SHOWN = 3


def _line(each: EarlierDecision) -> str:
    review = each.review
    return tr(
        "{company}, {likeness:.0%} alike: {decision} ({category}) {when}",
        company=shortened(each.company or each.title, 40),
        likeness=each.likeness,
        decision=DECISIONS[review.verdict],
        category=tr(category_for(review.new_category or review.category, review.own).name),
        when=signed(review.decided),
    )


def _in_words(found: Sequence[EarlierDecision]) -> str:
    """Where they disagree, both sides are among the few that are named."""
    sides = {each.review.verdict in UPHOLDING: each for each in reversed(found)}
    lines = [*dict.fromkeys(map(_line, (*found[:1], *sides.values(), *found)))]
    more = tr_n(len(lines) - _MOST_SHOWN, "and {n} more") if lines[_MOST_SHOWN:] else ""
    return "\n".join([tr("Decided before on alike clauses:"), *lines[:_MOST_SHOWN], more]).strip()


class EarlierDecisions(QObject):
    def __init__(self, documents: OpenDocuments, cards: CardsPane, library: Runner) -> None:
        super().__init__(cards)
        self._documents, self._cards, self._library = documents, cards, library
        self._asked: object = None
        self._label = cards.card.review.earlier

    def follow(self) -> None:
        case = self._documents.current.case if self._documents.current else None
        findings = [each for each in self._cards.under_review if case and ":" not in each.category]
        quotes = [*dict.fromkeys(each.quote for each in findings)][:MOST_LOOKED_UP]
        categories = {(each.finding or each).category for each in findings}
        if (asked := (case and case.id, quotes, categories)) == self._asked:
            return
        self._asked = asked
        self._show(asked, [])

        def look_up() -> list[EarlierDecision]:
            wanted = quotes if asked is self._asked else []  # or a held key would leave a queue
            except_in = case.id if case else None
            return [
                e for q in wanted for e in earlier_decisions(q, categories, except_in=except_in)
            ]

        if quotes:
            self._library.call(
                look_up,
                on_done=lambda found: self._show(asked, found),
                on_error=lambda error: None,  # the next review that is saved tells of it
            )

    def _show(self, asked: object, found: Sequence[EarlierDecision]) -> None:
        if asked is self._asked:
            found = sorted(found, key=lambda each: -each.likeness)
            show_text(self._label, _in_words(found) if found else "")
            details = (
                "\n".join(
                    (_line(each), in_quotes(shortened(each.review.quote, 300)), each.review.note)
                ).strip()
                for each in found[: 2 * _MOST_SHOWN]
            )
            self._label.setToolTip(tooltip("\n\n".join(details)))
