"""`tosguard lab fit-asking`: everything in models/meaning/, from the training contracts alone."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from tosguard.engines.blending import Matrix
from tosguard.engines.encoder import Encoder
from tosguard.engines.meaning import Space
from tosguard.engines.windows import ClauseText
from tosguard.kinds.terms.asking.model import AskingModel, reader, save_model
from tosguard.kinds.terms.asking.signals import Signals
from tosguard.kinds.terms.asking.texts import Read, read_questions, read_sentences
from tosguard.lab.asking.data import Contract, contracts
from tosguard.lab.asking.meaning import Lesson, like_teacher, taught, with_fewer_ideas
from tosguard.lab.asking.ranker import Trial, cuts_for, fitted_ranker
from tosguard.lab.asking.teacher import teacher_vectors

_FOLDS, _COMMON_WEIGHT = 4, 0.6


class Readings:
    """Reads each text once, though a common question is put to many contracts."""

    def __init__(self, read: Read) -> None:
        self._read = read
        self.known: dict[ClauseText, tuple[Matrix, Matrix]] = {}

    def __call__(self, texts: Sequence[ClauseText]) -> tuple[Matrix, Matrix]:
        if new := [text for text in dict.fromkeys(texts) if text not in self.known]:
            self.known.update(zip(new, zip(*self._read(new), strict=True), strict=True))
        vectors, heads = zip(*(self.known[text] for text in texts), strict=True)
        return np.array(vectors), np.array(heads)


def lesson_of(contract: Contract, read: Read) -> Lesson:
    """All the wordings of one subject weigh as much as one question of the contract's own."""
    document, questions = contract.document, contract.questions
    answers = np.zeros((len(questions), len(document.clauses)), dtype=np.float32)
    for row, question in enumerate(questions):
        answers[row, list(question.answers)] = 1
    wordings = Counter(question.subject for question in questions)
    return Lesson(
        read_sentences(document, read),
        read_questions([question.text for question in questions], document.language, read),
        answers,
        np.array([1 / wordings[q.subject] if q.subject else 1 for q in questions], np.float32),
    )


def _fold(name: str) -> int:
    return zlib.crc32(name.encode()) % _FOLDS


def trials_of(
    written: Sequence[Contract],
    lessons: Sequence[Lesson],
    start_without: Callable[[set[str]], Space],
) -> Iterator[Trial]:
    """The ranker must learn from signals as they are for contracts and wordings that are new."""
    random = np.random.default_rng(0)
    for fold in range(_FOLDS):
        kept, held, unseen = [], [], set()
        for number, (contract, lesson) in enumerate(zip(written, lessons, strict=True)):
            document, questions = contract.document, contract.questions
            new = np.array([_fold(q.text) == fold and bool(q.subject) for q in questions])
            if number % _FOLDS == fold:
                drawn = random.permutation(np.flatnonzero(new))
                one_wording = {questions[row].subject: row for row in drawn}
                new |= [not question.subject for question in questions]
                own = [row for row, question in enumerate(questions) if not question.subject]
                held.append((questions, lesson, np.array([*own, *one_wording.values()])))
                unseen |= {" ".join(document.quote(clause).split()) for clause in document.clauses}
            else:
                kept.append(lesson.weighted((~new).astype(np.float32)))
            unseen |= {questions[row].text for row in np.flatnonzero(new)}
        meaning = taught(start_without(unseen), kept)
        for questions, lesson, rows in held:
            asked = with_fewer_ideas(lesson.questions.only(rows), random)
            signals = Signals(meaning, lesson.sentences)(asked)
            for row, each in zip(rows, signals, strict=True):
                common = bool(questions[row].subject)
                yield Trial(each, lesson.answers[row], _COMMON_WEIGHT if common else 1.0, common)


def fit(
    encoder: Encoder, data: Path, output: Path, cache: Path, say: Callable[[str], None]
) -> None:
    written, readings = contracts(data, "train"), Readings(reader(encoder))
    say(f"Reading {len(written)} contracts and their questions.")
    lessons = [lesson_of(contract, readings) for contract in written]
    texts = list(readings.known)
    vectors = readings(texts)[0]
    embeddings = teacher_vectors([f"{text.lead_in} {text.text}".strip() for text in texts], cache)

    def start_without(unseen: set[str]) -> Space:
        rows = [text.text not in unseen for text in texts]
        return like_teacher(vectors[rows], embeddings[rows])

    say("Fitting.")
    trials = list(trials_of(written, lessons, start_without))
    ranker = fitted_ranker(trials)
    model = AskingModel(taught(start_without(set()), lessons), ranker, cuts_for(ranker, trials))
    save_model(model, output, encoder)
