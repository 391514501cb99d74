"""CLAUDETTE's TF-IDF SVM, with the grid search that Panarelli (2024) takes from LexGLUE."""

from __future__ import annotations

import time
import warnings
from collections.abc import Iterator
from itertools import product

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from tqdm import tqdm

from tosguard.engines.blending import sigmoid
from tosguard.lab import data
from tosguard.lab.baseline import fit_linear
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.store import Floats, Reader
from tosguard.lab.bench.terms_task import Lessons, TermsTask, texts_of
from tosguard.lab.scores import best_threshold, score

_FEATURES, _COSTS, _LOSSES = (10_000, 20_000, 40_000), (0.1, 1.0, 10.0), ("hinge", "squared_hinge")


def _reader(words: TfidfVectorizer, weights: Floats, facts: dict[str, object]) -> Reader:
    return Reader(lambda texts: words.transform(texts) @ weights[:-1] + weights[-1], facts)


def _candidates(lessons: Lessons) -> Iterator[tuple[float, Reader]]:
    """Each setting's macro-F1 on the tuning sentences, at its best threshold."""
    truth, judged = data.unfair_matrix(lessons.tuning), data.judged_matrix(lessons.tuning)
    for most in _FEATURES:
        words = TfidfVectorizer(ngram_range=(1, 3), max_features=most, sublinear_tf=True)
        features = words.fit_transform(texts_of(lessons.train))
        tuning = words.transform(texts_of(lessons.tuning))
        for cost, loss in product(_COSTS, _LOSSES):
            weights = fit_linear(features, lessons.train, cost, loss)
            margins = tuning @ weights[:-1] + weights[-1]
            threshold = best_threshold(truth[judged], margins[judged])
            weights[-1] -= threshold
            # A category without examples has no weights, and stays one that is never predicted.
            weights[-1, ~weights[:-1].any(axis=0)] = -np.inf
            figure = score(truth, tuning @ weights[:-1] + weights[-1] >= 0, judged).macro_f1
            yield figure, _reader(words, weights, {"features": most, "C": cost, "loss": loss})
        if features.shape[1] < most:
            break  # it has every phrase already


def _searched(lessons: Lessons) -> Reader:
    began, total = time.perf_counter(), len(_FEATURES) * len(_COSTS) * len(_LOSSES)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # such a setting loses, or is fine
        tried = tqdm(_candidates(lessons), "grid search", total, leave=False, disable=None)
        _, best = max(tried, key=lambda candidate: candidate[0])
    facts = {**lessons.facts, **best.facts, "training_seconds": time.perf_counter() - began}
    return Reader(best.read, facts)


def svm(task: TermsTask, chosen: Chosen) -> Answers:
    lessons = task.lessons
    kept = task.store.vectors(
        ["svm", lessons.data_hash], task.exam.texts, lambda: _searched(lessons)
    )
    margins = kept.matrix
    answers = Answers(
        "TF-IDF linear SVM", sigmoid(margins), margins >= 0, kept.seconds_each, kept.facts, False
    )
    return task.from_categories(answers)
