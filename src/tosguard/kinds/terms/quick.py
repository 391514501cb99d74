"""Quick mode: the encoder's scores for a document's clauses, turned into findings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from tosguard.core.categories import Category, categories
from tosguard.core.document import Clause, Document
from tosguard.core.report import (
    BORDERLINE,
    FLAGGED,
    POTENTIALLY_UNFAIR,
    Finding,
    Vote,
)
from tosguard.core.sensitivity import TIERS, status_at
from tosguard.kinds.terms.scored import Scored

_LIKELY = ("strict", "balanced")  # the tiers that are flagged by default
_LONGEST_BARE_LEAD_IN = 30  # words; a longer one says something of its own


@dataclass(frozen=True)
class Candidate:
    """A clause and a category on the encoder's shortlist."""

    clause: Clause
    category: Category
    vote: Vote
    status: str | None  # None: below borderline, so only a language model would look at it
    tier: str = ""


def _candidates(scored: Scored, sensitivity: str) -> Iterator[Candidate]:
    encoder, scores = scored.encoder, scored.scores
    thresholds = encoder.manifest.thresholds
    for row, column in np.argwhere(scores.urgency >= thresholds["shortlist"]):
        if not (category := categories().get(encoder.manifest.labels[column])):
            continue
        tier = next(tier for tier in TIERS if scores.urgency[row, column] >= thresholds[tier])
        status, confidence = status_at(tier, sensitivity), float(scores.confidence[row, column])
        yield Candidate(
            clause=scored.clauses[row],
            category=category,
            vote=Vote("encoder", round(confidence, 3), status == FLAGGED, encoder.name),
            status=status,
            tier=tier,
        )


def shortlist(first: Scored, sensitivity: str, rest: Scored | None = None) -> list[Candidate]:
    """Every clause–category pair that could be unfair, in reading order. `rest` answers for the
    clauses that `first` did not read, and for the categories that it does not know. Where it
    taught `first`, which then can't know better, `first` only adds what it would flag."""
    candidates = list(_candidates(first, sensitivity))
    if rest:
        manifest = first.encoder.manifest
        own = set(manifest.labels) - set(manifest.taught)
        candidates = [c for c in candidates if c.category.id in own or c.tier in _LIKELY]
        by_pair = {(each.clause.start, each.category.id): each for each in candidates}
        for each in _candidates(rest, sensitivity):
            pair = each.clause.start, each.category.id
            if each.clause.start in first.row_at and each.category.id in own:
                continue
            if TIERS.index(each.tier) <= TIERS.index(by_pair.get(pair, each).tier):
                by_pair[pair] = each
        candidates = list(by_pair.values())
    candidates.sort(key=lambda candidate: candidate.clause.start)
    return _without_bare_lead_ins(first.document, candidates)


def _without_bare_lead_ins(document: Document, candidates: list[Candidate]) -> list[Candidate]:
    """A lead-in such as "We are not liable for:" shows with its unfair items, not beside them."""
    bare = {
        (opening, each.category.id)
        for each in candidates
        if each.tier in _LIKELY
        and (opening := document.lead_in_clause(each.clause))
        and len(document.wording(opening).split()) <= _LONGEST_BARE_LEAD_IN
    }
    return [each for each in candidates if (each.clause, each.category.id) not in bare]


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
        severity=POTENTIALLY_UNFAIR,  # until its harm and its law are known
        explanation=category.explanation,
        law=category.law,
        votes=(candidate.vote,),
        lead_in=clause.lead_in,
        tier=candidate.tier,
    )


def findings_among(document: Document, candidates: Iterable[Candidate]) -> list[Finding]:
    """Also those that only another sensitivity shows; `with_findings` sorts them out."""
    return [finding_for(document, c, c.status or BORDERLINE) for c in candidates]
