"""Trains the first step: which clauses would a volunteer cite for each question?"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, vstack
from sklearn.linear_model import LogisticRegression

from tosguard.kinds.privacy.features import Floats, Table
from tosguard.lab.privacy.data import Labelled

_UNCITED_SHARE = 0.25  # of the clauses that nobody cited, this many are enough to learn from
_CITATION_WEIGHT = 4.0
_MOST_CLAUSES = 200  # a longer policy counts no more than one of this length
_UNCITED_QUESTION = 0.3  # where nothing was cited, a clause may still be about the question


def _matrix(table: Table) -> csr_matrix:
    clauses, cue_count = table.policy.cues.shape
    shape = (clauses, table.phrase_count + cue_count)
    return csr_matrix((table.values, (table.rows, table.columns)), shape)


def _importance(cited: NDArray[np.bool_]) -> Floats:
    """A long citation counts for more than a short one, but less for each clause."""
    counts = cited.sum(axis=0)
    uncited = min(1, _MOST_CLAUSES / len(cited)) * np.where(counts, 1, _UNCITED_QUESTION)
    return np.where(cited, _CITATION_WEIGHT / np.sqrt(counts.clip(1)), uncited / _UNCITED_SHARE)


def fit_finder(examples: Sequence[tuple[Labelled, Table]]) -> NDArray[np.float32]:
    """A column for each question; a row for each column of the tables, then the intercepts."""
    matrix = vstack([_matrix(table) for _, table in examples], format="csr")
    cited = np.concatenate([labelled.cited for labelled, _ in examples])
    importance = np.concatenate([_importance(labelled.cited) for labelled, _ in examples])
    sampled = np.random.default_rng(0).random(len(cited)) < _UNCITED_SHARE
    columns = []
    for labels, weights in zip(cited.T, importance.T, strict=True):
        rows = sampled | labels
        model = LogisticRegression(solver="liblinear", dual=True, tol=0.1, random_state=0)
        model.fit(matrix[rows], labels[rows], weights[rows])
        columns.append(np.append(model.coef_, model.intercept_))
    return np.stack(columns, axis=1).astype(np.float32)
