"""Finds the numbers in a margin that count a page's lines."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tosguard.reading.layout.page import Line, Rows

_NUMBER = re.compile(r"[0-9]{1,5}")
_OPEN_END = re.compile(r"(?<!\bor)(?<!\band)(?<=\w)-?$")
_FULL_LINE = 14  # em, at the least


def _columns(pieces: Sequence[Line]) -> Iterator[list[Line]]:
    """Numbers above one another, in a strip of the page that the text leaves free."""
    columns: list[list[Line]] = []
    for number in sorted((p for p in pieces if _NUMBER.fullmatch(p.text)), key=lambda p: p.left):
        if not columns or not columns[-1][-1].overlaps(number):
            columns.append([])
        columns[-1].append(number)
    for column in columns:
        widest = max(column, key=lambda number: number.width)
        in_the_way = sum(widest.overlaps(piece) for piece in pieces) - len(column)
        if in_the_way <= 2 + len(pieces) / 20:  # a header and a footer
            yield sorted(column, key=lambda number: number.baseline)


def _counting(column: list[Line]) -> list[Line]:
    """Those that go up in equal steps."""
    steps = {(a, b): int(b.text) - int(a.text) for a, b in pairwise(column)}
    usual = max(Counter(steps.values()).items(), key=lambda step: step[1], default=(0, 0))[0]
    counted = {each for pair, step in steps.items() if step == usual > 0 for each in pair}
    return [number for number in column if number in counted or len(column) == 1]


def _stands_inside_a_sentence(number: Line, rows: Rows) -> bool:
    """As the number of a clause or of a table's row never does."""
    beside = [line for line in rows.near(number, -0.7, 0.7) if line.width > 3 * number.size]
    line = min(beside, key=lambda line: abs(line.left - number.left), default=None)
    if line is None:
        return False
    above = [other for other in rows.near(line, -2.7, -0.5) if line.overlaps(other)]
    return bool(
        above
        and above[-1].width > max(_FULL_LINE * line.size, 0.8 * line.width)
        and _OPEN_END.search(above[-1].text)
        and line.text[:1].islower()
    )


def line_numbers(pages: Sequence[Sequence[Line]]) -> set[Line]:
    """`pages` hold pieces of lines. What is proved on one page holds for that margin on all."""
    columns = [(page, _counting(column)) for page in pages for column in _columns(page)]
    margins: list[Line] = []
    for page, column in columns:
        if len(column) > 1 and not any(column[-1].overlaps(known) for known in margins):
            rows = Rows(piece for piece in page if piece.angle == column[0].angle)
            inside = sum(_stands_inside_a_sentence(number, rows) for number in column)
            if inside >= max(1, len(column) / 10):
                margins.append(column[-1])
    return {
        number
        for _, column in columns
        if any(number.overlaps(known) for number in column for known in margins)
        for number in column
    }
