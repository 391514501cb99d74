"""Requirements as Points, and who is who."""

from __future__ import annotations

from collections import Counter

from tosguard.core.message import Message
from tosguard.core.point import (
    BAD,
    GOOD,
    MIXED,
    NEUTRAL,
    UNSURE,
    Correction,
    Demand,
    Line,
    Overview,
    Point,
    PointList,
    Quote,
    Standing,
    filled,
    percent,
    sureness,
)
from tosguard.core.report import Report
from tosguard.core.translation import tr
from tosguard.kinds.agreement import wording
from tosguard.kinds.agreement.result import (
    MET,
    MISSING,
    NOT_ASSESSED,
    PARTIAL,
    STATUSES,
    AgreementResult,
    Parties,
    Requirement,
)

_TONES = {MISSING: BAD, PARTIAL: MIXED, MET: GOOD, NOT_ASSESSED: UNSURE}
_URGENT = {
    MISSING: Message("Mandatory and missing"),
    PARTIAL: Message("Mandatory and only partly met"),
    NOT_ASSESSED: Message("Mandatory and not assessed: check these yourself"),
}


def _demand(each: Requirement) -> Demand:
    partly = tr("The present wording covers this only in part.") if each.status == PARTIAL else ""
    request = tr(each.request) or tr("[[Say what they should add.]]")
    return Demand(tr(each.title) or each.rule, f"{partly} {request}".strip())


def _point(each: Requirement) -> Point:
    urgent = tr(_URGENT.get(each.status, "")) if each.mandatory else ""
    group, label = tr(each.group), tr(wording.status_label(each))
    weight = tr("Mandatory") if each.mandatory else tr("Optional")
    assessed, lacking = each.status != NOT_ASSESSED, each.status in (MISSING, PARTIAL)
    disputed = each.llm_status and (each.llm_status == MISSING) != (each.status == MISSING)
    details = (
        group if urgent else weight,
        sureness(each.confidence) if assessed else "",
        tr("Models disagree") if disputed and assessed else "",
    )
    return Point(
        key=(each.rule,),
        item=each.rule,
        name=each.rule,
        title=tr(each.title) or each.rule,
        tone=NEUTRAL if each.status == MISSING and not each.mandatory else _TONES[each.status],
        heading=urgent or group or tr("The other requirements"),
        standing=label,
        details=tuple(filter(None, details)),
        quotes=tuple(map(Quote.of, each.evidence)),
        nearest=each.status not in (MET, PARTIAL),
        lines=filled((tr("Why"), tr(each.explanation))),
        law=each.law,
        request=tr(each.request) if lacking else "",
        opinion=wording.second_opinion(each),
        demand=_demand(each) if each.mandatory and lacking else None,
        cells={
            "status": "requirement",
            "result": each.status,
            "result_text": label,
            "mandatory": "yes" if each.mandatory else "no",
            "group": group,
            "reason": tr(each.explanation),
            "confidence": percent(each.confidence),
        },
    )


def _in_order(report: Report) -> list[Requirement]:
    requirements = AgreementResult.of(report).requirements
    return sorted(requirements, key=lambda each: (not each.mandatory, STATUSES.index(each.status)))


def requirement_list(report: Report) -> PointList:
    """The mandatory ones that need attention, then the others group by group."""
    points = list(map(_point, _in_order(report)))
    headings = list(dict.fromkeys(point.heading for point in points))
    points.sort(key=lambda point: headings.index(point.heading))
    introduction = tr("What must be asked for comes first.")
    name = tr("Requirements")
    return PointList("requirements", name, name, tuple(points), introduction)


def _correction(parties: Parties) -> Correction:
    return Correction(
        tr("Correct the parties…"),
        tr("Who is who?"),
        tr(
            "The controller decides why and how personal data is used; that is usually the "
            "customer. The processor handles the data for it. Give the names that the agreement "
            "uses, with commas between them. Leave both empty to have them worked out from the "
            "text."
        ),
        {
            "processor": Line(tr("Processor"), ", ".join(parties.processor)),
            "controller": Line(tr("Controller"), ", ".join(parties.controller)),
        },
    )


def overview(report: Report) -> Overview:
    result = AgreementResult.of(report)
    parties = wording.parties_line(result.parties)
    own = result.checklist and tr(
        "Checked against your checklist “{checklist}”.", checklist=result.checklist
    )
    return Overview(
        notes=tuple(filter(None, (own, parties))),
        strip_title=tr("The mandatory requirements"),
        strip=tuple(_point(each) for each in _in_order(report) if each.mandatory),
        correction=_correction(result.parties) if result.parties else None,
        rows=({"status": "parties", "result_text": parties},) if parties else (),
    )


def standing(report: Report) -> Standing:
    requirements = () if report.warnings else AgreementResult.of(report).requirements
    counts = Counter(each.status for each in requirements if each.mandatory)
    return Standing(
        tr("Agreements"),
        tr("Mandatory requirements, by the model's reading. ?: no reliable check."),
        {
            tr(label): (
                str(counts[key]) if counts else "?",
                _TONES[key] if counts[key] else NEUTRAL,
            )
            for key, label in wording.LABELS.items()
        },
        counts[MISSING],
    )
