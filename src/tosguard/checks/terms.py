"""Quick mode: the encoder's scores for a document's clauses, turned into findings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from tosguard.core.categories import Category, categories
from tosguard.core.document import Clause, Document
from tosguard.core.errors import ModelError
from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.core.report import (
    BORDERLINE,
    CLEARLY_UNFAIR,
    FLAGGED,
    POTENTIALLY_UNFAIR,
    Finding,
    Vote,
)
from tosguard.engines.encoder import Encoder

# A clause is borderline where the next more careful setting would flag it.
_MORE_CAREFUL = {"strict": "cautious", "balanced": "cautious", "cautious": "shortlist"}
_FEWEST_WORDS = 4  # anything shorter is a heading or a label, and can't take a right away
_LONGEST_BARE_LEAD_IN = 30  # words; a longer one says something of its own


@dataclass(frozen=True)
class Candidate:
    """A clause and a category on the encoder's shortlist."""

    clause: Clause
    category: Category
    vote: Vote
    status: str | None  # None: below borderline, so only a language model would look at it
    severity: str


def judgeable_clauses(document: Document) -> list[Clause]:
    return [c for c in document.clauses if len(document.wording(c).split()) >= _FEWEST_WORDS]


def shortlist(
    document: Document,
    encoder: Encoder,
    sensitivity: str,
    on_progress: OnProgress = ignore_progress,
) -> list[Candidate]:
    """Every clause–category pair that could be unfair, in reading order."""
    manifest = encoder.manifest
    if set(manifest.labels) != set(categories()):
        raise ModelError(
            "model_corrupt",
            f"The encoder {manifest.name} was not trained on ToSGuard's nine categories; choose "
            "one that `tosguard lab export` wrote.",
        )
    clauses = judgeable_clauses(document)
    scores = encoder.score([document.wording(clause) for clause in clauses], on_progress)
    flag_from = manifest.thresholds[sensitivity]
    show_from = manifest.thresholds[_MORE_CAREFUL[sensitivity]]
    candidates = []
    for row, column in np.argwhere(scores.confidence >= manifest.thresholds["shortlist"]):
        confidence = float(scores.confidence[row, column])
        flagged = confidence >= flag_from
        clearly = flagged and scores.severity[row, column] >= 0.5
        candidates.append(
            Candidate(
                clause=clauses[row],
                category=categories()[manifest.labels[column]],
                vote=Vote("encoder", round(confidence, 3), flagged, manifest.name),
                status=FLAGGED if flagged else BORDERLINE if confidence >= show_from else None,
                severity=CLEARLY_UNFAIR if clearly else POTENTIALLY_UNFAIR,
            )
        )
    return _without_bare_lead_ins(document, candidates, manifest.thresholds["balanced"])


def _without_bare_lead_ins(
    document: Document, candidates: list[Candidate], unfair_from: float
) -> list[Candidate]:
    """A lead-in such as "We are not liable for:" shows with its unfair items, not beside them."""
    kept = []
    item_after: dict[str, Clause] = {}  # the nearest unfair one, by category
    for candidate in reversed(candidates):
        wording = document.wording(candidate.clause)
        item = item_after.get(candidate.category.id)
        if not (item and item.lead_in == wording and len(wording.split()) <= _LONGEST_BARE_LEAD_IN):
            kept.append(candidate)
        if candidate.vote.score >= unfair_from:
            item_after[candidate.category.id] = candidate.clause
    return kept[::-1]


def finding_for(document: Document, candidate: Candidate, status: str) -> Finding:
    clause, category = candidate.clause, candidate.category
    return Finding(
        category=category.id,
        status=status,
        start=clause.start,
        end=clause.end,
        page=clause.page,
        quote=document.quote(clause),
        confidence=candidate.vote.score,
        severity=candidate.severity,
        explanation=category.explanation,
        law=category.law,
        votes=(candidate.vote,),
        lead_in=clause.lead_in,
    )


def findings_among(document: Document, candidates: Iterable[Candidate]) -> tuple[Finding, ...]:
    return tuple(finding_for(document, c, c.status) for c in candidates if c.status)
