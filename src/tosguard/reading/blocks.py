"""Paragraphs from any formatted file, put together as a document's text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tosguard.core.document import Caution, Extraction
from tosguard.core.languages import main_language
from tosguard.core.list_markers import BULLETS, leading_marker
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.refusals import check_length
from tosguard.reading.sentence_words import sentence_words
from tosguard.reading.wraps import breaks_mid_sentence, join_wrapped

# Contracts often give whole numbered paragraphs a heading's style.
_LONGEST_HEADING = 150
_LONGEST_CELL = 60  # characters in each cell of a row that is kept on one line
_SHORTEST_BROKEN_LINE = 50
_SHORTEST_SMALL_PRINT = 6  # words
_SPACES = re.compile(r"  +")


@dataclass(frozen=True)
class Block:
    """A paragraph, heading or list item, its number included. It may hold line breaks."""

    text: str
    heading: bool = False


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


def small_print(margins: Iterable[Block]) -> list[Block]:
    """The sentences in headers and footers, once each, without titles and page numbers."""
    texts = dict.fromkeys(block.text.strip() for block in margins)
    return [
        Block(text)
        for text in texts
        if len(text.split()) >= _SHORTEST_SMALL_PRINT
        and not sentence_words(main_language(text))["verbs"].isdisjoint(text.lower().split())
    ]


def table_row(cells: Sequence[Sequence[Block]]) -> list[Block]:
    """Short cells belong together, as in a price list; longer ones are read one after another."""
    filled = [[block for block in cell if block.text.strip()] for cell in cells]
    blocks = [block for cell in filled for block in cell]
    if all(len(cell) <= 1 for cell in filled) and all(
        len(block.text) <= _LONGEST_CELL and not block.heading for block in blocks
    ):
        return [Block("\t".join(" ".join(block.text.split()) for block in blocks))]
    return blocks


def _tidy(text: str) -> str:
    lines = (_SPACES.sub(" ", line).strip() for line in clean_characters(text).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _runs_on(previous: Block, following: Block) -> bool:
    """A number in a cell of its own, or a file that was converted line by line from a PDF."""
    if leading_marker(previous.text) == previous.text:
        return not leading_marker(following.text)
    return (
        not (previous.heading or following.heading or previous.text.islower())
        and len(previous.text) >= _SHORTEST_BROKEN_LINE
        and following.text[0].islower()
        and breaks_mid_sentence(previous.text, following.text)
    )


def assemble(blocks: Iterable[Block], warnings: Iterable[Caution] = ()) -> Extraction:
    blocks = list(blocks)
    check_length("\n".join(block.text for block in blocks))
    parts: list[str] = []
    headings, length, begins = [], 0, 0
    previous = None
    for raw in blocks:
        block = Block(_tidy(raw.text), raw.heading)
        if not block.text.strip(BULLETS) and len(block.text) != 1:
            continue
        gap = "" if not previous else " " if _runs_on(previous, block) else "\n\n"
        begins = begins if gap == " " else length + len(gap)
        text = join_wrapped(block.text)
        if block.heading and len(text) <= _LONGEST_HEADING:
            text = " ".join(text.split())
            headings.append((begins, length + len(gap) + len(text)))
        parts += [gap, text]
        length += len(gap) + len(text)
        previous = block
    return Extraction("".join(parts), tuple(headings), warnings=tuple(warnings))
