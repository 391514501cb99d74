"""A person's verdicts in words."""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.core.casework import (
    ADDED,
    CHANGED,
    CONFIRMED,
    DISMISSED,
    Case,
    ReviewedFinding,
    reviewed_findings,
)
from tosguard.core.message import Message
from tosguard.core.translation import tr, tr_n

_VERDICTS = {
    CONFIRMED: Message("✓ Confirmed"),
    CHANGED: Message("✓ Category changed"),
    ADDED: Message("✓ Added"),
}


def verdict_label(findings: Sequence[ReviewedFinding]) -> str:
    """For a closed card, whose standing tells a dismissal."""
    said = next((tr(_VERDICTS[each.verdict or ""]) for each in findings if each.confirmed), "")
    if any(each.verdict for each in findings) and any(each.open for each in findings):
        said = tr("Partly reviewed")
    noted = tr("Note") if any(each.review and each.review.note for each in findings) else ""
    return " · ".join(filter(None, (said, noted)))


def review_progress(case: Case) -> str:
    """For example "3 confirmed, 1 dismissed, 8 left to review"."""
    findings = reviewed_findings(case)
    added = sum(each.verdict == ADDED for each in findings)
    confirmed = sum(each.confirmed for each in findings) - added
    dismissed = sum(each.verdict == DISMISSED for each in findings)
    done = {
        tr_n(confirmed, "{n} confirmed"): confirmed,
        tr_n(added, "{n} added"): added,
        tr_n(dismissed, "{n} dismissed"): dismissed,
    }
    left = sum(each.open for each in findings)
    parts = [words for words, number in done.items() if number]
    return ", ".join([*parts, tr_n(left, "{n} left to review")])
