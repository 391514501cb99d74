"""A question's answer in the contract's own sentences. No language model is needed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from tosguard.core.document import Clause, Document
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.engines.encoder import Encoder
from tosguard.kinds.terms.asking import words
from tosguard.kinds.terms.asking.model import (
    MOST_CLAUSES,
    AskingModel,
    best_rows,
    load_model,
    reader,
)
from tosguard.kinds.terms.asking.signals import Signals
from tosguard.kinds.terms.asking.texts import read_questions, read_sentences


@dataclass(frozen=True)
class Found:
    clauses: tuple[Clause, ...] = ()  # the best first
    sure: bool = False  # that one of them answers the question


class Search:
    """Reads the contract at the first question, and keeps that for the next ones."""

    def __init__(self, document: Document, encoder: Encoder, model: AskingModel) -> None:
        self._document, self._encoder, self._model = document, encoder, model
        self._signals: Signals | None = None

    def _read(self, on_progress: OnProgress) -> Signals:
        def report(progress: Progress) -> None:
            on_progress(Progress(Stage.SEARCHING, progress.done, progress.total))

        if not self._signals:
            sentences = read_sentences(self._document, reader(self._encoder, report))
            self._signals = Signals(self._model.meaning, sentences)
        return self._signals

    def __call__(self, question: str, on_progress: OnProgress = ignore_progress) -> Found:
        document, (nothing, unsure) = self._document, self._model.cuts
        if not (document.clauses and words.plain(question).strip()):
            return Found()
        asked = read_questions([question], document.language, reader(self._encoder))
        chances = self._model.ranker.chances(self._read(on_progress)(asked)[0])
        if chances.sum() < nothing:
            return Found()
        different: dict[str, Clause] = {}
        for row in best_rows(chances):
            different.setdefault(document.wording(document.clauses[row]), document.clauses[row])
        return Found(tuple(different.values())[:MOST_CLAUSES], bool(chances.sum() >= unsure))


_model = cache(load_model)


@lru_cache(maxsize=3)
def search_of(document: Document, encoder: Encoder, model_folder: Path) -> Search:
    return Search(document, encoder, _model(model_folder, encoder))
