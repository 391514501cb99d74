"""How near two texts are in meaning, in and across the built-in network's languages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.engines.blending import Matrix
from tosguard.engines.encoder import Encoder
from tosguard.engines.loaded import built_in_encoder
from tosguard.engines.shipped import meaning_folder, open_model_folder
from tosguard.engines.windows import ClauseText

_SPACE_FILE = "space.npz"


def unit(rows: Matrix) -> Matrix:
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-6))


@dataclass(frozen=True)
class Space:
    """A linear map from the network's vectors, which tell fair from unfair, to what is said."""

    centre: Matrix
    projection: Matrix

    def places(self, vectors: Matrix) -> Matrix:
        return unit((vectors - self.centre) @ self.projection)

    def save(self, folder: Path) -> None:
        steps = np.abs(self.projection).max(axis=1, keepdims=True).clip(1e-12) / 127
        codes = np.round(self.projection / steps).astype(np.int8)
        np.savez_compressed(folder / _SPACE_FILE, centre=self.centre, codes=codes, steps=steps)


@lru_cache(maxsize=1)
def load_space(folder: Path, encoder: Encoder) -> Space:
    network = encoder.manifest.weights_sha256
    open_model_folder(folder).require_fitted_to("fit-asking", network=network)
    with np.load(folder / _SPACE_FILE) as stored:
        return Space(stored["centre"], stored["codes"] * stored["steps"])


def places(
    texts: Sequence[str | ClauseText],
    device: str = "auto",
    on_progress: OnProgress = ignore_progress,
) -> Matrix:
    """A unit vector for each text. Only about the first 100 words of a text count."""
    encoder = built_in_encoder(device)
    space = load_space(meaning_folder(), encoder)
    if not texts:
        return np.zeros((0, space.projection.shape[1]), dtype=np.float32)
    clauses = [ClauseText(text) if isinstance(text, str) else text for text in texts]
    return space.places(encoder.logits_and_vectors(clauses, on_progress)[1])


def similarities(
    queries: Sequence[str],
    passages: Sequence[str | ClauseText],
    device: str = "auto",
    on_progress: OnProgress = ignore_progress,
) -> Matrix:
    """Cosines: a row for each query, and a column for each passage."""
    return places(queries, device) @ places(passages, device, on_progress).T
