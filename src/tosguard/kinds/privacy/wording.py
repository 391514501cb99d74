"""The sentences about a policy and its answers."""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.core.message import Message
from tosguard.core.point import BAD, GOOD, MIXED, UNSURE, Tone
from tosguard.core.report import Report
from tosguard.core.translation import tr, tr_n
from tosguard.kinds.privacy.result import (
    BAD_PERCENT,
    BEST_SCORE,
    GOOD_PERCENT,
    PolicyAnswer,
    PolicyResult,
    option_of,
    questions,
)

_SHOWN_FIRST = 3  # of the worst answers, and of the best


def answer_tone(answer: PolicyAnswer) -> Tone:
    """For its colour or mark. Neither a guess nor the policy's silence is ever good news."""
    percent = option_of(answer).percent
    if answer.unsure:
        return UNSURE
    if percent <= BAD_PERCENT:
        return BAD
    return GOOD if percent >= GOOD_PERCENT and not answer.silent else MIXED


def answer_text(answer: PolicyAnswer) -> Message:
    if answer.contradicted:
        return Message("Unsure, but a passage seems to go against you")
    if answer.unsure and answer.silent:
        return Message("Unsure: no clear passage about this was found")
    text = Message(option_of(answer).text)
    return Message("Unsure. Best guess: {answer}", answer=text) if answer.unsure else text


def answer_note(answer: PolicyAnswer) -> str:
    """Every reason to take the answer with care. It may be empty."""
    notes = []
    if answer.silent and not answer.unsure:
        notes.append(tr("No passage says so outright: the answer rests on the policy's silence."))
        if option_of(answer).percent > BAD_PERCENT:
            notes.append(tr("Silence is no promise."))
    if answer.unsure:
        notes.append(tr("This is little better than a guess: read the policy on this point."))
    if answer.llm_answer == answer.answer:
        notes.append(tr("The language model agrees."))
    elif answer.llm_answer:
        other = questions()[answer.question].option(answer.llm_answer)
        notes.append(tr("The language model chose otherwise: “{answer}”.", answer=tr(other.text)))
    return " ".join(notes)


def ranked(
    answers: Sequence[PolicyAnswer],
) -> tuple[tuple[PolicyAnswer, ...], tuple[PolicyAnswer, ...], tuple[PolicyAnswer, ...]]:
    """The worst, the best and the rest. An unsure answer is always among the rest."""

    def points(answer: PolicyAnswer, percent: int) -> float:
        return questions()[answer.question].points * percent * answer.confidence

    bad = (answer for answer in answers if answer_tone(answer) == BAD)
    good = (answer for answer in answers if answer_tone(answer) == GOOD)
    worst = sorted(bad, key=lambda a: -points(a, 100 - option_of(a).percent))[:_SHOWN_FIRST]
    best = sorted(good, key=lambda a: -points(a, option_of(a).percent))[:_SHOWN_FIRST]
    rest = [answer for answer in answers if answer not in (*worst, *best)]
    rest.sort(key=lambda answer: (answer.unsure, option_of(answer).percent))
    return tuple(worst), tuple(best), tuple(rest)


def summary(report: Report) -> str:
    """One sentence. With a warning, it says that the score can't be relied on."""
    result = PolicyResult.of(report)
    if not (score := result.score):
        return tr("No score: nothing was found that answers the questions about privacy.")
    line = tr(
        "The privacy policy scores about {value:.1f} out of {best} (probably {low:.1f} "
        "to {high:.1f})",
        value=score.value,
        best=BEST_SCORE,
        low=score.low,
        high=score.high,
    )
    if report.warnings:
        return tr(
            "{line}, but don't rely on that: this text could not be checked reliably.", line=line
        )
    if sum(answer.silent for answer in result.answers) > len(result.answers) / 2:
        return tr(
            "{line}: it is silent on most of the questions, and earns nothing for those.", line=line
        )
    if unsure := sum(answer.unsure for answer in result.answers):
        return tr_n(
            unsure,
            "{line}; {n} of the {total} answers is unsure.",
            "{line}; {n} of the {total} answers are unsure.",
            line=line,
            total=len(result.answers),
        )
    return f"{line}."


def short_result(report: Report) -> Message:
    if report.warnings or not (score := PolicyResult.of(report).score):
        return Message("No reliable privacy score")
    return Message("Privacy score about {value:.1f} of {best}", value=score.value, best=BEST_SCORE)
