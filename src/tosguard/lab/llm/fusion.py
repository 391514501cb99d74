"""Fits a fusion of both engines' votes, and judges it on contracts that it was not fitted on."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from tosguard.core.llm_records import Fusion
from tosguard.kinds.terms.llm.fusion import fused, logit
from tosguard.kinds.terms.llm.strategies import says_yes
from tosguard.lab.llm.judged_pair import JudgedPair
from tosguard.lab.scores import best_threshold, f1, f1_of_counts, precision_and_recall

Mask = NDArray[np.bool_]
Votes = NDArray[np.float64]  # a row for each pair: the encoder's score, then the model's
_RESAMPLES = 1_000


def _fit(votes: Votes, truth: Mask, weights: Votes) -> Fusion:
    features = np.vectorize(logit)(votes)
    model = LogisticRegression().fit(features, truth, sample_weight=weights)
    threshold = best_threshold(truth, model.predict_proba(features)[:, 1], weights=weights)
    encoder_weight, llm_weight = map(float, model.coef_[0])
    return Fusion(encoder_weight, llm_weight, float(model.intercept_[0]), threshold)


def held_out_fusion(
    votes: Votes, truth: Mask, contracts: NDArray[np.str_], weights: Votes
) -> tuple[Votes, Mask]:
    """Each contract's fused scores and verdicts, by a fusion fitted on the other contracts."""
    together, raised = votes[:, 0].copy(), np.zeros(len(truth), dtype=bool)
    for own in (contracts == name for name in np.unique(contracts)):
        if len(set(truth[~own])) == 2:
            others = _fit(votes[~own], truth[~own], weights[~own])
            together[own] = [fused(others, *pair) for pair in votes[own]]
            raised[own] = together[own] >= others.threshold
    return together, raised


def _figures(truth: Mask, said: Mask, scores: Votes) -> dict[str, float]:
    precision, recall = precision_and_recall(truth, said)
    figures = {
        "precision": precision,
        "recall": recall,
        "f1": f1(truth, said),
        "auc": roc_auc_score(truth, scores),
        "yes_to_fair": said[~truth].mean(),
    }
    return {name: round(float(value), 3) for name, value in figures.items()}


def _f1_gains(truth: Mask, new: Mask, old: Mask, contracts: list[Mask], seed: int) -> Votes:
    """The gain in each resampling of whole contracts: their clauses are not independent."""
    draws = np.random.default_rng(seed).integers(len(contracts), size=(_RESAMPLES, len(contracts)))

    def drawn(said: Mask) -> Votes:
        hits = np.array([(truth & said)[own].sum() for own in contracts])
        either = np.array([truth[own].sum() + said[own].sum() for own in contracts])
        return f1_of_counts(hits[draws].sum(axis=1), either[draws].sum(axis=1))

    return drawn(new) - drawn(old)


def compare(
    cases: Sequence[JudgedPair], llm_scores: Sequence[float], seed: int
) -> tuple[dict[str, dict[str, float]], Fusion | None]:
    """The figures, and the fusion if it beats the encoder by more than chance would."""
    truth, flagged = np.array([(case.unfair, case.flagged) for case in cases]).T
    votes = np.column_stack([[case.encoder_score for case in cases], llm_scores])
    names = np.array([case.contract for case in cases])
    contracts = [names == name for name in np.unique(names)]
    weights = np.ones(len(cases))
    together, raised = held_out_fusion(votes, truth, names, weights)
    said = flagged | raised  # as in Thorough, where a fusion can't take a finding away
    low, high = np.quantile(_f1_gains(truth, said, flagged, contracts, seed), [0.05, 0.95])
    figures = {
        "encoder": _figures(truth, flagged, votes[:, 0]),
        "llm": _figures(truth, np.array([says_yes(score) for score in llm_scores]), votes[:, 1]),
        "fusion": _figures(truth, said, together),
        "fusion_f1_gain_90_percent": {"from": round(float(low), 3), "to": round(float(high), 3)},
    }
    return figures, _fit(votes, truth, weights) if low > 0 else None
