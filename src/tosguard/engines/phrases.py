"""A linear model over tokens and token pairs. It errs elsewhere than the network does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


def phrase_keys(token_ids: Sequence[int]) -> NDArray[np.int64]:
    """A number for each token and for each pair of neighbours."""
    ids = np.asarray(token_ids, dtype=np.int64)
    return np.concatenate([ids, ((ids[:-1] + 1) << 32) | ids[1:]])


@dataclass(frozen=True)
class PhraseModel:
    keys: NDArray[np.int64]  # sorted
    rarity: NDArray[np.float32]  # inverse document frequency of each key
    weights: NDArray[np.floating[Any]]  # a row for each key, then the intercepts

    @classmethod
    def load(cls, path: Path) -> PhraseModel:
        with np.load(path) as stored:
            return cls(stored["keys"], stored["rarity"], stored["weights"])

    def save(self, path: Path, **more: Any) -> None:
        weights = self.weights.astype(np.float16)
        np.savez_compressed(path, keys=self.keys, rarity=self.rarity, weights=weights, **more)

    def features(self, token_ids: Sequence[int]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The rows of the known keys, and their TF-IDF values at unit length."""
        keys, counts = np.unique(phrase_keys(token_ids), return_counts=True)
        rows = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        known = self.keys[rows] == keys
        values = (1 + np.log(counts[known])) * self.rarity[rows[known]]
        return rows[known], values / (np.linalg.norm(values) or 1)

    def margins(self, token_ids: Sequence[int]) -> NDArray[np.float32]:
        rows, values = self.features(token_ids)
        return np.asarray(values @ self.weights[rows] + self.weights[-1], dtype=np.float32)

    def shares(self, token_ids: Sequence[int], columns: list[int]) -> NDArray[np.float32]:
        """What each token weighs in these columns; a pair's weight goes half to each of its two."""
        keys = phrase_keys(token_ids)
        rows = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        known = self.keys[rows] == keys
        weights = known * self.rarity[rows] * self.weights[rows][:, columns].sum(1, np.float32)
        tokens, pairs = weights[: len(token_ids)], weights[len(token_ids) :]
        tokens[:-1] += pairs / 2
        tokens[1:] += pairs / 2
        return np.asarray(tokens, dtype=np.float32)
