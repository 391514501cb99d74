"""Confidence, from policies that the choosers had not seen, and the limit of silence."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from tosguard.kinds.privacy.features import Floats
from tosguard.lab.privacy.chooser import Fit

_MISSED_PERCENT = 5  # of the policies with a citation, this many may be taken for silent


def fit_sharpness(fits: Collection[Fit]) -> tuple[float, float]:
    """The factors of a score and of the prior in an option's logit, the same for every question."""

    def loss(factors: Floats) -> float:
        total = 0.0
        for fit in fits:
            logits = factors[0] * fit.held_out_scores + factors[1] * fit.log_prior
            total -= log_softmax(logits, axis=1)[np.arange(len(logits)), fit.held_out_options].sum()
        return total

    sharpness, prior = minimize(loss, [3.0, 0.2], bounds=[(1, 8), (0, 1)]).x
    return float(sharpness), float(prior)


def absent_below(best: Floats, cited: NDArray[np.bool_]) -> float:
    """From each policy's best relevance, and whether the volunteers cited anything in it."""
    return round(float(np.percentile(best[cited] if cited.any() else best, _MISSED_PERCENT)), 3)
