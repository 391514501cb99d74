"""Paragraphs from any formatted file, put together as a document's text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from tosguard.core.document import FURNITURE, Caution, Extraction
from tosguard.core.list_markers import BULLETS, leading_marker
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.left_out import Omissions, might_hold_terms
from tosguard.reading.printed_lines import without_print_furniture
from tosguard.reading.refusals import check_length
from tosguard.reading.tables import are_column_heads, without_repeated_heads
from tosguard.reading.typography import as_read
from tosguard.reading.wraps import breaks_mid_sentence, join_wrapped

# Contracts often give whole numbered paragraphs a heading's style.
_LONGEST_HEADING = 150
_LONGEST_CELL = 60  # characters in each cell of a row that is kept on one line
_SHORTEST_BROKEN_LINE = 50
_MOST_CELL_PARAGRAPHS = 4  # with more, the table only lays out the page
_BETWEEN_BLOCKS = "\n\0\n"
_SPACES = re.compile(r"  +")


@dataclass(frozen=True)
class Block:
    """A paragraph, heading or list item, its number included. It may hold line breaks."""

    text: str
    heading: bool = False
    table: bool = False  # then a line is a row, and the first holds the column heads


Row = list[list[Block]]  # each cell's blocks


class Notes:
    """Footnotes, which are read after the body so that none interrupts a sentence or a list."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._count = 0

    def add(self, note: Sequence[Block]) -> str:
        """Returns the mark to leave in the text."""
        self._count += 1
        mark = f"[{self._count}]"
        self.blocks.append(Block(f"{mark} " + "\n".join(b.text for b in note).strip()))
        return mark


def small_print(margins: Iterable[Block], omissions: Omissions) -> list[Block]:
    """What headers and footers hold of terms, once each, without titles and page numbers."""
    kept = []
    for text in dict.fromkeys(block.text.strip() for block in margins):
        if might_hold_terms(text):
            kept.append(Block(text))
        else:
            omissions.add(FURNITURE, f"{text}\n")
    return kept


def _one_line(cell: Sequence[Block]) -> str:
    return " ".join(word for block in cell for word in block.text.split())


def _plain_row(cells: Row) -> list[Block]:
    """Short cells belong together, as in a price list; longer ones are read one after another."""
    blocks = [block for cell in cells for block in cell]
    short = all(len(b.text) <= _LONGEST_CELL and not (b.heading or b.table) for b in blocks)
    if short and len(blocks) > 1 and all(len(cell) <= 1 for cell in cells):
        return [Block("\t".join(_one_line([block]) for block in blocks))]
    return blocks


def table_blocks(rows: Sequence[Row], headed: bool) -> list[Block]:
    """`headed` is whether the file itself says that the first row holds column heads."""
    rows = [[[b for b in cell if b.text.strip()] for cell in row] for row in rows]
    # A title may span the table above its heads.
    top = next((at for at, row in enumerate(rows) if sum(map(bool, row)) > 1), len(rows))
    cells = [cell for row in rows[top + 1 :] for cell in row]
    lays_out = any(
        len(cell) > _MOST_CELL_PARAGRAPHS or any(b.heading or b.table for b in cell)
        for cell in cells
    )
    lines = [] if lays_out else [list(map(_one_line, row)) for row in rows[top:] if any(row)]
    if len(lines) < 2 or not ((headed and not top) or are_column_heads(lines)):
        return [block for row in rows for block in _plain_row(row)]
    table = Block("\n".join(map("\t".join, lines)), table=True)
    return [*(block for row in rows[:top] for block in _plain_row(row)), table]


def blocks_of(found: Extraction) -> list[Block]:
    """For a file that is part of another."""
    headings, tables = dict(found.headings), dict(found.tables)
    return [
        Block(paragraph[0], paragraph.start() in headings, paragraph.start() in tables)
        for paragraph in re.finditer(r"[^\n]+(?:\n[^\n]+)*", found.text)
    ]


def _tidy(text: str, table: bool) -> str:
    blank = " " if table else None  # a row may begin with empty cells
    lines = (_SPACES.sub(" ", line).strip(blank) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def _as_read(blocks: list[Block], omissions: Omissions) -> list[Block]:
    """All are looked at together, since a file that was converted from a PDF has a block a line."""
    whole = _BETWEEN_BLOCKS.join(clean_characters(block.text) for block in blocks)
    texts = as_read(whole, omissions).split(_BETWEEN_BLOCKS) if blocks else []
    split = [[] if b.table else text.split("\n") for b, text in zip(blocks, texts, strict=True)]
    kept = iter(without_print_furniture([line for lines in split for line in lines], omissions))
    read: list[Block] = []
    for block, text, lines in zip(blocks, texts, split, strict=True):
        if block.table:
            rows = text.split("\n")
            # A table that goes on overleaf may have been made two.
            if read and read[-1].table and read[-1].text.startswith(f"{rows[0]}\n"):
                rows = read.pop().text.split("\n") + rows
            text = "\n".join(without_repeated_heads(rows))
        else:
            text = "\n".join(line for line in islice(kept, len(lines)) if line is not None)
        text = _tidy(text, block.table)
        if text.strip(BULLETS) or len(text) == 1:
            read.append(replace(block, text=text))
    return read


def _runs_on(previous: Block, following: Block) -> bool:
    """A number in a cell of its own, or a file that was converted line by line from a PDF."""
    if previous.table or following.table:
        return False
    if leading_marker(previous.text) == previous.text:
        return not leading_marker(following.text)
    return (
        not (previous.heading or following.heading or previous.text.islower())
        and len(previous.text) >= _SHORTEST_BROKEN_LINE
        and following.text[0].islower()
        and breaks_mid_sentence(previous.text, following.text)
    )


def assemble(
    blocks: Iterable[Block], omissions: Omissions, warnings: Iterable[Caution] = ()
) -> Extraction:
    blocks = list(blocks)
    check_length("\n".join(block.text for block in blocks))
    parts: list[str] = []
    headings, tables, length, begins = [], [], 0, 0
    previous = None
    for block in _as_read(blocks, omissions):
        gap = "" if not previous else " " if _runs_on(previous, block) else "\n\n"
        begins = begins if gap == " " else length + len(gap)
        text = block.text if block.table else join_wrapped(block.text)
        if block.table:
            tables.append((begins, begins + len(text)))
        elif block.heading and len(text) <= _LONGEST_HEADING:
            text = " ".join(text.split())
            headings.append((begins, length + len(gap) + len(text)))
        parts += [gap, text]
        length += len(gap) + len(text)
        previous = block
    return Extraction(
        "".join(parts), tuple(headings), None, tuple(warnings), omissions.parts(), tuple(tables)
    )
