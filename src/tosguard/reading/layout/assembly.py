"""Pages of lines become one text, which remembers where each character is printed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from tosguard.core.document import FURNITURE, STRUCK, Extraction, LeftOut, Pages
from tosguard.core.geometry import FULL_LINE, Geometry
from tosguard.reading.cleaning import join_lines, vocabulary
from tosguard.reading.layout.flow import Block, joined_blocks
from tosguard.reading.layout.line_numbers import line_numbers
from tosguard.reading.layout.lines import pieces_of, whole_lines
from tosguard.reading.layout.margins import margins_of
from tosguard.reading.layout.order import in_reading_order
from tosguard.reading.layout.page import Line, Page, turned
from tosguard.reading.layout.paragraphs import Paragraph, paragraphs_of
from tosguard.reading.layout.strikes import Mask, standing_part, strikes_on, struck_passages
from tosguard.reading.layout.tables import repeated_heads
from tosguard.reading.page_warnings import page_warnings

Cell = list[tuple[int, Line]]  # each line with its page's index
Span = tuple[int, int]
_LONGEST_HEADING = 12  # words


def _by_angle(lines: Sequence[Line]) -> list[list[Line]]:
    """The direction with the most lines first."""
    angles = Counter(line.angle for line in lines)
    return [[line for line in lines if line.angle == angle] for angle, _ in angles.most_common()]


def _paragraphs(lines: Sequence[Line]) -> list[Paragraph]:
    return [p for group in _by_angle(lines) for p in in_reading_order(paragraphs_of(group))]


def _blocks(bodies: Sequence[Sequence[Line]], once: Sequence[tuple[int, Line]]) -> list[Block]:
    blocks = joined_blocks([_paragraphs(lines) for lines in bodies])
    for page in {page for page, _ in once}:
        # Before the page's last block, which may go on overleaf.
        place = next((i for i, block in enumerate(blocks) if block[-1][0] > page), len(blocks))
        lines = [line for number, line in once if number == page]
        blocks[place:place] = [[(page, paragraph)] for paragraph in _paragraphs(lines)]
    return blocks


def _is_heading(lines: Sequence[Line], body_size: float) -> bool:
    return (
        all(line.bold or line.size > 1.25 * body_size for line in lines)
        and sum(line.text.count(" ") + 1 for line in lines) <= _LONGEST_HEADING
        and not lines[-1].text.endswith(tuple(".,:;"))
    )


def _record(geometry: Geometry, line: Line, written: str, number: int, page: Page) -> None:
    """Adds `line`, which stands in the text as `written`, to the end of `geometry`."""
    start, printed = len(geometry.places), min(len(written), len(line.text))
    geometry.starts.append(start)
    geometry.ends.append(start + printed)
    geometry.pages.append(number)
    for along, down in (
        (line.left, line.top - 0.08 * line.size),
        (line.width, 0.0),
        (0.0, 1.14 * line.size),
    ):
        x, y = turned(along, down, -line.angle)
        geometry.frames.extend((x / page.width, y / page.height))
    places = (line.edges[:printed] - line.left) * (FULL_LINE / max(line.width, 1e-3))
    geometry.places.frombytes(places.clip(0, FULL_LINE).astype(np.uint16).tobytes())
    geometry.places.extend([0] * (len(written) - printed))


def _with_whole_lines(pages: Sequence[Page]) -> tuple[list[Page], list[LeftOut]]:
    """And without the numbers that count their lines."""
    pieces = [[p for runs in _by_angle(page.lines) for p in pieces_of(runs)] for page in pages]
    numbers, joined = line_numbers(pieces), []
    for page, own in zip(pages, pieces, strict=True):
        groups = _by_angle([piece for piece in own if piece not in numbers])
        joined.append(replace(page, lines=tuple(x for group in groups for x in whole_lines(group))))
    counted = sorted(int(number.text) for number in numbers)
    return joined, [LeftOut(FURNITURE, f"{counted[0]} … {counted[-1]}")] if counted else []


def _beside(block: Block, following: Block) -> bool:
    """Whether they are neighbouring cells of a table's row."""
    (page, cell), (next_page, next_cell) = block[0], following[0]
    single = len(cell.lines) == len(next_cell.lines) == 1  # as centred heads are
    return (
        cell.in_table + next_cell.in_table + single >= 2
        and page == next_page
        and cell.right < next_cell.left
        and (cell.top < next_cell.bottom and next_cell.top < cell.bottom)
    )


