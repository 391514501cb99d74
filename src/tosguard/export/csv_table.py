"""Findings or changes as a table that Excel opens correctly, and in which it runs nothing."""

from __future__ import annotations

import codecs
import csv
import io
from collections.abc import Iterable, Sequence

from tosguard.core import wording
from tosguard.core.casework import (
    Case,
    ReviewedFinding,
    case_categories,
    now,
    reviewed_findings,
    worst_reviewed_first,
)
from tosguard.core.comparison import Change, Comparison
from tosguard.core.document import Caution
from tosguard.core.report import Report, document_of
from tosguard.core.shifts import Shift
from tosguard.export import csv_points
from tosguard.export.case_outline import (
    DECISIONS,
    NO_LONGER_IN_TEXT,
    Categories,
    day,
    legal_notes,
    model_finding,
    own_reason,
    source_facts,
)
from tosguard.export.comparison_outline import change_categories, change_law
from tosguard.export.csv_points import Fields
from tosguard.export.folder_outline import Unread
from tosguard.export.text import printable_lines

_FINDING_COLUMNS = (
    *("source", "company", "category", "category_name", "status", "page", "lead_in", "quote"),
    *("reason", "law", "decision", "note", "warnings"),
    *("model_category", "confidence", "severity", "second_opinion", "start", "end"),
    *("sha256", "date", "model", "notice"),
    *("kind", "what_is_wrong", "key_words", "place", *csv_points.COLUMNS, "more_quotes"),
)
_CHANGE_COLUMNS = (
    *("change", "effect", "categories", "old_page", "old_quote", "new_page", "new_quote"),
    *("reason", "law", "warnings", "old_source", "old_sha256", "old_model"),
    *("new_source", "new_sha256", "new_model", "date", "notice"),
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
# Excel holds 32,767 UTF-16 units in a cell, and spills the rest over the following rows.
_LONGEST_CELL = 32_000
_CUT = " [cut here: too long for a spreadsheet]"


def _cell(value: object) -> str:
    raw = "" if value is None else str(value)
    text = "\n".join(printable_lines(raw))
    if len(units := text.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        text = units[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore") + _CUT
    risky = raw.startswith(("\t", "\r")) or text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if risky else text


def _lines(columns: Sequence[str], rows: Iterable[Fields]) -> bytes:
    output = io.StringIO()
    cells = ([_cell(row.get(column)) for column in columns] for row in rows)
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(cells)
    return output.getvalue().encode()


def _header(columns: Sequence[str]) -> bytes:
    # Without the mark, Excel reads UTF-8 as the computer's old code page.
    return codecs.BOM_UTF8 + f"{','.join(columns)}\r\n".encode()


def _warnings(warnings: Iterable[Caution]) -> str:
    return " ".join(warning.message for warning in warnings)


def _origin(report: Report, prefix: str = "") -> Fields:
    return {
        f"{prefix}source": report.source,
        f"{prefix}sha256": document_of(report).sha256,
        f"{prefix}model": source_facts(report).get("Model"),
        "notice": legal_notes([report]),
    }


def _finding(each: ReviewedFinding, known: Categories, home: str | None) -> Fields:
    category = known[each.category]
    row = {
        "category": category.id,
        "category_name": category.name,
        "status": "not_flagged",
        "page": each.page,
        "lead_in": each.lead_in,
        "quote": each.quote,
        "reason": own_reason(each.finding, known) or category.explanation,
        "law": "; ".join(category.law),
        "decision": DECISIONS[each.verdict].lower(),
        "note": each.review and each.review.note,
    }
    if each.end:
        row |= {"start": each.start, "end": each.end}
    if finding := each.finding:
        row |= {
            "status": finding.status,
            "model_category": finding.category,
            "confidence": f"{finding.confidence:.0%}",  # a decimal point may be read as a date
            "severity": finding.severity,
            "second_opinion": wording.second_opinion(finding),
        }
    if finding := model_finding(each):
        details = wording.finding_details(finding, home)
        row |= {
            "what_is_wrong": details.get("What is wrong"),
            "key_words": "; ".join(wording.key_words(finding)),
            "place": details.get("Place"),
        }
    return row


def findings_header() -> bytes:
    return _header(_FINDING_COLUMNS)


def finding_lines(document: Case | Unread, home: str | None = None) -> bytes:
    """One for each finding. A warning or a failure gets a line even without any."""
    if isinstance(document, Unread):
        failure = {"source": document.source, "status": "not_checked", "warnings": document.message}
        return _lines(_FINDING_COLUMNS, [failure])
    report, known = document.report, case_categories(document)
    warnings = _warnings(report.warnings)
    shared = {
        **_origin(report),
        "company": document.company,
        "date": day(document.checked),
        "kind": "; ".join(report.kinds),
    }
    rows: list[Fields] = [
        {
            **shared,
            **_finding(each, known, home),
            "warnings": warnings if each.end else f"{warnings} {NO_LONGER_IN_TEXT}".strip(),
        }
        for each in worst_reviewed_first(reviewed_findings(document))
    ]
    if warnings and not rows:
        rows = [{**shared, "status": "no_verdict", "warnings": warnings}]
    rows += ({**shared, **row, "warnings": warnings} for row in csv_points.point_rows(report))
    return _lines(_FINDING_COLUMNS, rows)


def _change(comparison: Comparison, change: Change) -> Fields:
    return {
        "change": change.change,
        "effect": change.effect,
        "categories": "; ".join(c.name for c in change_categories(comparison, change)),
        "old_page": change.old and change.old.page,
        "old_quote": change.old and change.old.quote,
        "new_page": change.new and change.new.page,
        "new_quote": change.new and change.new.quote,
        "reason": change.reason,
        "law": "; ".join(change_law(comparison, change)),
    }


def _shift(shift: Shift) -> Fields:
    reason = f"{shift.title.rstrip('.?')}. Was: {shift.old}. Now: {shift.new}."
    return {"change": "result", "effect": shift.effect, "reason": reason}


def changes_table(comparison: Comparison) -> bytes:
    shared = {
        **_origin(comparison.old, "old_"),
        **_origin(comparison.new, "new_"),
        "warnings": _warnings(comparison.warnings),
        "date": day(now()),
    }
    rows = [{**shared, **_change(comparison, change)} for change in comparison.changes]
    rows += ({**shared, **_shift(shift)} for shift in comparison.shifts)
    if comparison.warnings and not rows:
        rows = [{**shared, "change": "no_verdict"}]
    return _header(_CHANGE_COLUMNS) + _lines(_CHANGE_COLUMNS, rows)
