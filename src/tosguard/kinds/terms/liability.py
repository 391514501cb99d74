"""Wordings on liability that are too plain to leave to a network, which goes by their subject."""

from __future__ import annotations

from tosguard.core.cues import lower_case
from tosguard.core.document import Clause, Document
from tosguard.kinds.terms.law_signs import (
    INJURY,
    accepts_liability,
    cue_for,
    injury_sign,
    restricts_nothing,
    shows,
)

_NEVER_EXCLUDED = r"(?<!\w)(?:<injury>|<grave_fault>|<required_by_law>)"
_ITEM_OPENING = 50  # characters, within which an item names its case
_LONGEST_LIST = 8  # clauses


def disclaims_injury(wording: str) -> bool:
    return injury_sign(wording) == INJURY and shows("disclaims", lower_case(wording))


def _items(document: Document, opening: int) -> list[Clause]:
    """The cases that follow "We are liable for", also where the reader saw no list in them."""
    lead_in, headings, items = document.clauses[opening], dict(document.headings), []
    for clause in document.clauses[opening + 1 : opening + 1 + _LONGEST_LIST]:
        listed = document.lead_in_clause(clause) == lead_in
        text = lower_case(" ".join(document.quote(clause).split()))
        case = cue_for(_NEVER_EXCLUDED).search(text)
        if not listed and (clause.lead_in or clause.start in headings):
            break
        if not restricts_nothing(text):
            if not listed:
                break
        elif case and (listed or (case.start() <= _ITEM_OPENING and not shows("customer", text))):
            items.append(clause)
    return items


def only_keeping_liability(document: Document) -> set[Clause]:
    """The clauses that accept liability for injury, fraud or the like, and say nothing else."""
    fair: set[Clause] = set()
    for at, clause in enumerate(document.clauses):
        if accepts_liability(text := lower_case(document.wording(clause))):
            if cue_for(_NEVER_EXCLUDED).search(text):
                fair.add(clause)
            elif items := _items(document, at):
                fair |= {clause, *items}
    return fair
