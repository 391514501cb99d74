"""How the contract wants notice to be given, such as by registered post."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tosguard.core.cues import lower_case
from tosguard.core.document import Clause
from tosguard.core.message import Message
from tosguard.core.report import Report, document_of
from tosguard.kinds.terms.facts import words_for
from tosguard.kinds.terms.result import TermsResult

# The hardest first: where a sentence offers several, that one is sure to count.
FORMS = {
    "registered": Message("by registered post"),
    "in_person": Message("in person"),
    "form": Message("on the company's own form"),
    "account": Message("through the customer account"),
    "email": Message("by email"),
    "writing": Message("in writing"),
}
_NEAR = 400  # characters from the sentence with the notice period


class NoticeForm(NamedTuple):
    form: str  # a key of FORMS
    clause: Clause


def _candidates(report: Report) -> Iterator[NoticeForm]:
    document = document_of(report)

    def says(words: str, *keys: str) -> bool:
        return bool(words_for(document.language, *keys).search(words))

    for clause in document.clauses:
        words = lower_case(document.wording(clause))
        if says(words, "leaving") and not says(words, "by_trader"):
            forms = [form for form in FORMS if says(words, "forms", form)]
            yield from [NoticeForm(forms[0], clause)] if forms else []


def notice_form(report: Report) -> NoticeForm | None:
    """A sentence beside the notice period comes first, and one on cooling off last."""
    facts = TermsResult.of(report).facts

    def distance(found: NoticeForm, fact: str) -> int:
        gaps = (abs(found.clause.start - each.start) for each in facts if each.fact == fact)
        return min((*gaps, _NEAR))

    def rank(found: NoticeForm) -> tuple[bool, int]:
        by_period, by_cooling = distance(found, "notice_period"), distance(found, "withdrawal")
        if by_period < _NEAR:
            return by_cooling < by_period, list(FORMS).index(found.form) - len(FORMS)
        return by_cooling < _NEAR, list(FORMS).index(found.form)

    return min(_candidates(report), key=rank, default=None)
