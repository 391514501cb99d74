"""A document's clauses as one encoder has scored them."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tosguard.core.document import Clause, Document
from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.core.report import EngineRun
from tosguard.engines.blending import Scores
from tosguard.engines.encoder import Encoder
from tosguard.kinds.terms.context import clause_texts
from tosguard.kinds.terms.law_signs import LIABILITY
from tosguard.kinds.terms.liability import disclaims_injury, only_keeping_liability

_FEWEST_WORDS = 2  # "No refunds."
_FEWEST_IN_HEADING = 4  # a shorter one can't take a right away
# Most sentences that name injury keep the liability for it, and a network can learn that too well.
_INJURY_CONFIDENCE = 0.8  # about the share of such disclaimers that are labelled unfair


@dataclass(frozen=True)
class Scored:
    document: Document
    clauses: Sequence[Clause]  # one for each row of the scores
    scores: Scores
    encoder: Encoder
    run: EngineRun

    @cached_property
    def row_at(self) -> dict[int, int]:
        """By the offset at which a clause starts."""
        return {clause.start: row for row, clause in enumerate(self.clauses)}


def judgeable_clauses(document: Document) -> list[Clause]:
    heading_ends = {end for _, end in document.headings}
    return [
        clause
        for clause in document.clauses
        if len(document.wording(clause).split())
        >= (_FEWEST_IN_HEADING if clause.end in heading_ends else _FEWEST_WORDS)
    ]


def scored_by(
    encoder: Encoder,
    document: Document,
    clauses: Sequence[Clause],
    on_progress: OnProgress = ignore_progress,
) -> Scored:
    began, texts = time.perf_counter(), clause_texts(document)
    scores = encoder.score([texts[clause] for clause in clauses], on_progress)
    if LIABILITY in (labels := encoder.manifest.labels):
        fair, column = only_keeping_liability(document), labels.index(LIABILITY)
        kept = [row for row, clause in enumerate(clauses) if clause in fair]
        lost = [row for row, c in enumerate(clauses) if disclaims_injury(document.wording(c))]
        for matrix in (scores.confidence, scores.urgency):
            matrix[kept, column] = 0
            matrix[lost, column] = matrix[lost, column].clip(min=_INJURY_CONFIDENCE)
    return Scored(document, clauses, scores, encoder, run_of(encoder, time.perf_counter() - began))


def run_of(encoder: Encoder, seconds: float) -> EngineRun:
    session = encoder.network.open()
    return EngineRun("encoder", encoder.name, session.device, round(seconds, 2), session.note)
