"""A report as one web page that needs nothing else: no script, no font, no remote file."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from itertools import groupby

from tosguard.core import wording
from tosguard.core.categories import Category
from tosguard.core.folders import resources_folder
from tosguard.core.report import FLAGGED, Finding, Report, categories_of
from tosguard.export.text import printable

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def _text(text: str) -> str:
    return escape("\n".join(map(printable, text.split("\n"))))


def _paragraph(text: str, style: str = "") -> str:
    return f'<p class="{style}">{_text(text)}</p>' if text else ""


def _bars(report: Report) -> str:
    counts = wording.category_counts(report)
    rows = "".join(
        f'<a class="bar" href="#category-{number}"><span>{_text(category.name)}</span>'
        f'<span><i style="width:{100 * count / counts[0][1]:.0f}%"></i></span><b>{count}</b></a>'
        for number, (category, count) in enumerate(counts)
    )
    return f'<nav aria-label="Findings by category">{rows}</nav>' if rows else ""


def _card(finding: Finding, label: str = "") -> str:
    facts = " · ".join(filter(None, [label, wording.finding_facts(finding)]))
    written = f"Written by {finding.explained_by}: {finding.explanation}"
    return (
        f'<div class="finding {finding.status}">'
        + _paragraph(finding.lead_in, "quiet")
        + f"<blockquote>{_text(finding.quote)}</blockquote>"
        + _paragraph(written if finding.explained_by else "")
        + _paragraph(wording.second_opinion(finding), "quiet")
        + f'<p class="quiet">{_text(facts)} · <a href="#at-{finding.start}">Show in place</a></p>'
        + "</div>"
    )


def _section(number: int, category: Category, findings: Iterable[Finding]) -> str:
    facts = wording.category_facts(category)
    listed = "".join(f"<dt>{label}</dt><dd>{_text(fact)}</dd>" for label, fact in facts.items())
    return (
        f'<section id="category-{number}">{_paragraph(category.name, "kicker")}'
        f"<h2>{_text(category.headline)}</h2><dl>{listed}</dl>"
        + "".join(_card(finding) for finding in findings if finding.category == category.id)
        + "</section>"
    )


def _borderline(report: Report) -> str:
    if not report.borderline:
        return ""
    names = categories_of(report)
    count = wording.counted(wording.clause_count(report.borderline), "borderline clause")
    cards = "".join(_card(finding, names[finding.category].name) for finding in report.borderline)
    return f"<details><summary>{count}: not flagged, but worth reading</summary>{cards}</details>"


def _marked_contract(report: Report) -> str:
    names = categories_of(report)
    parts, position = [], 0
    for (start, end), group in groupby(report.findings, lambda f: (f.start, f.end)):
        findings = list(group)
        shown = [finding for finding in findings if finding.status == FLAGGED] or findings
        label = ", ".join(names[finding.category].name for finding in shown)
        doubt = "" if shown[0].status == FLAGGED else "Borderline: "
        parts += [
            _text(report.text[position:start]),
            f'<mark id="at-{start}" class="{shown[0].status}">{_text(shown[0].quote)}</mark>'
            f'<span class="tag">{doubt}{_text(label)}</span>',
        ]
        position = end
    parts.append(_text(report.text[position:]))
    return (
        '<section><h2>The contract as it was read</h2><div class="contract" '
        f'lang="{_text(report.language)}">{"".join(parts)}</div></section>'
    )


def as_html(report: Report) -> str:
    style = (resources_folder() / "report.css").read_text(encoding="utf-8")
    flagged = report.flagged
    body = [
        _paragraph("ToSGuard report", "kicker"),
        f"<h1>{_text(wording.summary(report))}</h1>",
        _paragraph(report.source, "quiet"),
        *(_paragraph(f"Warning: {warning.message}", "warning") for warning in report.warnings),
        _bars(report),
        _paragraph(wording.not_found_line(report), "quiet"),
        _paragraph(wording.NOT_LEGAL_ADVICE, "quiet"),
        *(
            _section(number, category, flagged)
            for number, (category, _) in enumerate(wording.category_counts(report))
        ),
        _borderline(report),
        _marked_contract(report),
        _paragraph(wording.engines_line(report), "quiet"),
    ]
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>ToSGuard: {_text(report.source)}</title>\n<style>\n{style}</style></head>\n"
        "<body><main>\n" + "\n".join(filter(None, body)) + "\n</main></body></html>\n"
    )
