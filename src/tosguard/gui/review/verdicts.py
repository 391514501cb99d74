"""A person's verdicts in words."""

from __future__ import annotations

from collections.abc import Mapping

from tosguard.core.casework import (
    ADDED,
    CHANGED,
    CONFIRMED,
    DISMISSED,
    Case,
    ReviewedFinding,
    reviewed_findings,
)
from tosguard.core.categories import Category

_VERDICTS = {
    CONFIRMED: "✓ Confirmed",
    CHANGED: "✓ Category changed",
    ADDED: "✓ Added",
    DISMISSED: "× Dismissed",
}


def verdict_label(each: ReviewedFinding) -> str:
    """Empty where nobody has touched the finding."""
    noted = "Note" if each.review and each.review.note else ""
    return " · ".join(filter(None, (_VERDICTS.get(each.verdict or ""), noted)))


def verdict_in_full(each: ReviewedFinding, known: Mapping[str, Category]) -> str:
    if not each.review:
        return ""
    lines = []
    if each.verdict:
        lines.append(f"{_VERDICTS[each.verdict]} by the reviewer.")
    if each.verdict == CHANGED and each.finding:
        lines[0] += f" The model said: {known[each.finding.category].name}."
    if not each.end:
        lines.append("These words are no longer in the text as it is read now.")
    if each.review.note:
        lines.append(f"Note: {each.review.note}")
    return "\n".join(lines)


def review_progress(case: Case) -> str:
    """For example "3 confirmed, 1 dismissed, 8 left to review"."""
    findings = reviewed_findings(case)
    added = sum(each.verdict == ADDED for each in findings)
    done = {
        "confirmed": sum(each.confirmed for each in findings) - added,
        "added": added,
        "dismissed": sum(each.verdict == DISMISSED for each in findings),
    }
    left = sum(each.open for each in findings)
    parts = [f"{number:,} {what}" for what, number in done.items() if number]
    return ", ".join([*parts, f"{left:,} left to review"])
