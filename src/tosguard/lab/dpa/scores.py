"""How well agreements were judged: as wholes, and sentence by sentence."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.lab.dpa.data import UNPUBLISHED_RULE, Agreement
from tosguard.lab.scores import f1, precision_and_recall

Truth = NDArray[np.bool_]


def mandatory_rules() -> list[str]:
    return [rule.id for rule in gdpr_rules().rules if rule.mandatory]


def label_matrix(labels: Sequence[frozenset[str]], rules: Sequence[str]) -> Truth:
    return np.array([[rule in each for rule in rules] for each in labels], dtype=bool)


def met_matrix(labels: Iterable[Sequence[frozenset[str]]], rules: Sequence[str]) -> Truth:
    """A row for each agreement, from its sentences' labels."""
    return label_matrix([frozenset().union(*each) for each in labels], rules)


def agreement_scores(met: Truth, said_met: Truth) -> dict[str, float]:
    """An entry for each agreement and rule."""
    return {
        "decisions": met.size,
        "accuracy": float((met == said_met).mean()),
        "missing_f1": f1(~met, ~said_met),
        "missing_recall": precision_and_recall(~met, ~said_met)[1],
    }


def by_labelling(agreements: Sequence[Agreement], said_met: Truth) -> dict[str, dict[str, float]]:
    """`said_met` has a row for each agreement, and a column for each mandatory rule."""
    rules = mandatory_rules()
    published = met_matrix((each.labels for each in agreements), rules)
    if not all(each.model_labels for each in agreements):
        return {"the file's labels": agreement_scores(published, said_met)}
    ours = met_matrix((each.model_labels for each in agreements), rules)
    known = np.array(rules) != UNPUBLISHED_RULE
    agreed = known & (ours == published)
    return {
        "where both labellings agree": agreement_scores(ours[agreed], said_met[agreed]),
        "model labels": agreement_scores(ours, said_met),
        "published labels": agreement_scores(published[:, known], said_met[:, known]),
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
