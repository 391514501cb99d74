"""How far a score could be off: 95% intervals, by drawing whole contracts with replacement."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tosguard.lab.matching import Outcome
from tosguard.lab.scores import f1_of_counts

Counts = NDArray[np.float64]
DRAWS = 2000


def counts_of(outcome: Outcome, weights: NDArray[np.float64] | None = None) -> Counts:
    """What `f1_of_counts` takes: for each category, then "fair", then "unfair"."""
    truth, predicted = (
        np.column_stack([labels, ~labels.any(axis=1), labels.any(axis=1)])
        for labels in (outcome.truth & outcome.judged, outcome.predicted & outcome.judged)
    )
    weights = np.ones(len(truth)) if weights is None else weights
    return np.array([weights @ (truth & predicted), weights @ truth + weights @ predicted])


def figures_of(summed: Counts) -> dict[str, NDArray[np.float64]]:
    """For each of several sums of counts."""
    hits, totals = summed.transpose(1, 0, 2)
    f1 = f1_of_counts(hits, totals)
    return {
        "macro_f1": f1[:, :-1].sum(axis=1) / (totals[:, :-1] > 0).sum(axis=1),
        "unfair_f1": f1_of_counts(hits[:, :-2].sum(axis=1), totals[:, :-2].sum(axis=1)),
        "binary_macro_f1": f1[:, -2:].mean(axis=1),
    }


def drawn_figures(counts: Counts) -> dict[str, NDArray[np.float64]]:
    """`counts` has a row for each contract. The draws are the same for the same number of rows."""
    drawn = np.random.default_rng(0).integers(len(counts), size=(DRAWS, len(counts)))
    return figures_of(counts[drawn].sum(axis=1))


def middle_95(values: NDArray[np.float64]) -> list[float]:
    return [float(end) for end in np.quantile(values, [0.025, 0.975])]


def intervals(outcomes: Sequence[Outcome]) -> dict[str, list[float]]:
    drawn = drawn_figures(np.array([counts_of(outcome) for outcome in outcomes]))
    return {name: middle_95(values) for name, values in drawn.items()}
