"""Reading order: the page is cut along its white space, into columns or into table rows."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from tosguard.reading.layout.page import NARROWEST_COLUMN
from tosguard.reading.layout.paragraphs import Paragraph, is_short

Region = list[Paragraph]
_SECTION_GAP = 2.2  # em of white across the page, which no column reaches over


def _cut(region: Region, extent: Callable[[Paragraph], tuple[float, float]]) -> list[Region]:
    parts: list[Region] = []
    reach = -math.inf
    for paragraph in sorted(region, key=extent):
        start, end = extent(paragraph)
        if start >= reach:
            parts.append([])
        parts[-1].append(paragraph)
        reach = max(reach, end)
    return parts


def _columns(region: Region) -> list[Region]:
    return _cut(region, lambda paragraph: (paragraph.left, paragraph.right))


def _bands(region: Region) -> list[Region]:
    return _cut(region, lambda paragraph: (paragraph.top, paragraph.bottom))


def _shares_columns(section: Region, band: Region) -> bool:
    above, line = max(section, key=lambda paragraph: paragraph.bottom), band[0].lines[0]
    if band[0].top - above.bottom > _SECTION_GAP * line.size:
        return False
    if len(_columns(section + band)) == 1:
        return False
    # A centred title belongs to no column, even where it fits into the middle one.
    return len(_columns(section)) > 1 or above.lines[-1].sized_like(line)


def _sections(region: Region) -> list[Region]:
    """Bands, of which those that stand in the same columns stay together."""
    first, *bands = _bands(region)
    sections = [first]
    for band in bands:
        if _shares_columns(sections[-1], band):
            sections[-1] += band
        else:
            sections.append(band)
    return sections


def _sentence_crosses(column: Region, following: Region) -> bool:
    last = max(column, key=lambda paragraph: paragraph.bottom)
    line, next_line = last.lines[-1], min(following, key=lambda paragraph: paragraph.top).lines[0]
    return (
        next_line.starts_lower
        and not line.ends_sentence
        and line.width > NARROWEST_COLUMN * line.size
        and next_line.baseline < line.baseline
        and not is_short(line, next_line, last.margin)
    )


def _table_rows(region: Region, columns: list[Region]) -> list[Region]:
    """None at all where the columns are running text."""
    first_column = set(columns[0])
    widths = [max(p.right for p in column) - column[0].left for column in columns]
    labelled = (
        widths[0] < 0.7 * max(widths)
        or all(len(paragraph.lines) == 1 for paragraph in region)
        or any(
            len(column) > 1 and width < NARROWEST_COLUMN * column[0].lines[0].size
            for column, width in zip(columns, widths, strict=True)
        )
    )
    first, *bands = _bands(region)
    rows = [first]
    for band in bands:
        drawn_later = min(p.lines[0].order for p in band) > max(p.lines[0].order for p in rows[-1])
        if (labelled or drawn_later) and first_column.intersection(band):
            rows.append(band)
        else:
            rows[-1] += band
    if any(_sentence_crosses(*pair) for pair in pairwise(columns)):
        return []
    if labelled:
        return rows
    side_by_side = sum(not first_column.issuperset(row) for row in rows)
    whole = [p.lines[-1].order - p.lines[0].order < len(p.lines) for p in region if p.lines[1:]]
    if side_by_side > 1 and sum(whole) > 0.8 * len(whole):
        return rows  # they were drawn cell by cell
    # Running text leaves a gap across all its columns only by chance.
    return rows if side_by_side > max(2, 0.6 * len(first_column)) else []


def _known_rows(region: Region) -> dict[Paragraph, Region]:
    """One paragraph in the place of each row's cells, so that no cut can part them."""
    rows = defaultdict(list)
    for cell in sorted((each for each in region if each.row), key=lambda cell: cell.left):
        rows[cell.row].append(replace(cell, in_table=True))
    return {
        replace(
            cells[-1],
            lines=tuple(sorted((x for c in cells for x in c.lines), key=lambda x: x.baseline)),
            left=cells[0].left,
        ): cells
        for cells in rows.values()
    }


def in_reading_order(region: Region) -> Region:
    known = _known_rows(region)
    region = [*(each for each in region if not each.row), *known]
    ordered: Region = []
    cells: set[Paragraph] = set()
    waiting = [region] if region else []
    while waiting:
        region = waiting.pop()
        parts = _sections(region)
        if len(columns := _columns(region)) > 1 and len(parts) == 1:
            rows = _table_rows(region, columns)
            parts = rows if len(rows) > 1 else columns
            cells.update(*rows)
        if len(parts) > 1:
            waiting += reversed(parts)
        else:  # one paragraph, or several that overlap
            ordered += sorted(region, key=lambda paragraph: paragraph.lines[0].order)
    return [
        part
        for each in ordered
        for part in known.get(each) or [replace(each, in_table=each in cells)]
    ]
