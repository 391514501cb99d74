"""Reviewing a case, with undo, and the reviews as training data."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from tosguard.core.anchoring import carried_over
from tosguard.core.casework import Case, Review, reviewed_findings, with_review
from tosguard.core.categories import CATEGORY_IDS
from tosguard.core.report import document_of
from tosguard.library.cases import update_case

_Step = tuple[Review | None, Review | None]  # before and after


class Reviewer:
    """Holds the case that a person is working on. Each step is saved before it returns, if the
    case is in the library; a step that can't be saved raises, and changes nothing.

    Assign to `case` after saving, editing or checking it again: the steps can still be undone.
    """

    def __init__(self, case: Case) -> None:
        self.case = case
        self._done: list[tuple[_Step, str]] = []  # each with the text that its offsets refer to
        self._undone: list[tuple[_Step, str]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def put(self, review: Review) -> Case:
        """In place of any review of the same span and category."""
        return self._take(
            (next((r for r in self.case.reviews if r.key == review.key), None), review)
        )

    def remove(self, review: Review) -> Case:
        return self._take((review, None))

    def undo(self) -> Review | None:
        """Returns the review that the step was about, to show it; None if there was no step."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> Review | None:
        return self._reverse(self._undone, self._done)

    def _take(self, step: _Step) -> Case:
        text = self.case.report.text
        if step[0] != step[1]:
            self._apply(step, text)
            self._done.append((step, text))
            self._undone.clear()
        return self.case

    def _reverse(
        self, steps: list[tuple[_Step, str]], opposite: list[tuple[_Step, str]]
    ) -> Review | None:
        if not steps:
            return None
        (before, after), text = steps[-1]
        self._apply((after, before), text)
        steps.pop()
        opposite.append(((after, before), text))
        return _moved(before or after, text, self.case)

    def _apply(self, step: _Step, text: str) -> None:
        def change(case: Case) -> Case:
            return with_review(case, _moved(step[0], text, case), _moved(step[1], text, case))

        self.case = update_case(self.case.id, change) if self.case.id else change(self.case)


def _moved(review: Review | None, text: str, case: Case) -> Review | None:
    return review and carried_over([review], text, document_of(case.report))[0]


def training_rows(case: Case) -> Iterator[dict[str, Any]]:
    """One for each wording that the person judged, as `tosguard lab train --extra` reads them."""
    judged: dict[str, set[str]] = defaultdict(set)
    unfair: dict[str, set[str]] = defaultdict(set)
    for each in reviewed_findings(case):
        if each.review and each.verdict:
            text = " ".join(f"{each.lead_in} {each.quote}".split())
            judged[text] |= {each.review.category, each.category}
            if each.confirmed:
                unfair[text].add(each.category)
    for text, categories in judged.items():
        if categories.intersection(CATEGORY_IDS):
            yield {
                "text": text,
                "source": "reviews",
                "document": case.sha256,
                "service": case.company,
                "language": case.report.language,
                "unfair": [key for key in CATEGORY_IDS if key in unfair[text]],
                "unlabelled": [key for key in CATEGORY_IDS if key not in categories],
            }
