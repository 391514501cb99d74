"""Adds to each finding its harm, its reasons, its key words and the places that it chooses."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from tosguard.core.report import HIGH_HARM, NORMAL_HARM, Finding
from tosguard.engines import heads
from tosguard.kinds.terms.chosen_places import chosen_places
from tosguard.kinds.terms.reasons import key_words, reasons_for
from tosguard.kinds.terms.scored import Scored


def _detailed(scored: Scored, finding: Finding) -> Finding:
    row = scored.row_at.get(finding.start)
    if row is None or finding.category not in scored.encoder.manifest.labels:
        return finding
    harm = float(scored.scores.by_head[heads.HARM][row])
    finding = replace(
        finding,
        harm=HIGH_HARM if harm >= 0.5 else NORMAL_HARM,
        harm_confidence=round(harm, 3),
    )
    if finding.tier == "shortlist":  # too many, and nearly always fair
        return finding
    words = key_words(scored.encoder, finding.quote, finding.category)
    wording, rows = scored.document.wording(scored.clauses[row]), [row]
    opening = scored.document.lead_in_clause(scored.clauses[row])
    if opening and opening.start in scored.row_at:  # its reasons hold for each of the items
        rows.append(scored.row_at[opening.start])
    return replace(
        finding,
        reasons=reasons_for(scored.scores, rows, finding.category, wording),
        key_words=tuple((finding.start + start, finding.start + end) for start, end in words),
        places=chosen_places(wording, finding.category, scored.document.language),
    )


def with_details(scored: Scored, findings: Iterable[Finding]) -> list[Finding]:
    """A finding of the user's own category gets only its section."""
    section_at = scored.document.section_at
    return [_detailed(scored, replace(each, section=section_at(each.start))) for each in findings]
