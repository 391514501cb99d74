"""Training's mix of clauses is not that of contracts, so the odds are shifted afterwards."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from tosguard.core.categories import EXPERTS_NINE, categories
from tosguard.engines.blending import Matrix
from tosguard.engines.tuning import STEPS, step_odds
from tosguard.lab.tuning.lessons import Lesson
from tosguard.lab.tuning.student import QUESTIONS

_SHIFTS = np.linspace(-4, 4, 81)
_SMOOTHING = np.ones(7) / 7  # the very best of a small sample is luck
_KEPT_ON_TOPIC = 0.9  # of the unfair clauses: what the first step drops, the second never sees


class _Exam:
    """Validation sentences, each weighted by how many it stands for."""

    def __init__(self, lessons: Sequence[Lesson], columns: NDArray[np.bool_] | bool = True) -> None:
        unfair = np.stack([lesson.unfair for lesson in lessons])
        self._truth, stands_for = unfair > 0.5, np.array([[each.stands_for] for each in lessons])
        self._weights = (~np.isnan(unfair) & columns) * stands_for
        self.unfair = float((self._weights * self._truth).sum())

    def _found(self, odds: Matrix) -> float:
        return float((self._weights * (self._truth & (odds > 0))).sum())

    def unfair_f1(self, odds: Matrix) -> float:
        return 2 * self._found(odds) / (float((self._weights * (odds > 0)).sum()) + self.unfair)

    def best_shift(self, odds: Matrix) -> float:
        scores = [self.unfair_f1(odds + shift) for shift in _SHIFTS]
        return float(_SHIFTS[np.argmax(np.convolve(scores, _SMOOTHING, "same"))])

    def lenient_shift(self, odds: Matrix) -> float:
        enough = _KEPT_ON_TOPIC * self.unfair
        keeping = (s for s in _SHIFTS if s >= 0 and self._found(odds + s) >= enough)
        return float(next(keeping, _SHIFTS[-1]))

    def auc(self, odds: Matrix) -> float:
        weights = self._weights.ravel()
        return float(roc_auc_score(self._truth.ravel(), odds.ravel(), sample_weight=weights))


def calibrated(lessons: Sequence[Lesson], odds: Matrix) -> tuple[Matrix, dict[str, float]]:
    """A shift for each question and category, and the strategies' scores with it.

    One category has too few sentences to go by, so the experts' share a shift, as do the others.
    """
    exam, (topic, *verdicts) = _Exam(lessons), odds.swapaxes(0, 1)
    shifts = np.zeros_like(odds[0])
    shifts[0] = exam.lenient_shift(topic)
    experts = np.isin(list(categories()), EXPERTS_NINE)
    for group in (experts, ~experts):
        if (own := _Exam(lessons, group)).unfair:
            shifts[1:, group] = [[own.best_shift(verdict)] for verdict in verdicts]
    answers = dict(zip(QUESTIONS, (odds + shifts).swapaxes(0, 1), strict=True))
    figures = {}
    for strategy in STEPS:
        weakest = np.min(step_odds(strategy, answers), axis=0)
        figures[f"{strategy}_unfair_f1"] = round(exam.unfair_f1(weakest), 4)
        figures[f"{strategy}_auc"] = round(exam.auc(weakest), 4)
    return shifts, figures
