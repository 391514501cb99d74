"""A person's verdicts in words."""

from __future__ import annotations

from collections.abc import Sequence

from tosguard.core.casework import (
    ADDED,
    CHANGED,
    CONFIRMED,
    DECISIONS,
    DISMISSED,
    NOTED,
    WITHDRAWN,
    Case,
    ReviewedFinding,
    category_for,
)
from tosguard.core.concerns import passages_of
from tosguard.core.message import Message
from tosguard.core.point import Point
from tosguard.core.translation import tr, tr_n
from tosguard.gui.widgets.clause_list import Row
from tosguard.kinds.registry import ALWAYS

_STEPS = {**DECISIONS, NOTED: Message("Note"), WITHDRAWN: Message("Taken back")}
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
    """For example "3 confirmed, 1 dismissed, 8 left to review · 2 other points decided"."""
    items = sum(not each.of_finding and each.verdict != NOTED for each in case.reviews)
    others = tr_n(items, "{n} other point decided", "{n} other points decided") if items else ""
    passages = [each.findings for each in passages_of(case)]
    if case.report.kind == ALWAYS or any(e.stands or e.verdict for p in passages for e in p):
        return " · ".join(filter(None, (_progress_of(passages), others)))
    # "0 left to review" would pass for the answers or the requirements.
    return tr_n(items, "{n} point decided", "{n} points decided") if items else ""


def _progress_of(passages: Sequence[Sequence[ReviewedFinding]]) -> str:
    decided = [found[0] for found in passages if not any(each.open for each in found)]
    added = sum(each.verdict == ADDED for each in decided)
    confirmed = sum(each.confirmed for each in decided) - added
    dismissed = sum(each.verdict == DISMISSED for each in decided)
    done = {
        tr_n(confirmed, "{n} confirmed"): confirmed,
        tr_n(added, "{n} added"): added,
        tr_n(dismissed, "{n} dismissed"): dismissed,
    }
    left = len(passages) - len(decided)
    parts = [words for words, number in done.items() if number]
    changed = sum(
        any(e.open and e.review and e.review.reworded for e in found) for found in passages
    )
    words = ", ".join([*parts, tr_n(left, "{n} left to review")])
    return f"{words} ({tr_n(changed, '{n} changed')})" if changed else words


def history_rows(point: Point) -> list[Row]:
    """The latest first."""
    steps = [
        (step, part)
        for part in point.single
        for each in part.subjects
        for step in (each.review.revisions if each.review else ())
    ]
    rows = []
    for step, part in sorted(steps, key=lambda pair: pair[0], reverse=True):
        name = tr(category_for(step.new_category).name) if step.new_category else part.name
        when = f"{step.made.astimezone():%Y-%m-%d %H:%M}"
        caption = tr(_STEPS[step.verdict]), name, step.author, when
        rows.append(Row(" · ".join(filter(None, caption)), step.note))
    return rows
