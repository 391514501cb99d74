"""The phrase model: the first pass, a share in the scores, and the words to underline."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sklearn.svm import LinearSVC

from tosguard.engines import heads
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.windows import WindowCutter
from tosguard.lab.encoder.examples import EDITED, EXTRA, PICKED, REGISTER, Example
from tosguard.lab.encoder.targets import target_matrix
from tosguard.lab.phrase_features import feature_matrix, unfitted_phrases

SHOWN = ("category", "platform", "fact", "notice", heads.ANY)  # what the first pass must not lose
_FAMILIES = ("category", "platform", "fact", heads.ANY, heads.PLATFORMS)
_MOST_PHRASES = 120_000  # the commonest
_COST = 0.25
# Unfair clauses are far commoner there than in contracts, and words alone can't tell twins apart.
_SOURCE_WEIGHTS = {EXTRA: 0.3, EDITED: 0.3, PICKED: 0.5, REGISTER: 0.1}
_GRAIN = 1 / 16  # weights are rounded to this, which lets the file shrink to a fifth


def fit_phrases(
    cutter: WindowCutter, train: Sequence[Example], network_heads: Sequence[str]
) -> tuple[PhraseModel, list[str]]:
    """The model, and the heads that its columns stand for."""
    windows = [cutter.of_clause(example.clause)[0] for example in train]
    rows = [window.ids[: window.end] for window in windows]
    every = unfitted_phrases(rows)
    kept = np.sort(np.argsort(every.rarity, kind="stable")[:_MOST_PHRASES])
    model = PhraseModel(every.keys[kept], every.rarity[kept], every.weights)
    features = feature_matrix(model, rows)

    names = [heads.TELLING, *(name for name in network_heads if heads.family(name) in _FAMILIES)]
    targets = target_matrix([example.targets for example in train], names)
    by_codebook = np.array([heads.ANY in example.targets for example in train])
    telling = np.array([bool(example.one_of) or example.holds(*SHOWN) for example in train])
    # The experts did not judge every category, so their "fair" may be a money trap.
    targets[:, 0] = np.where(telling | by_codebook | ~by_codebook.any(), telling, np.nan)
    weights = np.zeros((len(model.keys) + 1, len(names)), dtype=np.float32)
    counts = np.array([_SOURCE_WEIGHTS.get(example.source, 1.0) for example in train])
    for column, values in enumerate(targets.T):
        judged = np.flatnonzero(~np.isnan(values))
        if len(set(values[judged] > 0.5)) == 2:
            svm = LinearSVC(C=_COST, class_weight="balanced", tol=0.1, dual=True, random_state=0)
            svm.fit(features[judged], values[judged] > 0.5, counts[judged])
            weights[:, column] = np.append(np.round(svm.coef_[0] / _GRAIN) * _GRAIN, svm.intercept_)
    return PhraseModel(model.keys, model.rarity, weights + 0.0), names
