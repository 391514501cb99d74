"""The twelve questions about a privacy policy, its answers and its score."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from tosguard.core.passage import Passage
from tosguard.core.report import Report, Result
from tosguard.core.resources import resource

PRIVACY = "privacy"
BEST_SCORE = 10
NOT_APPLICABLE = "na"  # an option of most questions: the company holds no such data
GOOD_PERCENT, BAD_PERCENT = 70, 35
# Standard deviations on each side of the score. The answers' errors go together, so it is more
# than independent ones would need; `tosguard lab evaluate --kind privacy` checks the coverage.
_SPREAD = 1.8


@dataclass(frozen=True)
class Option:
    id: str
    text: str
    percent: int  # of the question's points


@dataclass(frozen=True)
class Question:
    id: str
    topic: str  # a label of two or three words
    text: str
    points: int
    options: tuple[Option, ...]
    silence: str  # the option that holds where a policy says nothing about it

    def option(self, option_id: str) -> Option:
        return next(option for option in self.options if option.id == option_id)


@dataclass(frozen=True)
class Chance:
    answer: str
    probability: float


@dataclass(frozen=True)
class PolicyAnswer:
    """The likeliest option of one question about a privacy policy."""

    question: str
    answer: str
    confidence: float
    evidence: tuple[Passage, ...]  # up to three, the best first
    chances: tuple[Chance, ...] = ()  # of every option
    unsure: bool = False  # little better than a guess
    silent: bool = False  # it rests on finding nothing about this
    llm_answer: str | None = None  # the language model's choice, where one was asked
    contradicted: bool = False  # it is favourable, and a passage of the evidence speaks against it
    nearest: bool = False  # no passage was found that states it; `evidence` is the nearest text
    distrusted: bool = False  # it is favourable, and much of the text speaks against the reader

    @property
    def earns_points(self) -> bool:
        return not (self.contradicted or self.distrusted)

    @property
    def grounds(self) -> tuple[Passage, ...]:
        """The evidence, unless that is only the nearest text."""
        return () if self.nearest or self.silent else self.evidence


@dataclass(frozen=True)
class PolicyScore:
    """Out of ten. The volunteers' own score lies from `low` to `high` about three times in four."""

    value: float
    low: float
    high: float


@cache
def questions() -> dict[str, Question]:
    """Every question by id, the weightiest first."""
    return {
        key: Question(key, **{**entry, "options": tuple(Option(**o) for o in entry["options"])})
        for key, entry in resource("privacy/questions").items()
    }


def option_of(answer: PolicyAnswer) -> Option:
    return questions()[answer.question].option(answer.answer)


def policy_score(answers: Sequence[PolicyAnswer]) -> PolicyScore:
    """Each option earns its points as far as it is likely, so a guess can't earn them all.

    Silence earns nothing at the low end, and nothing at all where most answers rest on it:
    a policy must not do well by saying little. Nor may one that says much against the reader.
    """
    mean = variance = by_silence = 0.0
    all_points = sum(question.points for question in questions().values())
    for answer in answers:
        question = questions()[answer.question]
        worth = BEST_SCORE * question.points / all_points / 100 if answer.earns_points else 0
        outcomes = [
            (chance.probability, worth * question.option(chance.answer).percent)
            for chance in answer.chances or (Chance(answer.answer, 1.0),)
        ]
        expected = sum(probability * earned for probability, earned in outcomes)
        mean += expected
        by_silence += expected if answer.silent else 0
        variance += sum(probability * (earned - expected) ** 2 for probability, earned in outcomes)
    margin = _SPREAD * math.sqrt(variance)
    unsupported = sum(answer.silent or not answer.earns_points for answer in answers)
    value = max(mean - by_silence, 0.0) if unsupported > len(answers) / 2 else mean
    low = max(min(value - margin, mean - by_silence), 0.0)
    high = min(mean + margin, float(BEST_SCORE))
    return PolicyScore(round(value, 1), round(low, 1), round(high, 1))


def _is_answer(answer: PolicyAnswer) -> bool:
    question = questions().get(answer.question)
    named = {answer.answer, answer.llm_answer or answer.answer, *(c.answer for c in answer.chances)}
    return (
        question is not None
        and named <= {option.id for option in question.options}
        and all(0 <= p <= 1 for p in (answer.confidence, *(c.probability for c in answer.chances)))
    )


@dataclass(frozen=True)
class PolicyResult(Result):
    kind = PRIVACY

    answers: tuple[PolicyAnswer, ...] = ()

    @property
    def score(self) -> PolicyScore | None:
        """None unless the policy says something on at least one question."""
        return None if all(each.silent for each in self.answers) else policy_score(self.answers)

    def published(self, report: Report) -> dict[str, Any]:
        return {"answers": self.answers, "privacy_score": self.score}

    def is_valid(self) -> bool:
        asked = {answer.question for answer in self.answers}
        return len(asked) == len(self.answers) and all(map(_is_answer, self.answers))
