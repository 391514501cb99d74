"""A policy's answers as Points, and its score."""

from __future__ import annotations

from tosguard.core.message import Message
from tosguard.core.point import (
    BAD,
    GOOD,
    MIXED,
    NEUTRAL,
    UNSURE,
    Overview,
    Point,
    PointList,
    Quote,
    Score,
    Standing,
    percent,
    sureness,
)
from tosguard.core.report import Report
from tosguard.core.translation import language, tr
from tosguard.kinds.privacy import wording
from tosguard.kinds.privacy.result import BEST_SCORE, PolicyAnswer, PolicyResult, questions

_HEADINGS = (Message("Worst for you"), Message("Best for you"), Message("The other questions"))
_STANDINGS = {
    BAD: Message("Bad"),
    MIXED: Message("Take care"),
    GOOD: Message("Good"),
    UNSURE: Message("Unsure"),
}
_SIGNS = {GOOD: "+", MIXED: "±", BAD: "−", UNSURE: "?"}


def _point(answer: PolicyAnswer, heading: str) -> Point:
    question, tone = questions()[answer.question], wording.answer_tone(answer)
    words, caution = tr(wording.answer_text(answer)), wording.answer_note(answer)
    return Point(
        key=(question.id,),
        item=question.id,
        name=tr(question.topic),
        title=tr(question.text),
        tone=tone,
        heading=tr(heading),
        standing=tr(_STANDINGS[tone]),
        details=() if answer.unsure else (sureness(answer.confidence),),
        brief=words,
        caution=caution,
        quotes=tuple(map(Quote.of, answer.evidence)),
        nearest=answer.nearest or answer.silent,
        cells={
            "status": "answer",
            "result": answer.answer,
            "reason": caution,
            "confidence": percent(answer.confidence),
        },
    )


def answer_list(report: Report) -> PointList:
    groups = zip(_HEADINGS, wording.ranked(PolicyResult.of(report).answers), strict=True)
    points = tuple(_point(answer, heading) for heading, answers in groups for answer in answers)
    introduction = tr("The questions and their points are those of PrivacySpy's rubric.")
    return PointList("answers", tr("Privacy"), tr("Privacy"), points, introduction)


def overview(report: Report) -> Overview:
    score, said = PolicyResult.of(report).score, wording.summary(report)
    share = score and f"{score.value / BEST_SCORE:.0%}"  # a decimal point may be read as a date
    rows = ({"status": "privacy_score", "result": share, "result_text": said},)
    if not score:
        return Overview(rows=rows)
    explanation = (
        tr("Because of the warning, the true score may lie far outside the band.")
        if report.warnings
        else tr(
            "Ten is best. The band is where the score probably lies, given how sure the model is "
            "of each answer."
        )
    )
    band = score.value, score.low, score.high, BEST_SCORE
    shown = Score(tr("Privacy score"), *band, explanation, doubtful=bool(report.warnings))
    return Overview(score=shown, rows=rows)


def standing(report: Report) -> Standing:
    result = PolicyResult.of(report)
    score = None if report.warnings else result.score
    tones = {each.question: wording.answer_tone(each) for each in result.answers if score}
    cells = {
        tr(question.topic): (_SIGNS[tones.get(key, UNSURE)], tones.get(key, UNSURE))
        for key, question in questions().items()
    }
    value = language().figure(f"{score.value:.1f}") if score else "?"
    return Standing(
        tr("Privacy policies"),
        tr(
            "The worst first. +: good for you. ±: middling, or the policy is silent. −: bad. ?: "
            "unsure, or no reliable check. Scores that are close together may be in either order."
        ),
        {**cells, tr("Score out of 10"): (value, NEUTRAL)},
        BEST_SCORE - score.value if score else 0,
    )
