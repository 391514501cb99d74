"""A report's notices, answers and requirements as cards, in the order to read them."""

from __future__ import annotations

from tosguard.core import privacy, requirements
from tosguard.core.assessments import (
    MET,
    MISSING,
    NOT_ASSESSED,
    PARTIAL,
    Passage,
    PolicyAnswer,
    Requirement,
)
from tosguard.core.notices import topics
from tosguard.core.privacy import BAD, GOOD, MIXED, UNSURE
from tosguard.core.report import Report
from tosguard.core.translation import tr, tr_noop
from tosguard.gui.result.marks import law_line
from tosguard.gui.result.point import NEUTRAL, NOTE, Point

_NOTICES = tr_noop("Not flagged as unfair, but they can cost you")
_ANSWER_SECTIONS = (
    tr_noop("Worst for you"),
    tr_noop("Best for you"),
    tr_noop("The other questions"),
)
_ANSWER_STANDINGS = {
    BAD: tr_noop("Bad"),
    MIXED: tr_noop("Take care"),
    GOOD: tr_noop("Good"),
    UNSURE: tr_noop("Unsure"),
}
_STATUS_TONES = {MISSING: BAD, PARTIAL: MIXED, MET: GOOD, NOT_ASSESSED: UNSURE}
_URGENT = {
    MISSING: tr_noop("Mandatory and missing"),
    PARTIAL: tr_noop("Mandatory and only partly met"),
    NOT_ASSESSED: tr_noop("Mandatory and not assessed: check these yourself"),
}
_NEAREST = tr_noop("The nearest text, which does not settle it")


def _confidence(share: float) -> str:
    return tr("{share:.0%} sure", share=min(share, 0.99))  # no model is certain


def notice_points(report: Report) -> list[Point]:
    """One card for each topic, with all its clauses."""
    points = []
    for key, topic in topics().items():
        found = [each for each in report.notices if each.topic == key]
        if found:
            point = Point(
                key,
                tr(_NOTICES),
                NOTE,
                tr("Worth knowing"),
                tr(topic.name),
                tr(topic.headline),
                tuple(Passage(each.start, each.end, each.page, each.quote) for each in found),
                facts=(
                    (tr("Why it matters"), tr(topic.explanation)),
                    (tr("What you can do"), tr(topic.advice)),
                ),
                small_print=law_line(topic.law),
            )
            points.append(point)
    return points


def _answer_point(answer: PolicyAnswer, section: str) -> Point:
    question, tone = privacy.questions()[answer.question], privacy.answer_tone(answer)
    topic = tr(question.topic)
    return Point(
        answer.question,
        section,
        tone,
        tr(_ANSWER_STANDINGS[tone]),
        topic if answer.unsure else f"{topic} · {_confidence(answer.confidence)}",
        tr(question.text),
        answer.evidence,
        tr(_NEAREST) if answer.silent else tr("What the policy says"),
        brief=privacy.answer_text(answer),
        caution=privacy.answer_note(answer),
    )


def answer_points(report: Report) -> list[Point]:
    return [
        _answer_point(answer, tr(section))
        for section, answers in zip(_ANSWER_SECTIONS, privacy.ranked(report.answers), strict=True)
        for answer in answers
    ]


def requirement_tone(each: Requirement) -> str:
    return NEUTRAL if each.status == MISSING and not each.mandatory else _STATUS_TONES[each.status]


def _requirement_point(each: Requirement, own_checklist: bool) -> Point:
    urgent = tr(_URGENT.get(each.status, "")) if each.mandatory else ""
    group = tr(each.group)
    weight = tr("Mandatory") if each.mandatory else tr("Optional")
    sure = "" if each.status == NOT_ASSESSED else _confidence(each.confidence)
    disputed = each.llm_status and (each.llm_status == MISSING) != (each.status == MISSING)
    dispute = tr("Models disagree") if disputed and each.status != NOT_ASSESSED else ""
    return Point(
        each.rule,
        urgent or group or tr("The other requirements"),
        requirement_tone(each),
        requirements.status_label(each),
        " · ".join(filter(None, (each.rule, group if urgent else weight, sure, dispute))),
        tr(each.title),
        each.evidence,
        tr("What the document says") if each.status in (MET, PARTIAL) else tr(_NEAREST),
        facts=((tr("Why"), tr(each.explanation)),),
        opinion=requirements.second_opinion(each),
        small_print=law_line(each.law, of_the_eu=not own_checklist),
        request=tr(each.request) if each.status in (MISSING, PARTIAL) else "",
    )


def requirement_points(report: Report) -> list[Point]:
    """The mandatory ones that need attention, then the others group by group."""
    own = bool(report.checklist)
    points = [_requirement_point(each, own) for each in requirements.in_order(report.requirements)]
    sections = list(dict.fromkeys(point.section for point in points))
    return sorted(points, key=lambda point: sections.index(point.section))
