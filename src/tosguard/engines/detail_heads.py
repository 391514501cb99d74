"""The heads of reasons and notices: linear in the network's vectors and in the clause's phrases."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tosguard.engines.blending import Matrix
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.windows import Window


@dataclass(frozen=True)
class DetailHeads:
    phrases: PhraseModel
    vector_weights: Matrix  # a column for each head

    @classmethod
    def load(cls, path: Path) -> DetailHeads:
        with np.load(path) as stored:
            return cls(PhraseModel.load(path), stored["vector_weights"].astype(np.float32))

    def save(self, path: Path) -> None:
        self.phrases.save(path, vector_weights=self.vector_weights.astype(np.float16))

    def logits(self, windows: Sequence[Window], vectors: Matrix) -> Matrix:
        """Row by row, since a matrix product rounds differently with its size."""
        return np.stack(
            [
                self.phrases.margins(window.ids[: window.end]) + vector @ self.vector_weights
                for window, vector in zip(windows, vectors, strict=True)
            ]
        )
