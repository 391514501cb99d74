"""The scores that results are given in, and the thresholds that maximise them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import precision_recall_curve

from tosguard.core.categories import EXPERTS_NINE

Matrix = NDArray[np.bool_]
Numbers = NDArray[np.float64]
_TINY = 1e-9


@dataclass(frozen=True)
class Scores:
    f1_by_category: dict[str, float]
    macro_f1: float  # over the categories and "fair", as LexGLUE reports it
    unfair_f1: float  # micro-F1 over the categories alone
    precision: float
    recall: float
    binary_macro_f1: float


def f1_of_counts(hits: ArrayLike, true_and_said: ArrayLike) -> Numbers:
    """`true_and_said` is the number of true cases plus the number of those predicted. Arrays give
    one F1 each, and it is 0 where there is nothing to count."""
    return np.asarray(2 * np.asarray(hits) / np.maximum(true_and_said, _TINY))


def _counts(truth: Matrix, said: Matrix, weights: Numbers | None) -> tuple[float, float, float]:
    """Hits, true cases and predicted ones. Each row has one weight."""
    weights = np.ones(len(truth)) if weights is None else weights
    hits, true, predicted = (float(np.sum(weights @ each)) for each in (truth & said, truth, said))
    return hits, true, predicted


def f1(truth: Matrix, said: Matrix, weights: Numbers | None = None) -> float:
    """Of a matrix, this is the micro-F1."""
    hits, true, predicted = _counts(truth, said, weights)
    return float(f1_of_counts(hits, true + predicted))


def precision_and_recall(
    truth: Matrix, said: Matrix, weights: Numbers | None = None
) -> tuple[float, float]:
    hits, true, predicted = _counts(truth, said, weights)
    return hits / max(predicted, _TINY), hits / max(true, _TINY)


def macro_f1(truth: ArrayLike, said: ArrayLike, weights: Numbers | None = None) -> float:
    """For one class a row: the mean over the classes that are true or predicted anywhere."""
    classes = np.union1d(truth, said)
    return fmean(f1(np.isin(truth, each), np.isin(said, each), weights) for each in classes)


def score(
    truth: Matrix,
    predicted: Matrix,
    judged: Matrix,
    weights: Numbers | None = None,
    labels: Sequence[str] = EXPERTS_NINE,
) -> Scores:
    """A category that nobody judged for a sentence counts neither way."""
    truth, predicted = truth & judged, predicted & judged
    by_category = {
        key: f1(truth[:, column], predicted[:, column], weights)
        for column, key in enumerate(labels)
        if truth[:, column].any() or predicted[:, column].any()
    }
    is_unfair, said_unfair = (np.asarray(each.any(axis=1)) for each in (truth, predicted))
    fair, unfair = f1(~is_unfair, ~said_unfair, weights), f1(is_unfair, said_unfair, weights)
    precision, recall = precision_and_recall(truth, predicted, weights)
    return Scores(
        f1_by_category=by_category,
        macro_f1=fmean([*by_category.values(), fair]),
        unfair_f1=f1(truth, predicted, weights),
        precision=precision,
        recall=recall,
        binary_macro_f1=(fair + unfair) / 2,
    )


def best_threshold(
    truth: Matrix,
    values: NDArray[np.float32],
    beta: float = 1.0,
    weights: Numbers | None = None,
) -> float:
    """The middle of the plateau where F-beta is best: its very peak is noise."""
    precision, recall, thresholds = precision_recall_curve(truth, values, sample_weight=weights)
    f_beta = (1 + beta**2) * precision * recall / np.maximum(beta**2 * precision + recall, 1e-9)
    # Halfway to the next lower value, so that a sentence a shade below a known one still counts.
    halfway = (thresholds + np.append(thresholds[0], thresholds[:-1])) / 2
    return float(np.median(halfway[f_beta[:-1] >= f_beta.max() - 0.01]))


def threshold_for_recall(truth: Matrix, values: NDArray[np.float32], recall: float) -> float:
    return float(np.quantile(values[truth], 1 - recall, method="lower"))
