"""What the text, the original pages and the cards have in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tosguard.core.answer import Citation
from tosguard.core.categories import Category
from tosguard.core.report import BORDERLINE, Finding
from tosguard.core.wording import severity_label
from tosguard.gui.parts import shortened

_LONGEST_LEAD_IN, _LONGEST_QUOTE = 160, 500  # on a card; the rest is highlighted beside it


class Span(NamedTuple):
    start: int
    end: int


FindingKey = tuple[int, int, str]


def key_of(finding: Finding) -> FindingKey:
    """Stays the same while votes arrive."""
    return finding.start, finding.end, finding.category


def marked_spans(findings: Iterable[Finding]) -> dict[Span, bool]:
    """Each clause once, and whether it is flagged rather than only borderline."""
    spans: dict[Span, bool] = {}
    for finding in findings:
        span = Span(finding.start, finding.end)
        spans[span] = spans.get(span, False) or finding.status != BORDERLINE
    return spans


def caption(finding: Finding, category: Category) -> str:
    """For example "Arbitration · Page 4 · Serious"."""
    page = f"Page {finding.page}" if finding.page else ""
    weight = "Borderline" if finding.status == BORDERLINE else severity_label(finding)
    return " · ".join(filter(None, (category.name, page, weight)))


def quoted(clause: Finding | Citation) -> str:
    """A list item comes after the words that introduce its list."""
    lead_in = f"{shortened(clause.lead_in, _LONGEST_LEAD_IN)} … " if clause.lead_in else ""
    return f"“{lead_in}{shortened(clause.quote, _LONGEST_QUOTE)}”"
