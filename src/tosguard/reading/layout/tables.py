"""Finds a table's rows where no white space parts them, and its heads where a page repeats them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tosguard.core.language_packs import all_words
from tosguard.core.list_markers import leading_marker
from tosguard.reading.layout.page import NARROWEST_COLUMN, Line, Rows

AMOUNT = re.compile(
    r"(?:[$€£¥₹]|\b(?:EUR|USD|GBP|CHF|PLN))\s?\d"
    r"|\d(?:[.,][-–])?\s?(?:[$€£%]|zł|(?i:euro?s?|usd|gbp|chf|pln)\b)"
)
_LEVEL = 0.75  # em; a value may stand halfway between the two lines of its label
_TALLEST_ROW = 5.5  # em
_MOST_HEAD_LINES = 4
_LONGEST_PLAIN_HEAD = 5  # words


def _left_of(line: Line, rows: Rows) -> Line | None:
    beside = [other for other in rows.near(line, -_LEVEL, _LEVEL) if other.right < line.left]
    nearest = max(beside, key=lambda other: other.right, default=None)
    return nearest and next(other for other in beside if other.overlaps(nearest))


def _above(line: Line, rows: Rows, reach: float = 1.8) -> Line | None:
    return next((o for o in reversed(rows.near(line, -reach, -0.5)) if o.overlaps(line)), None)


def _columns(labels: dict[Line, Line], rows: Rows) -> Iterator[list[Line]]:
    """Lines above one another that have other text to their left, or go on from one that has."""
    ending_in: dict[Line | None, list[Line]] = {}
    for line in rows.lines:
        above = _above(line, rows, _TALLEST_ROW)
        wraps = above in ending_in and above is not None and line.left > above.left - line.size
        if line in labels or wraps:
            ending_in[line] = ending_in.pop(above, [])
            ending_in[line].append(line)
    yield from ending_in.values()


def _is_value(line: Line) -> bool:
    return line.width < NARROWEST_COLUMN * line.size or bool(AMOUNT.search(line.text))


def _first_lines(column: list[Line], labels: dict[Line, Line]) -> list[Line]:
    """Those that begin a cell; none where the column is running text."""
    level = [line for line in column if line in labels]
    if len(level) < 2 or any(leading_marker(line.text) and not _is_value(line) for line in level):
        return []
    priced = [line for line in level if AMOUNT.search(line.text) or line.text[0].isdigit()]
    fresh = [line for line in level if not (line.starts_lower or labels[line].starts_lower)]
    values = [line for line in level if _is_value(line)]
    if len(priced) >= max(2, 0.6 * len(level)) and (len(fresh) > 1 or len(values) == len(level)):
        return [line for line in level if line in fresh or line in priced or line in values]
    # Two columns of capitals begin every line with one.
    telling = [
        line for line in fresh if _is_value(line) or any(map(str.islower, line.text.split()))
    ]
    return fresh if len(telling) >= max(3, 0.75 * len(level)) else []


def _goes_on(line: Line, rows: Rows) -> bool:
    """Whether it surely continues the line above."""
    above = _above(line, rows)
    if above is None or above.bold != line.bold or above.ends_sentence or above.text[-1] in ":;":
        return False
    return (
        (line.starts_lower and above.width > NARROWEST_COLUMN * line.size)
        or above.text.rpartition(" ")[2] in all_words("sentences")["dangling"]
        or above.text.count("(") > above.text.count(")")
    )


def _space_above(cells: Sequence[Line], rows: Rows) -> float:
    gaps = [(x.baseline - above.baseline) / x.size for x in cells if (above := _above(x, rows, 3))]
    return min(gaps, default=3)


def _labelled(values: list[Line], labels: dict[Line, Line], rows: Rows) -> dict[Line, Line]:
    """Each value that begins a row, with the first line of its label. No sentence is cut."""
    level = {labels[value] for value in values}
    found: dict[Line, Line] = {}
    for value in (value for value in values if not _goes_on(value, rows)):
        label = labels[value]
        while _goes_on(label, rows) and (above := _above(label, rows)) and above not in level:
            label = above
        above = _above(label, rows)
        # In "per reminder / per paper bill", the labels of other rows begin in lower case too.
        listed = above in found.values() and above is not None and above.starts_lower
        if not _goes_on(label, rows) or (listed and AMOUNT.search(value.text)):
            found[value] = label
    # Where white space parts most rows, lines that have none between them are one row's.
    spaces = {value: _space_above((value, label), rows) for value, label in found.items()}
    loose = [value for value in found if spaces[value] > 1.2 * min(spaces.values())]
    if len(loose) > max(1, len(found) / 2):
        return {value: found[value] for value in loose}
    return found if len(found) > max(1, len(values) / 2) else {}


def row_starts(lines: Sequence[Line]) -> dict[Line, Line]:
    """The first line of each cell, with the first line of its row. All have one angle."""
    rows = Rows(lines)
    labels = {line: label for line in rows.lines if (label := _left_of(line, rows))}
    left_cell: dict[Line, Line] = {}
    for column in _columns(labels, rows):
        left_cell |= _labelled(_first_lines(column, labels), labels, rows)
    starts = {label: label for label in left_cell.values()}
    for value in sorted(left_cell, key=lambda value: value.left):
        starts[value] = starts[left_cell[value]]
    return starts


def _printed_rows(lines: Sequence[Line]) -> list[list[Line]]:
    found: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: (line.angle, line.baseline)):
        if not found or abs(line.baseline - found[-1][0].baseline) > line.size / 3:
            found.append([])
        found[-1].append(line)
    return [sorted(row, key=lambda line: line.left) for row in found]


def _texts(row: list[Line]) -> list[str]:
    return [line.text for line in row]


def _could_be_a_head(line: Line) -> bool:
    short = line.bold or line.text.count(" ") < _LONGEST_PLAIN_HEAD
    return short and not (line.ends_sentence or AMOUNT.search(line.text))


def _heads(opening: list[list[Line]], earlier: list[list[Line]]) -> list[Line]:
    """The lines at the top of a page that `earlier` rows begin with too."""
    same: list[Line] = []
    for row, other in zip(opening[:_MOST_HEAD_LINES], earlier, strict=False):
        if _texts(row) != _texts(other) or any(
            not _could_be_a_head(line)
            or line.bold != opening[0][0].bold
            or (line.starts_lower and not same)
            for line in row
        ):
            break
        same += row
    side_by_side = any(not line.overlaps(same[0]) for line in same)
    return same if side_by_side or (same and same[0].bold and len(same) == 1) else []


def repeated_heads(pages: Sequence[Sequence[Line]]) -> set[Line]:
    """`pages` are without their running headers."""
    repeated: set[Line] = set()
    for before, rows in pairwise(map(_printed_rows, pages)):
        for start in range(len(before) if rows else 0):
            heads = _heads(rows, before[start : start + _MOST_HEAD_LINES])
            # One bold line is a table's head only where it interrupts a sentence.
            if len(heads) > 1 or (heads and rows[1:] and rows[1][0].starts_lower):
                repeated.update(heads)
    return repeated
