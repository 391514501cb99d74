"""What the text, the original pages and the cards have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tosguard.core.answer import Citation
from tosguard.core.casework import DISMISSED, ReviewedFinding
from tosguard.core.categories import Category
from tosguard.core.custom_categories import ID_PREFIX
from tosguard.core.report import BORDERLINE
from tosguard.core.wording import severity_label
from tosguard.gui.parts import shortened

_LONGEST_LEAD_IN, _LONGEST_QUOTE = 160, 500  # on a card; the rest is highlighted beside it


class Span(NamedTuple):
    start: int
    end: int


FindingKey = tuple[int, int, str, int]  # begins with the span; the rest tells its cards apart


def key_of(each: ReviewedFinding) -> FindingKey:
    """Stays the same while votes arrive and verdicts change."""
    subject = each.finding or each.review
    assert subject
    return each.start, each.end, subject.category, subject.start


def is_folded(each: ReviewedFinding) -> bool:
    """Borderline for the model, and not confirmed by a person."""
    return bool(each.finding and each.finding.status == BORDERLINE and not each.confirmed)


def marked_spans(findings: Iterable[ReviewedFinding]) -> dict[Span, bool]:
    """Each clause once, and whether it stands rather than being borderline or dismissed."""
    spans: dict[Span, bool] = {}
    for each in findings:
        if each.end:
            span = Span(each.start, each.end)
            spans[span] = spans.get(span, False) or each.stands
    return spans


def decided_spans(findings: Iterable[ReviewedFinding]) -> frozenset[Span]:
    """The clauses that a person holds unfair, or has dismissed in every category."""
    verdicts: dict[Span, list[ReviewedFinding]] = {}
    for each in findings:
        verdicts.setdefault(Span(each.start, each.end), []).append(each)
    return frozenset(
        span
        for span, on_it in verdicts.items()
        if any(each.confirmed for each in on_it) or all(e.verdict == DISMISSED for e in on_it)
    )


def headline(category: Category) -> str:
    """The user's own categories all have the same one, so these lead with their names."""
    return category.name if category.id.startswith(ID_PREFIX) else category.headline


def caption(each: ReviewedFinding, category: Category) -> str:
    """For example "Arbitration · Page 4 · Serious"."""
    page, weight = f"Page {each.page}" if each.page else "", ""
    if finding := each.finding:
        weight = "Borderline" if finding.status == BORDERLINE else severity_label(finding)
    kind = category.headline if headline(category) == category.name else category.name
    return " · ".join(filter(None, (kind, page, weight)))


def quoted(clause: ReviewedFinding | Citation) -> str:
    """A list item comes after the words that introduce its list."""
    lead_in = f"{shortened(clause.lead_in, _LONGEST_LEAD_IN)} … " if clause.lead_in else ""
    return f"“{lead_in}{shortened(clause.quote, _LONGEST_QUOTE)}”"
