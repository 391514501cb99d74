"""A notice, a policy's answer or a requirement as a card, with the passages that it rests on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from tosguard.core import privacy, requirements
from tosguard.core.assessments import (
    MET,
    MISSING,
    PARTIAL,
    Notice,
    Passage,
    PolicyAnswer,
    Requirement,
)
from tosguard.core.comparison import SAME, Piece
from tosguard.core.notices import topics
from tosguard.core.report import Report
from tosguard.core.wording import cited
from tosguard.export.blocks import Card, Tone, filled

_ANSWER_TONES: dict[str, Tone] = {privacy.BAD: "flagged", privacy.GOOD: "good"}


@dataclass(frozen=True)
class Point:
    tag: str  # names it beside its passages, where they are marked in the document
    card: Card
    marked: Sequence[Passage | Notice]


def _anchor(marked: Sequence[Passage | Notice]) -> str:
    return f"at-{marked[0].start}" if marked else ""


def _compact(passage: Passage) -> str:
    """Evidence may be a whole list, with a blank line after each item."""
    return "\n".join(line for line in passage.quote.split("\n") if line.strip())


def _quotes(passages: Sequence[Passage], label: str) -> tuple[tuple[str, tuple[Piece, ...]], ...]:
    return tuple(
        (f"{label}, p. {each.page}" if each.page else label, (Piece(SAME, _compact(each)),))
        for each in passages
    )


def notice_point(notice: Notice) -> Point:
    topic = topics()[notice.topic]
    title = " · ".join(filter(None, (topic.name, f"Page {notice.page}" if notice.page else "")))
    quotes = (("", (Piece(SAME, notice.quote),)),)
    return Point(topic.name, Card(title, "noted", "", quotes, {}, _anchor([notice])), [notice])


def grounds_of(answer: PolicyAnswer) -> tuple[Passage, ...]:
    """Where an answer rests on silence, its passages are only the nearest text."""
    return () if answer.silent else answer.evidence


def answer_point(answer: PolicyAnswer) -> Point:
    question, grounds = privacy.questions()[answer.question], grounds_of(answer)
    card = Card(
        question.text,
        _ANSWER_TONES.get(privacy.answer_tone(answer), "doubtful"),
        "",
        _quotes(grounds, "Quote") or _quotes(answer.evidence[:1], "Nearest"),
        filled({"Remark": privacy.answer_note(answer)}),
        _anchor(grounds),
        f"{privacy.answer_text(answer)}.",
    )
    return Point(question.topic, card, grounds)


def needs_asking(requirement: Requirement) -> bool:
    return requirement.mandatory and requirement.status in (MISSING, PARTIAL)


def requirement_point(each: Requirement) -> Point:
    grounds = each.evidence if each.status in (MET, PARTIAL) else ()
    facts = {
        "Reason": each.explanation,
        "Ask for": "" if each.status == MET else each.request,
        "The law": cited(each.law),
        "Second opinion": requirements.second_opinion(each),
    }
    title = (each.rule, "Mandatory" if each.mandatory else "Optional", each.group)
    card = Card(
        " · ".join(filter(None, title)),
        "flagged" if needs_asking(each) else "good" if each.status == MET else "doubtful",
        "",
        _quotes(grounds, "Quote") or _quotes(each.evidence[:1], "Nearest"),
        filled(facts),
        _anchor(grounds),
        f"{requirements.status_label(each)}: {each.title or each.rule}",
    )
    return Point(each.rule, card, grounds)


def answers_in_order(report: Report) -> list[PolicyAnswer]:
    return [answer for part in privacy.ranked(report.answers) for answer in part]


def assessed_points(report: Report) -> list[Point]:
    return [
        *map(answer_point, answers_in_order(report)),
        *map(requirement_point, requirements.in_order(report.requirements)),
    ]


def points_of(report: Report) -> list[Point]:
    return [*map(notice_point, report.notices), *assessed_points(report)]
