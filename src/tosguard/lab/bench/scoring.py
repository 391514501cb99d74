"""A method's figures, how far they could be off, and whether it differs from another method."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from sklearn.metrics import accuracy_score, confusion_matrix, roc_auc_score

from tosguard.lab import intervals
from tosguard.lab.bench.exam import Answers, Exam
from tosguard.lab.matching import Outcome
from tosguard.lab.scores import macro_f1, score

MEASURES = {
    "macro_f1": "macro-F1",
    "unfair_f1": "unfair-F1",
    "binary_macro_f1": "binary macro-F1",
    "two_class_f1": "two-class F1",
    "micro_f1": "micro-F1",
    "precision": "precision",
    "recall": "recall",
    "auc": "AUC",
    "accuracy": "accuracy",
    "exact_accuracy": "exact accuracy",
}
# With one answer to each question, accuracy is the micro-F1 over the options.
_DRAWN_AS = {"micro_f1": "unfair_f1", "accuracy": "unfair_f1"}
FEWEST_CONTRACTS = 5  # for an interval or a test to say anything


@dataclass(frozen=True)
class Paired:
    """The main measure less another method's, on the same sentences."""

    method: str
    difference: float
    interval: list[float] | None
    p_value: float | None


@dataclass(frozen=True)
class Confusion:
    title: str
    names: list[str]  # of the rows, which are the truth, and of the columns
    counts: list[list[int]]


def figures_of(exam: Exam, answers: Answers) -> tuple[dict[str, float], dict[str, float]]:
    """The exam's measures, and each label's F1, weighted back to the real rate."""
    truth, predicted = exam.truth & exam.judged, answers.predicted & exam.judged
    scores = score(truth, predicted, exam.judged, exam.weights, exam.labels)
    two_class = [
        macro_f1(own[rows], said[rows], exam.weights[rows])
        for own, said, rows in zip(truth.T, predicted.T, exam.judged.T, strict=True)
        if own.any() and "two_class_f1" in exam.measures
    ]
    exact = accuracy_score(truth, predicted, sample_weight=exam.weights)
    figures = {
        **vars(scores),
        "micro_f1": scores.unfair_f1,
        "two_class_f1": np.mean(two_class or [0]),
        **dict.fromkeys(("accuracy", "exact_accuracy"), exact),
    }
    if "auc" in exam.measures:
        figures["auc"] = roc_auc_score(truth, answers.scores, sample_weight=exam.weights)
    return {name: float(figures[name]) for name in exam.measures}, scores.f1_by_category


def _main_key(exam: Exam) -> str:
    return _DRAWN_AS.get(exam.measures[0], exam.measures[0])


def _counts(exam: Exam, answers: Answers) -> intervals.Counts:
    return np.array(
        [
            intervals.counts_of(
                Outcome(exam.truth[rows], answers.predicted[rows], exam.judged[rows]),
                exam.weights[rows],
            )
            for rows in exam.rows_by_contract
        ]
    )


def intervals_of(exam: Exam, answers: Answers) -> dict[str, list[float]]:
    if len(exam.rows_by_contract) < FEWEST_CONTRACTS:
        return {}
    drawn = intervals.drawn_figures(_counts(exam, answers))
    keys = {name: _DRAWN_AS.get(name, name) for name in exam.measures}
    return {name: intervals.middle_95(drawn[key]) for name, key in keys.items() if key in drawn}


def trivial_figure(exam: Exam) -> float:
    """The main measure of the best answer that reads nothing: no label, every label, the
    commonest one, or a guess at each label's real rate."""
    shares = np.where(exam.judged, exam.weights @ exam.truth, -1)
    commonest = np.arange(len(exam.labels)) == shares.argmax(axis=1, keepdims=True)
    perfect, *blind = (
        intervals.counts_of(Outcome(exam.truth, said, exam.judged), exam.weights)
        for said in (exam.truth, np.zeros_like(exam.truth), exam.judged, commonest)
    )
    guessed = np.array([perfect[0] ** 2 / exam.weights.sum(), perfect[1]])
    return float(intervals.figures_of(np.array([*blind, guessed]))[_main_key(exam)].max())


def paired(exam: Exam, answers: Answers, method: str, others: Answers) -> Paired:
    """The interval draws the same contracts for both. The test swaps their answers by contract."""
    key = _main_key(exam)
    own, theirs = _counts(exam, answers), _counts(exam, others)
    swaps = np.random.default_rng(0).integers(2, size=(intervals.DRAWS, len(own)))
    swaps[0] = 0  # as it is
    moved = np.tensordot(swaps, theirs - own, axes=1)
    first, second = own.sum(axis=0) + moved, theirs.sum(axis=0) - moved
    gaps = intervals.figures_of(first.round(6))[key] - intervals.figures_of(second.round(6))[key]
    if len(own) < FEWEST_CONTRACTS:
        return Paired(method, float(gaps[0]), None, None)
    drawn = intervals.drawn_figures(own)[key] - intervals.drawn_figures(theirs)[key]
    p_value = float(np.mean(np.abs(gaps) >= abs(gaps[0]) - 1e-6))
    return Paired(method, float(gaps[0]), intervals.middle_95(drawn), p_value)


def _confusion(
    title: str, names: list[str], truth: ArrayLike, said: ArrayLike, weights: ArrayLike
) -> Confusion:
    counts = confusion_matrix(truth, said, labels=range(len(names)), sample_weight=weights)
    return Confusion(title, names, counts.round().astype(int).tolist())


def confusions_of(exam: Exam, answers: Answers) -> Iterator[Confusion]:
    """One for each label that occurs; for a policy, one for each question."""
    truth, said = exam.truth.astype(int), answers.predicted.astype(int)
    if exam.kind == "privacy":
        for columns in np.unique(exam.judged, axis=0)[::-1]:
            rows = (exam.judged == columns).all(axis=1)
            parts = [exam.labels[column].split(": ") for column in np.flatnonzero(columns)]
            own, theirs = (each[rows][:, columns].argmax(axis=1) for each in (truth, said))
            yield _confusion(parts[0][0], [p[1] for p in parts], own, theirs, exam.weights[rows])
        return
    for column, (label, rows) in enumerate(zip(exam.labels, exam.judged.T, strict=True)):
        own, theirs = truth[rows, column], said[rows, column]
        if own.any() or theirs.any():
            yield _confusion(label, ["no", "yes"], own, theirs, exam.weights[rows])
