"""Reviewing a case, with undo, and the reviews as training data."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tosguard.core.anchoring import carried_over
from tosguard.core.casework import Case, Review, reviewed_findings, with_review
from tosguard.core.categories import categories
from tosguard.core.custom_categories import ID_PREFIX, list_categories
from tosguard.core.document import Document
from tosguard.core.report import document_of
from tosguard.library.cases import update_cases
from tosguard.library.listing import list_ids

_Changes = tuple[tuple[Review | None, Review | None], ...]  # before and after


@dataclass(frozen=True)
class _Step:
    changes: _Changes
    document: Document  # as it was read when the step was taken
    elsewhere: int | None = None  # the id of its case, if that is not the reviewer's own

    def in_terms_of(self, case: Case) -> _Changes:
        """The case may have been checked again meanwhile, here or by another process."""
        document = document_of(case.report)

        def carried(review: Review | None) -> Review | None:
            return review and carried_over([review], self.document, document)[0]

        return tuple((carried(old), carried(new)) for old, new in self.changes)

    def applied_to(self, case: Case) -> Case:
        for before, after in self.in_terms_of(case):
            now = next((r for r in case.reviews if r.key == (before or after or r).key), None)
            if not self.elsewhere or now == before:  # out of sight, later work is never undone
                case = with_review(case, before, after)
        return case

    def reversed(self) -> _Step:
        return replace(self, changes=tuple((after, before) for before, after in self.changes))


def _defined(review: Review) -> Review:
    """With the user's own category, where it names one."""
    key = review.new_category or review.category
    own = (each for each in list_categories() if each.id == key) if ID_PREFIX in key else iter(())
    return replace(review, own=next(own, review.own))


def _putting(case: Case, reviews: Iterable[Review], elsewhere: int | None = None) -> _Step:
    known = {each.key: each for each in case.reviews}
    changed = ((known.get(each.key), each) for each in reviews if known.get(each.key) != each)
    changes = tuple((before, _defined(after)) for before, after in changed)
    return _Step(changes, document_of(case.report), elsewhere)


class Reviewer:
    """Holds the case that a person is working on. Each action is saved before it returns, if the
    case is in the library; one that can't be saved raises, and changes nothing.

    Assign to `case` after saving, editing or checking it again: the actions can still be undone.
    """

    def __init__(self, case: Case) -> None:
        self.case = case
        self._done: list[list[_Step]] = []  # an action has a step for each case
        self._undone: list[list[_Step]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    def put(self, *reviews: Review) -> Case:
        """In one action, each in place of any review of the same span and category."""
        return self._take(_putting(self.case, reviews))

    def put_elsewhere(self, reviews: Iterable[tuple[Case, Iterable[Review]]]) -> int:
        """The same in other saved cases. Returns how many of them it changed."""
        steps = [_putting(case, its_own, case.id) for case, its_own in reviews]
        self._take(*steps)
        return sum(bool(step.changes) for step in steps)

    def remove(self, *reviews: Review) -> Case:
        changes = tuple((review, None) for review in reviews)
        return self._take(_Step(changes, document_of(self.case.report)))

    def undo(self) -> Review | None:
        """Returns the review that the action was about, to show it, if that is of this case."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> Review | None:
        return self._reverse(self._undone, self._done)

    def _take(self, *steps: _Step) -> Case:
        if real := [step for step in steps if step.changes]:
            self._apply(real)
            self._done.append(real)
            self._undone.clear()
        return self.case

    def _reverse(self, actions: list[list[_Step]], opposite: list[list[_Step]]) -> Review | None:
        if not actions:
            return None
        self._apply(steps := [step.reversed() for step in actions[-1]])
        actions.pop()
        opposite.append(steps)
        if steps[0].elsewhere:
            return None
        before, after = steps[0].in_terms_of(self.case)[0]
        return after or before

    def _apply(self, steps: list[_Step]) -> None:
        if steps[0].elsewhere:
            there = {*list_ids()}  # one may have been deleted since
            update_cases({s.elsewhere: s.applied_to for s in steps if s.elsewhere in there})
        elif case_id := self.case.id:
            self.case = update_cases({case_id: steps[0].applied_to})[case_id]
        else:
            self.case = steps[0].applied_to(self.case)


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
