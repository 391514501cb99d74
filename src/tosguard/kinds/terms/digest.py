"""The top of the result: what the contract is, its key facts, and the worst of its concerns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tosguard.core.concerns import TOP
from tosguard.core.cues import lower_case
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
from tosguard.kinds.terms.commitment import commitment_in
from tosguard.kinds.terms.facts import words_for
from tosguard.kinds.terms.law_tables import cooling_off
from tosguard.kinds.terms.result import TERMS, Fact, TermsResult

_CHARGES = ("exit_charge", "late_payment")
_SEVERAL_VALUES = ("price", *_CHARGES)  # one step of a scale would mislead


def _values(fact: str, stated: Sequence[Fact], language: str) -> str:
    """A lesser sentence's value never stands in for the best one, which may deny it."""
    if not (stated and stated[0].value):
        return ""
    shown = sorted(stated, key=lambda each: each.start) if fact in _SEVERAL_VALUES else stated[:1]
    said = " · ".join(dict.fromkeys(" ".join(each.value.split()) for each in shown if each.value))
    more = (words_for(language, "more_owed").search(lower_case(each.quote)) for each in shown)
    return tr("{amount} and more", amount=said) if fact in _CHARGES and any(more) else said


def _fact_point(report: Report, fact: str, name: str, question: str) -> Point:
    stated = [each for each in TermsResult.of(report).facts if each.fact == fact]
    lead_ins = {each.start: each.lead_in for each in document_of(report).clauses} if stated else {}
    quotes = tuple(
        Quote(e.start, e.end, e.page, e.quote, lead_ins.get(e.start, ""), section=e.section)
        for e in stated
    )
    values = _values(fact, stated, report.language)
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
        cells={
            "status": "key_fact",
            "item": fact,
            "item_name": name,
            "result": "found" if stated else "not_found",
            "result_text": values if stated else tr("not found: ask"),
        },
    )


def fact_list(report: Report, country: str | None) -> PointList:
    """Empty unless they were looked for, and the document is a contract in the first place."""
    sector, points = TermsResult.of(report).sector, []
    if sector and report.kind == TERMS:
        renamed = resource("sectors")[sector].get("facts", {})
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


def digest(report: Report, facts: tuple[Point, ...], cards: Sequence[Point]) -> Digest | None:
    """`cards` are those of the findings, the worst first."""
    result = TermsResult.of(report)
    if not (result.sector and facts):
        return None
    sector, commitment = (
        resource("sectors")[result.sector],
        commitment_in(result.facts, report.language),
    )
    standing = [each for each in cards if each.finding and each.finding.stands]
    return Digest(
        title=tr(sector["name"]),
        advice=tr(sector["advice"]),
        facts=facts,
        commitment=commitment.in_words() if commitment else "",
        concerns=tuple(standing[:TOP]),
        more=len(standing[TOP:]),
    )
