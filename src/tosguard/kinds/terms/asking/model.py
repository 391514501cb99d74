"""What is fitted for asking: small arrays on top of the built-in network, in models/meaning/."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.engines import heads
from tosguard.engines.blending import Matrix
from tosguard.engines.encoder import Encoder
from tosguard.engines.meaning import load_space
from tosguard.engines.shipped import open_model_folder, seal_model_folder
from tosguard.engines.windows import ClauseText
from tosguard.kinds.terms.asking.signals import Meaning
from tosguard.kinds.terms.asking.texts import TRADER_ENDS, Read
from tosguard.kinds.terms.asking.words import idea_names

_WEIGHTS_FILE = "asking.npz"
_NAME = "linear maps on the built-in network's vectors, and a linear ranker"
_HEAD_FAMILIES = ("fact", "topic", "category", "notice")
MOST_CLAUSES = 5
_NEAR_BEST = 0.03  # a sentence that is less likely than this share of the best is left out


@dataclass(frozen=True)
class Ranker:
    weights: Matrix  # one for each signal
    bias: Matrix

    def chances(self, signals: Matrix) -> Matrix:
        """Of each sentence being the answer. What they lack of 1 is the chance that none is."""
        scores = signals @ self.weights + self.bias
        return np.asarray(np.exp(scores - np.logaddexp.reduce(scores, initial=0)))


def best_rows(chances: Matrix) -> list[int]:
    order = np.argsort(-chances, kind="stable")
    return [int(row) for row in order if chances[row] >= _NEAR_BEST * chances[order[0]]]


@dataclass(frozen=True)
class AskingModel:
    meaning: Meaning
    ranker: Ranker
    # With less than the first of the chances together, nothing answers; than the second, perhaps.
    cuts: tuple[float, float]


def reader(encoder: Encoder, on_progress: OnProgress = ignore_progress) -> Read:
    names = encoder.manifest.heads
    others = [n for n in names if heads.family(n) in _HEAD_FAMILIES and n != TRADER_ENDS]
    chosen = [names.index(name) for name in (TRADER_ENDS, *others)]

    def read(texts: Sequence[ClauseText]) -> tuple[Matrix, Matrix]:
        logits, vectors = encoder.logits_and_vectors(texts, on_progress)
        return vectors, (1 + np.tanh(logits[:, chosen] / 2)) / 2

    return read


def load_model(folder: Path, encoder: Encoder) -> AskingModel:
    space, opened = load_space(folder, encoder), open_model_folder(folder)
    opened.require_fitted_to("fit-asking", ideas=idea_names())
    with np.load(folder / _WEIGHTS_FILE) as stored:
        arrays = {name: array.astype(np.float32) for name, array in stored.items()}
    return AskingModel(
        Meaning(space, arrays["to_answer"]),
        Ranker(arrays["weights"], arrays["bias"]),
        (opened.settings["nothing_below"], opened.settings["unsure_below"]),
    )


def save_model(model: AskingModel, folder: Path, encoder: Encoder) -> None:
    meaning, (nothing, unsure) = model.meaning, model.cuts
    folder.mkdir(parents=True, exist_ok=True)
    meaning.space.save(folder)
    np.savez_compressed(
        folder / _WEIGHTS_FILE,
        to_answer=meaning.to_answer.astype(np.float16),
        **vars(model.ranker),
    )
    fitted_to = {"network": encoder.manifest.weights_sha256, "ideas": idea_names()}
    seal_model_folder(folder, _NAME, {"nothing_below": nothing, "unsure_below": unsure} | fitted_to)
