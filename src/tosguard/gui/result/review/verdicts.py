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
from tosguard.core.translation import tr, tr_n, tr_noop

_VERDICTS = {
    CONFIRMED: tr_noop("✓ Confirmed"),
    CHANGED: tr_noop("✓ Category changed"),
    ADDED: tr_noop("✓ Added"),
    DISMISSED: tr_noop("× Dismissed"),
}


def verdict_label(each: ReviewedFinding) -> str:
    """Empty where nobody has touched the finding."""
    noted = tr("Note") if each.review and each.review.note else ""
    return " · ".join(filter(None, (tr(_VERDICTS.get(each.verdict or "", "")), noted)))


def verdict_in_full(each: ReviewedFinding, known: Mapping[str, Category]) -> str:
    if not each.review:
        return ""
    lines = []
    if each.verdict:
        lines.append(tr("{verdict} by the reviewer.", verdict=tr(_VERDICTS[each.verdict])))
    if each.verdict == CHANGED and each.finding:
        lines[0] += " " + tr(
            "The model said: {category}.", category=tr(known[each.finding.category].name)
        )
    if not each.end:
        lines.append(tr("These words are no longer in the text as it is read now."))
    if each.review.note:
        lines.append(tr("Note: {note}", note=each.review.note))
    return "\n".join(lines)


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
