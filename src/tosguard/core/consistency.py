"""Whether a report that was stored, perhaps by a stranger, fits its own text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import is_dataclass
from itertools import pairwise
from math import isfinite
from typing import Any

from tosguard.core.geometry import Geometry
from tosguard.core.options import CHOICES
from tosguard.core.report import Finding, Report, categories_of, document_of
from tosguard.core.sensitivity import FUSED, SECONDED, TIERS


def _fits(geometry: Geometry, length: int, page_count: int) -> bool:
    lines = len(geometry.starts)
    return (
        (len(geometry.ends), len(geometry.pages), len(geometry.frames)) == (lines, lines, 6 * lines)
        and max(geometry.ends, default=0) <= min(length, len(geometry.places))
        and all(1 <= page <= page_count for page in geometry.pages)
        and all(map(isfinite, geometry.frames))
    )


def _quoted(value: object) -> Iterator[Any]:
    """Whatever quotes the document, at any depth."""
    if hasattr(value, "quote"):
        yield value
    if isinstance(value, tuple) or is_dataclass(value):
        for part in value if isinstance(value, tuple) else vars(value).values():
            yield from _quoted(part)


def _is_in_place(report: Report) -> bool:
    document = document_of(report)
    text, pages = document.text, document.pages
    page_count = len(pages.starts) if pages else 0
    quoted = list(_quoted((report.findings, report._reserve, report._results, report.questions)))
    located = (*document.clauses, *quoted)
    spans = (*document.headings, *((each.start, each.end) for each in located))
    return (
        all(0 <= start <= end <= len(text) for start, end in spans)
        and all(a.end <= b.start for a, b in pairwise(document.clauses))
        and all(each.page is None or 1 <= each.page <= page_count for each in located)
        and all(text[each.start : each.end] == each.quote for each in quoted)
        and (not pages or all(a <= b for a, b in pairwise((0, *pages.starts, len(text)))))
        and (not pages or not pages.geometry or _fits(pages.geometry, len(text), page_count))
    )


def _is_finding(finding: Finding, report: Report) -> bool:
    return (
        finding.category in categories_of(report)
        and finding.tier in ("", FUSED, SECONDED, *TIERS)
        and all(finding.start <= start <= end <= finding.end for start, end in finding.key_words)
    )


def is_consistent(report: Report) -> bool:
    """Every offset, quote and page is the document's, and every id is one that can be shown."""
    return (
        _is_in_place(report)
        and 0 < len(report.kinds) == len({each.kind for each in report._results} & {*report.kinds})
        and report.sensitivity in (None, *CHOICES["sensitivity"])
        and all(_is_finding(finding, report) for finding in (*report.findings, *report._reserve))
        and all(result.is_valid() for result in report._results)
    )
