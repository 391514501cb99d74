"""Trains the second step, a ridge regression from a question's passages to its options."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack

from tosguard.kinds.privacy.features import Floats

# Where an example's clauses come from, and how much it counts.
FOUND, CITED_ONLY, CITED, WRITTEN = range(4)
_TRUST = np.array([1.0, 0.6, 0.3, 0.5])
_PENALTY = 2.5
_SOURCE_SCALE = 0.55  # each source may favour other options
_SMALLEST_WEIGHT = 5e-4  # smaller ones change no answer, and would double the file


@dataclass(frozen=True)
class Example:
    source: int
    option: int
    passages: Floats
    fold: int | None = None
    outline: Floats | None = None  # only a whole policy has one


@dataclass(frozen=True)
class Fit:
    weights: Floats  # laid out as `Chooser.weights`, but not yet calibrated
    log_prior: Floats
    held_out_scores: Floats  # of each whole policy, by a fit without its fold
    held_out_options: NDArray[np.intp]


def _design(examples: Sequence[Example], usual: Floats) -> csr_matrix:
    """The columns: the passages, the outline less the `usual` one, one for all, one a source."""
    outlines = [usual * 0 if e.outline is None else e.outline - usual for e in examples]
    sources = _SOURCE_SCALE * np.eye(len(_TRUST))[[example.source for example in examples]]
    rest = np.column_stack([np.array(outlines), np.ones(len(examples)), sources])
    passages = csr_matrix(np.array([example.passages for example in examples]))
    return hstack([passages, rest], format="csr")


def fit_chooser(examples: Sequence[Example], option_count: int) -> Fit:
    usual = np.mean([e.outline for e in examples if e.outline is not None], axis=0)
    design = _design(examples, usual)
    sources = np.array([example.source for example in examples])
    options = np.array([example.option for example in examples])
    folds = np.array([example.fold for example in examples])
    targets, likeness = np.eye(option_count)[options], (design @ design.T).toarray()
    penalised = likeness + np.diag(_PENALTY / _TRUST[sources])

    whole, scores = sources == FOUND, np.zeros_like(targets)
    for fold in set(folds[whole]):
        seen, unseen = folds != fold, folds == fold
        duals = np.linalg.solve(penalised[np.ix_(seen, seen)], targets[seen])
        scores[unseen] = likeness[np.ix_(unseen, seen)] @ duals

    weights, offsets = np.split(design.T @ np.linalg.solve(penalised, targets), [-len(_TRUST)])
    weights[-1] += _SOURCE_SCALE * offsets[FOUND] - usual @ weights[-1 - len(usual) : -1]
    weights[np.abs(weights).max(axis=1) < _SMALLEST_WEIGHT] = 0
    counts = targets[whole | (sources == CITED_ONLY)].sum(axis=0) + 0.5
    return Fit(weights, np.log(counts / counts.sum()), scores[whole], options[whole])
