"""Quick mode: the encoder's scores for a document's clauses, turned into findings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tosguard.core.categories import Category, categories
from tosguard.core.document import Clause, Document
from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.core.report import (
    BORDERLINE,
    CLEARLY_UNFAIR,
    FLAGGED,
    HIGH_HARM,
    NORMAL_HARM,
    POTENTIALLY_UNFAIR,
    Finding,
    Vote,
)
from tosguard.core.sensitivity import TIERS, status_at
from tosguard.engines.encoder import Encoder

_LIKELY = ("strict", "balanced")  # the tiers that are flagged by default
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
    tier: str = ""


def judgeable_clauses(document: Document) -> list[Clause]:
    return [c for c in document.clauses if len(document.wording(c).split()) >= _FEWEST_WORDS]


def _candidates(
    document: Document,
    clauses: Sequence[Clause],
    encoder: Encoder,
    sensitivity: str,
    on_progress: OnProgress,
) -> Iterator[Candidate]:
    manifest = encoder.manifest
    scores = encoder.score([document.wording(clause) for clause in clauses], on_progress)
    for row, column in np.argwhere(scores.confidence >= manifest.thresholds["shortlist"]):
        if manifest.labels[column] not in categories():
            continue
        confidence = scores.confidence[row, column]
        tier = next(tier for tier in TIERS if confidence >= manifest.thresholds[tier])
        status = status_at(tier, sensitivity)
        clearly = tier in _LIKELY and scores.severity[row, column] >= 0.5
        yield Candidate(
            clause=clauses[row],
            category=categories()[manifest.labels[column]],
            vote=Vote("encoder", round(float(confidence), 3), status == FLAGGED, encoder.name),
            status=status,
            severity=CLEARLY_UNFAIR if clearly else POTENTIALLY_UNFAIR,
            tier=tier,
        )


def shortlist(
    document: Document,
    clauses: Sequence[Clause],
    encoder: Encoder,
    sensitivity: str,
    on_progress: OnProgress = ignore_progress,
) -> list[Candidate]:
    """Every clause–category pair that could be unfair, in reading order."""
    candidates = _candidates(document, clauses, encoder, sensitivity, on_progress)
    return _without_bare_lead_ins(document, list(candidates))


def _without_bare_lead_ins(document: Document, candidates: list[Candidate]) -> list[Candidate]:
    """A lead-in such as "We are not liable for:" shows with its unfair items, not beside them."""
    kept = []
    item_after: dict[str, Clause] = {}  # the nearest unfair one, by category
    for candidate in reversed(candidates):
        wording = document.wording(candidate.clause)
        item = item_after.get(candidate.category.id)
        if not (item and item.lead_in == wording and len(wording.split()) <= _LONGEST_BARE_LEAD_IN):
            kept.append(candidate)
        if candidate.tier in _LIKELY:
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
        harm=HIGH_HARM if candidate.severity == CLEARLY_UNFAIR else NORMAL_HARM,
        explanation=category.explanation,
        law=category.law,
        votes=(candidate.vote,),
        lead_in=clause.lead_in,
        tier=candidate.tier,
    )


def findings_among(document: Document, candidates: Iterable[Candidate]) -> list[Finding]:
    """Also those that only another sensitivity shows; `with_findings` sorts them out."""
    return [finding_for(document, c, c.status or BORDERLINE) for c in candidates]
