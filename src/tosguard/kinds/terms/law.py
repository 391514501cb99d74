"""Gives findings their law, severity and exemption for a country. No model is needed for that."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from tosguard.core.casework import ReviewedFinding
from tosguard.core.categories import categories
from tosguard.core.countries import EU_MEMBERS
from tosguard.core.message import Message, joined
from tosguard.core.report import (
    CLEARLY_UNFAIR,
    HIGH_HARM,
    POTENTIALLY_UNFAIR,
    Finding,
    Place,
    Report,
    document_of,
)
from tosguard.kinds.terms.law_exemptions import exemption_at
from tosguard.kinds.terms.law_signs import INJURY, KEEPS_INJURY, signs_of
from tosguard.kinds.terms.law_tables import (
    BLACK,
    EXCEPTION,
    Provision,
    cooling_off,
    eu_law_applies,
    provisions_for,
)
from tosguard.kinds.terms.result import TermsResult
from tosguard.kinds.terms.topics import Topic, topics

_NEVER_SERIOUS = {"at_home", "open_forum"}


def _whereabouts(places: tuple[Place, ...], country: str | None) -> set[str]:
    chosen = {place.country for place in places}
    facts = {
        "at_home": chosen == {country},
        "abroad": bool(country and chosen) and country not in chosen,
        "outside_eu": bool(chosen) and chosen.isdisjoint(EU_MEMBERS),
    }
    return {name for name, holds in facts.items() if holds}


def _facts_of_wording(report: Report, clause: Finding | ReviewedFinding) -> set[str]:
    wording, sector = f"{clause.lead_in} {clause.quote}", TermsResult.of(report).sector
    facts = signs_of(document_of(report), clause.category, wording, clause.end)
    return facts | ({sector} if sector else set())


def facts_of(report: Report, finding: Finding, country: str | None) -> set[str]:
    facts = _facts_of_wording(report, finding)
    facts |= {reason.id for reason in finding.reasons} | _whereabouts(finding.places, country)
    if "home_place" in facts and not finding.places:
        facts |= {"at_home", "open_forum"}
    if KEEPS_INJURY in facts:  # a stored report may still give that reason
        facts.discard(INJURY)
    if "no_notice" in facts:
        facts.discard("notice_and_exit")
    return facts


def excludes_injury(report: Report, finding: Finding) -> bool:
    return INJURY in facts_of(report, finding, None)


def citations(provisions: list[Provision]) -> tuple[str, ...]:
    return tuple(each.citation for each in provisions if each.standing != EXCEPTION)


def provisions_after_review(
    report: Report, each: ReviewedFinding, country: str | None
) -> list[Provision]:
    """Where a person chose the category, only the wording is known. None for their own."""
    if each.category not in categories():
        return []
    judged = each.finding if each.finding and each.finding.category == each.category else None
    facts = facts_of(report, judged, country) if judged else _facts_of_wording(report, each)
    return provisions_for(each.category, facts, country)


def topics_for(report: Report, country: str | None) -> dict[str, Topic]:
    """The notices' topics, with the law and the advice that fit this sector and country."""
    sector = TermsResult.of(report).sector

    def fitted(topic: Topic) -> Topic:
        category, _, reason = topic.law_as.partition(".")
        law = topic.law if eu_law_applies(country) else ()
        if category:
            law = citations(provisions_for(category, {reason, sector or "other"}, country))
        if topic.id == "no_refunds" and (period := cooling_off(sector, country)):
            advice = joined(map(Message, (topic.advice, period[0])))
            return replace(topic, advice=advice, law=(*law, period[1]))
        return replace(topic, law=law)

    return {key: fitted(topic) for key, topic in topics().items()}


def _for_country(report: Report, finding: Finding, country: str | None) -> Finding:
    exemption = exemption_at(document_of(report), finding.start, country)
    if finding.category not in categories():  # the user's own, which comes with its own law
        return replace(finding, exemption=exemption)
    facts = facts_of(report, finding, country)
    provisions = provisions_for(finding.category, facts, country)
    grave = finding.harm == HIGH_HARM or any(each.standing == BLACK for each in provisions)
    serious = grave and facts.isdisjoint(_NEVER_SERIOUS)
    return replace(
        finding,
        law=citations(provisions),
        severity=CLEARLY_UNFAIR if serious else POTENTIALLY_UNFAIR,
        exemption=exemption,
    )


def _with_each(report: Report, change: Callable[[Finding], Finding]) -> Report:
    findings, reserve = (tuple(map(change, each)) for each in (report.findings, report._reserve))
    return replace(report, findings=findings, _reserve=reserve)


def for_country(report: Report, country: str | None) -> Report:
    """The result does not depend on any country that the report was given before."""
    return _with_each(report, lambda finding: _for_country(report, finding, country))


def with_injuries_as_harm(report: Report) -> Report:
    """Losing a claim for injury is high harm by definition, whatever the model's estimate."""

    def weighed(finding: Finding) -> Finding:
        return replace(finding, harm=HIGH_HARM) if excludes_injury(report, finding) else finding

    return _with_each(report, weighed)
