"""Reviewing a case, with undo, and the reviews as training data."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tosguard.core.anchoring import carried_over
from tosguard.core.casework import Case, Review, reviewed_findings, with_review
from tosguard.core.categories import categories
from tosguard.core.document import Document
from tosguard.core.report import document_of
from tosguard.library.cases import update_case


@dataclass(frozen=True)
class _Step:
    changes: tuple[tuple[Review | None, Review | None], ...]  # before and after
    document: Document  # as it was read when the step was taken

    def in_terms_of(self, case: Case) -> _Step:
        """The case may have been checked again meanwhile, here or by another process."""
        document = document_of(case.report)

        def carried(review: Review | None) -> Review | None:
            return review and carried_over([review], self.document, document)[0]

        return _Step(tuple((carried(old), carried(new)) for old, new in self.changes), document)

    def applied_to(self, case: Case) -> Case:
        for before, after in self.in_terms_of(case).changes:
            case = with_review(case, before, after)
        return case


class Reviewer:
    """Holds the case that a person is working on. Each step is saved before it returns, if the
    case is in the library; a step that can't be saved raises, and changes nothing.

    Assign to `case` after saving, editing or checking it again: the steps can still be undone.
    """

    def __init__(self, case: Case) -> None:
        self.case = case
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    def put(self, *reviews: Review) -> Case:
        """In one step, each in place of any review of the same span and category."""
        known = {each.key: each for each in self.case.reviews}
        return self._take(*((known.get(review.key), review) for review in reviews))

    def remove(self, *reviews: Review) -> Case:
        return self._take(*((review, None) for review in reviews))

    def undo(self) -> Review | None:
        """Returns the review that the step was about, to show it; None if there was no step."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> Review | None:
        return self._reverse(self._undone, self._done)

    def _take(self, *changes: tuple[Review | None, Review | None]) -> Case:
        if real := tuple((before, after) for before, after in changes if before != after):
            self._done.append(self._apply(_Step(real, document_of(self.case.report))))
            self._undone.clear()
        return self.case

    def _reverse(self, steps: list[_Step], opposite: list[_Step]) -> Review | None:
        if not steps:
            return None
        changes = tuple((after, before) for before, after in steps[-1].changes)
        step = self._apply(_Step(changes, steps[-1].document))
        steps.pop()
        opposite.append(step)
        before, after = step.in_terms_of(self.case).changes[0]
        return after or before

    def _apply(self, step: _Step) -> _Step:
        case = self.case
        self.case = update_case(case.id, step.applied_to) if case.id else step.applied_to(case)
        return step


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
    for text, keys in judged.items():
        if keys.intersection(categories()):
            yield {
                "text": text,
                "source": "reviews",
                "document": case.sha256,
                "service": case.company,
                "language": case.report.language,
                "unfair": [key for key in categories() if key in unfair[text]],
                "unlabelled": [key for key in categories() if key not in keys],
            }
