"""Trains the second step, a ridge regression from a question's passages to its options."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tosguard.kinds.privacy.cues import AGAINST, cues
from tosguard.kinds.privacy.features import Floats
from tosguard.kinds.privacy.result import GOOD_PERCENT, Question

# Where an example's clauses come from, and how much it counts.
FOUND, CITED_ONLY, CITED, WRITTEN = range(4)
_TRUST = np.array([1.0, 0.6, 0.3, 0.5])
_PENALTY = 2.5
_CUE_WEIGHT = 0.8
_SOURCE_SCALE = 0.55  # each source may favour other options


@dataclass(frozen=True)
class Example:
    source: int
    option: int
    passages: Floats
    fold: int | None = None
    outline: Floats | None = None  # only a whole policy has one
    share: float = 1.0


@dataclass(frozen=True)
class Fit:
    weights: Floats  # laid out as `Chooser.weights`, but not yet calibrated
    log_prior: Floats
    held_out_scores: Floats  # of each whole policy, by a fit without its fold
    held_out_options: NDArray[np.intp]


def _design(examples: Sequence[Example], usual: Floats) -> Floats:
    """The columns: the passages, the outline less the `usual` one, one for all, one a source."""
    outlines = [usual * 0 if e.outline is None else e.outline - usual for e in examples]
    sources = _SOURCE_SCALE * np.eye(len(_TRUST))[[example.source for example in examples]]
    passages = np.array([example.passages for example in examples])
    return np.column_stack([passages, np.array(outlines), np.ones(len(examples)), sources])


def _expected(question: Question, width: int) -> Floats:
    """The weights before any example is seen: a cue speaks for its option, or against good ones."""
    weights = np.zeros((width, len(question.options)))
    for column, option in enumerate(question.options):
        stating = np.array([cue[:2] == (question.id, option.id) for cue in cues()])
        against = np.array([cue[:2] == (question.id, AGAINST) for cue in cues()])
        weights[: len(cues()), column] = stating / np.sqrt(stating.sum() or 1)
        weights[: len(cues()), column] -= against * (option.percent >= GOOD_PERCENT)
    return np.asarray(_CUE_WEIGHT * (weights - weights.mean(axis=1, keepdims=True)))


def fit_chooser(examples: Sequence[Example], question: Question) -> Fit:
    usual = np.mean([e.outline for e in examples if e.outline is not None], axis=0)
    design = _design(examples, usual)
    sources = np.array([example.source for example in examples])
    options = np.array([example.option for example in examples])
    folds = np.array([example.fold for example in examples])
    targets, likeness = np.eye(len(question.options))[options], design @ design.T
    expected = _expected(question, design.shape[1])
    unexplained = targets - design @ expected
    trust = _TRUST[sources] * [example.share for example in examples]
    penalised = likeness + np.diag(_PENALTY / trust)

    whole, scores = sources == FOUND, design @ expected
    for fold in set(folds[whole]):
        seen, unseen = folds != fold, folds == fold
        duals = np.linalg.solve(penalised[np.ix_(seen, seen)], unexplained[seen])
        scores[unseen] += likeness[np.ix_(unseen, seen)] @ duals

    fitted = expected + design.T @ np.linalg.solve(penalised, unexplained)
    weights, offsets = np.split(fitted, [-len(_TRUST)])
    weights[-1] += _SOURCE_SCALE * offsets[FOUND] - usual @ weights[-1 - len(usual) : -1]
    counts = targets[whole | (sources == CITED_ONLY)].sum(axis=0) + 0.5
    return Fit(weights, np.log(counts / counts.sum()), scores[whole], options[whole])
