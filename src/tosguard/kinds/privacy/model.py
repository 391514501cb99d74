"""The two linear models behind Quick, and their folder."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tosguard.core.errors import ModelError
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.shipped import ModelFolder, seal_model_folder, shipped_model
from tosguard.kinds.privacy.cues import cues
from tosguard.kinds.privacy.result import questions

FOLDER = "privacy"
NAME = "a linear word model for privacy policies"
_FINDER_FILE, _CHOOSERS_FILE = "finder.npz", "choosers.npz"


@dataclass(frozen=True)
class Chooser:
    """Answers one question."""

    weights: NDArray[np.float32]  # a column for each option; a row for each feature, then one more
    absent_below: float  # a best clause less relevant than this is not about the question
    silent_below: float  # and one less relevant than this doesn't state a "no" or a "none"


@dataclass(frozen=True)
class PolicyModel:
    finder: PhraseModel  # its weights have a column for each question, and rows for the cues too
    choosers: dict[str, Chooser]


def _layout() -> dict[str, Any]:
    """What the weights' rows and columns stand for."""
    return {
        "options": [" ".join([q.id, *(o.id for o in q.options)]) for q in questions().values()],
        "cues": " ".join(cue.name for cue in cues()),
    }


def save_model(model: PolicyModel, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    model.finder.save(folder / _FINDER_FILE)
    weights = {key: chooser.weights.astype(np.float16) for key, chooser in model.choosers.items()}
    np.savez_compressed(folder / _CHOOSERS_FILE, allow_pickle=False, **weights)
    limits = {key: [c.absent_below, c.silent_below] for key, c in model.choosers.items()}
    seal_model_folder(folder, NAME, {"layout": _layout(), "limits": limits})


def load_model(folder: ModelFolder) -> PolicyModel:
    if folder.settings.get("layout") != _layout():
        raise ModelError(
            "model_corrupt",
            "The model for privacy policies was trained for other questions or cues; undo the "
            "change in resources/privacy, or run `tosguard lab train-privacy`.",
        )
    with np.load(folder.path / _CHOOSERS_FILE) as stored:
        choosers = {
            key: Chooser(stored[key].astype(np.float32), *folder.settings["limits"][key])
            for key in questions()
        }
    return PolicyModel(PhraseModel.load(folder.path / _FINDER_FILE), choosers)


@cache
def shipped_policy_model() -> PolicyModel:
    return load_model(shipped_model(FOLDER))
