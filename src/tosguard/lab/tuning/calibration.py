"""Training shows far more unfair clauses than contracts hold, so the odds are moved back."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from tosguard.lab.tuning.lessons import Lesson

Odds = NDArray[np.float32]
_SHIFTS = np.linspace(-4, 2, 61)
_SMOOTHING = np.ones(7) / 7  # the very best of a small sample is luck


class Exam:
    """Validation sentences, each weighted by how many it stands for."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        unfair = np.stack([lesson.unfair for lesson in lessons])
        self._truth = unfair > 0.5
        self._weights = ~np.isnan(unfair) * np.array([[lesson.stands_for] for lesson in lessons])

    def unfair_f1(self, said: NDArray[np.bool_]) -> float:
        both = (self._weights * (said & self._truth)).sum()
        either = (self._weights * said).sum() + (self._weights * self._truth).sum()
        return float(2 * both / max(either, 1e-9))

    def best_shift(self, odds: Odds, allowed: NDArray[np.bool_] | bool = True) -> float:
        scores = [self.unfair_f1(allowed & (odds + shift > 0)) for shift in _SHIFTS]
        return float(_SHIFTS[np.argmax(np.convolve(scores, _SMOOTHING, "same"))])

    def auc(self, odds: Odds) -> float:
        weights = self._weights.ravel()
        return float(roc_auc_score(self._truth.ravel(), odds.ravel(), sample_weight=weights))


def calibrated(lessons: Sequence[Lesson], odds: Odds) -> tuple[list[float], dict[str, float]]:
    """A shift for each question, and the strategies' scores with it.

    The topic keeps its lean to "yes": what the first step drops, the second never sees.
    """
    exam, (topic, single, unfairness) = Exam(lessons), odds.transpose(1, 0, 2)
    shifts = [0.0, exam.best_shift(single), exam.best_shift(unfairness, topic > 0)]
    single, multi = single + shifts[1], unfairness + shifts[2]
    strategies = {"pipeline": np.minimum(topic, multi), "multi": multi, "single": single}
    figures = {f"{name}_unfair_f1": exam.unfair_f1(own > 0) for name, own in strategies.items()}
    figures |= {f"{name}_auc": exam.auc(own) for name, own in strategies.items()}
    return shifts, {name: round(figure, 4) for name, figure in figures.items()}
