"""Pages of lines become one text, which remembers where each character is printed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tosguard.core.document import Extraction, Pages
from tosguard.core.geometry import FULL_LINE, Geometry
from tosguard.reading.cleaning import join_lines, vocabulary
from tosguard.reading.layout.flow import Block, joined_blocks
from tosguard.reading.layout.lines import whole_lines
from tosguard.reading.layout.margins import running_lines
from tosguard.reading.layout.order import in_reading_order
from tosguard.reading.layout.page import Line, Page, turned
from tosguard.reading.layout.paragraphs import Paragraph, paragraphs_of
from tosguard.reading.page_warnings import page_warnings

_LONGEST_HEADING = 12  # words


def _by_angle(lines: Sequence[Line]) -> list[list[Line]]:
    """The direction with the most lines first."""
    angles = Counter(line.angle for line in lines)
    return [[line for line in lines if line.angle == angle] for angle, _ in angles.most_common()]


def _paragraphs(lines: Sequence[Line]) -> list[Paragraph]:
    return [p for group in _by_angle(lines) for p in in_reading_order(paragraphs_of(group))]


def _blocks(pages: Sequence[Page]) -> list[Block]:
    running, once = running_lines(pages)
    blocks = joined_blocks(
        [_paragraphs([line for line in page.lines if line not in running]) for page in pages]
    )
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


def _with_whole_lines(page: Page) -> Page:
    lines = tuple(line for runs in _by_angle(page.lines) for line in whole_lines(runs))
    return replace(page, lines=lines)


def assemble(pages: Sequence[Page], with_geometry: bool = True) -> Extraction:
    pages = [_with_whole_lines(page) for page in pages]
    every_line = [line for page in pages for line in page.lines]
    words = vocabulary(" ".join(line.text for line in every_line))
    body_size = float(np.median([line.size for line in every_line] or [0]))
    parts: list[str] = []
    starts: list[int] = []
    headings = []
    geometry = Geometry()
    blocks = _blocks(pages)
    for block in blocks:
        placed = [(index, line) for index, paragraph in block for line in paragraph.lines]
        lines = [line for _, line in placed]
        begins = len(geometry.places)
        for (index, line), following in zip(placed, [*lines[1:], None], strict=True):
            if following:
                parts.append(join_lines(line.text, following.text, words))
            else:
                parts.append(line.text if block is blocks[-1] else f"{line.text}\n\n")
            starts += [len(geometry.places)] * (index + 1 - len(starts))
            _record(geometry, line, parts[-1], index + 1, pages[index])
        if _is_heading(lines, body_size):
            headings.append((begins, geometry.ends[-1]))
    starts += [len(geometry.places)] * (len(pages) - len(starts))
    by_ocr = tuple(number for number, page in enumerate(pages, 1) if page.by_ocr)
    unread = tuple(number for number, page in enumerate(pages, 1) if page.unread)
    found = Pages(tuple(starts), by_ocr, unread, geometry if with_geometry else None)
    return Extraction("".join(parts), tuple(headings), found, page_warnings(pages))
