"""What a language model is taught about each sentence, and which sentences are worth its time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from tosguard.core.categories import categories
from tosguard.core.files import sha256_of
from tosguard.core.folders import resources_folder
from tosguard.core.resources import resource
from tosguard.engines import heads
from tosguard.engines.windows import ClauseText
from tosguard.lab.data import letters_of, read_rows
from tosguard.lab.encoder.examples import (
    EDITED,
    EVERYDAY,
    EXTRA,
    PICKED,
    PLATFORMS,
    Example,
    split_examples,
    training_examples,
)

LANGUAGES = ["en"]
Vector = NDArray[np.float32]
# Picked and written sentences are many, and unlike contracts as they are read.
_SOURCE_WEIGHTS = {EVERYDAY: 1.0, PLATFORMS: 0.8, PICKED: 0.3, EXTRA: 0.5, EDITED: 0.5}
_HARD_SHARE, _EASY_WEIGHT = 0.1, 0.055  # of the fair sentences; the weight of all the others
_EVERYDAY_BOOST = 2  # its harmless sentences are the only ones that were judged in every category
_USUAL_WORDS = 60  # a longer sentence costs more than it teaches
_ALWAYS = 1000.0


@dataclass(frozen=True)
class Lesson:
    clause: ClauseText
    source: str
    unfair: Vector  # by category; NaN where nobody judged it
    on_topic: Vector
    doubtful: bool = False
    suspicion: Vector | None = None  # by category, a linear model's score
    explanation: tuple[str, str] | None = None  # a category, and what to say
    stands_for: float = 1.0  # how many sentences of its split, in a sample

    @property
    def is_unfair(self) -> bool:
        return bool((self.unfair > 0.5).any())


def _lesson(example: Example) -> Lesson:
    targets, levels = example.targets, example.row.get("levels", ())
    own, experts = (
        np.array([targets.get(head(key), np.nan) for key in categories()], np.float32)
        for head in (str, heads.on_platform)
    )
    unfair = np.fmax(own, experts)
    on_topic = (unfair > 0) | np.array([key in levels for key in categories()])
    topics = np.where(np.isnan(unfair), np.nan, on_topic).astype(np.float32)
    return Lesson(example.clause, example.source, unfair, topics, bool(example.row.get("doubtful")))


def _judged(examples: Sequence[Example]) -> list[Lesson]:
    lessons = (_lesson(example) for example in examples if not example.one_of)
    return [lesson for lesson in lessons if not np.isnan(lesson.unfair).all()]


def _explanations(data: Path) -> dict[str, tuple[str, str]]:
    """The project's own, for rows of the public files. By the sentence's letters."""
    texts = {
        name: [row["text"] for row in read_rows(data / name, "text")]
        for name, checksum in resource("training/shared_files").items()
        if (data / name).is_file() and sha256_of(data / name) == checksum
    }
    rows = read_rows(resources_folder() / "training" / "explanations.jsonl", "file")
    return {
        letters_of(texts[row["file"]][row["row"]]): (row["category"], row["explanation"])
        for row in rows
        if row["file"] in texts
    }


def _with_suspicion(train: list[Lesson], validation: list[Lesson]) -> list[list[Lesson]]:
    words = TfidfVectorizer(sublinear_tf=True)
    features = words.fit_transform([lesson.clause.text for lesson in train + validation])
    unfair = np.stack([lesson.unfair for lesson in train])
    scores = np.full((features.shape[0], unfair.shape[1]), -np.inf, np.float32)
    for column, targets in enumerate(unfair.T):
        judged = np.flatnonzero(~np.isnan(targets))
        if len(set(truth := targets[judged] > 0.5)) == 2:
            svm = LinearSVC(C=0.05, class_weight="balanced", random_state=0)
            scores[:, column] = svm.fit(features[judged], truth).decision_function(features)
    scored = [
        replace(lesson, suspicion=np.where(np.isnan(lesson.unfair), -np.inf, own))
        for lesson, own in zip(train + validation, scores, strict=True)
    ]
    return [scored[: len(train)], scored[len(train) :]]


def read_lessons(data: Path) -> list[list[Lesson]]:
    """Those of train, and those of validation."""
    written = sorted(map(str, (resources_folder() / "training").glob("*_clauses.jsonl")))
    explanations = _explanations(data)
    train = [
        replace(lesson, explanation=explanations.get(letters_of(lesson.clause.text)))
        for lesson in _judged(training_examples(data, written, LANGUAGES))
    ]
    validation = _judged(split_examples(data, "validation", LANGUAGES))
    return _with_suspicion(train, [lesson for lesson in validation if not lesson.doubtful])


def _weights(lessons: Sequence[Lesson]) -> NDArray[np.float64]:
    suspicion = np.array([np.max(lesson.suspicion) for lesson in lessons])  # type: ignore[arg-type]
    fair = np.array([not lesson.is_unfair for lesson in lessons])
    hard = suspicion >= np.quantile(suspicion[fair] if fair.any() else suspicion, 1 - _HARD_SHARE)
    weights = []
    for lesson, is_hard in zip(lessons, hard, strict=True):
        weight = _SOURCE_WEIGHTS[lesson.source]
        if not (is_hard or lesson.source == EXTRA or (lesson.on_topic > 0).any()):
            weight *= _EASY_WEIGHT * (_EVERYDAY_BOOST if lesson.source == EVERYDAY else 1)
        weight *= min(1.0, _USUAL_WORDS / len(lesson.clause.text.split())) ** 2
        weights.append(_ALWAYS if lesson.explanation else weight)
    return np.array(weights)


def sample(lessons: Sequence[Lesson], count: int, random: np.random.Generator) -> list[Lesson]:
    """About `count`: mostly unfair sentences, and fair ones that could be taken for them."""
    if count >= len(lessons):
        return list(lessons)
    weights = _weights(lessons)
    scale = brentq(lambda s: np.minimum(s * weights, 1).sum() - count, 0, 1 / weights.min())
    chances = np.minimum(scale * weights, 1)
    chosen = np.flatnonzero(random.random(len(lessons)) < chances).tolist()
    return [replace(lessons[row], stands_for=1 / chances[row]) for row in chosen]
