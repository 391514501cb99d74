"""Findings or changes as a table that Excel opens correctly, and in which it runs nothing."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from tosguard.core.casework import DECISIONS, Case, day, now
from tosguard.core.comparison import Change, Comparison
from tosguard.core.document import Caution
from tosguard.core.outcomes import Shift
from tosguard.core.point import Point
from tosguard.core.report import Report, document_of
from tosguard.core.translation import tr
from tosguard.core.wording import engine_names
from tosguard.export.comparison_outline import change_categories, change_law
from tosguard.export.contents import EVERYTHING, shown_points
from tosguard.export.folder_entry import Unread
from tosguard.export.text import printable_lines
from tosguard.kinds import registry

Fields = Mapping[str, object]
_FINDING_COLUMNS = (
    *("source", "company", "category", "category_name", "status", "page", "lead_in", "quote"),
    *("reason", "law", "decision", "note", "warnings"),
    *("model_category", "confidence", "severity", "second_opinion", "start", "end"),
    *("sha256", "date", "model", "notice"),
    *("kind", "what_is_wrong", "key_words", "place"),
    *("item", "item_name", "result", "result_text", "mandatory", "group", "request", "more_quotes"),
    *("section", "harm", "concern"),
)
_CHANGE_COLUMNS = (
    *("change", "effect", "categories", "old_page", "old_quote", "new_page", "new_quote"),
    *("reason", "law", "warnings", "old_source", "old_sha256", "old_model"),
    *("new_source", "new_sha256", "new_model", "date", "notice"),
)
# Where a cell begins for a spreadsheet that splits at semicolons or tabs. It takes no notice of
# the quotation marks around our cells, so a line break inside one begins a cell too.
_FORMULA = re.compile(r'(^|[;\n])(?=[\s"]*+[=+\-@＝＋－＠])')
# Excel holds 32,767 UTF-16 units in a cell, and spills the rest over the following rows.
_LONGEST_CELL = 32_000


def _cell(value: object) -> str:
    raw = "" if value is None else str(value)
    text = _FORMULA.sub(r"\1'", "\n".join(printable_lines(raw)))
    if len(units := text.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        text = units[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore")
        text += " " + tr("[cut here: too long for a spreadsheet]")
    return f"'{text}" if raw.startswith(("\t", "\r")) and text[0] != "'" else text


def _lines(columns: Sequence[str], rows: Iterable[Fields]) -> bytes:
    output = io.StringIO()
    cells = ([_cell(row.get(column)) for column in columns] for row in rows)
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(cells)
    return output.getvalue().encode()


def _header(columns: Sequence[str]) -> bytes:
    # Without the mark, Excel reads UTF-8 as the computer's old code page.
    return codecs.BOM_UTF8 + f"{','.join(columns)}\r\n".encode()


def _warnings(warnings: Iterable[Caution]) -> str:
    return " ".join(tr(warning.message) for warning in warnings)


def _origin(report: Report, prefix: str = "") -> Fields:
    return {
        f"{prefix}source": report.source,
        f"{prefix}sha256": document_of(report).sha256,
        f"{prefix}model": engine_names(report),
        "notice": registry.legal_notes(report),
    }


def _point(point: Point) -> dict[str, object]:
    row: dict[str, object] = {
        "law": "; ".join(point.law),
        "request": point.request,
        "second_opinion": point.opinion,
        "note": point.note,
    }
    if point.finding:
        row["decision"] = DECISIONS[point.finding.verdict].lower()
    else:
        row |= {"item": point.item, "item_name": point.title, "result_text": point.brief}
    if point.quotes and not point.nearest:
        best, *others = point.quotes
        words = (best.quote[start - best.start : end - best.start] for start, end in best.key_words)
        row |= {"page": best.page, "lead_in": best.lead_in, "quote": best.quote}
        row |= {"section": best.section}
        row |= {"start": best.start, "end": best.end} if best.end else {}
        row |= {"key_words": "; ".join(words), "more_quotes": "\n\n".join(q.quote for q in others)}
    return {**row, **point.cells}


def findings_header() -> bytes:
    return _header(_FINDING_COLUMNS)


def finding_lines(
    document: Case | Unread, home: str | None = None, contents: str | None = None
) -> bytes:
    """One for each finding. A warning or a failure gets a line even without any."""
    if isinstance(document, Unread):
        failure = {
            "source": document.source,
            "status": "not_checked",
            "warnings": tr(document.message),
        }
        return _lines(_FINDING_COLUMNS, [failure])
    report = document.report
    warnings = _warnings(report.warnings)
    shared = {
        **_origin(report),
        "company": document.company,
        "date": day(document.checked),
        "kind": "; ".join(report.kinds),
    }
    cards = shown_points(document, home, contents or EVERYTHING)
    points = [each for card in cards for each in card.single]
    standing = (card for card in cards if card.stands)
    ranks = {each.key: rank for rank, card in enumerate(standing, 1) for each in card.single}
    rows: list[Fields] = [
        # A finding's caution, that its words are gone, has no column of its own.
        _point(each)
        | {"warnings": f"{warnings} {each.caution}".strip(), "concern": ranks.get(each.key)}
        for each in points
        if each.finding
    ]
    if warnings and not rows:
        rows = [{"status": "no_verdict"}]
    rows += (row for overview in registry.overviews(document, home) for row in overview.rows)
    rows += (_point(each) for each in points if (each.cells or each.quotes) and not each.finding)
    return _lines(_FINDING_COLUMNS, ({**shared, "warnings": warnings, **row} for row in rows))


def _change(comparison: Comparison, change: Change) -> Fields:
    return {
        "change": change.change,
        "effect": change.effect,
        "categories": "; ".join(tr(c.name) for c in change_categories(comparison, change)),
        "old_page": change.old and change.old.page,
        "old_quote": change.old and change.old.quote,
        "new_page": change.new and change.new.page,
        "new_quote": change.new and change.new.quote,
        "reason": tr(change.reason),
        "law": "; ".join(change_law(comparison, change)),
    }


def _shift(shift: Shift) -> Fields:
    reason = tr(
        "{title}. Was: {old}. Now: {new}.",
        title=tr(shift.title).rstrip(".?"),
        old=shift.old,
        new=shift.new,
    )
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
