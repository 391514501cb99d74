"""The scores that results are given in, and the thresholds that maximise them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score, precision_recall_curve, precision_recall_fscore_support

from tosguard.core.categories import EXPERTS_NINE

Matrix = NDArray[np.bool_]


@dataclass(frozen=True)
class Scores:
    f1_by_category: dict[str, float]
    macro_f1: float  # over the categories and "fair", as LexGLUE reports it
    unfair_f1: float  # micro-F1 over the categories alone
    precision: float
    recall: float
    binary_macro_f1: float


def score(
    truth: Matrix,
    predicted: Matrix,
    judged: Matrix,
    weights: NDArray[np.float64] | None = None,
    labels: Sequence[str] = EXPERTS_NINE,
) -> Scores:
    """A category that nobody judged for a sentence counts neither way."""
    truth, predicted = truth & judged, predicted & judged
    f1 = partial(f1_score, sample_weight=weights, zero_division=0)
    by_category = {
        key: float(f1(truth[:, column], predicted[:, column]))
        for column, key in enumerate(labels)
        if truth[:, column].any() or predicted[:, column].any()
    }
    fair, unfair = f1(truth.any(axis=1), predicted.any(axis=1), labels=[0, 1], average=None)
    precision, recall, micro, _ = precision_recall_fscore_support(
        truth.ravel(),
        predicted.ravel(),
        average="binary",
        sample_weight=None if weights is None else np.repeat(weights, len(labels)),
        zero_division=0,
    )
    return Scores(
        f1_by_category=by_category,
        macro_f1=float(np.mean([*by_category.values(), fair])),
        unfair_f1=float(micro),
        precision=float(precision),
        recall=float(recall),
        binary_macro_f1=float((fair + unfair) / 2),
    )


def best_threshold(
    truth: Matrix,
    values: NDArray[np.float32],
    beta: float = 1.0,
    weights: NDArray[np.float64] | None = None,
) -> float:
    """The middle of the plateau where F-beta is best: its very peak is noise."""
    precision, recall, thresholds = precision_recall_curve(truth, values, sample_weight=weights)
    f_beta = (1 + beta**2) * precision * recall / np.maximum(beta**2 * precision + recall, 1e-9)
    # Halfway to the next lower value, so that a sentence a shade below a known one still counts.
    halfway = (thresholds + np.append(thresholds[0], thresholds[:-1])) / 2
    return float(np.median(halfway[f_beta[:-1] >= f_beta.max() - 0.01]))


def threshold_for_recall(truth: Matrix, values: NDArray[np.float32], recall: float) -> float:
    return float(np.quantile(values[truth], 1 - recall, method="lower"))
