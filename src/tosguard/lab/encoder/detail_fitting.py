"""Reasons and notices are too rare to be learnt along with the rest, so they are fitted last."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import hstack
from sklearn.linear_model import LogisticRegression

from tosguard.engines import heads
from tosguard.engines.detail_heads import DetailHeads
from tosguard.engines.encoder import Encoder
from tosguard.lab.encoder.examples import EXTRA, Example
from tosguard.lab.encoder.targets import target_matrix
from tosguard.lab.phrase_features import feature_matrix, unfitted_phrases

_COST = 60.0
_VECTOR_LENGTH = 2 / 3  # against the phrases' 1
_WRITTEN_WEIGHT = 3.0  # written examples are cleaner, and hold the denials and near misses
_PLAIN_SHARE = 0.25  # of the sentences that are on no subject, and so hold no notice
_FEWEST_USES = 3  # of a phrase
_GRAIN = 1 / 2  # phrases' weights are rounded to this, which leaves most of them at zero


def _telling(train: Sequence[Example], names: Sequence[str]) -> list[Example]:
    random = np.random.default_rng(0)
    return [
        example
        for example in train
        if not example.targets.keys().isdisjoint(names)
        and (
            example.holds(*heads.DETAILS)
            or example.added
            or example.source == EXTRA
            or random.random() < _PLAIN_SHARE
        )
    ]


def fit_details(encoder: Encoder, train: Sequence[Example]) -> tuple[DetailHeads, list[str]] | None:
    """The heads and their names; None where the data judges none of them both ways."""
    names = [name for name in encoder.manifest.heads if heads.family(name) in heads.DETAILS]
    examples = _telling(train, names)
    targets = target_matrix([example.targets for example in examples], names)
    learnable = (targets == 0).any(axis=0) & (targets == 1).any(axis=0)
    if not learnable.any():
        return None
    clauses = [example.clause for example in examples]
    vectors = encoder.logits_and_vectors(clauses)[1]
    centre = vectors.mean(axis=0)
    spread = (vectors.std(axis=0) + 1e-3) * len(centre) ** 0.5 / _VECTOR_LENGTH
    windows = (encoder.network.cutter.of_clause(clause)[0] for clause in clauses)
    rows = [window.ids[: window.end] for window in windows]
    phrases = unfitted_phrases(rows, _FEWEST_USES)
    features = hstack([(vectors - centre) / spread, feature_matrix(phrases, rows)], format="csr")

    weights = np.array([_WRITTEN_WEIGHT if each.source == EXTRA else 1 for each in examples])
    columns = []
    for values in targets.T[learnable]:
        judged = np.flatnonzero(~np.isnan(values))
        model = LogisticRegression(C=_COST, solver="liblinear", dual=True, tol=0.1, random_state=0)
        model.fit(features[judged], values[judged] > 0.5, weights[judged])
        columns.append(np.append(model.coef_[0], model.intercept_))
    by_vector, by_phrase = np.split(np.stack(columns, axis=1), [len(centre)])
    by_vector = (by_vector / spread[:, None]).astype(np.float16).astype(np.float32)
    by_phrase[:-1] = np.round(by_phrase[:-1] / _GRAIN) * _GRAIN + 0.0
    by_phrase[-1] -= centre @ by_vector
    fitted = DetailHeads(replace(phrases, weights=by_phrase.astype(np.float32)), by_vector)
    return fitted, [name for name, kept in zip(names, learnable, strict=True) if kept]
