"""How long ahead the contract wants notice, and in what form, such as by registered post."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tosguard.core.cues import lower_case
from tosguard.core.document import Clause
from tosguard.core.message import Message
from tosguard.core.point import Quote
from tosguard.core.report import Report, document_of
from tosguard.kinds.kind import NoticeRules
from tosguard.kinds.terms.facts import words_for
from tosguard.kinds.terms.result import Fact, TermsResult

# The hardest first: where a sentence offers several, that one is sure to count.
_FORMS = {
    "registered": Message("by registered post"),
    "in_person": Message("in person"),
    "form": Message("on the company's own form"),
    "account": Message("through the customer account"),
    "email": Message("by email"),
    "writing": Message("in writing"),
}
_NEAR = 400  # characters from the sentence with the notice period


class _Form(NamedTuple):
    form: str  # a key of _FORMS
    clause: Clause


def _stated(report: Report, fact: str) -> list[Fact]:
    return [each for each in TermsResult.of(report).facts if each.fact == fact]


def _candidates(report: Report) -> Iterator[_Form]:
    document = document_of(report)
    periods = {each.start for each in _stated(report, "notice_period")}

    def says(words: str, *keys: str) -> bool:
        return bool(words_for(document.language, *keys).search(words))

    for clause in document.clauses:
        words = lower_case(document.wording(clause))
        own = says(words, "how_to_leave") or (clause.start in periods and says(words, "leaving"))
        if own and not (says(words, "by_trader") or says(words, "not_leaving")):
            forms = [form for form in _FORMS if says(words, "forms", form)]
            yield from [_Form(forms[0], clause)] if forms else []


def _form(report: Report) -> _Form | None:
    """A sentence beside the notice period comes first, and one on cooling off last."""

    def distance(found: _Form, fact: str) -> int:
        gaps = (abs(found.clause.start - each.start) for each in _stated(report, fact))
        return min((*gaps, _NEAR))

    def rank(found: _Form) -> tuple[bool, int]:
        by_period, by_cooling = distance(found, "notice_period"), distance(found, "withdrawal")
        if by_period < _NEAR:
            return by_cooling < by_period, list(_FORMS).index(found.form) - len(_FORMS)
        return by_cooling < _NEAR, list(_FORMS).index(found.form)

    return min(_candidates(report), key=rank, default=None)


def _quote(report: Report, start: int) -> Quote:
    document = document_of(report)
    clause = next(each for each in document.clauses if each.end > start)
    place, section = (clause.start, clause.end, clause.page), document.section_at(start)
    return Quote(*place, document.quote(clause), clause.lead_in, section=section)


def notice_rules(report: Report) -> NoticeRules:
    period, cost = (
        next((_quote(report, each.start) for each in _stated(report, fact)), None)
        for fact in ("notice_period", "exit_charge")
    )
    if found := _form(report):
        return NoticeRules(period, _FORMS[found.form], _quote(report, found.clause.start), cost)
    return NoticeRules(period, cost=cost)
