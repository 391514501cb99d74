"""A policy as the numbers that the model reads. Nothing here is learnt."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tosguard.core.document import Document
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.engines.words import word_ids
from tosguard.kinds.privacy.cues import cues_shown

_CLAUSES_A_STEP = 200


@dataclass(frozen=True)
class Policy:
    """Each field but `document` has a row for each clause, which is read after its lead-in."""

    document: Document
    words: list[list[int]]
    cues: NDArray[np.bool_]
    is_heading: NDArray[np.bool_]


def _headings(document: Document) -> NDArray[np.bool_]:
    starts = np.array([clause.start for clause in document.clauses])
    is_heading = np.zeros(len(starts), dtype=bool)
    for span in document.headings:
        is_heading[slice(*np.searchsorted(starts, span))] = True
    return is_heading


def read_policy(document: Document, on_progress: OnProgress = ignore_progress) -> Policy:
    """The document must have a clause."""
    words, shown = [], []
    for done in range(0, len(document.clauses), _CLAUSES_A_STEP):
        on_progress(Progress(Stage.CHECKING, done, len(document.clauses)))
        wordings = [document.wording(c) for c in document.clauses[done : done + _CLAUSES_A_STEP]]
        words += [word_ids(wording) for wording in wordings]
        shown.append(cues_shown(wordings))
    return Policy(document, words, np.concatenate(shown), _headings(document))
