"""Terms of service on the bench: the sentences to learn from, to tune on and to be scored on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.errors import InputError, UsageError
from tosguard.core.llm_records import digest
from tosguard.lab import data
from tosguard.lab.bench import leaks
from tosguard.lab.bench.exam import Answers, Exam, balanced_sample, shuffled
from tosguard.lab.bench.own_data import read_labelled, split_paths
from tosguard.lab.bench.settings import EVERYTHING, Settings
from tosguard.lab.bench.store import Store
from tosguard.lab.data import Sentence
from tosguard.lab.scores import Matrix

CATEGORIES, BINARY, AMONG_UNFAIR = "categories", "binary", "among-unfair"
BY_CONTRACT, AT_RANDOM = "contract", "random"
_QUESTIONS = {
    CATEGORIES: ("the nine categories", ("macro_f1", "unfair_f1", "binary_macro_f1")),
    BINARY: ("unfair or fair", ("binary_macro_f1",)),
    AMONG_UNFAIR: ("the categories of unfair sentences", ("unfair_f1", "two_class_f1")),
}
_RANDOM_SHARE = 0.15  # of the sentences is scored, as in Akash and others (2024)
_TUNING_PARTS = 5  # one part in this many is for tuning
_RANDOM_NOTE = (
    "Sentences were split at random, so the models were trained on other sentences of the scored "
    "contracts. That can flatter them; these scores only show what such a split is worth."
)


def is_unfair(sentence: Sentence) -> bool:
    return bool(sentence.unfair or sentence.one_of)


def texts_of(sentences: Sequence[Sentence]) -> list[str]:
    return [sentence.text for sentence in sentences]


def as_row(sentence: Sentence) -> dict[str, object]:
    return {k: sorted(v) if isinstance(v, frozenset) else v for k, v in vars(sentence).items()}


@dataclass(frozen=True)
class Lessons:
    """For a method that learns. Nothing in them is scored."""

    train: list[Sentence]
    tuning: list[Sentence]  # for thresholds, settings and when to stop

    @cached_property
    def data_hash(self) -> str:
        return digest(*([as_row(each) for each in part] for part in (self.train, self.tuning)))[:12]

    @property
    def facts(self) -> dict[str, object]:
        sizes = {"training_sentences": len(self.train), "tuning_sentences": len(self.tuning)}
        return {**sizes, "training_data_hash": self.data_hash}


def _drawn(sentences: Sequence[Sentence], size: int | None, seed: int) -> list[Sentence]:
    return [sentences[row] for row in shuffled(len(sentences), size, seed)]


def _with_tuning_contracts(sentences: Sequence[Sentence], seed: int) -> Lessons:
    keys = sorted({data.contract_key(each) for each in sentences if each.unfair})
    held = {keys[row] for row in shuffled(len(keys), max(len(keys) // _TUNING_PARTS, 1), seed)}
    return Lessons(
        [each for each in sentences if data.contract_key(each) not in held],
        [each for each in sentences if data.contract_key(each) in held],
    )


def check_source(settings: Settings) -> None:
    """Before a long plan starts: the scored data must have sentences from the source."""
    if settings.source != EVERYTHING:
        path = split_paths(settings.data).get(settings.split, settings.data)
        read_labelled(path, settings.language, settings.source)


class TermsTask:
    def __init__(self, settings: Settings, store: Store, question: str, division: str) -> None:
        self.settings, self.store = settings, store
        self.question, self.division = question, division
        self._splits = split_paths(settings.data)
        self.has_splits = bool(self._splits)
        self._source = None if settings.source == EVERYTHING else settings.source
        if division == AT_RANDOM:
            self._held_out, self._rest = self._divided_at_random()
            origin = "a random split of sentences"
        else:
            self._held_out = self._read(self._scored_path())
            origin = f"the {settings.split} split" if self._splits else settings.data.name
        origin += f", source {self._source}" if self._source else ""
        whole = [each for each in self._held_out if question != AMONG_UNFAIR or each.unfair]
        if not any(each.unfair for each in whole):
            raise InputError("bad_data", f"There is no unfair sentence in {origin}; add more data.")
        unfair = np.array([is_unfair(each) for each in whole])
        rows, weights = balanced_sample(unfair, settings.sample, settings.seed)
        self.scored = [whole[row] for row in rows]
        truth, judged = self.labels_of(self.scored)
        asked, measures = _QUESTIONS[question]
        # A model that leans to one answer may still rank well.
        ranking = ("auc",) if question == BINARY and not truth.all() else ()
        names = {data.contract_key(each): leaks.contract_name(each) for each in self.scored}
        self.exam = Exam(
            kind="terms",
            subject=f"Terms of service ({settings.language}), {origin}: {asked}",
            measures=(*measures, "precision", "recall", *ranking),
            unit="sentence",
            labels=("unfair",) if question == BINARY else EXPERTS_NINE,
            texts=tuple(texts_of(self.scored)),
            contracts=tuple(names[data.contract_key(each)] for each in self.scored),
            truth=truth,
            judged=judged,
            weights=weights,
            notes=(_RANDOM_NOTE,) if division == AT_RANDOM else (),
        )

    def _read(self, path: Path) -> list[Sentence]:
        return read_labelled(path, self.settings.language, self._source)

    def _scored_path(self) -> Path:
        if self._splits and self.settings.split not in self._splits:
            raise InputError(
                "bad_data",
                f"{self.settings.data} has no {self.settings.split} split; add it, choose another "
                "--split, or give --data one file.",
            )
        return self._splits.get(self.settings.split, self.settings.data)

    def _divided_at_random(self) -> tuple[list[Sentence], Lessons]:
        """The test split stays out: nothing is ever trained on it."""
        paths = [path for split, path in self._splits.items() if split != "test"]
        read = (each for path in paths or [self.settings.data] for each in self._read(path))
        pool = data.without_duplicates(read)
        pool = [
            pool[row] for row in np.random.default_rng(self.settings.seed).permutation(len(pool))
        ]
        scored = round(_RANDOM_SHARE * len(pool))
        tuned = scored + (len(pool) - scored) // _TUNING_PARTS
        return pool[:scored], Lessons(pool[tuned:], pool[scored:tuned])

    def _other_contracts(self) -> Lessons:
        """Validation is for tuning unless it is scored; then some training contracts are."""
        source, seed = self.settings.train_data or self.settings.data, self.settings.seed
        splits = split_paths(source)
        if "train" not in splits and (splits or not self.settings.train_data):
            raise UsageError(
                "bad_usage",
                f"This method learns from labelled contracts, and {source} has no train split; "
                "give them with --train-data.",
            )
        train, validation = self._read(splits.get("train", source)), splits.get("validation")
        if validation and validation.resolve() != self._scored_path().resolve():
            lessons = Lessons(train, self._read(validation))
        else:
            lessons = _with_tuning_contracts(train, seed)
        trained = leaks.keys_of(lessons.train + lessons.tuning, self._held_out)
        leaks.check_unseen("This method's model", trained, self._held_out)
        return lessons

    @cached_property
    def lessons(self) -> Lessons:
        """Samples of them are drawn evenly, so they keep the real rate of unfair sentences."""
        whole = self._rest if self.division == AT_RANDOM else self._other_contracts()
        size, seed = self.settings.train_sample, self.settings.seed
        train = _drawn(data.without_duplicates(whole.train), size, seed)
        tuning = _drawn(data.without_duplicates(whole.tuning), size and size // 2, seed)
        if not all(len({bool(each.unfair) for each in part}) == 2 for part in (train, tuning)):
            raise InputError(
                "bad_data",
                "There is too little to learn from: training and tuning each need fair and "
                "unfair sentences; give more contracts, or raise --train-sample.",
            )
        return Lessons(train, tuning)

    def labels_of(self, sentences: Sequence[Sentence]) -> tuple[Matrix, Matrix]:
        """What is true, and what was judged, in the exam's columns."""
        if self.question != BINARY:
            return data.unfair_matrix(sentences), data.judged_matrix(sentences)
        truth = np.array([[is_unfair(each)] for each in sentences])
        return truth, np.ones_like(truth)

    def from_categories(self, answers: Answers) -> Answers:
        """Answers with a column for each category, in the exam's columns."""
        if self.question != BINARY:
            return answers
        # A sentence that is unfair in one of several categories is found by any of them.
        groups = data.category_matrix([each.one_of for each in self.scored])
        judged = data.judged_matrix(self.scored) | groups
        return replace(
            answers,
            scores=(answers.scores * judged).max(axis=1, keepdims=True),
            predicted=(answers.predicted & judged).max(axis=1, keepdims=True),
        )
