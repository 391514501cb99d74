"""The linear heads behind Quick, and their folder."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.llm_records import digest
from tosguard.engines.blending import Matrix
from tosguard.engines.manifest import read_manifest
from tosguard.engines.shipped import ModelFolder, seal_model_folder, shipped_model
from tosguard.kinds.privacy.cues import cues
from tosguard.kinds.privacy.notions import notions
from tosguard.kinds.privacy.result import questions

FOLDER = "privacy"
NAME = "linear heads for privacy policies, on word lists and the small encoder"
_FILE = "heads.npz"


@dataclass(frozen=True)
class Chooser:
    """Answers one question."""

    weights: Matrix  # a column for each option; a row for each feature, then one more
    absent_below: float  # a clause less relevant than this is not about the question


@dataclass(frozen=True)
class PolicyModel:
    space: Matrix  # from the network's vectors to what the languages have in common
    finder: Matrix  # a column for each question; a row for each feature, then one more
    choosers: dict[str, Chooser]


def _layout() -> dict[str, Any]:
    """What the weights' rows and columns stand for."""
    return {
        "options": [" ".join([q.id, *(o.id for o in q.options)]) for q in questions().values()],
        "cues": digest(list(notions()), cues()),
        "network": read_manifest(shipped_encoder_folder()).weights_sha256,
    }


def save_model(model: PolicyModel, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    weights = {key: chooser.weights for key, chooser in model.choosers.items()}
    weights |= {"space": model.space, "finder": model.finder}
    halved = {name: matrix.astype(np.float16) for name, matrix in weights.items()}
    np.savez_compressed(folder / _FILE, allow_pickle=False, **halved)
    limits = {key: chooser.absent_below for key, chooser in model.choosers.items()}
    seal_model_folder(folder, NAME, {"layout": _layout(), "limits": limits})


def load_model(folder: ModelFolder) -> PolicyModel:
    folder.require_fitted_to("train-privacy", layout=_layout())
    with np.load(folder.path / _FILE) as stored:
        weights = {name: stored[name].astype(np.float32) for name in stored}
    choosers = {key: Chooser(weights[key], folder.settings["limits"][key]) for key in questions()}
    return PolicyModel(weights["space"], weights["finder"], choosers)


@cache
def shipped_policy_model() -> PolicyModel:
    return load_model(shipped_model(FOLDER))
