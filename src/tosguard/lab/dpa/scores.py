"""How well agreements were judged: as wholes, and sentence by sentence."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.lab.scores import f1, precision_and_recall

Truth = NDArray[np.bool_]


def mandatory_among(rules: Sequence[str]) -> list[int]:
    mandatory = {rule.id for rule in gdpr_rules().rules if rule.mandatory}
    return [column for column, rule in enumerate(rules) if rule in mandatory]


def label_matrix(labels: Sequence[frozenset[str]], rules: Sequence[str]) -> Truth:
    return np.array([[rule in each for rule in rules] for each in labels], dtype=bool)


def agreement_scores(met: Truth, said_met: Truth) -> dict[str, float]:
    """A row for each agreement and a column for each rule."""
    return {
        "accuracy": float((met == said_met).mean()),
        "missing_f1": f1(~met, ~said_met),
        "missing_recall": precision_and_recall(~met, ~said_met)[1],
    }


def sentence_scores(truth: Truth, said: Truth) -> dict[str, float]:
    """A row for each sentence. The mean leaves out rules that no sentence satisfies."""
    precision, recall = precision_and_recall(truth, said)
    each = [f1(own, theirs) for own, theirs in zip(truth.T, said.T, strict=True) if own.any()]
    return {
        "sentence_precision": precision,
        "sentence_recall": recall,
        "sentence_micro_f1": f1(truth, said),
        "sentence_macro_f1": float(np.mean(each)) if each else 0.0,
    }
