"""Akash and others (2024): an encoder's vectors, SMOTE, and a grid-searched RBF SVC."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from imblearn.over_sampling import SMOTE
from imblearn.pipeline import Pipeline
from joblib import parallel_config
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from tosguard.engines.blending import sigmoid
from tosguard.engines.threads import engine_threads
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.heads import Examples, Head, headed_answers
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.stages import staged
from tosguard.lab.bench.store import Kept
from tosguard.lab.bench.terms_task import TermsTask

MODES = 8
_FOLDS, _NEIGHBOURS = 5, 5
_MOST_AT_ONCE = 4000  # SMOTE nearly doubles them, and their kernel then takes up to 500 MB
# The paper gives only its winners; "full" spans them.
GRIDS: dict[str, dict[str, list[Any]]] = {
    "full": {
        "scale": [StandardScaler(), "passthrough"],
        "svc__C": [0.1, 1, 10, 100],
        "gamma": [0.001, 0.01, 0.1, "auto"],
    },
    "small": {"scale": [StandardScaler()], "svc__C": [1, 10], "gamma": ["auto"]},
}


def _rbf_svc(gamma: float | str, examples: int) -> SVC:
    """The same kernel is several times quicker as one matrix product, where that fits in memory."""
    at_once = partial(rbf_kernel, gamma=None if gamma == "auto" else gamma)
    return SVC(kernel=at_once if examples <= _MOST_AT_ONCE else "rbf", gamma=gamma)


def searched_svc(train: Examples, grid: str, seed: int) -> Head:
    """SMOTE is a step of the pipeline, so no invented example reaches a fold that is scored."""
    rarer = int(min(train.truth.sum(), (~train.truth).sum()))
    folds = min(_FOLDS, rarer)
    neighbours = min(_NEIGHBOURS, rarer - math.ceil(rarer / folds) - 1)
    steps = [
        ("scale", StandardScaler()),
        ("smote", SMOTE(k_neighbors=neighbours, random_state=seed)),
        ("svc", SVC()),
    ]
    splitter = StratifiedKFold(folds, shuffle=True, random_state=seed)
    tried = dict(GRIDS[grid])
    tried["svc"] = [_rbf_svc(gamma, len(train.truth)) for gamma in tried.pop("gamma")]
    search = GridSearchCV(
        Pipeline(steps), tried, scoring="f1_macro", cv=splitter, error_score="raise"
    )
    with parallel_config("threading", n_jobs=engine_threads()):
        search.fit(train.vectors, train.truth)
    best = search.best_params_
    scaling = "unscaled" if best["scale"] == "passthrough" else "standardised"
    settings = f"C {best['svc__C']}, gamma {best['svc'].gamma}, {scaling}"
    return Head(lambda vectors: sigmoid(search.decision_function(vectors)), 0.5, settings)


def svc(task: TermsTask, chosen: Chosen) -> Answers:
    from tosguard.lab.bench.embeddings import embedding_reader

    model, mode, grid = staged(task, chosen), int(chosen["mode"]), chosen["grid"]

    def embed(texts: Sequence[str]) -> Kept:
        recipe = ["embedding", model.key]
        kept = task.store.vectors(recipe, texts, lambda: embedding_reader(model.source))
        return replace(kept, vectors=[each.reshape(MODES, -1)[mode - 1] for each in kept.vectors])

    answers = headed_answers(
        task,
        f"{model.name} with an RBF SVC",
        ["svc", model.key, mode, grid],
        embed,
        lambda train, _: searched_svc(train, grid, task.settings.seed),
    )
    return replace(
        answers,
        facts={**answers.facts, "training_seconds": model.training_seconds},
        are_probabilities=False,
        notes=(*model.notes, *answers.notes),
    )
