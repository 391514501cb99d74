"""Akash and others (2024): an encoder's vectors, SMOTE, and a grid-searched RBF SVC."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from imblearn.over_sampling import SMOTE
from joblib import Parallel, delayed
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from tosguard.engines.blending import sigmoid
from tosguard.engines.threads import engine_threads
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.heads import Examples, Head, headed_answers
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.stages import staged
from tosguard.lab.bench.store import Floats, Kept
from tosguard.lab.bench.terms_task import TermsTask
from tosguard.lab.scores import Numbers, macro_f1

MODES = 8
_FOLDS, _NEIGHBOURS = 5, 5
_MOST_AT_ONCE = 12_000  # examples after SMOTE; their distances and kernel then take 1.7 GB
Setting = tuple[bool, float | None, float]  # one value of each of a Grid's fields


@dataclass(frozen=True)
class Grid:
    standardised: tuple[bool, ...]
    gammas: tuple[float | None, ...]  # None: one over the vectors' width
    costs: tuple[float, ...]


# The paper gives only its winners; "full" spans them.
GRIDS = {
    "full": Grid((True, False), (0.001, 0.01, 0.1, None), (0.1, 1, 10, 100)),
    "small": Grid((True,), (None,), (1, 10)),
}


class _Balanced:
    """Examples after scaling and SMOTE. Every gamma shares their distances, and every cost its
    kernel: as one matrix product, that is many times quicker than libsvm's own."""

    def __init__(self, train: Examples, standardised: bool, smote: SMOTE) -> None:
        self._scaler = StandardScaler(with_std=standardised).fit(train.vectors)
        scaled = self._scaler.transform(train.vectors)
        self._vectors, self._truth = smote.fit_resample(scaled, train.truth)

    def _squared_distances(self, scaled: Floats) -> Floats:
        """In 32 bits: scikit-learn's goes through 64, at half the speed."""
        distances: Floats = scaled @ (-2 * self._vectors).T
        distances += np.square(scaled).sum(axis=1, keepdims=True)
        distances += np.square(self._vectors).sum(axis=1)
        return distances

    def _kernel(self, distances: Floats, gamma: float | None) -> Numbers:
        kernel = np.empty(distances.shape)  # libsvm takes 64 bits
        np.multiply(distances, -(gamma or 1 / self._vectors.shape[1]), out=kernel)
        return np.exp(kernel, out=kernel, dtype=np.float32)

    def fitted(self, gammas: Sequence[float | None], costs: Sequence[float]) -> Iterator[list[SVC]]:
        """For each gamma, an SVC for each cost."""
        at_once = len(self._truth) <= _MOST_AT_ONCE
        source = self._squared_distances(self._vectors) if at_once else self._vectors
        kind = "precomputed" if at_once else "rbf"
        parallel = Parallel(engine_threads(), prefer="threads")
        for gamma in gammas:
            given = self._kernel(source, gamma) if at_once else source
            svcs = (SVC(C=cost, kernel=kind, gamma=gamma or "auto") for cost in costs)
            yield parallel(delayed(each.fit)(given, self._truth) for each in svcs)

    def margins(self, vectors: Floats, gamma: float | None, svcs: Sequence[SVC]) -> list[Numbers]:
        kernel = self._kernel(self._squared_distances(self._scaler.transform(vectors)), gamma)
        return [kernel[:, each.support_] @ each.dual_coef_[0] + each.intercept_[0] for each in svcs]


def _merits(
    learnt: Examples, held: Examples, grid: Grid, smote: SMOTE
) -> Iterator[tuple[Setting, float]]:
    """Each setting's macro-F1 on one fold, which no invented example reaches."""
    for standardised in grid.standardised:
        balanced = _Balanced(learnt, standardised, smote)
        for gamma, svcs in zip(grid.gammas, balanced.fitted(grid.gammas, grid.costs), strict=True):
            margins = balanced.margins(held.vectors, gamma, svcs)
            for cost, own in zip(grid.costs, margins, strict=True):
                yield (standardised, gamma, cost), macro_f1(held.truth, own > 0)


def searched_svc(train: Examples, grid: str, seed: int) -> Head:
    rarer = int(min(train.truth.sum(), (~train.truth).sum()))
    folds = min(_FOLDS, rarer)
    neighbours = min(_NEIGHBOURS, rarer - math.ceil(rarer / folds) - 1)
    smote = SMOTE(k_neighbors=neighbours, random_state=seed)
    splitter = StratifiedKFold(folds, shuffle=True, random_state=seed)
    merits: dict[Setting, float] = defaultdict(float)
    for parts in splitter.split(train.vectors, train.truth):
        learnt, held = (Examples(train.vectors[rows], train.truth[rows]) for rows in parts)
        for setting, merit in _merits(learnt, held, GRIDS[grid], smote):
            merits[setting] += merit
    standardised, gamma, cost = max(merits, key=merits.__getitem__)
    balanced = _Balanced(train, standardised, smote)
    [best] = balanced.fitted([gamma], [cost])

    def score(vectors: Floats) -> Floats:
        return sigmoid(balanced.margins(vectors, gamma, best)[0].astype(np.float32))

    scaling = "standardised" if standardised else "unscaled"
    return Head(score, 0.5, f"C {cost}, gamma {gamma or 'auto'}, {scaling}")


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
