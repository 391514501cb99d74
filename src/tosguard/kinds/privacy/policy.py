"""A policy as the numbers that the model reads. Nothing here is learnt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tosguard.core.document import Document
from tosguard.core.languages import languages_in_turn
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.engines.blending import Matrix
from tosguard.engines.loaded import built_in_encoder
from tosguard.engines.windows import ClauseText
from tosguard.kinds.privacy.cues import HINTS, cues, cues_shown
from tosguard.kinds.privacy.notions import notions_in
from tosguard.kinds.privacy.result import questions

_CLAUSES_A_STEP = 200
_SHORTLIST = 4  # clauses for each question
_USUAL_WORDS = 25


@dataclass(frozen=True)
class Policy:
    """Each clause is read after its lead-in."""

    document: Document
    notions: NDArray[np.bool_]  # a row for each clause, as in the next two
    cues: NDArray[np.bool_]
    is_heading: NDArray[np.bool_]
    shortlist: NDArray[np.intp]  # the clauses that the network has read
    vectors: Matrix  # a row for each of those


def _headings(document: Document) -> NDArray[np.bool_]:
    starts = np.array([clause.start for clause in document.clauses])
    is_heading = np.zeros(len(starts), dtype=bool)
    for span in document.headings:
        is_heading[slice(*np.searchsorted(starts, span))] = True
    return is_heading


def _shortlist(shown: NDArray[np.bool_], wordings: Sequence[str]) -> NDArray[np.intp]:
    """The clauses with most of a question's cues; a long one shows many by chance."""
    lengths = np.array([len(wording.split()) for wording in wordings])
    chosen = set[int]()
    for key in questions():
        worth = [(cue.question == key) / (2 if cue.says == HINTS else 1) for cue in cues()]
        density = shown @ np.array(worth) / np.sqrt(lengths + _USUAL_WORDS)
        best = np.argsort(-density, kind="stable")[:_SHORTLIST]
        chosen.update(best[density[best] > 0].tolist())
    return np.array(sorted(chosen), dtype=np.intp)


def vectors_of(
    texts: Sequence[str], device: str = "auto", on_progress: OnProgress = ignore_progress
) -> Matrix:
    clauses = [ClauseText(text) for text in texts]
    return built_in_encoder(device).logits_and_vectors(clauses, on_progress)[1]


def read_policy(
    document: Document, device: str = "auto", on_progress: OnProgress = ignore_progress
) -> Policy:
    """The document must have a clause."""
    wordings = [document.wording(clause) for clause in document.clauses]
    languages, steps = languages_in_turn(wordings, document.language), []
    for done in range(0, len(wordings), _CLAUSES_A_STEP):
        on_progress(Progress(Stage.CHECKING, 0, len(wordings)))
        step = slice(done, done + _CLAUSES_A_STEP)
        steps.append(notions_in(wordings[step], languages[step]))
    said, is_heading = np.concatenate(steps), _headings(document)
    # The guess of one clause's language can be wrong, so the document's is always tried too.
    others = [row for row, language in enumerate(languages) if language != document.language]
    said[others] |= notions_in([wordings[row] for row in others], [document.language] * len(others))
    shown = cues_shown(said)
    rows = _shortlist(shown & ~is_heading[:, None], wordings)
    rows = rows if len(rows) else np.arange(1)
    vectors = vectors_of([wordings[row] for row in rows], device, on_progress)
    return Policy(document, said, shown, is_heading, rows, vectors)
