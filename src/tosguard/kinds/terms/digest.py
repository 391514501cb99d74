"""The top of the result: what the contract is, its key facts, and the worst of its concerns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tosguard.core.amounts import amounts_in_words
from tosguard.core.casework import Case
from tosguard.core.concerns import TOP, concern_count
from tosguard.core.cues import lower_case
from tosguard.core.items import with_item_reviews
from tosguard.core.point import (
    NOTE,
    UNSURE,
    Digest,
    Point,
    PointList,
    Quote,
    filled,
    place_labels,
)
from tosguard.core.report import Report, document_of
from tosguard.core.resources import resource
from tosguard.core.translation import tr
from tosguard.kinds.terms.cards import clause_lists
from tosguard.kinds.terms.commitment import commitment_in
from tosguard.kinds.terms.facts import words_for
from tosguard.kinds.terms.law_tables import cooling_off
from tosguard.kinds.terms.result import TERMS, Fact, TermsResult
from tosguard.kinds.terms.sectors import sector_wording

_CHARGES = ("exit_charge", "late_payment")
_SEVERAL_VALUES = ("price", *_CHARGES)  # one step of a scale would mislead


def _values(fact: str, stated: Sequence[Fact], language: str) -> str:
    """A lesser sentence's value never stands in for the best one, which may deny it."""
    if not (stated and stated[0].value):
        return ""
    shown = sorted(stated, key=lambda each: each.start) if fact in _SEVERAL_VALUES else stated[:1]
    said = amounts_in_words(each.value for each in shown if each.value)
    more = (words_for(language, "more_owed").search(lower_case(each.quote)) for each in shown)
    return tr("{amount} and more", amount=said) if fact in _CHARGES and any(more) else said


def _quote(fact: Fact, lead_in: str, language: str) -> Quote:
    """A charge's key words are what follows "If you leave,". A right keeps its conditions, but
    where it is denied, a line that is cut short must show the denial."""
    charge = words_for(language, "consequence").match(lower_case(fact.quote))
    key_words: tuple[tuple[int, int], ...] = ()
    if charge and fact.fact in _CHARGES:
        key_words = ((fact.start + charge.start(1), fact.start + charge.end(1)),)
    elif fact.fact == "withdrawal":
        denial = words_for(language, "denial").search(lower_case(fact.quote))
        key_words = ((fact.start + denial.start(), fact.start + denial.end()),) if denial else ()
    return Quote(fact.start, fact.end, fact.page, fact.quote, lead_in, key_words, fact.section)


def _fact_point(report: Report, fact: str, name: str, question: str) -> Point:
    stated = [each for each in TermsResult.of(report).facts if each.fact == fact]
    lead_ins = {each.start: each.lead_in for each in document_of(report).clauses} if stated else {}
    quotes = tuple(_quote(each, lead_ins.get(each.start, ""), report.language) for each in stated)
    values = _values(fact, stated, report.language)
    cells = {"status": "key_fact", "item": fact, "item_name": name, "result_text": values}
    return Point(
        key=("fact", fact),
        item=fact,
        name=name,
        title=name,
        tone=NOTE if stated else UNSURE,
        heading="",
        standing="" if stated else tr("not found: ask"),
        details=place_labels(quotes[0]) if quotes else (),
        amounts=values,
        quotes=quotes,
        lines=filled((tr("What to ask"), "" if stated else tr(question))),
        cells=cells if stated else {},
    )


def fact_list(report: Report, country: str | None) -> PointList:
    """Empty unless they were looked for, and the document is a contract in the first place."""
    sector, points = TermsResult.of(report).sector, []
    if sector and report.kind == TERMS:
        renamed = sector_wording(report).get("facts", {})
        for fact, entry in resource("facts").items():
            name = tr(renamed.get(fact, entry)["name"])
            points.append(_fact_point(report, fact, name, entry["question"]))
        if by_law := cooling_off(sector, country):
            advice = filled((tr("By law"), tr(by_law[0])))
            points = [
                replace(each, lines=each.lines + advice, law=by_law[1:])
                if each.item == "withdrawal"
                else each
                for each in points
            ]
    caveat = tr("A model picked these sentences. It can pick the wrong one, or miss one.")
    return PointList("facts", tr("Key facts"), tr("Facts"), tuple(points), caveat, in_digest=True)


def digest(case: Case, country: str | None) -> Digest | None:
    report = case.report
    if not (facts := with_item_reviews(fact_list(report, country), case).points):
        return None
    sector = sector_wording(report)
    dismissed = {each.item for each in facts if each.dismissed}
    stated = [each for each in TermsResult.of(report).facts if each.fact not in dismissed]
    commitment = commitment_in(stated, report.language)
    worst = tuple(each for each in clause_lists(case, country, TOP)[0].points if each.stands)
    return Digest(
        title=tr(sector["name"]),
        advice=tr(sector["advice"]),
        facts=facts,
        commitment=commitment.in_words() if commitment else "",
        concerns=worst,
        more=concern_count(case) - len(worst),
    )
