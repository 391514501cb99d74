"""Finds the directions of the network's vectors in which clauses differ, and translations don't."""

from __future__ import annotations

import numpy as np
from scipy.linalg import eigh

from tosguard.engines.blending import Matrix

_DIRECTIONS = 64
_SHRINKAGE = 4.0  # the translations are too few to be trusted in every direction


def fit_space(vectors: Matrix, translations: Matrix) -> Matrix:
    """`translations` has a vector for each passage and language. See `PolicyModel.space`."""
    centre, width = vectors.mean(axis=0), vectors.shape[1]
    spread = (vectors - centre).T @ (vectors - centre) / len(vectors)
    strays = (translations - translations.mean(axis=1, keepdims=True)).reshape(-1, width)
    noise = strays.T @ strays / len(strays)
    noise += _SHRINKAGE * noise.trace() / width * np.eye(width, dtype=np.float32)
    sizes, directions = eigh(spread, noise, subset_by_index=(width - _DIRECTIONS, width - 1))
    directions /= sizes.clip(1e-3) ** 0.25  # halfway to giving each direction the same say
    return np.vstack([directions, -centre @ directions]).astype(np.float32)
