"""Five-fold cross-validation of Quick, through the code that checks a user's policy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from tosguard.core.point import BAD, GOOD
from tosguard.kinds.privacy.answering import quick_answers
from tosguard.kinds.privacy.model import PolicyModel
from tosguard.kinds.privacy.policy import Policy
from tosguard.kinds.privacy.result import PolicyAnswer, policy_score, questions
from tosguard.kinds.privacy.wording import answer_tone
from tosguard.lab.privacy.data import Labelled, Service, cited_characters
from tosguard.lab.privacy.train import train
from tosguard.lab.scores import macro_f1

Figures = dict[str, dict[str, float]]
Results = Sequence[tuple[Labelled, Sequence[PolicyAnswer]]]

_CONFIDENCE_BANDS = 10


@dataclass(frozen=True)
class _Outcome:
    answer: PolicyAnswer
    truth: str
    has_citation: bool
    citation_shown: bool | None  # None where no citation occurs in the text

    @property
    def right(self) -> bool:
        return self.answer.answer == self.truth


def cross_validated(
    services: Sequence[Labelled],
    wanted: Sequence[Labelled],
    say: Callable[[str], None],
    answer: Callable[[Policy, PolicyModel], Sequence[PolicyAnswer]] = quick_answers,
) -> Results:
    """Each wanted policy's answers, by a model that was trained without its fold."""
    models: dict[int | None, PolicyModel] = {}
    for fold in dict.fromkeys(each.service.fold for each in wanted):
        say(f"Training without fold {fold}.")
        models[fold] = train([each for each in services if each.service.fold != fold])
    return [(each, answer(each.policy, models[each.service.fold])) for each in wanted]


def _outcomes(labelled: Labelled, answers: Sequence[PolicyAnswer]) -> Iterable[_Outcome]:
    service = labelled.service
    marks = cited_characters(labelled.policy.document.text, service.citations)
    for answer in answers:
        key = answer.question
        shown = any(marks[key][passage.start : passage.end].any() for passage in answer.evidence)
        found = shown if marks[key].any() else None
        yield _Outcome(answer, service.answers[key], bool(service.citations[key]), found)


def _mean(values: Iterable[float | None]) -> float:
    """Of those that are not None; zero where there are none."""
    return fmean([value for value in values if value is not None] or [0])


def _question_figures(outcomes: Sequence[_Outcome]) -> dict[str, float]:
    truths = [outcome.truth for outcome in outcomes]
    commonest, times = Counter(truths).most_common(1)[0]
    return {
        "accuracy": _mean(outcome.right for outcome in outcomes),
        "commonest_answer_accuracy": times / len(truths),
        "macro_f1": macro_f1(truths, [o.answer.answer for o in outcomes]),
        "commonest_answer_macro_f1": macro_f1(truths, [commonest] * len(truths)),
        "citation_shown": _mean(outcome.citation_shown for outcome in outcomes),
    }


def _true_answer(question: str, option: str) -> PolicyAnswer:
    return PolicyAnswer(question, option, 1.0, ())


def _doubt_figures(outcomes: Sequence[_Outcome]) -> dict[str, float]:
    excess: dict[int, float] = {}
    for outcome in outcomes:
        band = int(outcome.answer.confidence * _CONFIDENCE_BANDS)
        excess[band] = excess.get(band, 0) + outcome.answer.confidence - outcome.right
    good = [
        _true_answer(o.answer.question, o.truth) for o in outcomes if answer_tone(o.answer) == GOOD
    ]
    return {
        "calibration_error": sum(map(abs, excess.values())) / len(outcomes),
        "unsure": _mean(o.answer.unsure for o in outcomes),
        "accuracy_if_unsure": _mean(o.right for o in outcomes if o.answer.unsure),
        "accuracy_if_not_unsure": _mean(o.right for o in outcomes if not o.answer.unsure),
        "nearest_text_only": _mean(o.answer.nearest for o in outcomes),
        "silent": _mean(o.answer.silent for o in outcomes),
        "uncited_if_silent": _mean(not o.has_citation for o in outcomes if o.answer.silent),
        "uncited_if_not_silent": _mean(not o.has_citation for o in outcomes if not o.answer.silent),
        "bad_if_shown_as_good": _mean(answer_tone(truth) == BAD for truth in good),
    }


def _true_score(service: Service) -> float:
    return policy_score([_true_answer(key, service.answers[key]) for key in questions()]).value


def _score_figures(results: Results) -> dict[str, float]:
    pairs = [(policy_score(answers), _true_score(each.service)) for each, answers in results]
    usual = _mean(truth for _, truth in pairs)
    return {
        "mean_error": _mean(abs(score.value - truth) for score, truth in pairs),
        "mean_error_of_the_average_score": _mean(abs(usual - truth) for _, truth in pairs),
        "interval_coverage": _mean(score.low <= truth <= score.high for score, truth in pairs),
        "interval_width": _mean(score.high - score.low for score, _ in pairs),
    }


def figures_of(results: Results) -> Figures:
    outcomes = [outcome for result in results for outcome in _outcomes(*result)]
    by_question = {
        key: _question_figures([o for o in outcomes if o.answer.question == key])
        for key in questions()
    }
    names = next(iter(by_question.values()))
    overall = {name: _mean(each[name] for each in by_question.values()) for name in names}
    overall["citation_shown"] = _mean(outcome.citation_shown for outcome in outcomes)
    overall["citations_in_the_text"] = sum(o.citation_shown is not None for o in outcomes)
    overall["passage_words"] = _mean(
        len(passage.quote.split()) for o in outcomes for passage in o.answer.evidence
    )
    return {
        "overall": {"policies": len(results), **overall},
        **by_question,
        "doubt": _doubt_figures(outcomes),
        "score": _score_figures(results),
    }
