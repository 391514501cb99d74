"""A report for the terminal."""

from __future__ import annotations

import re
import textwrap

from tosguard.core import wording
from tosguard.core.report import Finding, Report, categories_of

_WIDTH = 88
# Control characters drive a terminal, and direction overrides reorder what it shows.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(line: str) -> str:
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", line)


def _wrapped(text: str, indent: int = 0, label: str = "") -> list[str]:
    return textwrap.wrap(
        " ".join(text.split()),
        _WIDTH,
        initial_indent=" " * indent + label,
        subsequent_indent=" " * (indent + len(label)),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _finding(finding: Finding) -> list[str]:
    lines = _wrapped(f"[{finding.lead_in}]", 2) if finding.lead_in else []
    lines += [f'  "{" ".join(finding.quote.split())}"', f"    {wording.finding_facts(finding)}"]
    lines += _wrapped(wording.second_opinion(finding), 4)
    if finding.explained_by:
        lines += _wrapped(f"Written by {finding.explained_by}: {finding.explanation}", 4)
    return [*lines, ""]


def as_text(report: Report) -> str:
    """Quotes are never wrapped, so that they can be searched for and copied."""
    lines = [report.source, wording.summary(report), ""]
    for warning in report.warnings:
        lines += [f"Warning: {warning.message}", ""]
    for category, count in wording.category_counts(report):
        title = f"{category.name} ({count}): {category.headline}"
        lines += [title, "=" * min(len(title), _WIDTH)]
        for label, fact in wording.category_facts(category).items():
            lines += _wrapped(fact, label=f"{label}: ")
        lines.append("")
        for finding in report.flagged:
            if finding.category == category.id:
                lines += _finding(finding)
    if report.borderline:
        title = "Borderline: not flagged, but worth reading"
        lines += [title, "=" * len(title)]
        for finding in report.borderline:
            lines += [f"{categories_of(report)[finding.category].name}?", *_finding(finding)]
    lines += _wrapped(wording.not_found_line(report))
    lines += [wording.engines_line(report), *_wrapped(wording.NOT_LEGAL_ADVICE)]
    return "".join(f"{printable(line)}\n" for line in lines)
