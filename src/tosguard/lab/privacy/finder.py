"""Trains the first step: which clauses would a volunteer cite for each question?"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from tosguard.engines.blending import Matrix
from tosguard.kinds.privacy.features import Floats, Table, clause_features, table_of
from tosguard.kinds.privacy.result import questions
from tosguard.lab.privacy.data import Labelled
from tosguard.lab.privacy.written import written

_UNCITED_SHARE = 0.25  # of the clauses that nobody cited, this many are enough to learn from
_CITATION_WEIGHT = 4.0
_MOST_CLAUSES = 200  # a longer policy counts no more than one of this length
_UNCITED_QUESTION = 0.3  # where nothing was cited, a clause may still be about the question


def _importance(cited: NDArray[np.bool_]) -> Floats:
    """A long citation counts for more than a short one, but less for each clause."""
    counts = cited.sum(axis=0)
    uncited = min(1, _MOST_CLAUSES / len(cited)) * np.where(counts, 1, _UNCITED_QUESTION)
    return np.where(cited, _CITATION_WEIGHT / np.sqrt(counts.clip(1)), uncited)


def fit_finder(examples: Sequence[tuple[Labelled, Table]], space: Matrix) -> Matrix:
    """See `PolicyModel.finder`."""
    tables = [table for _, table in examples]
    cited = [labelled.cited for labelled, _ in examples]
    importance = [_importance(each) for each in cited]
    for each, share in written():
        own = np.array([[key == each.question for key in questions()]])
        tables.append(table_of(each.policy, space))
        cited.append(own & (each.option is not None))
        importance.append(own * share * _CITATION_WEIGHT)
    matrix = csr_matrix(np.concatenate([clause_features(table) for table in tables]))
    # Only the network's shortlist and the written passages are learnt from in full.
    read = np.concatenate([table.meanings.any(axis=1) for table in tables])
    sampled = read | (np.random.default_rng(0).random(len(read)) < _UNCITED_SHARE)
    columns = []
    for labels, weights in zip(np.vstack(cited).T, np.vstack(importance).T, strict=True):
        rows = (sampled | labels) & (weights > 0)
        scaled = np.where(read | labels, weights, weights / _UNCITED_SHARE)
        model = LogisticRegression(solver="liblinear", dual=True, tol=0.1, random_state=0)
        model.fit(matrix[rows], labels[rows], scaled[rows])
        columns.append(np.append(model.coef_, model.intercept_))
    return np.stack(columns, axis=1).astype(np.float32)
