"""Tables as text: a row on each line, and a tab between its cells."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from tosguard.core.list_markers import leading_marker

Span = tuple[int, int]

_LONGEST_HEAD = 6  # words
_LONGEST_LABEL = 80  # characters
_DIGIT = re.compile(r"\d")


def are_column_heads(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first row names the columns, where the format doesn't say."""
    heads = [cell.strip() for cell in rows[0] if cell.strip()]
    if len(rows) < 2 or len(heads) < 2 or leading_marker(heads[0]):
        return False
    if any(len(h.split()) > _LONGEST_HEAD or h[-1] in ".:;" or h[0].isdigit() for h in heads):
        return False
    if _DIGIT.search(heads[-1]):
        return False
    # Two columns are as often labels and their values, from the first row on.
    return len(heads) > 2 or 2 * sum(bool(_DIGIT.search(row[-1])) for row in rows[1:]) >= len(rows)


def without_repeated_heads(lines: Sequence[str]) -> list[str]:
    """A row that the repeated heads cut in two is joined again."""
    rows, after_heads = [lines[0]], False
    for line in lines[1:]:
        if line == lines[0]:
            after_heads = True
            continue
        goes_on = line.lstrip()[:1].islower() and not rows[-1].rstrip().endswith((".", "!", "?"))
        if after_heads and goes_on and len(rows) > 1:
            halves = zip_longest(rows[-1].split("\t"), line.split("\t"), fillvalue="")
            rows[-1] = "\t".join(" ".join(pair).strip() for pair in halves)
        else:
            rows.append(line)
        after_heads = False
    return rows


def _cells(text: str, line: Span) -> list[str]:
    """With the empty cells at its start, which are no part of the span."""
    start = line[0]
    while start and text[start - 1] == "\t":
        start -= 1
    return text[start : line[1]].split("\t")


def _unmarked_tables(text: str, lines: Sequence[Span]) -> Iterator[list[Span]]:
    def is_row(line: Span) -> bool:
        first, tab, _ = text[line[0] : line[1]].partition("\t")
        return bool(tab) and leading_marker(first) != first.strip()

    for in_table, run in groupby(lines, key=is_row):
        if in_table and (rows := list(run)) and are_column_heads([_cells(text, r) for r in rows]):
            yield rows


def column_heads(text: str, lines: Sequence[Span], tables: Sequence[Span]) -> dict[int, list[str]]:
    """For the start of each row below a table's first, the heads of that table's columns."""
    if "\t" not in text:
        return {}
    found = list(_unmarked_tables(text, lines))
    for start, end in tables:
        rows = list(lines[bisect_left(lines, (start, 0)) : bisect_left(lines, (end, 0))])
        found += [rows] if rows else []
    return {row[0]: _cells(text, rows[0]) for rows in found for row in rows[1:]}


def joined_heads(words: Sequence[str]) -> str:
    return " | ".join(word.strip() for word in words if word.strip())


def cell_lead_ins(text: str, row: Span, heads: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Each cell's span, with the row's label and the column's head."""
    cells = _cells(text, row)
    at = row[1] - len("\t".join(cells))
    label = cells[0] if len(cells[0]) <= _LONGEST_LABEL else ""
    for column, cell in enumerate(cells):
        # With merged cells, there is no telling which head stands above which.
        own = [heads[column]] if len(cells) == len(heads) else list(heads)
        if cell.strip():
            start = at + len(cell) - len(cell.lstrip())
            yield start, start + len(cell.strip()), joined_heads([label if column else "", *own])
        at += len(cell) + 1
