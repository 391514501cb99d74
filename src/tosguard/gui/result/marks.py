"""What the text, the original pages and the cards have in common."""

from __future__ import annotations

import html
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from tosguard.core.answer import Citation
from tosguard.core.casework import DISMISSED, ReviewedFinding
from tosguard.core.categories import Category
from tosguard.core.custom_categories import ID_PREFIX
from tosguard.core.report import BORDERLINE
from tosguard.core.translation import tr
from tosguard.core.wording import cited, severity_label
from tosguard.gui.widgets.parts import shortened

_LONGEST_LEAD_IN, _LONGEST_QUOTE = 160, 500  # on a card; the rest is highlighted beside it


class Span(NamedTuple):
    start: int
    end: int


class Marks(NamedTuple):
    """What is highlighted in the document."""

    spans: dict[Span, bool]  # the findings' clauses, and whether each stands
    current: Span | None
    decided: frozenset[Span] = frozenset()  # by a person
    noted: frozenset[Span] = frozenset()  # no findings: notices, or the open card's passages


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
    return category.name if category.id.startswith(ID_PREFIX) else tr(category.headline)


def page_label(page: int | None) -> str:
    """Empty where the document has no pages."""
    return tr("Page {page}", page=page) if page else ""


def caption(each: ReviewedFinding, category: Category) -> str:
    """For example "Arbitration · Page 4 · Serious"."""
    page, weight = page_label(each.page), ""
    if finding := each.finding:
        weight = tr("Borderline") if finding.status == BORDERLINE else severity_label(finding)
    kind = tr(category.headline if headline(category) == category.name else category.name)
    return " · ".join(filter(None, (kind, page, weight)))


def law_line(law: tuple[str, ...], of_the_eu: bool = True) -> str:
    """Empty without any."""
    if not law:
        return ""
    if of_the_eu:
        return tr("This describes EU law: {cited}", cited=cited(law))
    return tr("The law: {cited}", cited=cited(law))


def _lead_in(clause: ReviewedFinding | Citation) -> str:
    return f"{shortened(clause.lead_in, _LONGEST_LEAD_IN)} … " if clause.lead_in else ""


def quoted(clause: ReviewedFinding | Citation) -> str:
    """A list item comes after the words that introduce its list."""
    return f"“{_lead_in(clause)}{shortened(clause.quote, _LONGEST_QUOTE)}”"


def with_key_words(finding: ReviewedFinding, key_words: Iterable[tuple[int, int]]) -> str:
    """`quoted`, as HTML with those words underlined. It is cut in code points, before Qt has it."""
    underlined = {offset for start, end in key_words for offset in range(start, end)}
    letters = enumerate(finding.quote[:_LONGEST_QUOTE], finding.start)
    pieces = []
    for is_key, run in groupby(letters, lambda letter: letter[0] in underlined):
        words = html.escape("".join(letter for _, letter in run))
        pieces.append(f"<u><b>{words}</b></u>" if is_key else words)
    cut = "…" if len(finding.quote) > _LONGEST_QUOTE else ""
    return f"“{html.escape(_lead_in(finding))}{''.join(pieces)}{cut}”"
