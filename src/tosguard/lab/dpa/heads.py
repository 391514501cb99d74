"""A logistic regression for each rule on the frozen network's vectors."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from scipy.optimize import minimize
from scipy.special import expit

from tosguard.engines.blending import Matrix
from tosguard.lab.dpa.scores import Truth

_DIRECTIONS, _LEAST_VARIANCE, _STEPS = 384, 1e-3, 40
_LANGUAGE_PENALTY, _PENALTY = 10.0, 30.0
_RARE = -5.0  # the logit that every rule starts from


@dataclass(frozen=True)
class Basis:
    """The directions in which sentences differ most, and translations of one sentence least."""

    centre: Matrix
    directions: Matrix  # along each, the sentences have a variance of 1
    costs: Matrix  # of a weight on each

    @classmethod
    def of(cls, vectors: Matrix, differences: Matrix) -> Basis:
        centre, spread = vectors.mean(axis=0), vectors.std(axis=0)
        scaled, apart = (vectors - centre) / spread, differences / spread
        cost = np.eye(len(centre)) + _LANGUAGE_PENALTY * apart.T @ apart / len(apart)
        variances, directions = eigh(scaled.T @ scaled / len(scaled), cost)
        kept = np.flatnonzero(variances > _LEAST_VARIANCE)[-_DIRECTIONS:]
        variances, directions = variances[kept], directions[:, kept]
        directions = directions / np.sqrt(variances) / spread[:, None]
        return cls(centre, directions.astype(np.float32), (1 / variances).astype(np.float32))

    def places(self, vectors: Matrix) -> Matrix:
        """With a last column of ones, for the intercepts."""
        return np.column_stack(
            [(vectors - self.centre) @ self.directions, np.ones(len(vectors), np.float32)]
        )

    def fit(self, places: Matrix, truth: Truth, weights: Matrix) -> Matrix:
        """All rules at once, which is many times faster than one by one."""
        costs = _PENALTY * np.append(self.costs, np.float32(0))[:, None]
        signs = np.where(truth, -1, 1).astype(np.float32)
        # Each weight is measured in units of its curvature, so that a few steps suffice.
        units = 1 / np.sqrt(costs + (weights * truth).sum(axis=0) / 4 + 1)

        def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            heads = (flat.reshape(units.shape) * units).astype(np.float32)
            wrong = signs * (places @ heads)
            chances = expit(wrong)
            each = np.maximum(wrong, 0) - np.log(np.maximum(chances, 1 - chances))
            total = (weights * each).sum(dtype=float) + (costs * heads**2).sum(dtype=float) / 2
            slope = places.T @ (weights * signs * chances) + costs * heads
            return total, (slope * units).ravel().astype(np.float64)

        start = np.zeros(units.shape)
        start[-1] = _RARE / units[-1]
        best = minimize(
            loss, start.ravel(), jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}
        )
        return np.asarray(best.x.reshape(units.shape) * units, dtype=np.float32)

    def on_vectors(self, heads: Matrix) -> Matrix:
        """The same heads for the network's own vectors, with the intercepts last."""
        weights = self.directions @ heads[:-1]
        return np.vstack([weights, heads[-1] - self.centre @ weights])