def _printed_rows(blocks: Sequence[Block], struck: dict[Line, Mask]) -> list[list[Cell]]:
    """What becomes one line of the text: a paragraph, or the cells of a table's row."""
    rows: list[list[Cell]] = []
    for before, block in pairwise([[], *blocks]):
        if not (before and _beside(before, block)):
            rows.append([])
        lines = ((i, standing_part(x, struck.get(x))) for i, part in block for x in part.lines)
        if cell := [(index, line) for index, line in lines if line]:
            rows[-1].append(cell)
    return [row for row in rows if row]


def _tables(rows: Sequence[list[Cell]], spans: Sequence[Span]) -> Iterator[Span]:
    """Those that open with a row of bold heads."""
    for width, group in groupby(zip(rows, spans, strict=True), key=lambda pair: len(pair[0])):
        table = [(all(x.bold for cell in row for _, x in cell), span) for row, span in group]
        for first, after in pairwise([*(i for i, row in enumerate(table) if row[0]), len(table)]):
            if width > 1 and after > first + 1:
                yield table[first][1][0], table[after - 1][1][1]


def _written(rows: Sequence[list[Cell]], pages: Sequence[Page], geometry: Geometry) -> Extraction:
    """Fills in `geometry`."""
    every_line = [line for page in pages for line in page.lines]
    words = vocabulary(" ".join(line.text for line in every_line))
    body_size = float(np.median([line.size for line in every_line] or [0]))
    parts: list[str] = []
    starts: list[int] = []
    spans, headings = [], []
    for row in rows:
        begins = len(geometry.places)
        for cell in row:
            ending = "\t" if cell is not row[-1] else "" if row is rows[-1] else "\n\n"
            for (index, line), following in zip(cell, [*cell[1:], None], strict=True):
                text = line.text
                parts.append(
                    join_lines(text, following[1].text, words) if following else text + ending
                )
                starts += [len(geometry.places)] * (index + 1 - len(starts))
                _record(geometry, line, parts[-1], index + 1, pages[index])
        spans.append((begins, geometry.ends[-1]))
        if len(row) == 1 and _is_heading([line for _, line in row[0]], body_size):
            headings.append(spans[-1])
    starts += [len(geometry.places)] * (len(pages) - len(starts))
    by_ocr = tuple(number for number, page in enumerate(pages, 1) if page.by_ocr)
    unread = tuple(number for number, page in enumerate(pages, 1) if page.unread)
    found = Pages(tuple(starts), by_ocr, unread, geometry)
    return Extraction("".join(parts), tuple(headings), found, tables=tuple(_tables(rows, spans)))


def assemble(pages: Sequence[Page], with_geometry: bool = True) -> Extraction:
    pages, left_out = _with_whole_lines(pages)
    margins = margins_of(pages)
    left_out += [LeftOut(FURNITURE, line.text, index + 1) for index, line in margins.furniture]
    bodies = [[line for line in page.lines if line not in margins.running] for page in pages]
    heads = repeated_heads(bodies)
    blocks = _blocks(
        [[line for line in body if line not in heads] for body in bodies], margins.once
    )
    struck: dict[Line, Mask] = {}
    for index, page in enumerate(pages):
        strikes = strikes_on(page)
        struck |= strikes.struck
        pages[index] = replace(page, corrected=page.corrected or strikes.doubtful)
    for block in blocks if struck else ():
        passages = struck_passages([line for _, part in block for line in part.lines], struck)
        left_out += [LeftOut(STRUCK, passage, block[0][0] + 1) for passage in passages]
    found = _written(_printed_rows(blocks, struck), pages, Geometry())
    if found.pages and not with_geometry:
        found = replace(found, pages=replace(found.pages, geometry=None))
    return replace(found, warnings=page_warnings(pages), left_out=tuple(left_out))
